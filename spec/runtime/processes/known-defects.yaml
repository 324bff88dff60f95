pool-export-does-nothing:
  title: "`hipMemPoolExportToShareableHandle` and `hipMemPoolExportPointer` store nothing"
  ids: [hipMemPoolExportToShareableHandle, hipMemPoolExportPointer, "hipMemPoolImport*"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^std::memcmp\(&one, &other, sizeof one\) != 0', actual: ^0$}
    - message: '^is_open_file\(descriptor\[0\]\)'
    - {message: '^the call with (export_data|dev_ptr|shared_handle|flags|mem_pool) =', actual: hipSuccess}
    - {message: ^could not send a file, actual: ^-1$}
  cause: Both functions only return success.

pool-export-not-checked:
  title: "`hipMemPoolExportToShareableHandle` accepts bad flags and a pool that is not shareable"
  severity: wrong-error-code
  ids:
    - "hipMemPoolExportToShareableHandle/refuses/error=nonzero_flags"
    - "hipMemPoolExportToShareableHandle/refuses/error=local_pool"
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - {message: '^the call with (flags = 1|mem_pool = local)', actual: hipSuccess}
  cause: Only flags of -1 are refused, and the pool's handle types are not looked at.

nvidia-null-memory-handle-reaches-cuda:
  title: On NVIDIA, `hipIpcGetMemHandle` crashes on a null `handle`
  ids: ["hipIpcGetMemHandle/refuses/error=null_result"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The wrapper passes the pointer on unchecked, and CUDA dereferences it.

shared-event-wait-leaves-its-ring:
  title: "`hipStreamWaitEvent` fails on a shared event that has been recorded more than 32 times"
  ids: ["hipIpcOpenEventHandle/orders_work/recorder=exporter_again,wait=stream"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: '^hipStreamWaitEvent\(stream, event, 0\) failed', actual: hipErrorInvalidValue}
  cause: >-
    A shared event is a ring of 32 signals. The stream's wait indexes it with the count of records, without the
    remainder that the other calls take. This is the account of the upstream fix.
  upstream: https://github.com/ROCm/rocm-systems/pull/11511
  workaround: Wait with `hipEventSynchronize`, or share a new event every 32 records.

importer-unlinks-shared-event:
  title: After one importer destroys a shared event, the next one opens an event that is always complete
  ids: ["hipIpcOpenEventHandle/later_importer"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: '^hipEventQuery\(event\) == hipErrorNotReady', actual: hipSuccess}
  cause: >-
    Destroying an imported event removes the name of the shared memory behind it, and the next import creates empty
    memory under that name. This is the account of the upstream fix.
  upstream: https://github.com/ROCm/rocm-systems/pull/11511
  workaround: Let importers keep the event until no other will open it, or export a new one for each.

range-handle-null-result:
  title: "`hipMemGetHandleForAddressRange` crashes on a null `handle`"
  ids: ["hipMemGetHandleForAddressRange/null_pointers/has_handle=result"]
  targets: [{hip: {since: 7.2}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: >-
    Every argument is checked but this one, through which the descriptor is stored. Seen in an upstream revision, not
    in 7.2's own source.

imported-pool-allocates:
  title: An imported pool serves new allocations, and can be made a device's current pool
  severity: wrong-error-code
  ids: ["hipMemPoolImportFromShareableHandle/allocating"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: '^(hipMallocFromPoolAsync|hipDeviceSetMemPool)\(.* != hipSuccess', actual: hipSuccess}
  cause: Importing creates an ordinary local pool and copies the exporter's settings. Nothing marks it as imported.

device-ordinal-ignored:
  title: "`GPU_DEVICE_ORDINAL` hides no device from a HIP program"
  ids: [GPU_DEVICE_ORDINAL]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^seen_with\(.*\.among\(all\)', actual: '^"0,1'}
    - {message: '^seen_with\(.*\.count == 0'}
  cause: "`Device::init` reads the variable only in OpenCL programs, although ROCm's documents promise it for HIP too."
  workaround: Set `HIP_VISIBLE_DEVICES` or `ROCR_VISIBLE_DEVICES`.

pool-import-flags-not-checked:
  title: "`hipMemPoolImportFromShareableHandle` accepts flags other than zero"
  severity: wrong-error-code
  ids: ["hipMemPoolImportFromShareableHandle/refuses/error=nonzero_flags"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - {message: ^the call with flags = 1, actual: hipSuccess}
  cause: Only flags of -1 are refused.

shared-event-never-pending:
  title: A shared event looks complete to the other process at once, so waiting for it orders nothing
  ids: ["hipIpcOpenEventHandle/orders_work", "hipIpcOpenEventHandle/later_importer", "hipIpcOpenEventHandle/host_goes_on"]
  targets: [{hip: {since: 5.7, before: 7.2}}]
  symptoms:
    - {message: '^hipEventQuery\(event\) == hipErrorNotReady', actual: hipSuccess}
    - message: '^bytes_unlike\(shared, 256, 2, stream\) == 0u'
  cause: >-
    A record reaches the shared memory only if the event's `unrecorded_` flag is set. It starts clear, and
    `hipEventRecord` leaves it so. Read in 5.7 and in the source of October 2024.
  workaround: Synchronise in the recording process, and then send the other a message.

opened-event-has-timing:
  title: "`hipEventElapsedTime` accepts an event from `hipIpcOpenEventHandle`"
  severity: wrong-error-code
  ids: ["hipIpcOpenEventHandle/no_timing"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - {message: '^hipEventElapsedTime\(', actual: hipSuccess}
  cause: A shared event is constructed with `hipEventInterprocess` alone, whatever flags were asked for.

close-never-unmaps:
  title: "`hipIpcCloseMemHandle` succeeds and leaves the memory mapped"
  ids: ["hipIpcCloseMemHandle/after_use", "hipIpcCloseMemHandle/over_and_over"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - message: '^!is_allocated\(shared\)'
    - message: ^bytes_kept / count <
  cause: The buffer's destructor detaches its host address, which is null, and only logs that this failed.
  upstream: https://github.com/ROCm/clr/commit/5bb30d771
  workaround: Open each handle once, and keep the address.

empty-list-hides-no-device:
  title: An empty `HIP_VISIBLE_DEVICES` or `CUDA_VISIBLE_DEVICES` leaves every GPU visible
  ids: ["HIP_VISIBLE_DEVICES/list/value=empty", "CUDA_VISIBLE_DEVICES/list/value=empty"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^seen_with\(', expected: '^""$'}
  cause: The runtime does not tell an empty variable from one that is not set.
  workaround: Set it to -1.

own-handle-can-be-opened:
  title: "`hipIpcOpenMemHandle` accepts a handle of its own process"
  severity: wrong-error-code
  ids: ["hipIpcOpenMemHandle/own_handle"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^hipIpcOpenMemHandle\(', actual: hipSuccess}
  cause: It attaches the memory without asking which process made the handle.

close-frees-own-allocation:
  title: "`hipIpcCloseMemHandle` of the process's own allocation fails, and frees it"
  ids: ["hipIpcCloseMemHandle/own_allocation"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - message: '^is_allocated\(block\)'
  cause: "`IpcDetach` releases whatever allocation holds the address, before the driver refuses to detach it."

import-reads-through-the-descriptor:
  title: "`hipMemImportFromShareableHandle` crashes on a file descriptor"
  ids: [hipMemImportFromShareableHandle]
  targets: [{hip: {since: 6.4, before: 7.2}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: It takes `osHandle` for the address of a descriptor, where CUDA and HIP 7.2 take it for the descriptor itself.
  workaround: On this release, pass the descriptor's address.

export-null-result:
  title: "`hipMemExportToShareableHandle` crashes on a null `shareableHandle`"
  ids: ["hipMemExportToShareableHandle/refuses/error=null_result"]
  targets: [{hip: {since: 6.4, before: 7.2}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: It checks its other arguments, and stores the descriptor through this one unchecked.
