unregister-aborts-at-same-address:
  title: "`hipHostUnregister` aborts when the host and the device share an address"
  ids:
    - hipHostRegister/shared_with_kernels
    - hipHostRegister/refuses
    - hipHostUnregister
    - "hipMemcpy*/registered_memory"
    - "hip*Pointer*/*/kind=registered*"
    - hipIpcGetEventHandle/distinct
    - hipIpcGetEventHandle/refuses
    - hipIpcOpenEventHandle
    - "hipMem*/*=registered*"
    - "hipDrvMemcpy*/*=registered*"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: Memobj map does not have ptr
  cause: >-
    Unregistering removes the host's and the device's address from one map, and aborts if the driver
    made them the same, as newer drivers and the virtual GPU do. Shared events register memory too.
  upstream: https://github.com/ROCm/clr/commit/55d085ca8
  workaround: Allocate pinned memory with `hipHostMalloc` instead of registering it.

register-twice-accepted:
  title: "`hipHostRegister` accepts a range that is already registered"
  severity: wrong-error-code
  ids: ["hipHostRegister/twice"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^hipHostRegister\(.* == hipErrorHostMemoryAlreadyRegistered', actual: hipSuccess}
  cause: The runtime does not look for an earlier registration.
  workaround: Keep track of what the program has registered.
  upstream: https://github.com/ROCm/rocm-systems/pull/7498

host-alloc-gives-device-memory:
  title: "`hipHostAlloc` returns device memory"
  ids: ["hipHostAlloc/shared_with_kernels"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: '^type == unsigned\(driver_type\(hipMemoryTypeHost\)\)', actual: ^1$}
  cause: >-
    The flags go unconverted to the allocator, which without its flag for host memory allocates on
    the device.
  upstream: https://github.com/ROCm/clr/commit/e988e5e44
  breaks: [pinned]
  workaround: Call `hipHostMalloc`.

free-accepts-interior-pointer:
  title: "`hipFree` and `hipHostFree` free a whole allocation for an address inside it"
  ids: ["hipFree/interior_pointer", "hipFreeHost/interior_pointer", "hipHostFree/interior_pointer"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - message: '^is_refusal\(hip\w+\(.* \+ 16\)\)'
    - message: '^is_allocated\(block\)'
  cause: The lookup finds the allocation that holds the address, and frees all of it.
  workaround: Pass only the address that the allocation returned.

free-accepts-other-kind:
  title: "`hipFree` accepts pinned memory, and `hipHostFree` device memory"
  severity: wrong-error-code
  ids: ["hipFree/other_kind", "hipFreeHost/other_kind", "hipHostFree/other_kind"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^(hipFree\(pinned\)|hip(HostFree|FreeHost)\(device\)) ==', actual: hipSuccess}
  cause: >-
    All three share one implementation that frees any allocation, although the header names an error
    for each.
  upstream: https://github.com/ROCm/rocm-systems/issues/10577

pitched-memory-needs-images:
  title: "`hipMallocPitch` and `hipMalloc3D` always fail on a GPU without images"
  ids: [hipMallocPitch, hipMemAllocPitch, hipMalloc3D]
  except: ["*/no_rows"]
  targets: [{hip: {since: 5.7, before: 6.4}, arch: gfx942}]
  symptoms:
    - {message: '^(allocate|hipMallocPitch|hipMemAllocPitch|hipMalloc3D)\(.* failed', actual: hipErrorInvalidValue}
  cause: "`ihipMallocPitch` refuses every allocation on a GPU that has no images, although it makes none."
  workaround: Round the width up yourself, and call `hipMalloc`.
  breaks: [allocates]

pitched-size-wraps:
  title: "`hipMallocPitch` returns a small allocation when its size overflows"
  ids: ["hipMallocPitch/size_wraps", "hipMemAllocPitch/size_wraps", "hipMalloc3D/size_wraps"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^status != hipSuccess', actual: hipSuccess}
    - message: '^status == hipErrorOutOfMemory \|\| status == hipErrorInvalidValue'
  cause: The product of pitch and rows overflows, so the call succeeds with a small allocation.
  workaround: Check that the padded width times the rows fits in `size_t`.

pitch-null-result:
  title: "`hipMallocPitch` crashes on a null `pitch`"
  ids: ["hipMallocPitch/refuses/error=null_result", "hipMemAllocPitch/refuses/error=null_result"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The pitch is stored without a check for null.

alloc-pitch-refuses-empty:
  title: "`hipMemAllocPitch` refuses a size of zero"
  severity: wrong-error-code
  ids: ["hipMemAllocPitch/no_rows"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: '^allocate\(made, 100, 0\) failed', actual: hipErrorInvalidValue}
  cause: The function refuses a size of zero, for which its header promises success.
  deliberate: The function has an explicit check for a width or height of zero, and CUDA refuses them too.
  workaround: Call `hipMallocPitch`, or skip the call for an empty size.

nvidia-pitched-size-wraps:
  title: On NVIDIA, `hipMallocPitch` succeeds when its size overflows
  ids: ["hipMalloc3D/size_wraps", "hipMallocPitch/size_wraps", "hipMemAllocPitch/size_wraps"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - {message: '^status != hipSuccess', actual: cudaSuccess}
    - message: '^status == hipErrorOutOfMemory \|\| status == hipErrorInvalidValue'
  cause: >-
    The wrapper passes the sizes on, and CUDA succeeds although the pitch times the height overflows 64 bits.
  workaround: Check that the padded width times the rows fits in `size_t`.

nvidia-no-rows-refused:
  title: On NVIDIA, `hipMemAllocPitch` refuses a height of zero
  severity: wrong-error-code
  ids: ["hipMemAllocPitch/no_rows"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - {message: '^allocate\(made, 100, 0\) failed', actual: cudaErrorInvalidValue}
  cause: >-
    The wrapper passes a height of zero on to `cuMemAllocPitch`, which refuses it.
  workaround: Skip the call for an empty size.

external-mipmap-not-exported:
  title: A program that calls `hipExternalMemoryGetMappedMipmappedArray` does not link
  ids: [hipExternalMemoryGetMappedMipmappedArray]
  targets: [{hip: {since: 6.4}}]
  outcome: build-error
  symptoms: [{message: "undefined (reference|symbol).*hipExternalMemoryGetMappedMipmappedArray"}]
  cause: >-
    The header declares it, but the library does not export it. In the source of October 2024 it is defined,
    and listed among the exports for Windows but not in `hip_hcc.map.in`; 7.2's was not seen.
  deliberate: In the upstream report, AMD answers that the function is supported only on Windows.
  upstream: https://github.com/ROCm/hip/issues/3779

pages-stay-pinned:
  title: "`hipHostUnregister`, and large copies of pageable memory, never unpin the pages"
  ids: ["hipHostUnregister/over_and_over", "hipMemcpy*/over_and_over/kind=large_pageable"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - message: ^bytes_kept / count <
  cause: >-
    `Buffer::destroy` unlocks the pages only if the device's address differs from the host's. Newer drivers and the
    virtual GPU make them the same, so each pin stays, with its record.
  workaround: Register a range once and keep it, or allocate with `hipHostMalloc`.

free-bypasses-the-pool:
  title: After `hipFree` of a block from `hipMallocAsync`, its pool still counts it as used
  ids: ["hipFree/managed_or_pooled/is_pooled=pooled"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: 'hipMemPoolAttrUsedMemCurrent\) == 0u', where: actual % 4099 == 0}
  cause: "`ihipFree` gives the memory back to the driver, and does not tell the pool."
  workaround: Free it with `hipFreeAsync`.

nvidia-free-leaves-pool-count:
  title: On NVIDIA, a pool's count of used memory never falls when `hipFree` frees its blocks
  ids: ["hipFree/managed_or_pooled/is_pooled=pooled"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - {message: 'hipMemPoolAttrUsedMemCurrent\) == 0u', where: actual % 4099 == 0}
  cause: >-
    The wrapper calls `cudaFree`, which gives the memory back but leaves the count, even after a synchronisation. With
    CUDA 12.9 and driver 580, 200 rounds of 1 GiB on an H100 of 80 GB each got the same address, and left 200 GiB counted
    as used and none as reserved. CUDA's source is closed.
  workaround: Free it with `hipFreeAsync`.
