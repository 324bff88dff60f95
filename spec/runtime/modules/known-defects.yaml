module-global-needs-both-pointers:
  title: "`hipModuleGetGlobal` fills neither result if one pointer is null"
  ids: ["hipModuleGetGlobal/one_result"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - {message: '^address != hipDeviceptr_t', actual: nullptr}
    - {message: ^bytes == 20u, actual: ^0$}
  cause: If either pointer is null, the call returns success and fills neither.
  workaround: Pass both pointers.

module-file-taken-for-elf:
  title: "`hipModuleLoad` crashes on a file that holds no code object"
  ids: ["hipModuleLoad/no_code_object"]
  targets: [{hip: {since: 5.2, before: 7.2}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: >-
    A file that is no bundle is taken for ELF without a look at its magic number, and the offsets in
    it are followed out of the file.

module-launch-not-captured:
  title: "`hipModuleLaunchKernel` runs at once in a capturing stream, not in the graph"
  ids:
    - "hipModuleLaunchKernel/in_a_capture"
    - "hipModuleLaunchKernel/replayed"
    - "hipExtModuleLaunchKernel/in_a_capture"
    - "hipExtModuleLaunchKernel/replayed"
    - "hipLaunchByPtr/replayed"
  except: ["*/on=per_thread"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^out differs, actual: ^0$}
    - {message: ^without_a_launch == 0, where: actual == 2}
    - {message: ^in_a_launch == 123, where: actual == 13}
  cause: >-
    The functions do not ask whether their stream captures, so the kernel runs at once and the graph
    lacks it. `hipLaunchByPtr` calls `hipModuleLaunchKernel`.

hcc-launch-not-captured:
  title: "`hipHccModuleLaunchKernel` runs at once in a capturing stream, not in the graph"
  ids:
    - "hipHccModuleLaunchKernel/in_a_capture"
    - "hipHccModuleLaunchKernel/replayed"
    - "hipHccModuleLaunchKernel/beside_a_capture/on=invalidated"
  except: ["*/on=per_thread"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - {message: ^without_a_launch == 0, where: actual == 2}
    - {message: ^in_a_launch == 123, where: actual == 13}
    - {message: ^status != hipSuccess, actual: hipSuccess}
    - {message: ^ran == allowed, actual: 'true'}
    - {message: ^out differs, actual: ^0$}
  cause: >-
    The function does not ask whether its stream captures, so the kernel runs at once and the graph
    lacks it.
  workaround: From HIP 5.7, use `hipExtModuleLaunchKernel`.

module-launch-shared-memory-unchecked:
  title: "`hipModuleLaunchKernel` reports too much shared memory as `hipErrorOutOfMemory`"
  severity: wrong-error-code
  ids: ["hip*ModuleLaunchKernel/refuses/error=too_much_shared"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: '^the call with sharedMemBytes = 1 << 20', actual: hipErrorOutOfMemory}
  cause: >-
    The size is not checked with the other arguments, and the later failure to build the command is
    reported as hipErrorOutOfMemory.

unload-null-module:
  title: "`hipModuleUnload` gives `hipErrorNotFound` for a null module"
  severity: wrong-error-code
  ids: ["hipModuleUnload/refuses/error=null_module"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - {message: ^the call with module = nullptr, actual: hipErrorNotFound}
  cause: A null module is looked up like any other, and gives hipErrorNotFound.

link-refuses-bitcode:
  title: "`hipLinkAddData` and `hipLinkAddFile` refuse LLVM bitcode"
  ids: ["hipLinkAddData", "hipLinkAddFile"]
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - {message: '^hipLinkAdd(Data|File)\(link, hipJitInputLLVMBitcode.* failed', actual: hipErrorInvalidValue}
  cause: >-
    Every type of input but SPIR-V is refused, although the header describes both functions as
    taking bitcode.
  workaround: Link bitcode with `hiprtcLinkAddData` or `hiprtcLinkAddFile`.

configured-launch-drops-extra:
  title: "`hipDrvLaunchKernelEx` refuses arguments that are packed in `extra`"
  ids: ["hipDrvLaunchKernelEx/between_copies/*,packed=true"]
  targets: [{hip: {since: 7.2}}]
  symptoms: [{message: "^hipDrvLaunchKernelEx", actual: hipErrorInvalidValue}]
  cause: >-
    A null pointer is passed on in place of `extra`, so the kernel has no arguments. Seen in an upstream
    revision, not in 7.2's own source; a later one passes it.
  workaround: Pass the arguments in `params`.

configured-launch-per-thread-stream:
  title: "`hipDrvLaunchKernelEx` crashes on `hipStreamPerThread`"
  ids:
    - "hipDrvLaunchKernelEx/between_copies/on=per_thread,packed=false"
    - "hipDrvLaunchKernelEx/in_any_stream/on=per_thread*"
    - "hipDrvLaunchKernelEx/replayed/on=per_thread"
  targets: [{hip: {since: 7.2}}]
  outcome: crash
  symptoms: [{message: SIGSEGV}]
  cause: >-
    The constant `hipStreamPerThread` is passed on without being resolved to a stream. Seen in an upstream
    revision, not in 7.2's own source.
  workaround: Use a stream that you created.

configured-launch-not-captured:
  title: "`hipDrvLaunchKernelEx` runs at once in a capturing stream, not in the graph"
  ids:
    - "hipDrvLaunchKernelEx/in_a_capture"
    - "hipDrvLaunchKernelEx/replayed"
    - "hipDrvLaunchKernelEx/beside_a_capture/on=invalidated"
  except: ["*/on=per_thread"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - {message: ^out differs, where: actual == 0}
    - {message: ^without_a_launch == 0, where: actual == 2}
    - {message: ^in_a_launch == 123, where: actual == 13}
    - {message: ^status != hipSuccess, actual: hipSuccess}
    - {message: ^ran == allowed, actual: 'true'}
  cause: >-
    The function does not ask whether its stream captures, so the kernel runs at once and the graph lacks
    it. Seen in an upstream revision, not in 7.2's own source; a later one asks.
  workaround: Use `hipModuleLaunchKernel` while the stream captures.
  upstream: https://github.com/ROCm/rocm-systems/pull/7309

foreign-bundle-called-invalid:
  title: "`hipModuleLoadFatBinary` calls a bundle for other devices an invalid image"
  severity: wrong-error-code
  ids: ["hipModuleLoadFatBinary/only_others"]
  targets: [{hip: {since: 7.2}}]
  symptoms: [{actual: hipErrorInvalidImage}]
  cause: >-
    A sound bundle without code for the device gets a code that neither HIP's header nor CUDA's lists for
    the function. This is from the result alone: the line that chooses it was not seen.

hcc-launch-per-thread-stream:
  title: "`hipHccModuleLaunchKernel` crashes on `hipStreamPerThread`"
  ids: ["hipHccModuleLaunchKernel/*/on=per_thread*"]
  targets: [{hip: {since: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The constant `hipStreamPerThread` is not resolved to a stream, and is used as a pointer.
  workaround: Use `hipExtModuleLaunchKernel`.

module-launch-checks-only-x:
  title: "`hipModuleLaunchKernel` runs only a few blocks of a grid of more than 2^32 threads along y or z"
  ids: ["hipModuleLaunchKernel/beyond_32_bits/grid=[yz],how=direct", "hipLaunchByPtr/beyond_32_bits/grid=[yz],how=direct"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - {message: ^blocks_run ==, where: 0 < actual <= 2 and (expected - actual) % 2**22 == 0}
  cause: Only the threads along x are compared with 2^32 before all three counts are cut to 32 bits.

module-cooperative-launch-not-captured:
  title: "`hipModuleLaunchCooperativeKernel` runs at once in a capturing stream, not in the graph"
  ids: ["hipModuleLaunchCooperativeKernel/replayed", "hipModuleLaunchCooperativeKernel/beside_a_capture/on=invalidated"]
  targets: [{hip: {since: 5.7, before: 7.2}}]
  symptoms:
    - {message: ^without_a_launch == 0, where: actual == 2}
    - {message: ^in_a_launch == 123, where: actual == 13}
    - {message: ^status != hipSuccess, actual: hipSuccess}
    - {message: ^ran == allowed, actual: 'true'}
  cause: The function does not ask whether its stream captures.

module-multi-device-launch-ignores-capture:
  title: "`hipModuleLaunchCooperativeKernelMultiDevice` runs at once in a capturing stream, not in the graph"
  ids: ["hipModuleLaunchCooperativeKernelMultiDevice/replayed"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - {message: ^without_a_launch == 0, where: actual == 2}
    - {message: ^in_a_launch == 123, where: actual == 13}
  cause: The function does not ask whether its streams capture, so it neither refuses nor adds a node.

module-launch-per-thread-stream:
  title: "`hipModuleLaunchKernel` and its `Ext` and `Hcc` forms crash on `hipStreamPerThread`"
  ids: ["hip*ModuleLaunchKernel/in_any_stream/on=per_thread*", "hip*ModuleLaunchKernel/replayed/on=per_thread"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: crash
  symptoms:
    - message: ended by SIGSEGV
  cause: The constant `hipStreamPerThread` is not resolved to a stream, and is used as a pointer.
