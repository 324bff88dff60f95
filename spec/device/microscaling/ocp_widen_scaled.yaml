for_each:
  - {name: __amd_cvt_fp4x2_to_floatx2_scale, use: mx_4_bits, from: fp4x2, to: floatx2, X: float, is_packed: true}
  - {name: __amd_cvt_fp4x2_to_fp16x2_scale, use: mx_4_bits, from: fp4x2, to: fp16x2, X: __half, is_packed: true}
  - {name: __amd_cvt_fp4x2_to_bf16x2_scale, use: mx_4_bits, from: fp4x2, to: bf16x2, X: __hip_bfloat16,
     is_packed: true}
  - {name: __amd_cvt_fp4x8_to_floatx8_scale, use: mx_4_bits, from: fp4x8, to: floatx8, X: float, is_packed: true}
  - {name: __amd_cvt_fp4x8_to_fp16x8_scale, use: mx_4_bits, from: fp4x8, to: fp16x8, X: __half, is_packed: true}
  - {name: __amd_cvt_fp4x8_to_bf16x8_scale, use: mx_4_bits, from: fp4x8, to: bf16x8, X: __hip_bfloat16,
     is_packed: true}
  - {name: __amd_cvt_fp6x32_to_floatx32_scale, use: mx_6_bits, from: fp6x32, to: floatx32, X: float, is_packed: true}
  - {name: __amd_cvt_fp6x32_to_fp16x32_scale, use: mx_6_bits, from: fp6x32, to: fp16x32, X: __half, is_packed: true}
  - {name: __amd_cvt_fp6x32_to_bf16x32_scale, use: mx_6_bits, from: fp6x32, to: bf16x32, X: __hip_bfloat16,
     is_packed: true}
  - {name: __amd_cvt_fp8_to_float_scale, use: mx_8_bits, is_narrow: false, from: fp8, Out: float, X: float}
  - {name: __amd_cvt_fp8_to_fp16_scale, use: mx_8_bits, is_narrow: false, from: fp8, to: fp16, X: __half}
  - {name: __amd_cvt_fp8_to_bf16_scale, use: mx_8_bits, is_narrow: false, from: fp8, to: bf16, X: __hip_bfloat16}
  - {name: __amd_cvt_fp8x2_to_floatx2_scale, use: mx_8_bits, is_narrow: false, from: fp8x2, to: floatx2,
     X: float, is_packed: true}
  - {name: __amd_cvt_fp8x2_to_fp16x2_scale, use: mx_8_bits, is_narrow: false, from: fp8x2, to: fp16x2,
     X: __half, is_packed: true}
  - {name: __amd_cvt_fp8x2_to_bf16x2_scale, use: mx_8_bits, is_narrow: false, from: fp8x2, to: bf16x2,
     X: __hip_bfloat16,
     is_packed: true}
  - {name: __amd_cvt_fp8x8_to_floatx8_scale, use: mx_8_bits, is_narrow: false, from: fp8x8, to: floatx8,
     X: float, is_packed: true}
  - {name: __amd_cvt_fp8x8_to_fp16x8_scale, use: mx_8_bits, is_narrow: false, from: fp8x8, to: fp16x8,
     X: __half, is_packed: true}
  - {name: __amd_cvt_fp8x8_to_bf16x8_scale, use: mx_8_bits, is_narrow: false, from: fp8x8, to: bf16x8,
     X: __hip_bfloat16,
     is_packed: true}
defaults:
  is_narrow: true
  is_packed: false
  to: float
  In: __amd_${from}_storage_t
  Out: __amd_${to}_storage_t

api: $name
signature: $Out $name($In x, __amd_fp${bits}_interpretation_t interpretation, __amd_scale_t scale)
summary: Converts a `$In` to a `$Out`, and scales it up.
description: >-
  Pass the scale with which the codes were made. The result is exact as long as `$X` can hold it. gfx950 has
  instructions for it; the host and other AMD GPUs convert in software.
header: hip/hip_ext_ocp.h
parameters:
  x: The codes, with the first lane in the lowest bits.
  interpretation: "The format: $ocp_formats."
  scale: "The shared exponent: each lane is multiplied by 2 to this power."
returns: The scaled values.
example: |
  #include <hip/hip_runtime.h>

  __global__ void widen(const $In *x, const __amd_scale_t *scale,
      $Out *out, unsigned count) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) out[i] = $name(x[i], $ocp_format, scale[i]);
  }
related: [__amd_cvt_floatx2_to_fp4x2_scale, __amd_cvt_floatx32_to_fp6x32_scale, __amd_cvt_floatx8_to_fp8x8_scale,
  __amd_scale_to_float]
include: [hip/hip_ext_ocp.h, hipspec/microscaling.hpp]
needs: {platform: amd, since: 7.0}
declare: constexpr mx::Packing packing{sizeof($Out) / sizeof($X), $bits};

requirements:
  exact:
    text: Each lane is converted to `$X`.
    source: hip-7-low-precision, C-APIs
  scales:
    text: The values are scaled by `scale`.
    source: hip-7-low-precision, C-APIs
  order:
    when: $is_packed
    text: The first lane is in the lowest bits.
    source: hip-7-low-precision, C-APIs
    inferred: true
  multiplies:
    text: >-
      To scale is to multiply by 2 to the power of a signed `scale`, which is what `__amd_scale_to_float` hands to the
      instructions.
    source: hip-7-low-precision, C-APIs
    inferred: true

cases:
  exact:
    verifies: {multiplies: scale != 0, exact: true, scales: scale != 0, order: true}
    also_on_host: true
    matrix:
      format, interpretation: {use: "ocp_fp${bits}_formats"}
      scale: {use: ocp_scales}
    buffers:
      code: {type: uint8_t, fill: {each: "mx::code(k, format)"}}
      other_lane: {type: float, fill: {each: "mx::value(code[k ^ 1], format)"}}  # Shows a swap.
    result: {type: $X, compare: {ulp: 0}}
    device: mx::own_lane<$X>($name(packing.pack<$In>(code, i), interpretation, scale), i)
    reference: mx::scaled_as<$X>(mx::value(code[i], format), scale)

  subnormal_results:
    summary: The scale leaves results at the foot of the type's range. Those that the type cannot hold are not judged.
    when: $is_narrow
    verifies: [multiplies]
    also_on_host: true
    matrix:
      format, interpretation: {use: "ocp_fp${bits}_formats"}
    declare: "constexpr int scale = std::is_same_v<$X, __half> ? -17 : -127;"
    buffers:
      code: {type: uint8_t, fill: {each: "mx::code(k, format)"}}
    result: {type: $X, compare: {ulp: 0}}
    device: mx::own_lane<$X>($name(packing.pack<$In>(code, i), interpretation, opaque(scale)), i)
    reference: mx::scaled_as<$X>(mx::value(code[i], format), scale)
