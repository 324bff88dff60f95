for_each:
  - {name: __amd_cvt_floatx2_to_fp4x2_scale, use: mx_4_bits, from: floatx2, to: fp4x2, X: float}
  - {name: __amd_cvt_fp16x2_to_fp4x2_scale, use: mx_4_bits, from: fp16x2, to: fp4x2, X: __half}
  - {name: __amd_cvt_bf16x2_to_fp4x2_scale, use: mx_4_bits, from: bf16x2, to: fp4x2, X: __hip_bfloat16}
  - {name: __amd_cvt_floatx8_to_fp4x8_scale, use: mx_4_bits, from: floatx8, to: fp4x8, X: float}
  - {name: __amd_cvt_fp16x8_to_fp4x8_scale, use: mx_4_bits, from: fp16x8, to: fp4x8, X: __half}
  - {name: __amd_cvt_bf16x8_to_fp4x8_scale, use: mx_4_bits, from: bf16x8, to: fp4x8, X: __hip_bfloat16}
  - {name: __amd_cvt_floatx32_to_fp6x32_scale, use: mx_6_bits, from: floatx32, to: fp6x32, X: float}
  - {name: __amd_cvt_fp16x32_to_fp6x32_scale, use: mx_6_bits, from: fp16x32, to: fp6x32, X: __half}
  - {name: __amd_cvt_bf16x32_to_fp6x32_scale, use: mx_6_bits, from: bf16x32, to: fp6x32, X: __hip_bfloat16}
  - {name: __amd_cvt_floatx2_to_fp8x2_scale, use: mx_8_bits, is_narrow: false, from: floatx2, to: fp8x2, X: float}
  - {name: __amd_cvt_fp16x2_to_fp8x2_scale, use: mx_8_bits, is_narrow: false, from: fp16x2, to: fp8x2, X: __half}
  - {name: __amd_cvt_bf16x2_to_fp8x2_scale, use: mx_8_bits, is_narrow: false, from: bf16x2, to: fp8x2,
     X: __hip_bfloat16}
  - {name: __amd_cvt_floatx8_to_fp8x8_scale, use: mx_8_bits, is_narrow: false, from: floatx8, to: fp8x8, X: float}
  - {name: __amd_cvt_fp16x8_to_fp8x8_scale, use: mx_8_bits, is_narrow: false, from: fp16x8, to: fp8x8, X: __half}
  - {name: __amd_cvt_bf16x8_to_fp8x8_scale, use: mx_8_bits, is_narrow: false, from: bf16x8, to: fp8x8,
     X: __hip_bfloat16}
defaults:
  is_narrow: true
  In: __amd_${from}_storage_t
  Out: __amd_${to}_storage_t

api: $name
signature: $Out $name($In x, __amd_fp${bits}_interpretation_t interpretation, __amd_scale_t scale)
summary: Scales a `$In` down, and converts it to $bits-bit floating point.
description: >-
  It rounds to nearest, and what is still too large $overflow. Keep `scale` with the codes: widening with the same value
  restores the magnitudes. gfx950 has instructions for it; the host and other AMD GPUs convert in software.
header: hip/hip_ext_ocp.h
parameters:
  x: The values.
  interpretation: "The format: $ocp_formats."
  scale: "The shared exponent: each lane is divided by 2 to this power."
returns: The codes, with the first lane in the lowest bits.
example: |
  #include <hip/hip_runtime.h>

  __global__ void quantize(const $In *x, const __amd_scale_t *scale,
      $Out *out, unsigned count) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) out[i] = $name(x[i], $ocp_format, scale[i]);
  }
related: ["__amd_cvt_${to}_to_${from}_scale", __amd_scale_to_float]
include: [hip/hip_ext_ocp.h, hipspec/microscaling.hpp]
needs: {platform: amd, since: 7.0}
declare: constexpr mx::Packing packing{sizeof($In) / sizeof($X), $bits};

requirements:
  rounds:
    text: Each lane is rounded to nearest, ties to even, as by gfx950's instructions. What is then too large $overflow.
    source: cdna4-isa, 7.3. BF8 / FP8 and Smaller Formats and Conversions
    inferred: true
  scales:
    text: The values are scaled by `scale`.
    source: hip-7-low-precision, C-APIs
  divides:
    text: >-
      To scale is to divide by 2 to the power of a signed `scale`, which is what `__amd_scale_to_float` hands to the
      instructions.
    source: hip-7-low-precision, C-APIs
    inferred: true
  converts:
    text: Each lane is converted to $bits bits.
    source: hip-7-low-precision, C-APIs

cases:
  rounds:
    verifies: {divides: scale != 0 && inputs == normal, rounds: true, scales: scale != 0, converts: true}
    also_on_host: true
    matrix:
      format, interpretation: {use: "ocp_fp${bits}_formats"}
      scale: {use: ocp_scales}
      inputs: {use: mx_inputs}
    buffers:
      unscaled: {type: float, fill: inputs}
      x: {type: $X, fill: {each: "exact::ldexp(unscaled[k], scale)"}}
      # Only shown, so that a failure tells which lane's value came instead.
      other_lane: {type: float, fill: {each: "mx::rounded(exact::value(x[k ^ 1]), format)"}}
      interleaved:
        type: float
        fill: {each: "mx::rounded(unscaled[k - k % 32 + k % 2 * 16 + k % 32 / 2], format)"}
    result: {type: float, compare: {ulp: 0}}
    device: packing.read($name(mx::gather<$In>(x, i), interpretation, scale), i, format)
    reference: mx::nearest(exact::ldexp(exact::value(x[i]), -scale), format)

  zeros:
    summary: No scale makes anything else of a zero.
    verifies: [scales]
    also_on_host: true
    matrix:
      format, interpretation: {use: "ocp_fp${bits}_formats"}
    buffers:
      x: {type: $X, fill: "one_of({0.0})"}
    result: {type: float, compare: {ulp: 0}}
    device: packing.read($name(mx::gather<$In>(x, i), interpretation, opaque(-20)), i, format)
    reference: "0.0"

  subnormal_inputs:
    summary: The scale brings inputs from the foot of their type's range into the format's.
    when: $is_narrow
    verifies: [divides]
    also_on_host: true
    matrix:
      format, interpretation: {use: "ocp_fp${bits}_formats"}
    declare: "constexpr int scale = std::is_same_v<$X, __half> ? -17 : -127;"
    buffers:
      unscaled: {type: float, fill: "log_uniform(0.25, 6)"}
      x: {type: $X, fill: {each: "exact::ldexp(unscaled[k], scale)"}}
      interleaved:  # Only shown.
        type: float
        fill: {each: "mx::rounded(unscaled[k - k % 32 + k % 2 * 16 + k % 32 / 2], format)"}
    result: {type: float, compare: {ulp: 0}}
    device: packing.read($name(mx::gather<$In>(x, i), interpretation, opaque(scale)), i, format)
    reference: mx::nearest(exact::ldexp(exact::value(x[i]), -scale), format)
