null-stream-has-no-flags:
  title: "`hipStreamGetFlags` refuses the null stream"
  severity: wrong-error-code
  ids: ["hipStreamGetFlags/implicit_streams/on=null_stream"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^hipStreamGetFlags\(.* failed', actual: hipErrorInvalidValue}
  cause: The runtime takes a null stream for a missing argument.
  deliberate: >-
    `hipStreamGetFlags_common` tests for a null stream explicitly, beside the null pointer, and returns
    `hipErrorInvalidValue` for it.
  workaround: Take the null stream's flags to be `hipStreamDefault` without asking.

host-function-not-exported:
  title: "`hipLaunchHostFunc` does not link"
  ids: ["hipLaunchHostFunc"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: build-error
  symptoms:
    - message: 'undefined reference to .hipLaunchHostFunc\b'
  cause: The header declares hipLaunchHostFunc, but the library does not export it.
  workaround: Use `hipStreamAddCallback`.

wait-value-unknown-condition:
  title: "`hipStreamWaitValue32` and `hipStreamWaitValue64` accept an unknown condition"
  severity: wrong-error-code
  ids: ["hipStreamWaitValue*/refuses/error=unknown_condition"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^the call with flags = 0xff00, actual: hipSuccess}
  cause: >-
    An unknown condition reaches an assertion that release builds leave out, and the wait is queued
    as "at least".

batch-refuses-every-operation:
  title: "`hipStreamBatchMemOp` refuses every operation"
  ids: ["hipStreamBatchMemOp"]
  except: ["*/beside_a_capture/on=invalidated", "*/beside_a_capture/on=*_beside_blocking"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: '(hipStreamBatchMemOp\(.*|^status) failed', actual: hipErrorInvalidValue}
  cause: >-
    The test for unsupported operations is `operation == hipStreamMemOpBarrier || hipStreamMemOpFlushRemoteWrites`,
    which always holds. This was read in an upstream revision, not in this release's source.
  workaround: Queue each operation with `hipStreamWriteValue32`, `hipStreamWaitValue32` or their 64-bit forms.
  upstream: https://github.com/ROCm/rocm-systems/pull/3099

stream-attributes-only-policy:
  title: "`hipStreamSetAttribute` and `hipStreamCopyAttributes` handle only the sync policy"
  ids:
    - "hipStreamSetAttribute/priority"
    - "hipStreamSetAttribute/memory_domain"
    - "hipStreamCopyAttributes/priority"
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: "^hipStreamSetAttribute", actual: hipErrorInvalidValue}
    - {message: "priority == greatest", where: actual == 0}
  cause: >-
    Of the attributes that the header calls valid for streams, only the synchronization policy can be set
    or is copied. Seen in a later upstream revision, not in 7.2's own source.
  workaround: Give a stream its priority with `hipStreamCreateWithPriority`.

write-value-not-captured:
  title: "`hipStreamWriteValue32` and `hipStreamWriteValue64` write at once in a capturing stream, not in the graph"
  ids: ["hipStreamWriteValue*/replayed", "hipStreamWriteValue*/beside_a_capture/on=invalidated"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: ^without_a_launch == 0, where: actual == 12}
    - {message: ^in_a_launch == 123, where: actual == 13}
    - {message: ^status != hipSuccess, actual: hipSuccess}
    - {message: ^ran == allowed, actual: 'true'}
  cause: "`ihipStreamOperation` queues its command without asking whether the stream captures."
  workaround: While the stream captures, write the word with a kernel or `hipMemsetD32Async`.
  upstream: https://github.com/ROCm/rocm-systems/pull/8911

wait-value-not-captured:
  title: "`hipStreamWaitValue32` and `hipStreamWaitValue64` wait at once in a capturing stream, not in the graph"
  ids: ["hipStreamWaitValue*/by_any_route/on=*_captured"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^nodes_of\(\*graph\).size\(\) == 2u', where: actual == 1}
    - message: '^trace.stays\(0\)'
  cause: "`ihipStreamOperation` queues its command without asking whether the stream captures."
  upstream: https://github.com/ROCm/rocm-systems/pull/8911

batch-not-captured:
  title: "`hipStreamBatchMemOp` runs at once during a capture, not in the graph"
  ids: ["hipStreamBatchMemOp/replayed", "hipStreamBatchMemOp/beside_a_capture"]
  except: ["*/on=null_beside_non_blocking"]
  targets: [{hip: {since: 6.4, before: 7.2}}]
  symptoms:
    - {message: ^without_a_launch == 0, where: actual == 12}
    - {message: ^in_a_launch == 123, where: actual == 13}
    - {message: ^status != hipSuccess, actual: hipSuccess}
    - {message: ^ran == allowed, actual: 'true'}
  cause: The function does not ask about captures; the upstream change that adds this says so. Its source was not seen.
  upstream: https://github.com/ROCm/rocm-systems/pull/8911

callback-ignores-capture:
  title: "`hipStreamAddCallback` calls its function at once during a capture, instead of refusing"
  ids: ["hipStreamAddCallback/replayed", "hipStreamAddCallback/beside_a_capture"]
  except: ["*/on=null_beside_non_blocking"]
  targets: [{hip: {since: 5.2, before: 7.2}}]
  symptoms:
    - {message: ^without_a_launch == 0, where: actual == 2}
    - {message: ^in_a_launch == 123, where: actual == 13}
    - {message: ^status != hipSuccess, actual: hipSuccess}
    - {message: ^ran == allowed, actual: 'true'}
  cause: The function does not ask whether any stream captures.
  workaround: Use `hipLaunchHostFunc`.

host-functions-overflow-the-stack:
  title: "`hipStreamSynchronize` crashes after tens of thousands of host functions"
  ids: ["hipStreamAddCallback/many_queued", "hipLaunchHostFunc/many_queued"]
  targets: [{hip: {since: 5.2}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: >-
    Each function's markers keep the stream's previous command in their wait lists. Releasing the last one releases
    the whole chain recursively, which overflows the stack.
  workaround: Queue fewer host functions in a row.
  upstream: https://github.com/ROCm/legacy-rocm-build/issues/4751

host-functions-keep-memory:
  title: Each host function keeps about 2 KB of memory after it has run
  ids: ["hipStreamAddCallback/repeated", "hipLaunchHostFunc/repeated"]
  targets: [{hip: 5.2}, {hip: {since: 6.4, before: 7.2}}]
  symptoms:
    - {message: ^bytes_kept == 0, where: 1000 < actual < 5000}
  cause: >-
    Each function's markers keep the stream's previous command in their wait lists. That `hipDeviceSynchronize` does
    not let go of the chain in this release is from the result alone.

legacy-stream-used-as-pointer:
  title: "`hipStreamGetFlags`, `hipStreamGetDevice` and other queries crash on `hipStreamLegacy`"
  ids:
    - "hipStreamGetFlags/implicit_streams/on=legacy"
    - "hipStreamGetPriority/implicit_streams/on=legacy"
    - "hipStreamGetDevice/any_stream/on=legacy"
    - "hipGetStreamDeviceId/any_stream/on=legacy"
    - "hipExtStreamGetCUMask/without_a_mask/on=legacy"
  targets: [{hip: {since: 6.4}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: They make an exception for the null and per-thread handles, and use `hipStreamLegacy`, which is 1, as a pointer.
  workaround: Pass the null stream.

legacy-event-crashes-wait:
  title: "`hipStreamWaitEvent` crashes on an event that was recorded in `hipStreamLegacy`"
  ids: ["hipStreamWaitEvent/for_any_stream/from=legacy"]
  targets: [{hip: {since: 6.4}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: >-
    The event keeps the handle that it was recorded with, and the wait uses any but null as a pointer, to ask whether
    the event was captured.
  workaround: Record the event in the null stream.
  upstream: https://github.com/ROCm/rocm-systems/issues/11011

legacy-stream-overlooks-blocking-streams:
  title: "`hipStreamSynchronize` and `hipStreamQuery` of `hipStreamLegacy` overlook the blocking streams"
  ids: ["hipStreamSynchronize/beside_the_null_stream/on=legacy", "hipStreamQuery/beside_the_null_stream/on=legacy"]
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - {message: '^trace.read\(\) == 1', where: actual == 0}
    - {message: '^hipStreamQuery\(stream\) == hipErrorNotReady', actual: hipSuccess}
  cause: >-
    Only for a null handle do they take in the work of the blocking streams. For `hipStreamSynchronize` this was seen in
    a later upstream revision.
  workaround: Pass the null stream.

per-thread-forms-redirect-legacy:
  title: With `-fgpu-default-stream=per-thread`, work for `hipStreamLegacy` goes to the thread's own stream
  ids: ["*_spt/in_any_stream/on=legacy_beside_blocking"]
  targets: [{hip: {since: 6.4}}]
  intermittent: true
  symptoms:
    - {message: '^trace.read\(\) == 123', where: actual == 213 or actual == 132}
  cause: >-
    The macro that gives the `_spt` forms their default replaces `hipStreamLegacy` as well as null, so the work does not
    wait for the blocking streams.
  workaround: Order the streams with events.

external-wait-after-work-crashes:
  title: "`hipStreamWaitEvent` with `hipEventWaitExternal` crashes after any captured work"
  ids: ["hipStreamWaitEvent/as_a_node/place=after_work"]
  targets: [{hip: {since: 7.2}}]
  outcome: [crash, fail]
  intermittent: true
  symptoms:
    - message: ended by SIG(SEGV|ABRT)
    - message: "^an exception escaped: (std::bad_alloc|vector::)"
    - message: '^(roots_of\(graph\).size\(\) == 1u|trace.stays)'
  cause: >-
    The array of pointers to the stream's last nodes is cast to an array of nodes, and the new edge is added through
    that. Seen in upstream's source of about that time, not in 7.2's own.
  workaround: Add the node with `hipGraphAddEventWaitNode`, then call `hipStreamUpdateCaptureDependencies`.

value-operations-per-thread-stream:
  title: The calls that write or await a value in a stream crash on `hipStreamPerThread`
  ids:
    - "hipStreamW*Value*/in_any_stream/on=per_thread*"
    - "hipStreamWaitValue*/by_any_route/on=per_thread*"
    - "hipStreamWriteValue*/replayed/on=per_thread"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: "`ihipStreamOperation` does not resolve that constant to a stream, and uses it as a pointer."
