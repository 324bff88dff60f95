attribute-stored-as-32-bits:
  title: "`hipPointerGetAttribute` stores only 32 bits of the range size and the buffer id"
  ids: ["hip*PointerGetAttribute*/range_size", "hip*PointerGetAttribute*/id_is_stored_whole"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^query\(HIP_POINTER_ATTRIBUTE_(RANGE_SIZE|BUFFER_ID)', where: actual == expected + 0xFFFFFFFF * 2**32}
  cause: >-
    The range size and the buffer id are stored as 32 bits, so the upper half of the caller's
    variable keeps what it held.
  workaround: Set the variable to zero first. For a size of 4 GiB or more, call `hipMemGetAddressRange`.

sync-memops-always-reported:
  title: "`hipPointerGetAttribute` always reports `SYNC_MEMOPS` as set"
  ids: ["hipPointerSetAttribute/set_then_get"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - {message: ^found == value, actual: ^1$}
  cause: The query always stores true.

sync-memops-inverted:
  title: "`hipMemset` does not wait although `hipPointerSetAttribute` set `SYNC_MEMOPS`"
  ids: ["hipPointerSetAttribute/fill_waits"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - message: '^hold.has_ended\(\)'
  cause: The fill takes the attribute as a reason not to wait.
  workaround: Call `hipDeviceSynchronize` after the fill.

address-range-null-result:
  title: "`hipMemGetAddressRange` crashes when one of its results is left out"
  ids: ["hipMemGetAddressRange/one_result"]
  targets: [{hip: {since: 5.2}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: Both results are stored without a check for null.
  workaround: Pass both results.
  upstream: https://github.com/ROCm/rocm-systems/pull/3336

size-null-result:
  title: "`hipMemPtrGetInfo` crashes on a null `size`"
  ids: ["hipMemPtrGetInfo/refuses/error=null_result"]
  targets: [{hip: {since: 5.2}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The size is stored without a check for null.

symbol-null-result:
  title: "`hipGetSymbolAddress` and `hipGetSymbolSize` crash on a null result"
  ids: ["hipGetSymbol*/refuses/error=null_result"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The result is stored without a check for null.

device-pointer-ignores-flags:
  title: "`hipHostGetDevicePointer` accepts flags other than zero"
  severity: wrong-error-code
  ids: ["hipHostGetDevicePointer/refuses/error=nonzero_flags"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: ^the call with flags = 1, actual: hipSuccess}
  cause: The function never looks at its flags.

host-flags-of-device-memory:
  title: "`hipHostGetFlags` accepts device memory"
  severity: wrong-error-code
  ids: ["hipHostGetFlags/refuses/error=device_memory"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^the call with hostPtr = on_device, actual: hipSuccess}
  cause: The function answers for any allocation.

nvidia-never-managed:
  title: On NVIDIA, `hipPointerGetAttributes` never sets `isManaged`
  ids: [hipPointerGetAttributes/managed_memory, "hipPointerGetAttributes/each_kind/kind=managed*"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - {message: ^found.isManaged ==, actual: ^0$}
  cause: >-
    The wrapper always stores 0 in `isManaged`.
  workaround: Compare the type with `hipMemoryTypeManaged`.

nvidia-attributes-stored-unchecked:
  title: On NVIDIA, `hipPointerGetAttributes` crashes on a null `attributes`
  ids: ["hipPointerGetAttributes/refuses/error=null_result"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The wrapper stores through `attributes` without testing it for null.

managed-variable-taken-for-pinned:
  title: "`hipPointerGetAttributes` reports a `__managed__` variable as pinned memory"
  ids:
    - "hipPointerGetAttributes/each_kind/kind=managed_variable,*"
    - "hipPointerGetAttributes/each_managed_type/kind=managed_variable"
    - "hip*PointerGetAttribute*/each_kind/kind=managed_variable"
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: '^(found.isManaged|query\(HIP_POINTER_ATTRIBUTE_IS_MANAGED)', actual: ^0$}
    - {message: '== hipMemoryTypeManaged', actual: ^1$}
  cause: >-
    Memory counts as managed only if the runtime allocated its host side. A variable's pages are mapped when the
    program starts and wrapped later, so they carry the flag of registered memory instead. The test was read in
    5.7's source and the wrapping in the upstream fix, not in 7.2's own source.
  upstream: https://github.com/ROCm/rocm-systems/pull/5835
  workaround: Allocate with `hipMallocManaged`, where a library chooses its path by the kind of memory.

managed-variable-unknown-before-launch:
  title: Until the first launch, `hipMemset` refuses a `__managed__` variable and the pointer queries do not know it
  ids: ["hipPointerGetAttributes/before_any_launch", "hipMemset*/before_any_launch"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: '^set\(values \+ 1.* failed', actual: hipErrorInvalidValue}
    - {message: '== hipMemoryTypeManaged', actual: ^0$}
  cause: >-
    With deferred loading, a managed variable is only host pages until a kernel is launched, and no memory call
    completes its setup. This is the account of the upstream fix, which was later reverted.
  upstream: https://github.com/ROCm/rocm-systems/pull/5287
  workaround: Launch any kernel first, or write to the variable from the host.

managed-variable-is-no-symbol:
  title: "`hipMemcpyToSymbol` and the other symbol calls refuse a `__managed__` variable"
  ids: ["hipMemcpy*Symbol*/managed_variable", "hipGetSymbol*/managed_variable"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: failed$, actual: hipErrorInvalidSymbol}
  cause: >-
    `__hipRegisterManagedVar` puts managed variables on a list of their own, and the symbol calls search only the
    table of `__device__` variables.
  workaround: Use the variable's address, which the host and kernels share.
