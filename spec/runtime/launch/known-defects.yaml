cooperative-launch-not-captured:
  title: "`hipLaunchCooperativeKernel` runs at once in a capturing stream, not in the graph"
  ids: ["hipLaunchCooperativeKernel/in_a_capture", "hipLaunchCooperativeKernel/replayed"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: ^without_a_launch == 0, where: actual == 2}
    - {message: ^in_a_launch == 123, where: actual == 13}
    - {message: ^out differs, actual: ^0$}
  cause: >-
    The function does not ask whether its stream captures, so the kernel runs at once and the graph
    lacks it.

ext-launch-not-captured:
  title: "`hipExtLaunchKernel` runs at once in a capturing stream, not in the graph"
  ids:
    - hipExtLaunchKernel/in_a_capture
    - hipExtLaunchKernel/replayed
    - hipExtLaunchKernelGGL/replayed/on=own
    - hipExtLaunchKernelGGL/replayed/on=blocking
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^out differs, actual: ^0$}
    - {message: ^without_a_launch == 0, where: actual == 2}
    - {message: ^in_a_launch == 123, where: actual == 13}
  cause: >-
    The function does not ask whether its stream captures, so the kernel runs at once and the graph
    lacks it.
  workaround: Use `hipLaunchKernel` while the stream captures.

ext-launch-per-thread-stream:
  title: "`hipExtLaunchKernel` crashes on `hipStreamPerThread`"
  ids: ["hipExtLaunchKernel*/*/on=per_thread*"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The constant hipStreamPerThread is not resolved to a stream, and is used as a pointer.
  workaround: Use a stream that you created.

launch-shared-memory-unchecked:
  title: "`hipLaunchKernel` reports too much shared memory as `hipErrorOutOfMemory`"
  severity: wrong-error-code
  ids:
    - "hipLaunchKernel/refuses/error=too_much_shared"
    - "hipExtLaunchKernel/refuses/error=too_much_shared"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^the call with sharedMemBytes = 1 << 20', actual: hipErrorOutOfMemory}
  cause: >-
    The size is not checked with the other arguments, and the later failure to build the command is
    reported as hipErrorOutOfMemory.

multi-device-launch-unchecked:
  title: The `MultiDevice` launches accept no devices and unknown flags
  severity: wrong-error-code
  ids:
    - "hip*MultiDevice/refuses/error=no_devices"
    - "hip*MultiDevice/refuses/error=unknown_flags"
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^the call with (numDevices = 0|flags = 0xff00)', actual: hipSuccess}
  cause: Neither a count of 0 nor the flags are checked.

function-hints-unchecked:
  title: "`hipFuncSetAttribute` and the other hints accept a null kernel"
  severity: wrong-error-code
  ids: ["hipFuncSet*/refuses/error=null_kernel"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: ^the call with func = nullptr, actual: hipSuccess}
  cause: They return success without looking at their arguments.

launch-attributes-refused:
  title: "`hipLaunchKernelExC` and `hipDrvLaunchKernelEx` refuse attributes unless cooperative"
  ids:
    - "hipLaunchKernelExC/with_attribute/id=not_cooperative"
    - "hipLaunchKernelExC/with_attribute/id=priority"
    - "hipDrvLaunchKernelEx/with_attribute/id=not_cooperative"
    - "hipDrvLaunchKernelEx/with_attribute/id=priority"
  targets: [{hip: {since: 7.2}}]
  symptoms: [{expected: hipSuccess, actual: hipErrorInvalidConfiguration}]
  cause: >-
    If there are attributes, the kernel is launched only when one of them makes it cooperative. Seen in an
    upstream revision, not in 7.2's own source.
  workaround: Pass no attributes for a launch that is not cooperative.

empty-grid-code-not-as-announced:
  title: "`hipLaunchKernelExC` and `hipDrvLaunchKernelEx` give the wrong code for an empty grid"
  severity: wrong-error-code
  ids: ["hipLaunchKernelExC/refuses/error=empty_grid", "hipDrvLaunchKernelEx/refuses/error=empty_grid"]
  targets: [{hip: {since: 7.2}}]
  symptoms: [{actual: hipErrorInvalidConfiguration}]
  cause: >-
    An empty grid gets the code of any other bad shape, though HIP 7's list of changes names another for
    it. This is from the result alone: the check was not seen in 7.2's source.

grid-cut-to-32-bits:
  title: A launch of more than 2^32 threads in a dimension succeeds, and runs only a few blocks
  ids:
    - "*/beyond_32_bits/grid=x,how=direct"
    - "*/beyond_32_bits/grid=x_twice,how=direct"
    - "hipDrvLaunchKernelEx/beyond_32_bits/grid=[yz],how=direct"
    - "hip*LaunchCooperativeKernel*/beyond_32_bits/grid=[yz],how=direct"
    - "hipDrvLaunchKernelEx/beyond_32_bits/grid=[xyz],how=captured"
    - "hipDrvLaunchKernelEx/beyond_32_bits/grid=x_twice,how=captured"
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: ^blocks_run ==, where: 0 < actual <= 2 and (expected - actual) % 2**22 == 0}
  cause: >-
    `HIPLaunchParams` multiplies the grid by the block in 32 bits, so the checks and the dispatch see only what is left
    of the product. Seen in upstream's source of about that time, not in 7.2's own.
  workaround: Keep the grid times the block below 2^32 in each dimension, and loop in the kernel.
  upstream: https://github.com/ROCm/rocm-systems/issues/2372

grid-cut-to-32-bits-in-y-and-z:
  title: Before gfx12, a launch of more than 2^32 threads along y or z succeeds, and runs only a few blocks
  ids: ["*/beyond_32_bits/grid=[yz],how=direct"]
  except: [hipDrvLaunchKernelEx, "hip*LaunchCooperativeKernel*", hipModuleLaunchKernel, hipLaunchByPtr]
  targets: [{hip: {since: 7.2}, arch: [gfx9*, gfx10*, gfx11*]}]
  symptoms:
    - {message: ^blocks_run ==, where: 0 < actual <= 2 and (expected - actual) % 2**22 == 0}
  cause: >-
    As `grid-cut-to-32-bits`. On gfx12 `ihipLaunchKernel` first refuses more than 65,536 blocks along y or z, in
    upstream's source of about that time.
  workaround: Keep the grid times the block below 2^32 in each dimension, and loop in the kernel.
  upstream: https://github.com/ROCm/rocm-systems/issues/2372

captured-ext-launch-cuts-grid:
  title: A captured `hipExtLaunchKernel` of more than 2^32 threads in a dimension runs only a few blocks
  ids: ["hipExtLaunchKernel*/beyond_32_bits/grid=*,how=captured"]
  except: ["*/grid=x_exactly,*"]
  targets: [{hip: {since: 5.7, before: 7.2}}]
  symptoms:
    - {message: ^blocks_run ==, where: 0 < actual <= 2 and (expected - actual) % 2**22 == 0}
  cause: The capture multiplies the grid by the block in 32 bits, and divides again to get the node's grid.
  workaround: Use `hipLaunchKernel`, which refuses such a grid.

captured-ext-launch-error-not-recorded:
  title: "`hipExtLaunchKernelGGL` fails unseen by `hipGetLastError` in a stream that captures"
  severity: wrong-result
  ids: ["hipExtLaunchKernelGGL/beyond_32_bits/grid=x_exactly,how=captured", "hipExtLaunchKernelGGL/beside_a_capture/on=invalidated"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: ^blocks_run ==, where: actual == 0}
    - {message: ^status != hipSuccess, actual: hipSuccess}
  cause: >-
    For such a stream `hipExtLaunchKernel` returns directly, past the macro that records the error, and the template
    drops the status. The kernel is missing from the graph.
  workaround: Call `hipExtLaunchKernel`, and check its status.

captured-ext-launch-drops-large-grid:
  title: "`hipExtLaunchKernelGGL` silently leaves a grid of more than 2^32 threads out of a capture"
  ids: ["hipExtLaunchKernelGGL/beyond_32_bits/grid=*,how=captured"]
  except: ["*/grid=x_exactly,*"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: ^blocks_run ==, where: actual == 0}
  cause: >-
    The node is refused, but `hipExtLaunchKernel` returns that directly, past the macro that records the error, and
    the template drops the status. Seen in upstream's source of about that time, not in 7.2's own.
  workaround: Call `hipExtLaunchKernel`, and check its status.

block-size-overflows:
  title: A launch with a block of 65,536 by 65,536 threads aborts the program
  ids: ["hip*LaunchKernel/impossible_shapes/grid=threads_beyond_32_bits"]
  targets: [{hip: {since: 5.2, before: 7.2}}]
  outcome: crash
  symptoms:
    - message: aborting with error
    - message: ^\(code == hipErrorInvalidValue \|\| code == hipErrorInvalidConfiguration\)
  cause: >-
    The block's three sizes are multiplied in 32 bits before they are compared with the limit, so the launch reaches
    the queue, which refuses it.

shared-size-cut-to-32-bits:
  title: "`hipLaunchKernel` accepts 4 GiB of shared memory, and gives the kernel a few bytes"
  severity: wrong-error-code
  ids: ["hip*LaunchKernel/refuses/error=shared_beyond_32_bits"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: '^the call with sharedMemBytes = \(1ull << 32\)', actual: hipSuccess}
  cause: The `size_t` is passed on as a `uint32_t` before it is checked.

launch-by-pointer-per-thread-stream:
  title: "`hipLaunchByPtr` crashes on `hipStreamPerThread`"
  ids: ["hipLaunchByPtr/*/on=per_thread*"]
  targets: [{hip: {since: 5.2}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: It asks the configured handle for its device, using any handle but null as a pointer.
  workaround: Use `hipLaunchKernel`.

launch-by-pointer-legacy-stream:
  title: "`hipLaunchByPtr` crashes on `hipStreamLegacy`"
  ids: ["hipLaunchByPtr/*/on=legacy*"]
  targets: [{hip: {since: 6.4}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: It asks the configured handle for its device, using any handle but null as a pointer.
  workaround: Pass the null stream.

multi-device-launch-ignores-capture:
  title: The `MultiDevice` launches run at once in a capturing stream, not in the graph
  ids: ["hipLaunchCooperativeKernelMultiDevice/replayed", "hipExtLaunchMultiKernelMultiDevice/replayed"]
  targets: [{hip: {since: 5.2, before: 7.2}}]
  symptoms:
    - {message: ^without_a_launch == 0, where: actual == 2}
    - {message: ^in_a_launch == 123, where: actual == 13}
  cause: They do not ask whether their streams capture, so they neither refuse nor add a node.

nvidia-huge-shared-size-accepted:
  title: On NVIDIA, `hipLaunchKernel` accepts 4 GiB of shared memory
  severity: wrong-error-code
  ids: ["hipLaunchKernel/refuses/error=shared_beyond_32_bits"]
  targets: [{platform: nvidia, hip: {since: 5.7}}]
  symptoms:
    - {message: '^the call with sharedMemBytes = \(1ull << 32\)', actual: cudaSuccess}
  cause: >-
    The wrapper passes the whole size on, and CUDA accepts 2^32 + 64 although it refuses 2^20. That was measured on an
    H100; CUDA's source is not public.
