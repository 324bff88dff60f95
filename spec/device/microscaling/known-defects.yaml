# gfx950 converts with instructions. The host and every other device use amd_hip_ocp_host.hpp, so a defect there has
# two entries: one for those devices, and one for the host under any target.

mx-rounding-mode-ignored:
  title: "`__hip_cvt_float_to_fp4`, `_fp6` and their kin ignore the rounding mode"
  ids: ["__hip_cvt_*_to_fp[46]*/rounds*/*mode=zero,*"]
  except: ["*inputs=beyond_range"]
  targets: [{hip: {since: 7.2}}]
  symptoms:  # The slack is for the few digits in which a 16-bit input is shown.
    - where: abs(actual) > abs(x) > abs(expected) and abs(actual - x) <= abs(x - expected) + abs(x) / 1000
  breaks: [rounds]
  cause: The functions ignore `rounding` and always round to nearest.
  deliberate: >-
    A note in amd_hip_fp4.h and amd_hip_fp6.h says that the argument is ignored for now, since AMD's GPUs have no such
    modes.

mx-double-rounded-twice:
  title: Conversion from `double` to fp4 and fp6 rounds twice
  ids: ["__hip_cvt_double*_to_fp[46]*/rounds*/*mode=nearest,inputs=ties",
    "__hip_fp[46]*/from_number*/From=f64,inputs=ties", "__hip_fp[46]*/from_number*/From=double,inputs=ties"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: abs(abs(actual - x) - abs(x - expected)) < 2**-23 * abs(x)
  breaks: [rounds, from_number]
  cause: The header casts a `double` to `float` first, so a value just beyond a tie becomes the tie and goes to even.

mx-nan-keeps-its-sign:
  title: Conversion to fp4 and fp6 in software makes a negative NaN negative
  ids: ["__hip_cvt_*_to_fp[46]*/not_a_number/*"]
  targets: [{hip: {since: 7.2}, arch: [gfx90*, gfx94*, gfx1*]}]
  symptoms:
    - where: isnan(x) and signbit(x) and actual == -expected
  cause: >-
    `from_float` gives a NaN the largest code of the NaN's own sign.
  workaround: Replace NaN before converting.

mx-nan-keeps-its-sign-on-host:
  title: Conversion to fp4 and fp6 in software makes a negative NaN negative (host)
  ids: ["__hip_cvt_*_to_fp[46]*/not_a_number_on_host/*"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: isnan(x) and signbit(x) and actual == -expected
  cause: As `mx-nan-keeps-its-sign`.
  workaround: Replace NaN before converting.

mx-special-values-cast-as-integers:
  title: Widening fp4, fp6 or fp8 to 16 bits in software garbles -0, infinities and NaN
  ids: ["__hip_cvt_fp[46]*_to_halfraw*/exact/*", "__hip_fp[46]*/to_number/To=*f16",
    "__amd_cvt_fp[468]*_to_??16*/exact/*", "__amd_cvt_*_to_??16*/subnormal_results/*"]
  targets: [{hip: {since: 7.2}, arch: [gfx90*, gfx94*, gfx1*]}]
  symptoms:
    - where: (isnan(expected) or isinf(expected) or expected == 0 and signbit(expected)) and actual >= 31744
  breaks: [exact, to_number]
  cause: For a 16-bit result, `makezero`, `makeinf` and `makenan` cast the bit pattern as a number. So -0 becomes 32768.
  workaround: Convert to `float`, and narrow that.
  upstream: https://github.com/ROCm/rocm-systems/pull/11290

mx-special-values-cast-as-integers-on-host:
  title: Widening fp4, fp6 or fp8 to 16 bits in software garbles -0, infinities and NaN (host)
  ids: ["__hip_cvt_fp[46]*_to_halfraw*/exact_on_host/*", "__hip_fp[46]*/to_number_on_host/To=*f16",
    "__amd_cvt_fp[468]*_to_??16*/exact_on_host/*", "__hipext_ocp_*/get_scaled_on_host/Lane=*f16,*",
    "__amd_cvt_*_to_??16*/subnormal_results_on_host/*"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: (isnan(expected) or isinf(expected) or expected == 0 and signbit(expected)) and actual >= 31744
  breaks: [exact, to_number, gives]
  cause: As `mx-special-values-cast-as-integers`.
  workaround: Convert to `float`, and narrow that.
  upstream: https://github.com/ROCm/rocm-systems/pull/11290

mx-casts-miss-the-instructions:
  title: On gfx950, casting -0 from fp4 or fp6 to bfloat16 gives 32768
  ids: ["__hip_fp[46]*/to_number/To=bf16"]
  targets: [{hip: {since: 7.2}, arch: gfx950}]
  symptoms:
    - where: expected == 0 and signbit(expected) and abs(actual - 32768) < 4
  cause: >-
    The casts test `HIP_ENABLE_GFX950_OCP_BUILTINS`, which only hip_ext_ocp.h defines. So they convert in software on
    gfx950 too, and meet `mx-special-values-cast-as-integers`.
  workaround: Convert to `float`, and narrow that.

mx-e5m2-infinity-misplaced:
  title: Widening e5m2 in software reads 57344 as infinite, and infinity as 65536
  ids: ["__amd_cvt_fp8*/exact/format=e5m2*"]
  targets: [{hip: {since: 7.2}, arch: [gfx90*, gfx94*, gfx1*]}]
  symptoms:
    - where: code % 128 == 123 and abs(actual) >= 31744
    - where: code % 128 == 124 and abs(abs(actual) - 65536) < 8
  breaks: [exact]
  cause: >-
    `isinf` compares a code with the saturated infinity, which is the largest number. So 57344 is read as an infinity,
    and an infinity as 65536.

mx-e5m2-infinity-misplaced-on-host:
  title: Widening e5m2 in software reads 57344 as infinite, and infinity as 65536 (host)
  ids: ["__amd_cvt_fp8*/exact_on_host/format=e5m2*", "__hipext_ocp_fp8*_e5m2/get_scaled_on_host/*",
    "__hipext_ocp_fp8*_e5m2/cast_on_host"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: code % 128 == 123 and abs(actual) >= 31744
    - where: code % 128 == 124 and abs(abs(actual) - 65536) < 8
  breaks: [exact, gives]
  cause: As `mx-e5m2-infinity-misplaced`.

mx-e5m2-subnormals-wrong-as-half:
  title: Widening a subnormal e5m2 to half precision in software is wrong
  ids: ["__amd_cvt_fp8*_to_fp16*/exact/format=e5m2*"]
  targets: [{hip: {since: 7.2}, arch: [gfx90*, gfx94*, gfx1*]}]
  symptoms:
    - where: 0 < code % 128 < 4
  breaks: [exact]
  cause: >-
    `to_float` normalises a subnormal, and without `MxScale` never makes the result subnormal again. For `half` the
    exponent field then falls to 0, or wraps around.
  workaround: Convert to `float`, and narrow that.

mx-e5m2-subnormals-wrong-as-half-on-host:
  title: Widening a subnormal e5m2 to half precision in software is wrong (host)
  ids: ["__amd_cvt_fp8*_to_fp16*/exact_on_host/format=e5m2*", "__hipext_ocp_fp8*_e5m2/get_scaled_on_host/Lane=f16,*"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: 0 < code % 128 < 4
  breaks: [exact, gives]
  cause: As `mx-e5m2-subnormals-wrong-as-half`.
  workaround: Convert to `float`, and narrow that.

mx-fp8-widened-without-scale:
  title: "`__amd_cvt_fp8_to_float_scale` and its kin ignore the scale in software"
  ids: ["__amd_cvt_fp8*_scale/exact/*"]
  except: ["__*/*/*,scale=0"]
  targets: [{hip: {since: 7.2}, arch: [gfx90*, gfx94*, gfx1*]}]
  symptoms:
    - where: abs(actual / expected * 16 - 1) < 0.002 or abs(actual / expected / 128 - 1) < 0.002
  breaks: [scales, multiplies]
  cause: >-
    The functions name the encodings `E4M3` and `E5M2`, whose `MxScale` is false, and `to_float` then ignores the scale.
  workaround: Pass a scale of 0, and scale with `ldexpf` yourself.

mx-fp8-widened-without-scale-on-host:
  title: "`__amd_cvt_fp8_to_float_scale` and its kin ignore the scale in software (host)"
  ids: ["__amd_cvt_fp8*_scale/exact_on_host/*", "__hipext_ocp_fp8*/get_scaled_on_host/*"]
  except: ["__*/*_on_host/*,scale=0"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: abs(actual / expected * 16 - 1) < 0.002 or abs(actual / expected / 128 - 1) < 0.002
  breaks: [scales, gives, multiplies]
  cause: As `mx-fp8-widened-without-scale`.
  workaround: Pass a scale of 0, and scale with `ldexpf` yourself.
  upstream: https://github.com/ROCm/rocm-systems/pull/8285

mx-fp8-narrowed-without-scale:
  title: Scaled `__amd_cvt` conversions to fp8 ignore the scale in software
  ids: ["__amd_cvt_*_to_fp8*_scale/rounds/*", "__amd_cvt_*_to_fp8*_scale/neighbours/*"]
  # At scale 4 what is beyond the range is so without the scale too, and only 462 in e4m3 shows a difference.
  except: ["__*/*/*,scale=0,*", "__*/neighbours/*scale=4,inputs=beyond_range", "__*e5m2*scale=4,inputs=beyond_range"]
  targets: [{hip: {since: 7.2}, arch: [gfx90*, gfx94*, gfx1*]}]
  symptoms:
    - where: abs(actual - x) <= abs(x) / 4 + 2**-9
    - where: abs(x) > 448 and isnan(actual) or abs(x) > 57344 and abs(actual) == 57344
  breaks: [scales, divides]
  cause: >-
    The functions name the encodings `E4M3` and `E5M2`, whose `MxScale` is false, and `from_float` and `from_float_sr`
    then ignore the scale.
  workaround: Pass a scale of 0, and scale with `ldexpf` yourself.

mx-fp8-narrowed-without-scale-on-host:
  title: Scaled `__amd_cvt` conversions to fp8 ignore the scale in software (host)
  ids: ["__amd_cvt_*_to_fp8*_scale/rounds_on_host/*", "__amd_cvt_*_to_fp8*_scale/neighbours_on_host/*",
    "__hipext_ocp_fp8*/scaled_on_host/*", "__hipext_ocp_fp8*/neighbours_on_host/*"]
  except: ["__*/*_on_host/*,scale=0,*", "__*/neighbours_on_host/*scale=4,inputs=beyond_range",
    "__*e5m2*scale=4,inputs=beyond_range"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: abs(actual - x) <= abs(x) / 4 + 2**-9
    - where: abs(x) > 448 and isnan(actual) or abs(x) > 57344 and abs(actual) == 57344
  breaks: [scales, takes_scale, divides]
  cause: As `mx-fp8-narrowed-without-scale`.
  workaround: Pass a scale of 0, and scale with `ldexpf` yourself.

mx-subnormal-half-read-as-normal:
  title: Narrowing a subnormal half to e5m2 in software is wrong
  ids: ["__amd_cvt_fp16*_to_fp8*/rounds/format=e5m2*inputs=subnormal",
    "__amd_cvt_fp16*_to_fp8*/neighbours/format=e5m2*inputs=subnormal"]
  targets: [{hip: {since: 7.2}, arch: [gfx90*, gfx94*, gfx1*]}]
  symptoms:
    - where: abs(x) < 2**-14 and 0.99 * 2**-15 < abs(actual) < 2**-13
  cause: >-
    Without `MxScale`, `from_float` and `from_float_sr` do not normalise a subnormal input, and give it a leading 1. A
    zero sometimes goes the same way on the host: they set 16 bits of a union, and compare all 32 with zero.
  workaround: Convert from `float`.

mx-subnormal-half-read-as-normal-on-host:
  title: Narrowing a subnormal half to e5m2 in software is wrong (host)
  ids: ["__amd_cvt_fp16*_to_fp8*/rounds_on_host/format=e5m2*inputs=subnormal",
    "__amd_cvt_fp16*_to_fp8*/neighbours_on_host/format=e5m2*inputs=subnormal",
    "__hipext_ocp_fp8*_e5m2/scaled_on_host/From=f16,*inputs=subnormal",
    "__hipext_ocp_fp8*_e5m2/neighbours_on_host/From=f16,*inputs=subnormal"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: abs(x) < 2**-14 and 0.99 * 2**-15 < abs(actual) < 2**-13
  cause: As `mx-subnormal-half-read-as-normal`.
  workaround: Convert from `float`.

mx-half-zero-compared-with-unset-bits:
  title: On the host, scaled narrowing of a half-precision zero may not give zero
  ids: ["__amd_cvt_fp16*_scale/zeros_on_host/*"]
  targets: [{hip: {since: 7.2}}]
  intermittent: true
  symptoms:
    - where: x == 0 and actual > 0
  breaks: [scales]
  cause: >-
    `from_float` sets 16 bits of a union and compares all 32 with zero. When the others happen not to be zero, a zero
    is taken for a tiny number, which the scale then makes large.
  workaround: Convert from `float`.

mx-scaled-float-pair-swapped:
  title: Scaled conversions between `floatx2` and `fp8x2` swap the lanes in software
  ids: ["__amd_cvt_floatx2_to_fp8x2_scale/rounds/*", "__amd_cvt_fp8x2_to_floatx2_scale/exact/*"]
  targets: [{hip: {since: 7.2}, arch: [gfx90*, gfx94*, gfx1*]}]
  symptoms:
    # The other lane's value, unscaled as in `mx-fp8-narrowed-without-scale` and `mx-fp8-widened-without-scale`.
    - where: actual == other_lane and signbit(actual) == signbit(other_lane) or isnan(actual) and isnan(other_lane)
    - where: abs(other_lane) > 448 and (isnan(actual) or abs(actual) == 448 and actual * other_lane > 0)
    - where: abs(other_lane) > 57344 and abs(actual) == 57344 and actual * other_lane > 0
    # The same after `mx-e5m2-infinity-misplaced`.
    - where: abs(other_lane) == 57344 and isinf(actual) or isinf(other_lane) and abs(actual) == 65536
  breaks: [converts, exact, order]
  cause: >-
    In software these two put the first lane in the high byte, unlike their instructions and all their kin.
  workaround: Use the forms without a scale, and scale with `ldexpf` yourself.

mx-scaled-float-pair-swapped-on-host:
  title: Scaled conversions between `floatx2` and `fp8x2` swap the lanes in software (host)
  ids: ["__amd_cvt_floatx2_to_fp8x2_scale/rounds_on_host/*", "__amd_cvt_fp8x2_to_floatx2_scale/exact_on_host/*"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    # The other lane's value, unscaled as in `mx-fp8-narrowed-without-scale` and `mx-fp8-widened-without-scale`.
    - where: actual == other_lane and signbit(actual) == signbit(other_lane) or isnan(actual) and isnan(other_lane)
    - where: abs(other_lane) > 448 and (isnan(actual) or abs(actual) == 448 and actual * other_lane > 0)
    - where: abs(other_lane) > 57344 and abs(actual) == 57344 and actual * other_lane > 0
    # The same after `mx-e5m2-infinity-misplaced`.
    - where: abs(other_lane) == 57344 and isinf(actual) or isinf(other_lane) and abs(actual) == 65536
  breaks: [converts, exact, order]
  cause: As `mx-scaled-float-pair-swapped`.
  workaround: Use the forms without a scale, and scale with `ldexpf` yourself.

mx-scaled-pair-not-masked:
  title: "`__amd_cvt_fp8x2_to_floatx2_scale` misreads a zero or NaN low byte in software"
  ids: ["__amd_cvt_fp8x2_to_floatx2_scale/exact/*"]
  targets: [{hip: {since: 7.2}, arch: [gfx90*, gfx94*, gfx1*]}]
  symptoms:
    - where: index % 2 == 1 and other_lane == 0 and (abs(actual) == 0.0078125 or abs(abs(actual) * 2**15 - 1) < 1e-8)
    - where: index % 2 == 1 and isnan(other_lane) and abs(actual) == 480
  breaks: [exact]
  cause: >-
    `(val << 8) >> 8` is computed in `int`, and so keeps the high byte. `iszero` and e4m3's `isnan` compare the whole
    word and miss, so the code is read as a normal number.
  workaround: Call `__amd_cvt_fp8x2_to_floatx2`, and scale with `ldexpf` yourself.

mx-scaled-pair-not-masked-on-host:
  title: "`__amd_cvt_fp8x2_to_floatx2_scale` misreads a zero or NaN low byte in software (host)"
  ids: ["__amd_cvt_fp8x2_to_floatx2_scale/exact_on_host/*"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: index % 2 == 1 and other_lane == 0 and (abs(actual) == 0.0078125 or abs(abs(actual) * 2**15 - 1) < 1e-8)
    - where: index % 2 == 1 and isnan(other_lane) and abs(actual) == 480
  breaks: [exact]
  cause: As `mx-scaled-pair-not-masked`.
  workaround: Call `__amd_cvt_fp8x2_to_floatx2`, and scale with `ldexpf` yourself.

mx-fp4x8-seed-ignored:
  title: "`__amd_cvt_floatx8_to_fp4x8_sr_scale` ignores its seed in software"
  ids: ["__amd_cvt_floatx8_to_fp4x8_sr_scale/unbiased/*"]
  targets: [{hip: {since: 7.2}, arch: [gfx90*, gfx94*, gfx1*]}]
  symptoms:
    - where: abs(actual - x) == 0.125 and actual % 0.5 == 0
  breaks: [stochastic, unbiased]
  cause: In software it calls `from_float`, not `from_float_sr`, and so rounds to nearest.
  workaround: Convert by pairs, with `__amd_cvt_floatx2_to_fp4x2_sr_scale`.

mx-fp4x8-seed-ignored-on-host:
  title: "`__amd_cvt_floatx8_to_fp4x8_sr_scale` ignores its seed in software (host)"
  ids: ["__amd_cvt_floatx8_to_fp4x8_sr_scale/unbiased_on_host/*"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: abs(actual - x) == 0.125 and actual % 0.5 == 0
  breaks: [stochastic, unbiased]
  cause: As `mx-fp4x8-seed-ignored`.
  workaround: Convert by pairs, with `__amd_cvt_floatx2_to_fp4x2_sr_scale`.

mx-fp6x32-seed-ignored:
  title: On the host, the `__hipext_ocp_fp6x32` classes ignore the seed for floats
  ids: ["__hipext_ocp_fp6x32_*/unbiased_on_host/From=f32"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: abs(actual - x) <= 0.0625 and actual % 0.125 == 0
  breaks: [stochastic, neighbours]
  cause: In software the constructor from 32 floats does not pass its seed on, and so rounds to nearest.
  workaround: Call `__amd_cvt_floatx32_to_fp6x32_sr_scale`.

mx-short-seed-sign-extended:
  title: "`__amd_cvt_fp16_to_fp8_sr` rounds up half of the time, whatever the input"
  ids: ["__amd_cvt_fp16_to_fp8_sr/unbiased*"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: abs(abs(actual) - 1.0625) < 0.01 or abs(abs(actual) - 1.125) < 0.01
  breaks: [unbiased]
  cause: >-
    The seed is a `short`, and is widened with its sign. Rounding takes the high bits, which are then all 0 or all 1, so
    it goes up half of the time whatever the input. That gfx950's instruction takes the high bits too is the virtual
    GPU's reading.
  workaround: Call `__amd_cvt_float_to_fp8_sr`.

mx-16-bit-stochastic-rounding-traps:
  title: "`__amd_cvt_float_to_fp16_sr` and its kin trap anywhere but on gfx950"
  severity: crash-or-hang
  ids: ["__amd_cvt_float*_to_??16*_sr/neighbours", "__amd_cvt_float*_to_??16*_sr/unbiased"]
  targets: [{hip: {since: 7.2}, arch: [gfx90*, gfx94*, gfx1*]}]
  symptoms:
    - {message: could not (launch|finish), actual: hipErrorLaunchFailure}
  breaks: [stochastic]
  cause: Anywhere but on gfx950 the body is `__builtin_trap()`.

mx-16-bit-stochastic-rounding-traps-on-host:
  title: "`__amd_cvt_float_to_fp16_sr` and its kin trap anywhere but on gfx950 (host)"
  ids: ["__amd_cvt_float*_to_??16*_sr/*_on_host"]
  targets: [{hip: {since: 7.2}}]
  outcome: crash
  symptoms:
    - message: SIGILL
  breaks: [stochastic]
  cause: As `mx-16-bit-stochastic-rounding-traps`.

mx-fp6x4-e3m2-pairs-swapped:
  title: "`__hip_fp6x4_e3m2` takes its two pairs in the opposite order"
  ids: ["__hip_fp6x4_e3m2/from_pairs*"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: actual == other_pair
  cause: Its constructors take the high pair first; those of the other two classes, and CUDA's, take the low pair first.
  workaround: Construct from a `float4`.

mx-fp4-to-half-scaled-by-zero:
  title: On gfx950, widening fp4 to half precision always gives zero
  ids: ["__hip_cvt_fp4*_to_halfraw*/exact/*", "__hip_fp4*/to_number/To=f16"]
  targets: [{hip: {since: 7.2}, arch: gfx950}]
  symptoms:
    - where: actual == 0 and signbit(actual) == signbit(expected)
  cause: >-
    The header passes the instruction a scale of 0, not 1. Its exponent field means 2^-127, so every result is zero.
  workaround: Cast to `float`, and narrow that.

mx-bfloat16-pair-to-fp6-garbled:
  title: On gfx950, converting a bfloat16 pair to fp6 gives garbage
  ids: ["__hip_cvt_bfloat16raw2_to_fp6x2/rounds/*", "__hip_cvt_bfloat16raw2_to_fp6x2/not_a_number/*",
    "__hip_fp6x2_*/from_number/From=bf16,*", "__hip_fp6x4_*/from_pairs/Pair=bf16"]
  targets: [{hip: {since: 7.2}, arch: gfx950}]
  symptoms:
    - where: index % 2 == 0 and (actual == 7.5 or actual == 28)
    # The second code, 011111, is read from two bits too high: as 0111 under two unset bits. That of +0 is all zeros.
    - where: >-
        index % 2 == 1 and (abs(actual) == 0.875 or abs(actual) == 3.75 or abs(actual) == 0.4375 or abs(actual) == 7)
    - where: index % 2 == 1 and x == 0 and (actual == 0 or abs(actual) == 2)
  cause: >-
    The header converts each lane's raw `unsigned short` as a number, which saturates. It also leaves the second result
    at bit 6, where every other function has it at bit 8, under bits from a lane that it never set.
  workaround: Convert from a `float2`.

mx-floatx32-lanes-interleaved:
  title: On gfx950, `__amd_cvt_floatx32_to_fp6x32_scale` shuffles its lanes
  ids: ["__amd_cvt_floatx32_to_fp6x32_scale/rounds/*", "__amd_cvt_floatx32_to_fp6x32_scale/subnormal_inputs/*"]
  targets: [{hip: {since: 7.2}, arch: gfx950}]
  symptoms:
    - where: actual == interleaved and signbit(actual) == signbit(interleaved)
    - where: abs(interleaved) > abs(actual) and (abs(actual) == 7.5 or abs(actual) == 28) and actual * interleaved > 0
  breaks: [converts]
  cause: >-
    The header hands lanes 0 to 15 and 16 to 31 to V_CVT_SCALEF32_2XPK16, which interleaves its two sources. Only the
    first and the last lane stay in place.

mx-e5m2-read-as-e4m3:
  title: On gfx950, `get_scaled_bf16` of `__hipext_ocp_fp8_e5m2` reads it as e4m3
  ids: ["__hipext_ocp_fp8_e5m2/get_scaled/Lane=bf16,*"]
  targets: [{hip: {since: 7.2}, arch: gfx950}]
  symptoms:
    - where: code % 128 != 0 and (isnan(actual) == (code % 128 == 127))
  breaks: [gives]
  cause: >-
    `get_scaled_bf16` calls the builtin for `fp8`, not that for `bf8`.
  workaround: Call `get_scaled_float`.

mx-fp4-and-fp6-headers-clash:
  title: "`hip_fp4.h` and `hip_fp6.h` cannot be included together"
  ids: ["headers(fp4+fp6)"]
  targets: [{hip: {since: 7.2}}]
  outcome: build-error
  symptoms:
    - message: redefinition of 'half_to_f16'
  cause: Both headers define the same four functions in the namespace `internal`.
  workaround: Use them in separate source files.
  upstream: https://github.com/ROCm/rocm-systems/issues/1149

mx-fp6-header-breaks-after-ocp:
  title: For gfx950, `hip_fp6.h` does not compile after `hip_ext_ocp.h`
  ids: ["headers(ocp+fp6)"]
  targets: [{hip: {since: 7.2}, arch: gfx950}]
  outcome: build-error
  symptoms:
    - message: undeclared identifier 'FC00u'
  cause: >-
    hip_ext_ocp.h defines `HIP_ENABLE_GFX950_OCP_BUILTINS`, and the code that this selects in amd_hip_fp6.h has `FC00u`
    for a hexadecimal number.
  workaround: Use them in separate source files.
