malloc-async-null-stream-crash:
  title: "`hipMallocAsync` crashes in the null stream"
  ids: ["hipMallocAsync/usable/on=null_stream", "*/each_kind/*=pooled*", "*/within_an_allocation/kind=pooled"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The stream's device is read before the null stream is resolved. Tests of pooled memory allocate it there.
  upstream: https://github.com/ROCm/clr/commit/ff23c5b71
  workaround: Pass a stream from `hipStreamCreate`.

stream-destroy-spins:
  title: "`hipStreamDestroy` hangs after `hipFreeAsync`"
  ids:
    - hipFreeAsync/stream_destroyed
    - hipMalloc*Async/over_and_over
    - hipMalloc*Async(*)/from_the_pool
    - hipMemPoolSetAttribute/frees_build_up
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: timeout
  symptoms:
    - message: past its time limit|within the budget
  cause: Destroying a stream walks the freed blocks of every pool with a loop that never advances.
  upstream: https://github.com/ROCm/clr/commit/5ad38a32b

pool-exhaustion-claims-success:
  title: "`hipMallocFromPoolAsync` reports success when it is out of memory"
  ids: ["hipMallocFromPoolAsync/refuses/error=too_large"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: '^the call with size = size_t\(1\) << 50', actual: hipSuccess}
  cause: The null pointer of a failed allocation is returned with hipSuccess.
  workaround: Test the pointer for null.

malloc-async-exhaustion-claims-success:
  title: "`hipMallocAsync` reports success when it is out of memory"
  ids: ["hipMallocAsync/refuses/error=too_large"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^the call with size = size_t\(1\) << 50', actual: hipSuccess}
  cause: The null pointer of a failed allocation is returned with hipSuccess.
  workaround: Test the pointer for null.

pool-null-properties:
  title: "`hipMemPoolCreate` crashes on null properties"
  ids: ["hipMemPoolCreate/refuses/error=null_properties"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The properties are read without a check for null.

pool-type-not-checked:
  title: "`hipMemPoolCreate` accepts an invalid allocation type"
  severity: wrong-error-code
  ids: ["hipMemPoolCreate/refuses/error=no_allocation_type"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^the call with pool_props = &untyped', actual: hipSuccess}
  cause: The allocation type is never looked at.
  upstream: https://github.com/ROCm/clr/commit/465421e71

default-pool-destroyed:
  title: "`hipMemPoolDestroy` destroys a device's default pool"
  ids: ["hipMemPoolDestroy/refuses/error=default_pool"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: ^the call with mem_pool = current_pool, actual: hipSuccess}
  cause: Nothing stops a device's default pool from being destroyed.
  workaround: Destroy only pools from `hipMemPoolCreate`.

foreign-pool-accepted:
  title: "`hipDeviceSetMemPool` accepts the pool of another device"
  severity: wrong-error-code
  ids: ["hipDeviceSetMemPool/foreign_pool"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - message: '^status == hipErrorInvalidValue \|\| status == hipErrorInvalidDevice'
  cause: The pool's device is not checked.

pool-access-does-nothing:
  title: "`hipMemPoolSetAccess` and `hipMemPoolGetAccess` do nothing"
  ids: ["hipMemPool?etAccess"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^access_of\(.* == hipMemAccessFlagsProt', actual: ^1$}
    - {message: '^the call with (mem_pool|location|desc_list) =', actual: hipSuccess}
    - message: '::mark\(.* is in the 4-byte allocation .* which this GPU may not'
  cause: Both functions only return success.
  breaks: [own_device, round_trip, reaches, invalid]

pool-access-cannot-be-revoked:
  title: "`hipMemPoolSetAccess` cannot take a device's access away"
  ids: ["hipMemPoolSetAccess/revoke"]
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - {message: '^hipMemPoolSetAccess\(.* failed', actual: 'hipErrorInvalidDevice\b'}
  cause: hipMemAccessFlagsProtNone is refused for every device, not only the pool's own.
  upstream: https://github.com/ROCm/rocm-systems/pull/6458

pool-attribute-null-value:
  title: "`hipMemPoolGetAttribute` and `hipMemPoolSetAttribute` crash on a null `value`"
  ids:
    - "hipMemPool?etAttribute/refuses/error=null_value"
    - "hipMemPool?etAttribute/refuses/error=null_result"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The value is used without a check for null.
  upstream: https://github.com/ROCm/clr/commit/36a85741d

reserved-mark-reset-refused:
  title: "`hipMemPoolSetAttribute` returns an error for a reset of the reserved high mark"
  severity: wrong-error-code
  ids: ["hipMemPoolSetAttribute/reset_high_mark/mark=reserved"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: '^hipMemPoolSetAttribute\(pool, mark, &zero\) failed', actual: hipErrorInvalidValue}
  cause: The case for this attribute lacks a break, and falls into one that returns an error.

release-threshold-ignored:
  title: A synchronisation never releases a pool's memory above its release threshold
  ids: ["hipMemPoolSetAttribute/release_threshold/threshold=none"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: ^reserved == 0u, where: actual == 2**20}
  cause: No synchronisation calls the routine that releases freed memory.
  breaks: [threshold]
  workaround: Call `hipMemPoolTrimTo`.

trim-goes-below-minimum:
  title: "`hipMemPoolTrimTo` leaves less than the minimum"
  ids: ["hipMemPoolTrimTo/unused_memory/hold=part"]
  targets: [{hip: {since: 5.2, before: 7.2}}]
  symptoms:
    - {message: '^after >= std::min\(hold, before\)', where: actual == 2 * 2**20}
  cause: >-
    Blocks are released until the pool is at or below the minimum, so the last one takes it under.

trim-unmaps-whole-chunks:
  title: "`hipMemPoolTrimTo` can empty a pool that was to keep a minimum"
  ids: ["hipMemPoolTrimTo/unused_memory/hold=part"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: '^after >= std::min\(hold, before\)', actual: ^0$}
  cause: >-
    A pool is a heap of large chunks, which are unmapped until it is at or below the minimum, so it loses its only
    one. This was read in upstream's `VmHeap`, not in this release's source.

pool-release-waits-for-other-streams:
  title: After `hipFreeAsync`, `hipStreamSynchronize` also waits for other blocking streams
  ids: ["hipFreeAsync/after_earlier_work/on=per_thread"]
  targets: [{hip: {since: 7.2}}]
  outcome: timeout
  symptoms:
    - message: past its time limit|within the budget
  cause: >-
    `hipStreamSynchronize` releases a pool's freed chunks. It unmaps them through the null stream and waits for
    that, so it waits for every blocking stream too. This release's log shows the wait, and
    `DEBUG_HIP_MEM_POOL_VMHEAP=0` removes it. The code was read upstream, not in this release's source.
  breaks: [frees]
  workaround: Set `DEBUG_HIP_MEM_POOL_VMHEAP=0` in the environment.

last-free-deadlocks:
  title: "`hipFreeAsync` hangs on the last allocation of a destroyed pool"
  ids: ["hipMemPoolDestroy/live_allocation"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: timeout
  symptoms:
    - message: past its time limit|within the budget
  cause: >-
    The last free destroys the pool while it holds the device's lock, and the pool's destructor
    takes that lock again.
  upstream: https://github.com/ROCm/clr/commit/03f62b90e
  workaround: Free every allocation before `hipMemPoolDestroy`.

nvidia-typeless-location-gets-unlisted-code:
  title: On NVIDIA, `hipMemPoolSetAccess` returns an unlisted code for a location of no type
  severity: wrong-error-code
  ids: ["hipMemPoolSetAccess/refuses/error=no_location_type"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - {message: '^the call with desc_list = &nowhere', actual: cudaErrorNotSupported}
  cause: The wrapper passes on CUDA's `hipErrorNotSupported`, which HIP's header does not list for this call.

frees-override-release-threshold:
  title: A pool gives memory back below its release threshold once more of it is free than in use
  ids: ["hipMemPoolSetAttribute/frees_build_up"]
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - {message: 'hipMemPoolAttrReservedMemCurrent\) == reserved', where: actual < expected}
  cause: >-
    When the freed blocks outweigh those in use, `MemoryPool::FreeMemory` releases them down to zero bytes, without
    a look at the threshold. Read in 6.4's source; the upstream report finds the same in 7.2.
  upstream: https://github.com/ROCm/rocm-systems/issues/11690

reused-block-leaks-its-event:
  title: Each `hipMallocAsync` that reuses a freed block leaks about a kilobyte of host memory
  ids: ["hipMalloc*Async/over_and_over"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - message: ^bytes_kept / count <
  cause: A free creates an event, and `Heap::FindMemory` erases the block's entry without deleting that.
  workaround: Keep a block and reuse it, in a loop that runs for long.
