copy-kind-not-checked:
  title: "`hipMemcpy` accepts an unknown `kind`"
  severity: wrong-error-code
  ids: ["hipMemcpy*/refuses_kind"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: '^the call with kind = hipMemcpyKind\(7\)', actual: hipSuccess}
  cause: The direction is taken from the pointers, and an unknown kind is never refused.

pitched-copy-kind-not-checked:
  title: "`hipMemcpy2D` and `hipMemcpy3D` accept an unknown `kind`"
  severity: wrong-error-code
  ids: ["hipMemcpy[23]D*/refuses/error=unknown_kind"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^the call with (kind = hipMemcpyKind\(7\)|p = &undirected)', actual: hipSuccess}
  cause: The 2D and 3D copies do not check their kind.

box-past-row-accepted:
  title: "`hipMemcpy3D` accepts a box that runs past the end of its rows"
  severity: wrong-error-code
  ids: ["hipMemcpy3D*/refuses/error=past_the_row"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^the call with p = &shifted', actual: hipSuccess}
  cause: The box is checked against the allocation only, so it may run on into the next row.

host-offset-added-twice:
  title: 2D and 3D copies with `hipMemcpyDefault` move the wrong pinned or managed bytes
  ids: ["hipMemcpy[23]D*/any_memory", "hipMemcpyParam2D*/unified", "hipDrvMemcpy*/unified"]
  except:
    - "*/from=device,to=device"
    - "*/from=device,to=pageable"
    - "*/from=pageable,to=device"
    - "*/from=pageable,to=pageable"
    - "*/from=on_device"
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - {message: ^dst differs, where: 8 <= index % 64 < 36}
    - {message: ^dst differs, where: expected == 0x5A and 16 <= index % 64 < 44 and index >= 256}
    - {message: '^transfer\(.* failed', actual: hipErrorInvalidValue}
  cause: >-
    With the default kind or the unified type, a pinned or managed pointer's offset in its
    allocation is added to the column as well, so the wrong bytes are copied or the call is refused.
  upstream: https://github.com/ROCm/clr/commit/d3bfb55d7
  workaround: Name the direction, or the memory type of each side, instead of leaving it to the runtime.

pinned-destination-lost:
  title: "`hipMemcpyParam2D` and `hipDrvMemcpy3D` fail for a pinned destination"
  ids:
    - "hipMemcpyParam2D*/region/from=pinned_download,*"
    - "hipDrvMemcpy*/region/from=pinned_download,*"
    - "hipMemcpyParam2D*/each_kind/kind=pinned,*"
    - "hipMemcpyParam2D*/each_kind/kind=noncoherent,*"
    - "hipMemcpyParam2D*/each_kind/kind=registered,*"
    - "hipDrvMemcpy*/each_kind/kind=pinned,*"
    - "hipDrvMemcpy*/each_kind/kind=noncoherent,*"
    - "hipDrvMemcpy*/each_kind/kind=registered,*"
  except: ["*,shift=empty"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^transfer\(describe\(.* failed', actual: hipErrorInvalidValue}
  cause: >-
    For a pinned destination the runtime switches to the device pointer field, but assigns it to
    itself and not from dstHost.
  workaround: Call `hipMemcpy2D` or `hipMemcpy3D`.

copy-changes-its-structure:
  title: "`hipDrvMemcpy3D` writes to its `const` structure"
  ids: ["hipDrvMemcpy3D*/keeps_structure"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - message: '^std::memcmp\(&copy, before.data\(\)'
  cause: >-
    For pinned memory the runtime casts away const and stores a device pointer in the caller's
    structure.
  workaround: Pass a fresh, writable copy of the structure to each call.

copy-null-structure:
  title: "`hipMemcpyParam2D` crashes on a null structure"
  ids: ["hipMemcpyParam2D*/refuses", "hipDrvMemcpy2DUnaligned/refuses"]
  targets: [{hip: {since: 5.2}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The structure is converted before it is checked for null.

memcpy-symbol-rejects-default:
  title: "`hipMemcpyToSymbol` and `hipMemcpyFromSymbol` refuse `hipMemcpyDefault`"
  ids: ["hipMemcpyToSymbol*/default_kind", "hipMemcpyFromSymbol*/default_kind"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: '^transfer\(.*, hipMemcpyDefault\) failed', actual: hipErrorInvalidMemcpyDirection}
  cause: The check of the direction lets through only the two explicit kinds.
  workaround: Name the direction.

symbol-direction-not-checked:
  title: "`hipMemcpyToSymbol` and `hipMemcpyFromSymbol` accept the opposite direction"
  severity: wrong-error-code
  ids: ["hipMemcpy*Symbol*/refuses/error=wrong_direction"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^the call with kind = hipMemcpy(HostToDevice|DeviceToHost)', actual: hipSuccess}
  cause: The symbol copies do not check their kind.

batch-access-order-ignored:
  title: "`hipMemcpy3DBatchAsync` reads a source late, although told to read it during the call"
  ids: ["hipMemcpy3DBatchAsync/source_reused"]
  targets: [{hip: {since: 7.2}}]
  symptoms: [{where: expected == 7 and actual == 9}]
  cause: >-
    Each entry becomes the parameters of an ordinary asynchronous 3D copy, which have no access order,
    so the source is read when the stream gets there. Seen in an upstream revision, not in 7.2's own source.
  workaround: Leave the source unchanged until the stream has got past the batch.
  upstream: https://github.com/ROCm/rocm-systems/blob/003129d5b76687e149670ac94e268de6f2cd36dc/projects/clr/CHANGELOG.md#hip-7180-for-rocm-1030

driver-3d-copy-runs-in-a-capture:
  title: In a capture, `hipDrvMemcpy3DAsync` copies at once, and the graph lacks it
  ids: ["hipDrvMemcpy3DAsync/each_kind/*,how=captured"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: ^(via|dst) differs, actual: poison}
  cause: The function lacks the `STREAM_CAPTURE` hook that turns a call into a node.
  workaround: Call `hipMemcpy3DAsync`.

batch-runs-in-a-capture:
  title: In a capture, `hipMemcpyBatchAsync` and `hipMemcpy3DBatchAsync` copy at once, and the graph lacks them
  ids: ["hipMemcpyBatchAsync/each_kind/*,how=captured", "hipMemcpy3DBatchAsync/each_kind/*,how=captured"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: ^(via|dst) differs, actual: poison}
  cause: >-
    Neither function has the hook that turns a call into a node, and neither refuses a stream that captures, as CUDA
    does. An upstream change says so of the first; 7.2's own source was not read.
  upstream: https://github.com/ROCm/rocm-systems/pull/10089
  workaround: While capturing, call `hipMemcpyAsync` for each entry.

managed-2d-copy-empties-its-graph:
  title: A graph with a captured 2D or 3D copy of managed memory launches without an error, and does nothing
  ids:
    - "hipMemcpy[23]DAsync*/each_kind/kind=managed*,how=captured"
    - "hipMemcpyParam2DAsync/each_kind/kind=managed*,how=captured"
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: ^(src|via|dst) differs, actual: poison}
  cause: >-
    Instantiating tries to record each device-to-device node as a kernel's packet. This copy goes to the copy engine
    instead, at once, and the recording fails. The error is dropped, and the launch then submits none of the graph's
    nodes. Seen in this release's log (`Packet capture failed`); its source was not read.
  workaround: Copy the rows with a kernel.

captured-copy-takes-the-source-pitch:
  title: A captured `hipMemcpyParam2DAsync` writes its rows at the source's pitch
  ids: ["hipMemcpyParam2DAsync/each_kind/*,how=captured"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: ^via differs, where: 44 <= index < 128 + 64 + 12 + 17}
    - {message: ^dst differs, where: index < 64 * 2 + 17}
  cause: The capture copies `srcPitch` into the node's pitch of the destination too.
  workaround: Call `hipMemcpy2DAsync`.

captured-2d-copy-of-managed-memory-runs-early:
  title: A graph's 2D or 3D copy of managed memory happens when it is instantiated, and in no launch
  ids:
    - "hipMemcpy[23]DAsync*/each_kind/kind=managed*,how=captured"
    - "hipMemcpyParam2DAsync/each_kind/kind=managed*,how=captured"
  targets: [{hip: {since: 6.4, before: 7.2}}]
  intermittent: true
  symptoms:
    - {message: ^(via|dst) differs, actual: poison}
  cause: >-
    Instantiating submits each device-to-device copy once, to record its kernel's packet. This one goes to the copy
    engine, at once, so no packet is recorded, and a launch sends only those. Nothing waits for that copy, so now and
    then it is late enough to give the first launch the right result.
  workaround: Set `DEBUG_CLR_GRAPH_PACKET_CAPTURE=0`.
