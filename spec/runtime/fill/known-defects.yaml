fill-inside-a-word:
  title: A `hipMemset` of a few unaligned bytes writes far past the buffer
  ids: ["hipMemset*/range/first=inside_a_word"]
  except: ["hipMemsetD32*"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: [fail, crash]
  symptoms:
    - message: '^kernel __amd_rocclr_fillBufferAligned,.* a write of 8 bytes .* past the end of'
    - message: ^Memory access fault by GPU
  cause: >-
    The bytes up to the next 8-byte boundary are subtracted from a shorter size, which wraps, and
    the fill runs on far past the buffer.
  upstream: https://github.com/ROCm/clr/commit/13ede1a17
  workaround: Copy those bytes from the host instead.

pinned-fill-sets-one-row:
  title: "`hipMemset2D` and `hipMemset3D` set only the first row of pinned memory"
  ids:
    - "hipMemset2D*/each_memory/kind=pinned,width=padded"
    - "hipMemset3D*/interior/kind=pinned"
    - "hipMemset[23]D*/each_kind/kind=pinned,how=direct"
    - "hipMemset[23]D*/each_kind/kind=registered,how=direct"
    - "hipMemset[23]D*/each_kind/kind=noncoherent,how=direct"
  targets: [{hip: {since: 5.2, before: 7.2}}]
  symptoms:
    - {message: ^dst differs, actual: poison, where: expected == 0xC3 and index >= 64}
    - {message: ^dst differs, actual: poison, where: expected == 0 and index // 64 % 5 > 1}
    - {message: ^dst differs, where: expected == 0xC3 and actual == before and index >= 64}
  cause: >-
    Memory that the host can reach is filled by a host routine that knows one dimension, so only the
    first row of each slice is set.
  workaround: Fill each row by itself.

managed-fill-sets-one-row:
  title: "`hipMemset2D` and `hipMemset3D` set only the first row of managed memory"
  ids:
    - "hipMemset2D*/each_memory/kind=managed,width=padded"
    - "hipMemset3D*/interior/kind=managed"
    - "hipMemset[23]D*/each_kind/kind=managed*,how=direct"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^dst differs, where: expected == 0xC3 and actual == before and index >= 64}
    - {message: ^dst differs, actual: poison, where: expected == 0xC3 and index >= 64}
    - {message: ^dst differs, actual: poison, where: expected == 0 and index // 64 % 5 > 1}
  cause: >-
    Managed memory too is filled by the host routine that sets only the first row of each slice.
  workaround: Fill each row by itself.

full-rows-fill-ignores-slices:
  title: "`hipMemset3D` sets the wrong rows when the box is as wide as the pitch"
  ids: ["hipMemset3D*/box/width=low"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: ^dst differs, where: index < 64 * 2 * 3 and actual == 0xC3}
    - {message: ^dst differs, actual: poison, where: index >= 64 * 2 * 3}
  cause: >-
    When the width equals the pitch the box is filled as one range, even if it is lower than a
    slice.
  workaround: Fill each slice with `hipMemset2D`.

single-row-needs-pitch:
  title: "`hipMemset2D` refuses a single row with a pitch of zero"
  severity: wrong-error-code
  ids: ["hipMemset2D*/pitch_of_one_row"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^set\(dst, 0, 0xC3, 40, 1\) failed', actual: hipErrorInvalidValue}
  cause: The pitch is checked against the width even for one row.
  workaround: Pass the width as the pitch.

wide-fill-width-taken-for-bytes:
  title: "`hipMemsetD2D16` and `hipMemsetD2D32` leave the end of each row unset"
  ids:
    - "hipMemsetD2D16*/rectangle/first=one_value,*"
    - "hipMemsetD2D16*/rectangle/first=padded,*"
    - "hipMemsetD2D16*/rectangle/first=dense,*"
    - "hipMemsetD2D16*/between_copies"
    - "hipMemsetD2D16*/refuses/error=wider_than_pitch"
    - "hipMemsetD2D32*/rectangle/first=one_value,*"
    - "hipMemsetD2D32*/rectangle/first=padded,*"
    - "hipMemsetD2D32*/rectangle/first=dense,*"
    - "hipMemsetD2D32*/between_copies"
    - "hipMemsetD2D32*/refuses/error=wider_than_pitch"
  targets: [{hip: {since: 7.2}}]
  outcome: [fail, crash]
  symptoms:
    - {actual: the poison that it started as, where: index % 64 >= 16}
    - {where: index % 64 >= 16 and actual == before}
    - {message: width = 65, actual: hipSuccess}
    - {message: "Pattern Size: [24] cannot be greater than fill size: 1"}
  cause: >-
    The width, a count of values, is passed unscaled to the routine of `hipMemset2D`, which takes it for
    bytes. The end of a long row stays unset, and a single value aborts the process. Seen in an upstream
    revision, not in 7.2's own source.
  workaround: Fill each row with `hipMemsetD16` or `hipMemsetD32`.

wide-fill-captured-as-bytes:
  title: A captured `hipMemsetD2D16Async` or `hipMemsetD2D32Async` fills bytes, not values
  ids: ["hipMemsetD2D16Async/in_a_capture", "hipMemsetD2D32Async/in_a_capture"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: index % 64 < 40 and (actual == 0 or actual == expected % 256 * 257 or actual == expected % 256 * 16843009)
  cause: >-
    The call is captured as `hipMemset2DAsync`, without its element size, so the node sets `width` bytes
    of each row to the value's low byte. Seen in an upstream revision, not in 7.2's own source.
  workaround: Fill the rectangle with a kernel.

queued-fill-value-overwritten:
  title: With thousands of fills queued in a stream, some write the wrong value
  ids: ["hipMemsetD32Async/many_queued"]
  targets: [{hip: {since: 5.7}}]
  intermittent: true
  symptoms:
    - {message: ^dst differs, where: index > 100 and actual != expected - 1 and actual != 0x5A5A5A5A}
  cause: >-
    A fill puts its value into the stream's ring of kernel arguments, and then its own arguments. If a chunk of the
    ring ends between the two, the barrier that frees that chunk is queued ahead of the fill, so a host that is a
    whole ring ahead may overwrite the value before the fill reads it. Read in `allocKernArg` and `fillBuffer1D` of
    5.7 and of October 2024.
  workaround: Synchronise the stream every few hundred fills.

captured-2d-fill-has-no-element-size:
  title: "`hipMemset2DAsync` fails in a capture"
  ids: ["hipMemset2DAsync*/each_kind/*,how=captured"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: '^set\(.* failed', actual: hipErrorInvalidValue}
  cause: The capture leaves the node's element size at zero, which adding the node then refuses.
  workaround: Add the node with `hipGraphAddMemsetNode`.

captured-3d-fill-is-dropped:
  title: In a capture, `hipMemset3DAsync` succeeds and the fill never happens
  ids: ["hipMemset3DAsync*/each_kind/*,how=captured"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: ^dst differs, where: expected == 0xC3 and actual == before}
  cause: "`capturehipMemset3DAsync` checks the stream and returns, without adding a node."
  workaround: Fill the box with a kernel.

captured-fill-of-host-memory-runs-early:
  title: A graph's fill of pinned or registered memory happens when it is instantiated, and in no launch
  ids:
    - "hipMemset*Async*/each_kind/kind=pinned,how=captured"
    - "hipMemset*Async*/each_kind/kind=registered,how=captured"
    - "hipMemset*Async*/each_kind/kind=noncoherent,how=captured"
  targets: [{hip: {since: 6.4, before: 7.2}}]
  symptoms:
    - {message: ^dst differs, where: actual == before}
  cause: >-
    Instantiating submits each fill once, to record its kernel's packet. The host fills its own memory, at once, so no
    packet is recorded, and a launch sends only those.
  workaround: Set `DEBUG_CLR_GRAPH_PACKET_CAPTURE=0`.
