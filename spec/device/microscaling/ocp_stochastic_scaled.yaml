for_each:
  - {name: __amd_cvt_floatx2_to_fp4x2_sr_scale, use: mx_4_bits, from: floatx2, to: fp4x2, X: float}
  - {name: __amd_cvt_fp16x2_to_fp4x2_sr_scale, use: mx_4_bits, from: fp16x2, to: fp4x2, X: __half}
  - {name: __amd_cvt_bf16x2_to_fp4x2_sr_scale, use: mx_4_bits, from: bf16x2, to: fp4x2, X: __hip_bfloat16}
  - {name: __amd_cvt_floatx8_to_fp4x8_sr_scale, use: mx_4_bits, from: floatx8, to: fp4x8, X: float}
  - {name: __amd_cvt_fp16x8_to_fp4x8_sr_scale, use: mx_4_bits, from: fp16x8, to: fp4x8, X: __half}
  - {name: __amd_cvt_bf16x8_to_fp4x8_sr_scale, use: mx_4_bits, from: bf16x8, to: fp4x8, X: __hip_bfloat16}
  - {name: __amd_cvt_floatx32_to_fp6x32_sr_scale, use: mx_6_bits, from: floatx32, to: fp6x32, X: float}
  - {name: __amd_cvt_fp16x32_to_fp6x32_sr_scale, use: mx_6_bits, from: fp16x32, to: fp6x32, X: __half}
  - {name: __amd_cvt_bf16x32_to_fp6x32_sr_scale, use: mx_6_bits, from: bf16x32, to: fp6x32, X: __hip_bfloat16}
  - {name: __amd_cvt_float_to_fp8_sr_scale, use: mx_8_bits, is_narrow: false, In: float, to: fp8, X: float}
  - {name: __amd_cvt_fp16_to_fp8_sr_scale, use: mx_8_bits, is_narrow: false, from: fp16, to: fp8, X: __half}
  - {name: __amd_cvt_bf16_to_fp8_sr_scale, use: mx_8_bits, is_narrow: false, from: bf16, to: fp8, X: __hip_bfloat16}
  - {name: __amd_cvt_floatx8_to_fp8x8_sr_scale, use: mx_8_bits, is_narrow: false, from: floatx8, to: fp8x8, X: float}
  - {name: __amd_cvt_fp16x8_to_fp8x8_sr_scale, use: mx_8_bits, is_narrow: false, from: fp16x8, to: fp8x8, X: __half}
  - {name: __amd_cvt_bf16x8_to_fp8x8_sr_scale, use: mx_8_bits, is_narrow: false, from: bf16x8, to: fp8x8,
     X: __hip_bfloat16}
defaults:
  is_narrow: true
  from: float
  In: __amd_${from}_storage_t
  Out: __amd_${to}_storage_t

api: $name
signature: $Out $name($In x, __amd_fp${bits}_interpretation_t interpretation, unsigned seed, __amd_scale_t scale)
summary: Scales a `$In` down, and converts it to $bits-bit floating point with stochastic rounding.
description: >-
  Stochastic rounding picks one of the two values around the input, the nearer one more often, so that errors cancel on
  average. Keep `scale` with the codes: widening with the same value restores the magnitudes. gfx950 has instructions
  for it; the host and other AMD GPUs convert in software.
header: hip/hip_ext_ocp.h
parameters:
  x: What to convert.
  interpretation: "The format: $ocp_formats."
  seed: "The random bits. Give each call fresh ones: the same seed always rounds a value the same way."
  scale: "The shared exponent: each lane is divided by 2 to this power."
returns: The codes, with the first lane in the lowest bits.
example: |
  #include <hip/hip_runtime.h>

  __global__ void quantize(const $In *x, const unsigned *seed, const __amd_scale_t *scale,
      $Out *out, unsigned count) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) out[i] = $name(x[i], $ocp_format, seed[i], scale[i]);
  }
related: ["__amd_cvt_${to}_to_${from}_scale", __amd_cvt_float_to_fp8_sr, __amd_scale_to_float]
include: [hip/hip_ext_ocp.h, hipspec/microscaling.hpp]
needs: {platform: amd, since: 7.0}
declare: constexpr mx::Packing packing{sizeof($In) / sizeof($X), $bits};

requirements:
  neighbours:
    text: Each lane is one of the two values around the input.
    source: hip-7-low-precision, C-APIs
    inferred: true
  unbiased:
    text: The mean over all seeds is the input.
    source: hip-7-low-precision, C-APIs
    inferred: true
  scales:
    text: The values are scaled by `scale`.
    source: hip-7-low-precision, C-APIs
  stochastic:
    text: The conversion rounds stochastically, by `seed`.
    source: hip-7-low-precision, C-APIs
  divides:
    text: >-
      To scale is to divide by 2 to the power of a signed `scale`, which is what `__amd_scale_to_float` hands to the
      instructions.
    source: hip-7-low-precision, C-APIs
    inferred: true

cases:
  neighbours:
    verifies: {divides: scale != 0 && inputs == normal, neighbours: true, scales: scale != 0}
    also_on_host: true
    matrix:
      format, interpretation: {use: "ocp_fp${bits}_formats"}
      scale: {use: ocp_scales}
      inputs: {use: mx_inputs}
    buffers:
      unscaled: {type: float, fill: inputs}
      x: {type: $X, fill: {each: "exact::ldexp(unscaled[k], scale)"}}
      seed: {type: unsigned, fill: random}
    result: {type: float, compare: {ulp: 0}}
    device: packing.read($name(mx::gather<$In>(x, i), interpretation, seed[i], scale), i, format)
    reference: mx::either_neighbour(exact::ldexp(exact::value(x[i]), -scale), format)

  unbiased:
    summary: Inputs lie a quarter of a step from a value of the format. The mean of 256 draws is within an eighth.
    verifies: [unbiased, stochastic]
    also_on_host: true
    matrix:
      format, interpretation: {use: "ocp_fp${bits}_formats"}
    launch: {grid: 1, block: 32}
    buffers:
      x: {type: $X, fill: {each: "mx::off_by_a_quarter(k, format)"}}
    result: float
    device: |
      return mx::mean([&](unsigned seed) {
        return packing.read($name(mx::gather<$In>(x, i), interpretation, seed, 0), i, format);
      });
    reference: within(x[i], mx::step(1, format) / 8)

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
      seed: {type: unsigned, fill: random}
    result: {type: float, compare: {ulp: 0}}
    device: packing.read($name(mx::gather<$In>(x, i), interpretation, seed[i], opaque(scale)), i, format)
    reference: mx::either_neighbour(exact::ldexp(exact::value(x[i]), -scale), format)
