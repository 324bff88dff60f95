bf16-header-defines-its-functions:
  title: Two files that include `hip_bf16.h` do not link
  ids: [hip_bf16.h/two_units]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  outcome: build-error
  symptoms:
    - message: 'duplicate symbol: .*bfloat16'
  breaks: [defines_once]
  cause: The header's functions are neither inline nor static, so each unit that includes it defines them.
  workaround: Include the header in only one source file of the program.
  upstream: https://github.com/ROCm/hip/issues/3403

groups-header-defines-a-function:
  title: Two files that include `hip_cooperative_groups.h` do not link with `-fgpu-rdc`
  ids: [hip_cooperative_groups.h/two_units, headers(5.2-rdc)/two_units]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: build-error
  symptoms:
    - message: 'duplicate symbol: .*masked_bit_count'
  breaks: [defines_once]
  cause: "`masked_bit_count` is neither inline nor static, so each unit that includes the header defines it."
  workaround: Include the header in only one source file, or build without `-fgpu-rdc`.

platform-tested-before-it-is-defined:
  title: "`channel_descriptor.h` does not compile as the first header"
  ids: ["channel_descriptor.h(alone)"]
  targets: [{hip: {since: 5.2}}]
  outcome: build-error
  symptoms:
    - message: 'channel_descriptor\.h:.*Must define exactly one of __HIP_PLATFORM_AMD__'
  cause: The header tests the macros of the platforms, but does not include `hip_common.h`, which defines them.
  workaround: Include `hip/hip_runtime.h` first.

bfloat16-and-constants-test-platform-too-early:
  title: "`hip_bfloat16.h` and `hip_math_constants.h` do not compile as the first header"
  ids: ["hip_bfloat16.h(alone)", "hip_math_constants.h(alone)"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  outcome: build-error
  symptoms:
    - message: 'hip_(bfloat16|math_constants)\.h:.*Must define exactly one of __HIP_PLATFORM_AMD__'
  cause: The headers test the macros of the platforms, but do not include `hip_common.h`, which defines them.
  workaround: Include `hip/hip_runtime.h` first.

driver-types-lack-memory-type:
  title: "`driver_types.h` and the texture and surface type headers do not compile alone"
  ids: ["driver_types.h(alone)", "hip_texture_types.h(alone)", "surface_types.h(alone)", "texture_types.h(alone)"]
  targets: [{hip: {since: 5.2}}]
  outcome: build-error
  symptoms:
    - message: 'driver_types\.h:.*unknown type name ''hipMemoryType'''
  cause: >-
    `driver_types.h`, which the others include, uses `hipMemoryType`. Only `hip_runtime_api.h` declares that.
  workaround: Include `hip/hip_runtime.h` first.

groups-header-lacks-the-runtime:
  title: "`hip_cooperative_groups.h` does not compile as the first header"
  ids: ["hip_cooperative_groups.h(alone)"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  outcome: build-error
  symptoms:
    - message: 'hip_cooperative_groups_helper\.h:.*undeclared identifier ''(blockDim|hipBlockDim_[xyz])'''
  cause: Its helper uses `blockDim` and the other built-in variables, but does not include `hip_runtime.h`.
  workaround: Include `hip/hip_runtime.h` first.

rocprim-lacks-cstring:
  title: "`rocprim/rocprim.hpp` does not compile as the first header"
  ids: ["rocprim.hpp(alone)"]
  targets: [{hip: {since: 7.2}}]
  outcome: build-error
  symptoms:
    - message: no matching function for call to 'memset'
  cause: >-
    `texture_cache_iterator.hpp` calls `memset` in host code without including `<cstring>`, so it finds only HIP's
    device function of that name.
  workaround: Include `<cstring>` first.
  upstream: https://github.com/ROCm/rocm-libraries/pull/4003

bf16-hides-half-functions:
  title: With `hip_bf16.h`, `::hlog` and its kin no longer take a `__half`
  ids: ["headers(bf16+fp16)", "headers(fp16+bf16)", "headers(fp8+fp16)", "headers(all)", "headers(all-reversed)"]
  targets: [{hip: {since: 5.7, before: 7.2}}]
  outcome: build-error
  symptoms:
    - message: no viable conversion from '(const )?__half' to '(const )?__hip_bfloat16'
  cause: >-
    `hip_fp16.h` declares its functions in an unnamed namespace, and `hip_bf16.h` declares the same names in the global
    one. A qualified name is looked for in the unnamed namespace only if the global one has no such name.
  workaround: Leave out the `::`.

noinline-macro-breaks-format:
  title: With an ordinary compiler, `<format>` and `<chrono>` do not compile after HIP's headers
  ids: ["headers(host-c++20)"]
  targets: [{hip: 6.4}]
  outcome: build-error
  symptoms:
    - message: 'format:\d+:\d+: error: expected (an )?identifier'
  cause: >-
    Outside HIP compilation, `host_defines.h` defines `__noinline__` as nothing. The `<format>` of libstdc++ 16 writes
    `[[__gnu__::__noinline__]]`, which loses its name.
  workaround: Include the standard headers first, or `#undef __noinline__` after HIP's.
  upstream: https://github.com/ROCm/rocm-systems/issues/9897

bf16-header-needs-clang:
  title: "`hip_bf16.h` and `hip_fp8.h` do not compile with g++"
  ids: ["headers(host-bf16)", "headers(host-fp8)"]
  targets: [{hip: {since: 7.2}}]
  outcome: build-error
  symptoms:
    - message: 'amd_hip_bf16\.h:\d+:\d+: error: static assertion failed'
  cause: >-
    `amd_hip_bf16.h`, which `hip_fp8.h` includes, uses clang's `ext_vector_type` and `__builtin_elementwise_fma` whatever
    the compiler, and puts members with constructors into an anonymous structure.
  workaround: Build the file with clang.

bf16-header-emits-device-functions:
  title: A file that g++ builds with `hip_bf16.h` does not link
  ids: ["headers(host-bf16)"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  outcome: build-error
  symptoms:
    - message: undefined reference to `__ocml_
  cause: >-
    The header's device functions are neither inline nor static. To an ordinary compiler `__device__` means nothing, so it
    emits them for the host, with their calls of the device library.
  workaround: Build the file with the HIP compiler.

complex-header-makes-float2-product-ambiguous:
  title: With `hip_complex.h`, `float2 * float2` does not compile
  ids: ["headers(groups+complex+fp16)"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  outcome: build-error
  symptoms:
    - message: use of overloaded operator '\*' is ambiguous \(with operand types 'float2'
  cause: >-
    `hipFloatComplex` is another name for `float2`. The header gives it a complex `operator*`, beside the one that multiplies
    vectors lane by lane.
  workaround: Call `hipCmulf`, or multiply the lanes one by one.
