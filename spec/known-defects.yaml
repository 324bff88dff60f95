clang-24-lacks-declarations-for-half-and-bfloat16:
  title: "`hip_fp16.h` and `hip_bf16.h` do not compile with clang 24"
  ids:
    - device/half
    - device/fp8
    - device/microscaling
    - device/warp
    - rocprim
    - "hip_fp16.h*"
    - "hip_bf16.h*"
    - "hip_fp8.h*"
    - "headers(*"
    - "rocprim.hpp(alone)"
    - "amd_mixed_dot(half2)"
    - "texture formats"
  except:
    - hip_bfloat16
    - "operator-*(hip_bfloat16)"
    - __ballot64
    - "__lane*"
    - "headers(host-*)"
    - "headers(standard-*)"
    - "atomicCAS*(unsigned short)"
  targets: [{hip: {since: 7.2}, compiler: {since: 24}}]
  outcome: build-error
  symptoms:
    - message: undeclared identifier '__ocml_(fma_f16|exp_f32)'
  cause: >-
    `hip_fp16.h` and `hip_bf16.h` call functions of OCML that they leave to clang's
    `__clang_hip_libdevice_declares.h` to declare, and clang 24's no longer does. So nothing compiles that includes
    either header, as rocPRIM does.
  workaround: Build with clang 22.
  upstream: https://github.com/ROCm/rocm-systems/pull/2230
