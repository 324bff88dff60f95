captured-memset-2d-has-no-element-size:
  title: "`hipMemset2DAsync` fails in a stream that captures"
  ids: ["hipStreamBeginCapture/fills/form=plane"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: '^hipMemset2DAsync\(.* failed', actual: hipErrorInvalidValue}
  cause: >-
    The node for a captured hipMemset2DAsync is left with an element size of 0, and so is refused.
  workaround: Capture a `hipMemsetAsync` for each row.

captured-memset-3d-dropped:
  title: A captured `hipMemset3DAsync` succeeds but is missing from the graph
  ids: ["hipStreamBeginCapture/fills/form=box"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: ^dst differs, where: expected == 0xC3 and actual == src}
  cause: A captured hipMemset3DAsync returns success and adds no node.
  workaround: Capture a `hipMemsetAsync` for each row.

captured-copy-uses-source-pitch:
  title: A captured `hipMemcpyParam2DAsync` writes its rows at the source's pitch
  ids: ["hipStreamBeginCapture/copies/form=described"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: ^dst differs, where: 24 <= index < 72 and index % 24 < 13 and actual == src}
    - {message: ^dst differs, where: index >= 32 and actual == 0}
  cause: A captured hipMemcpyParam2DAsync gives the destination the source's pitch.
  workaround: Use `hipMemcpy2DAsync`.

captured-event-keeps-old-nodes:
  title: An event that is reused at the start of a second capture breaks it, or crashes
  ids: ["hipStreamEndCapture/event_used_again"]
  targets: [{hip: {since: 5.2, before: 7.2}}]
  outcome: [fail, crash]
  symptoms:
    - {message: ^could not queue a step, actual: hipErrorInvalidValue}
    - {message: '^trace.read\(\) == 2', actual: ^0$}
    - message: ended by SIGSEGV
  cause: >-
    An event that is recorded before any captured work keeps the nodes of its earlier capture, so
    new work depends on another graph.
  workaround: Use new events for each capture.

joined-stream-keeps-capturing:
  title: "`hipStreamEndCapture` leaves the streams that joined the capture capturing"
  ids: [hipStreamEndCapture/fork_and_join, hipStreamEndCapture/crossing_waits, hipStreamEndCapture/after_a_breach]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^of_branch == hipStreamCaptureStatusNone, actual: ^1$}
    - {message: '^capture_status\((side|stream)\) == hipStreamCaptureStatusNone', actual: ^1$}
  cause: >-
    A stream that joins a capture is listed with itself instead of with the origin, so the end of
    the capture does not reach it.

unjoined-capture-accepted:
  title: "`hipStreamEndCapture` accepts a fork that was never joined"
  severity: wrong-error-code
  ids: ["hipStreamEndCapture/fork_alone"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^hipStreamEndCapture\(.* == hipErrorStreamCaptureUnjoined', actual: hipSuccess}
  cause: A fork is noticed only if the graph has several leaves.

joined-stream-has-own-capture-id:
  title: "`hipStreamGetCaptureInfo` gives streams of one capture different ids"
  ids: ["hipStreamGetCaptureInfo*/ids"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^id_of\(side\) == id_of\(stream\)', where: actual == expected + 1}
  cause: A stream that joins a capture takes a new id instead of the capture's.

capture-info-of-null-stream:
  title: "`hipStreamGetCaptureInfo` gives `hipErrorUnknown` for the null stream"
  severity: wrong-error-code
  ids:
    - "hipStreamGetCaptureInfo*/null_stream"
    - "hipStreamGetCaptureInfo*/refuses/error=null_stream"
    - "hipStreamGetCaptureInfo*/any_stream/on=null_stream"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^hipStreamGetCaptureInfo\w*\((nullptr|stream),.* failed', actual: hipErrorUnknown}
    - {message: ^the call with stream = nullptr, actual: hipErrorUnknown}
  cause: Both queries answer the null stream with hipErrorUnknown.

null-stream-ignores-capture:
  title: "`hipStreamIsCapturing` succeeds for the null stream while a blocking one captures"
  severity: wrong-error-code
  ids: ["hipStreamIsCapturing/refuses/error=null_stream"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^the call with stream = nullptr, actual: hipSuccess}
  cause: The null stream is reported as not capturing, without a look at the blocking streams.

capture-dependency-flags-unchecked:
  title: "`hipStreamUpdateCaptureDependencies` accepts unknown flags, and does nothing"
  severity: wrong-error-code
  ids: ["hipStreamUpdateCaptureDependencies/refuses/error=unknown_flags"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^the call with flags = 0xff00, actual: hipSuccess}
  cause: With unknown flags the call does nothing and returns success.

nvidia-unknown-capture-mode-accepted:
  title: "`hipThreadExchangeStreamCaptureMode` accepts an unknown mode"
  severity: wrong-error-code
  ids: ["hipThreadExchangeStreamCaptureMode/refuses/error=unknown_mode"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - {message: '^the call with mode = &unknown', actual: cudaSuccess}
  cause: >-
    Neither the wrapper nor CUDA checks the mode.

invalidated-capture-sticks:
  title: "`hipStreamEndCapture` leaves the streams of an invalidated capture unusable"
  breaks: [recovers]
  ids:
    - "hipStreamEndCapture/after_a_breach/breach=allocate"
    - "hipStreamEndCapture/after_a_breach/breach=free"
    - "hipStreamEndCapture/after_a_breach/breach=copy"
    - "hipStreamEndCapture/after_a_breach/breach=fill"
    - "hipStreamEndCapture/after_a_breach/breach=query_stream"
    - "hipStreamEndCapture/after_a_breach/breach=query_event"
    - "hipStreamEndCapture/after_a_breach/breach=await_stream"
    - "hipStreamEndCapture/after_a_breach/breach=await_device"
    - "hipStreamEndCapture/after_a_breach/breach=await_event"
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - {message: ^of_origin == hipStreamCaptureStatusNone, where: actual == 2}
    - {message: ^of_branch == hipStreamCaptureStatusNone, where: actual == 1}
  cause: >-
    For an invalidated capture it deletes the graph and returns, without resetting the streams. The first stays
    invalidated, and those that joined it go on capturing.
  workaround: Destroy the streams, and make new ones.
  upstream: https://github.com/ROCm/rocm-systems/pull/6509

unjoined-capture-sticks:
  title: "`hipStreamEndCapture` leaves the streams capturing when it finds a branch that was not joined"
  ids: ["hipStreamEndCapture/after_a_loose_branch"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: ^of_origin == hipStreamCaptureStatusNone, where: actual == 1}
    - {message: ^of_branch == hipStreamCaptureStatusNone, where: actual == 1}
  cause: It takes the capture off its lists and returns the error, without resetting the streams.
  workaround: Destroy the streams, and make new ones.
  upstream: https://github.com/ROCm/rocm-systems/pull/6429

capture-never-invalidated:
  title: A forbidden call is refused, but the capture goes on as if it were whole
  ids:
    - "hipStreamEndCapture/after_a_breach/breach=allocate"
    - "hipStreamEndCapture/after_a_breach/breach=free"
    - "hipStreamEndCapture/after_a_breach/breach=copy"
    - "hipStreamEndCapture/after_a_breach/breach=fill"
    - "hipStreamEndCapture/after_a_breach/breach=query_stream"
    - "hipStreamEndCapture/after_a_breach/breach=await_stream"
    - "hipStreamEndCapture/after_a_breach/breach=await_branch"
    - "hipStreamEndCapture/after_a_breach/breach=await_event"
    - "hipStreamIsCapturing/after_a_breach"
    - "hipStreamGetCaptureInfo*/after_a_breach"
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: ^ending != hipSuccess, actual: hipSuccess}
    - {message: ^graph == nullptr, actual: ^0x}
    - {message: ^of_(origin|branch) == hipStreamCaptureStatusInvalidated, where: actual == 1}
  cause: The checks return their error, and nothing marks a capture as invalidated.
  upstream: https://github.com/ROCm/clr/commit/19b4660cb

invalidation-stays-in-one-stream:
  title: A forbidden call on one stream of a capture does not invalidate the others
  ids:
    - "hipStreamEndCapture/after_a_breach/breach=await_branch"
    - "hipStreamIsCapturing/after_a_breach"
    - "hipStreamGetCaptureInfo*/after_a_breach"
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - {message: ^ending != hipSuccess, actual: hipSuccess}
    - {message: ^graph == nullptr, actual: ^0x}
    - {message: ^of_branch == hipStreamCaptureStatusInvalidated, where: actual == 1}
  cause: >-
    Each stream has a status of its own, and only that of the stream in the call is set. `hipStreamEndCapture` looks at
    the first stream's, and so can give a graph that lacks a branch's later work.
  upstream: https://github.com/ROCm/rocm-systems/pull/11589

null-stream-usable-during-capture:
  title: Work in the null stream runs, outside the graph, while a blocking stream captures
  severity: wrong-error-code
  ids:
    - "*/beside_a_capture/on=*_beside_blocking"
    - "hipStreamBeginCapture/forbidden_call/breach=launch_in_null_stream"
    - "hipStreamBeginCapture/forbidden_call/breach=record_in_null_stream"
    - "hipStreamBeginCapture/forbidden_call/breach=query_null_stream"
    - "hipStreamBeginCapture/forbidden_call/breach=await_null_stream"
  except: [hipStreamAddCallback, hipStreamBatchMemOp, "hipLaunchByPtr/*/on=legacy*"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: ^status != hipSuccess, actual: hipSuccess}
    - {message: ^ran == allowed, actual: 'true'}
  cause: >-
    These calls look for a capture only in the stream that they are given, and not at all for the null or legacy one.
    HIP 7.1's changelog announces a check, and upstream's source has one for launches, but 7.2.4 does not act on it.
  workaround: Pass the capturing stream to every call, those inside libraries included.

capture-waits-unchecked:
  title: "`hipStreamWaitEvent` lets a capture wait for an event of another capture, or of none"
  severity: wrong-error-code
  ids:
    - "hipStreamBeginCapture/forbidden_call/breach=wait_for_uncaptured"
    - "hipStreamBeginCapture/forbidden_call/breach=merge"
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: ^status != hipSuccess, actual: hipSuccess}
  cause: >-
    It decides by the event's stream alone. The wait for an event that was not captured is queued outside the graph,
    and another capture's nodes are taken as dependencies.

capture-queries-unchecked:
  title: "`hipDeviceSynchronize`, and `hipEventQuery` of a captured event, succeed during a capture"
  severity: wrong-error-code
  ids:
    - "hipStreamBeginCapture/forbidden_call/breach=await_device"
    - "hipStreamBeginCapture/forbidden_call/breach=query_event"
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: ^status != hipSuccess, actual: hipSuccess}
  cause: Neither function asks about captures.

branches-that-wait-for-each-other:
  title: "`hipStreamEndCapture` crashes if two branches have waited for each other"
  ids: ["hipStreamEndCapture/crossing_waits/waits=nested,*", "hipStreamEndCapture/crossing_waits/waits=siblings,*"]
  targets: [{hip: {since: 5.7, before: 7.2}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: >-
    Each wait lists the waiting stream as a branch of the event's, unless it began the capture. The end follows those
    lists recursively, round the circle.
  workaround: Let branches wait only for the stream that began the capture.

ring-of-branches:
  title: "`hipStreamEndCapture` crashes if three branches have waited for each other in a ring"
  ids: ["hipStreamEndCapture/crossing_waits/waits=ring,*"]
  targets: [{hip: {since: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: >-
    Each wait lists the waiting stream as a branch of the event's; HIP 7 excepts only that stream's own parent. The end
    follows those lists recursively, round the circle.
  workaround: Let branches wait only for the stream that began the capture.
  upstream: https://github.com/ROCm/rocm-systems/pull/11589

capture-binds-other-threads:
  title: One thread's capture makes `hipStreamSynchronize` fail in threads whose mode should ignore it
  ids:
    - "hipThreadExchangeStreamCaptureMode/other_thread/act=*_stream"
    - "hipThreadExchangeStreamCaptureMode/other_thread/act=await_event"
  targets: [{hip: {since: 5.7, before: 7.2}}]
  symptoms:
    - {message: ^status == hipSuccess, actual: hipErrorStreamCaptureUnsupported}
    - {message: '^capture_status\(stream\) == hipStreamCaptureStatusActive', where: actual == 2}
  cause: >-
    `StreamCaptureOngoing` counts every global capture against a thread in the thread-local mode, and in 5.7 against a
    relaxed one too.
  upstream: https://github.com/ROCm/rocm-systems/pull/3195

capture-dependencies-of-null-stream:
  title: "`hipStreamUpdateCaptureDependencies` crashes on the null or legacy stream"
  ids: ["hipStreamUpdateCaptureDependencies/refuses/error=null_stream", "hipStreamUpdateCaptureDependencies/refuses/error=legacy"]
  targets: [{hip: {since: 5.2}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: Both handles count as valid, and are then used as pointers to ask whether the stream captures.
  workaround: Ask `hipStreamIsCapturing` first.

capture-synchronization-unchecked:
  title: "`hipStreamSynchronize`, `hipStreamQuery` and `hipEventSynchronize` succeed during a capture"
  severity: wrong-error-code
  ids:
    - "hipStreamBeginCapture/forbidden_call/breach=query_stream"
    - "hipStreamBeginCapture/forbidden_call/breach=await_stream"
    - "hipStreamBeginCapture/forbidden_call/breach=await_branch"
    - "hipStreamBeginCapture/forbidden_call/breach=await_event"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^status != hipSuccess, actual: hipSuccess}
  cause: None of them asks about captures.

idle-stream-ends-with-other-codes:
  title: "`hipStreamEndCapture` of a stream that does not capture gives other codes than later releases"
  severity: wrong-error-code
  ids: ["hipStreamEndCapture/refuses"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^the call with stream =, actual: hipErrorStreamCaptureUnmatched}
    - {message: ^the call with stream = nullptr, actual: hipErrorInvalidValue}
  cause: It refuses the null stream as a bad argument, and asks of any other only whether it began a capture.
