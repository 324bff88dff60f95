context-peer-access-does-nothing:
  title: "`hipCtxEnablePeerAccess` and `hipCtxDisablePeerAccess` do nothing"
  ids: ["hipCtxEnablePeerAccess", "hipCtxDisablePeerAccess"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^hipCtx(En|Dis)ablePeerAccess\(.* == hipErrorPeerAccess(Not|Already)Enabled', actual: hipSuccess}
    - {message: ^the call with flags = 1, actual: hipSuccess}
    - message: '::relay\(.* is in the 4-byte allocation .* which this GPU may not'
  cause: Both functions only return success, so the peer's memory is never mapped.
  workaround: Call `hipDeviceEnablePeerAccess` and `hipDeviceDisablePeerAccess`.

missing-device-is-no-peer:
  title: "`hipDeviceCanAccessPeer` accepts a missing device that is given twice"
  severity: wrong-error-code
  ids: ["hipDeviceCanAccessPeer/same_missing_device"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^hipDeviceCanAccessPeer\(.* == hipErrorInvalidDevice', actual: hipSuccess}
  cause: Equal ids are answered before they are checked.

atomics-attribute-is-link-type:
  title: "`hipDeviceGetP2PAttribute` reports the link's type for native atomics"
  ids: ["hipDeviceGetP2PAttribute/each_attribute"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - message: '^query\(which\) == 0 \|\| query\(which\) == 1'
  cause: For hipDevP2PAttrNativeAtomicSupported the runtime stores the link's type.
  breaks: [reports]

peer-box-ignores-its-stream:
  title: "`hipMemcpy3DPeerAsync` copies in the null stream, whichever it is given"
  ids:
    - "hipMemcpy3DPeerAsync/between_copies/on=own"
    - "hipMemcpy3DPeerAsync/between_copies/on=per_thread"
    - "hipMemcpy3DPeerAsync/in_a_capture"
  targets: [{hip: {since: 7.2}}]
  outcome: [fail, timeout]
  symptoms:
    - {actual: the poison that it started as}
    - {input: "^src = ", where: actual == 0}
    - {message: past its time limit|within the budget}
  cause: >-
    A misplaced parenthesis hands the stream to the macro that logs the result and not to the copy, which
    runs in the null stream and is never captured. Seen in an upstream revision, not in 7.2's own source.
  workaround: Call `hipMemcpy3DAsync` with `hipMemcpyDeviceToDevice`.

peer-copy-runs-in-a-capture:
  title: In a capture, `hipMemcpyPeerAsync` copies at once, and the graph lacks it
  ids: ["hipMemcpyPeerAsync/each_kind/*,how=captured"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: ^dst differs, actual: poison}
  cause: The function lacks the `STREAM_CAPTURE` hook that turns a call into a node, and does not refuse either.
  workaround: Call `hipMemcpyAsync`, which finds the devices from the pointers.

peer-copy-to-variable-crashes:
  title: "`hipMemcpyPeer` crashes when it copies into a `__device__` variable"
  ids: ["hipMemcpyPeer/each_kind/kind=device_variable,*"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: >-
    After the copy, a marker is queued in the null stream of the destination's context. A variable belongs to a
    context of the device layer and not of HIP, for which the lookup gives no stream.
  workaround: Call `hipMemcpyPeerAsync`, or `hipMemcpyToSymbol`.

peer-copy-runs-on-gpu-without-access:
  title: "`hipMemcpyPeer` from memory of `hipMemMap` faults, unless the other GPU was given access"
  severity: crash-or-hang
  ids: ["hipMemcpyPeer*/each_kind/kind=mapped,*"]
  targets: [{hip: {since: 6.4, before: 7.2}}]
  symptoms:
    - message: ^kernel __amd_rocclr_copyBuffer, .* which this GPU may not read
  cause: >-
    A mapping belongs to the context of all devices, so it is treated as host memory is: the copy is a kernel on the
    destination's GPU, which has no access to it.
  workaround: Grant both GPUs access with `hipMemSetAccess`.
