half-hne-true-for-nan:
  title: "`__hne`, `__hne2` and `__hbne2` are true for a NaN `__half`"
  ids: ["__hne/*/inputs=edges", "__hne2/*/inputs=edges", "__hbne2/*/inputs=edges"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - actual: ^true$
      where: x[0] != y[0] and x[1] != y[1]
    - actual: '^\{'
      where: (isnan(x) or isnan(y)) and actual == 1
  cause: The ordered comparison is written as `!=`, which holds for NaN.
  workaround: Test for less or greater instead.
  upstream: https://github.com/ROCm/rocm-systems/pull/8920

half-unordered-is-ordered:
  title: "`__hequ`, `__hltu` and the other unordered comparisons are false for NaN"
  ids: ["__hequ/*/inputs=edges", "__hltu/*/inputs=edges", "__hleu/*/inputs=edges", "__hgtu/*/inputs=edges",
    "__hgeu/*/inputs=edges", "__hequ2/*/inputs=edges", "__hltu2/*/inputs=edges", "__hleu2/*/inputs=edges",
    "__hgtu2/*/inputs=edges", "__hgeu2/*/inputs=edges"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - where: (isnan(x) or isnan(y)) and actual == 0
  cause: The unordered comparisons call the ordered ones, so NaN gives false.
  workaround: Convert to `float`, and negate the opposite comparison.

half2-unordered-both-is-ordered:
  title: "`__hbequ2`, `__hbltu2` and their kin are false for NaN"
  ids: ["__hbequ2/*/inputs=edges", "__hbltu2/*/inputs=edges", "__hbleu2/*/inputs=edges", "__hbgtu2/*/inputs=edges",
    "__hbgeu2/*/inputs=edges"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - where: (isnan(x[0]) or isnan(x[1]) or isnan(y[0]) or isnan(y[1])) and actual == 0
  cause: The unordered comparisons of both lanes call the ordered ones, so NaN gives false.
  workaround: Convert each lane to `float`, and negate the opposite comparison.
  upstream: https://github.com/ROCm/rocm-systems/pull/8920

half-operators-negate-the-opposite:
  title: "`<=` and `>=` on `__half` hold for NaN; on `__half2` they and `!=` need one lane only"
  ids: ["operator-less-equal(half)/*/inputs=edges", "operator-greater-equal(half)/*/inputs=edges",
    "operator-unequal(half2)", "operator-less-equal(half2)", "operator-greater-equal(half2)"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - where: expected == (x[0] <= y[0] and x[1] <= y[1]) and actual == (not (x[0] > y[0] and x[1] > y[1]))
    - where: expected == (x[0] >= y[0] and x[1] >= y[1]) and actual == (not (x[0] < y[0] and x[1] < y[1]))
    - where: (x[0] == y[0]) != (x[1] == y[1]) and actual == 1
  cause: >-
    The header writes `a <= b` as `!(b < a)`, and `a != b` as `!(a == b)`. That holds for NaN, and for a pair when
    only one lane agrees.
  workaround: Call `__hle`, `__hge`, `__hble2` or `__hbge2`. For `!=`, compare each lane.
  upstream: https://github.com/ROCm/clr/issues/274

half-isinf-has-no-sign:
  title: "`__hisinf` gives 1, not -1, for a `__half` of -∞"
  ids: ["__hisinf/*/with_sign=true"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - where: isinf(x) and x < 0 and actual == 1
  cause: It returns `bool`, so -∞ gives 1 and not -1.
  workaround: Test the sign separately.

half2-isnan-gives-minus-one:
  title: "`__hisnan2` gives -1, not 1, for NaN"
  ids: ["__hisnan2"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    - where: isnan(x) and actual == -1
  cause: The header converts the device library's mask, whose true is -1, without negating it.
  workaround: Test each lane against zero.

h2rcp-reads-bits-as-numbers:
  title: "`h2rcp` gives the reciprocal of the bit patterns"
  ids: ["h2rcp"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    # `1 / actual` is the pattern of `x`, to the few digits that a subnormal half keeps.
    - where: 0.85 < abs(x) / 2**((1 / actual - 32768 * signbit(x)) / 1024 - 15) < 1.2
    - where: abs(x) < 2**-14 and abs(actual * (32768 * signbit(x) + abs(x) * 2**24) - 1) < 0.002
    - where: (isinf(x) or isnan(x)) and 0 <= actual * (32768 * signbit(x) + 31744) < 1.002
  breaks: [accuracy, special_values]
  cause: >-
    The header passes the members `x` and `y`, which are `unsigned short`, so it takes the reciprocal of the bit
    patterns.
  workaround: Call `hrcp` for each lane.

half2-members-are-integers:
  title: The members `x` and `y` of `__half2` are integers
  ids: ["__half2/members", "__half2/members_on_host"]
  targets: [{hip: {since: 5.2, before: 6.4}}]
  symptoms:
    # `actual` is the pattern of the lane, rounded to a half.
    - where: 0.98 < abs(pair) / 2**((actual - 32768 * signbit(pair)) / 1024 - 15) < 1.08
    - where: abs(pair) < 2**-14 and abs(actual - 32768 * signbit(pair) - abs(pair) * 2**24) < 17
    - where: (isinf(pair) or isnan(pair)) and actual >= 32768 * signbit(pair) + 31744
  cause: The members `x` and `y` are `unsigned short`, so reading one converts the bit pattern as a number.
  workaround: Use `__low2half` and `__high2half`.

half-saturation-keeps-nan:
  title: "`__hadd_sat` and its kin let NaN and -0 through"
  ids: ["__h*_sat/saturates/inputs=edges"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - where: expected == 0 and isnan(actual) and (isnan(x + y + z) or isinf(x + y + z))
    - where: >-
        expected == actual == 0 and signbit(actual) and (abs(x * y) < 2**-24 or abs(x * y + z) < 2**-24 + abs(z) / 1000)
  cause: The clamp is two comparisons, both of which NaN and -0 pass unchanged.
  workaround: Replace a result that is not above zero by +0.

half-saturation-not-on-host:
  title: "`__hadd_sat` and its kin do not link in host code"
  ids: ["__h*_sat/saturates_on_host"]
  targets: [{hip: {since: 6.4}}]
  outcome: build-error
  symptoms:
    - message: undefined reference to .*__clamp_01
  cause: They are declared for the host, but call `__clamp_01`, which exists only on the device.
  workaround: On the host, compute and clamp in `float`.

float2half-direction-ignored-on-host:
  title: "`__float2half_rz`, `_rd` and `_ru` round to nearest on the host"
  ids: ["__float2half_r[zdu]/rounds_on_host"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - where: >-
        not isinf(expected) and signbit(actual) == signbit(x) and abs(actual - x) <= abs(expected - x) + abs(x) / 10000
    - where: 65504 < abs(x) < 65520 and abs(actual) == 65504 and actual * x > 0
    - where: abs(x) >= 65520 and isinf(actual) and actual * x > 0
  cause: On the host every form is a plain cast, which rounds to nearest.
  workaround: Convert in a kernel, from HIP 5.7.

float2half-direction-ignored:
  title: "`__float2half_rz`, `_rd` and `_ru` round to nearest"
  ids: ["__float2half_r[zdu]/rounds"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - where: >-
        not isinf(expected) and signbit(actual) == signbit(x) and abs(actual - x) <= abs(expected - x) + abs(x) / 10000
    - where: 65504 < abs(x) < 65520 and abs(actual) == 65504 and actual * x > 0
    - where: abs(x) >= 65520 and isinf(actual) and actual * x > 0
  cause: Every form is a plain cast, which rounds to nearest.
  upstream: https://github.com/ROCm/legacy-rocm-build/issues/1846

integer-to-half-direction-ignored:
  title: "`__int2half_rz` and the other directed conversions from integers round to nearest"
  ids: ["__*short2half_r[zdu]", "__*int2half_r[zdu]", "__*ll2half_r[zdu]"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - where: >-
        not isinf(expected) and signbit(actual) == signbit(x) and abs(actual - x) <= abs(expected - x) + abs(x) / 10000
    - where: 65504 < abs(x) < 65520 and abs(actual) == 65504 and actual * x > 0
    - where: abs(x) >= 65520 and isinf(actual) and actual * x > 0
  cause: Every form is a plain cast, which rounds to nearest.
  workaround: From HIP 5.7, convert to `float` and then to `__half`, both in that direction.

half-to-integer-always-truncates:
  title: "`__half2int_rn`, `_rd`, `_ru` and their kin round towards zero"
  ids: ["__half2*_r[ndu]/rounds/values=in_range"]
  except: ["__half2u*_rd"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - where: abs(actual) == abs(x) // 1 and actual * x >= 0
  cause: Every form is a plain cast, which rounds towards zero.
  workaround: Convert to `float`, and call `__float2int_rn` or its kin.

half-min-max-ignore-sign-of-zero:
  title: "`__hmax` and `__hmin` take +0 and -0 as equal for `__half`"
  ids: ["__hmax/*/inputs=zeros", "__hmin/*/inputs=zeros", "__hmax_nan/*/inputs=zeros", "__hmin_nan/*/inputs=zeros"]
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - where: x == y == actual == 0 and not signbit(x) and signbit(y)
  cause: The header picks with `>`, to which +0 and -0 are equal.

half-to-64-bits-goes-through-32:
  title: "`__half2ll_rn` and its kin give 32-bit limits for infinities, and 0 for NaN"
  ids: ["__half2*ll_r?/rounds/values=out_of_range", "__half2*ll_r?/rounds/values=not_a_number"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - where: isinf(x) and expected == -2**63 and actual == -2**31
    - where: isinf(x) and expected == 2**63 - 1 and actual == 2**31 - 1
    - where: isinf(x) and expected == 2**64 - 1 and actual == 2**32 - 1
    - where: isnan(x) and actual == 0
  cause: >-
    They are plain casts, which the compiler does in 32 bits and then widens. An infinity gives the limit of 32
    bits, and NaN gives 0.
  workaround: Test with `__hisinf` and `__hisnan` first.

half-reciprocal-not-defined:
  title: "`hrcp` and `h2rcp` do not link"
  ids: ["hrcp", "h2rcp"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  outcome: build-error
  symptoms:
    - message: 'undefined .*symbol: __llvm_amdgcn_rcp_2?f16'
  breaks: [accuracy]
  cause: The header calls `__llvm_amdgcn_rcp_f16`, which nothing defines.
  workaround: Divide 1 by the value.

hsin-always-nan:
  title: "`hsin` and `h2sin` return NaN for every finite argument"
  ids: ["hsin", "h2sin"]
  targets: [{hip: {since: 5.2, before: 5.7}}]
  symptoms:
    - where: not isinf(x) and not isnan(x) and isnan(actual)
  breaks: [accuracy, special_values]
  cause: OCML has its last test the wrong way round, and returns NaN for every finite argument.
  workaround: Convert to `float`, and call `sinf`.

bfloat16-hne-true-for-nan:
  title: "`__hne`, `__hne2` and `__hbne2` are true for a NaN bfloat16"
  ids: ["__hne(bfloat16)/*/inputs=edges", "__hne2(bfloat16)/*/inputs=edges", "__hbne2(bfloat16)/*/inputs=edges"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - actual: ^true$
      where: x[0] != y[0] and x[1] != y[1]
    - actual: '^\{'
      where: (isnan(x) or isnan(y)) and actual == 1
  cause: The ordered comparison is written as `!=`, which holds for NaN.
  workaround: Test for less or greater instead.
  upstream: https://github.com/ROCm/rocm-systems/pull/8920

bfloat16-fma-rounds-twice:
  title: "`__hfma` and `__hfma2` round a bfloat16 twice"
  ids: ["__hfma*(bfloat16)/fused/factors=edges", "__hfma*(bfloat16)/fused/factors=tie_breaking"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - where: 0.5 <= ulps <= 0.5 + 2**-17
  cause: >-
    The result is rounded to `float` and then to bfloat16, so a small addend no longer breaks a tie. Up to HIP 6.4 the
    header does that; in 7.2 the compiler does, for `__builtin_elementwise_fma`.

bfloat16-isinf-has-no-sign:
  title: "`__hisinf` gives 1, not -1, for a bfloat16 of -∞"
  ids: ["__hisinf(bfloat16)/*/with_sign=true"]
  targets: [{hip: {since: 5.7}}]
  symptoms:
    - where: isinf(x) and x < 0 and actual == 1
  cause: It returns a truth value, so -∞ gives 1 and not -1.
  workaround: Test the sign separately.

bfloat162-aligned-to-two:
  title: "`__hip_bfloat162` is aligned to two bytes, not four"
  ids: ["__hip_bfloat162/layout"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - message: alignof
      where: actual == 2
  cause: The struct has no alignment of its own.
  workaround: Declare variables and members with `alignas(4)`.

double-to-bfloat16-rounds-twice:
  title: "`__double2bfloat16` rounds twice"
  ids: ["__double2bfloat16/*/inputs=near_ties"]
  targets: [{hip: {since: 5.7, before: 6.4}}]
  symptoms:
    - where: ulps <= 1 and abs(x - (expected + actual) / 2) < abs(x) / 2000
  cause: The value is rounded to `float` first, which can make it a tie.

double-to-bfloat16-corrected-one-way:
  title: "`__double2bfloat16` and the constructors of `__hip_bfloat16` misround near a tie"
  ids: ["__double2bfloat16/*/inputs=near_ties", "__hip_bfloat16/from_number*/From=double,form=constructed,*",
    "__hip_bfloat16/from_number*/From=int,form=constructed,*",
    "__hip_bfloat16/from_number*/From=unsigned,form=constructed,*"]
  targets: [{hip: {since: 6.4, before: 7.2}}]
  symptoms:
    - where: ulps <= 1 and abs(actual) < abs(expected) and abs(x - (expected + actual) / 2) < abs(x) / 2000
  cause: >-
    The value is rounded to `float` first, which can make it a tie. The header corrects that only when the first
    rounding went away from zero.

hip-bfloat16-operators-negate-the-opposite:
  title: "`<=` and `>=` on `hip_bfloat16` hold for NaN"
  ids: ["operator-less-equal(hip_bfloat16)/*/inputs=edges", "operator-greater-equal(hip_bfloat16)/*/inputs=edges"]
  targets: [{hip: {since: 5.2}}]
  symptoms:
    - where: (isnan(x) or isnan(y)) and actual == 1
  cause: The header writes `a <= b` as `!(a > b)`, which holds for NaN.
  workaround: Convert to `float`, and compare there.

bfloat162-high-lane-always-one:
  title: "`__hgt2` and `__hisnan2` always give 1 in the high lane of a bfloat16 pair"
  ids: ["__hgt2(bfloat16)", "__hisnan2(bfloat16)"]
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - where: actual[0] == expected[0] and actual[1] == 1
  cause: Both branches of the high lane give 1.
  upstream: https://github.com/ROCm/rocm-systems/pull/10308
  workaround: Call `__hgt` or `__hisnan` for each lane.

bfloat162-unequal-in-either-lane:
  title: "`__hbneu2` and `!=` on `__hip_bfloat162` are true if just one lane differs"
  ids: ["__hbneu2(bfloat16)", "operator-unequal(bfloat162)"]
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - where: (x[0] == y[0]) != (x[1] == y[1]) and actual == 1
  cause: The result is true when either lane differs, not when both do.
  workaround: Compare each lane by itself.
  upstream: https://github.com/ROCm/rocm-systems/pull/10308

bfloat162-order-ignores-high-lane:
  title: "`<`, `<=`, `>` and `>=` on `__hip_bfloat162` ignore the left high lane"
  ids: ["operator-less*(bfloat162)", "operator-greater*(bfloat162)"]
  targets: [{hip: {since: 6.4}}]
  symptoms:
    - where: x[0] < y[0] and expected == (x[1] < y[1]) and actual == (x[0] < y[1])
    - where: x[0] <= y[0] and expected == (x[1] <= y[1]) and actual == (x[0] <= y[1])
    - where: x[0] > y[0] and expected == (x[1] > y[1]) and actual == (x[0] > y[1])
    - where: x[0] >= y[0] and expected == (x[1] >= y[1]) and actual == (x[0] >= y[1])
  cause: The header compares the low lane of the left operand with both lanes of the right.
  workaround: Call `__hblt2`, `__hble2`, `__hbgt2` or `__hbge2`.
  upstream: https://github.com/ROCm/rocm-systems/pull/10308

bfloat16-min-max-on-host:
  title: On the host, `__hmax` and `__hmin` of bfloat16 mishandle NaN and zeros
  ids: ["__hm[ai][xn]*(bfloat16)/selects_on_host/inputs=zeros",
    "__hm[ai][xn]*(bfloat16)/selects_on_host/inputs=not_finite"]
  targets: [{hip: {since: 6.4, before: 7.2}}]
  symptoms:
    - where: x == y == actual == 0 and signbit(actual) == signbit(x)
    - where: isnan(x) and isnan(actual)
  breaks: [not_a_number, zeros]
  cause: >-
    On the host the header calls `std::max` and `std::min`, which return the first argument for NaN and for two
    zeros.
  workaround: For NaN, convert to `float` and call `fmaxf` or `fminf`.

bfloat16-min-max-ignore-sign-of-zero:
  title: "`__hmax` and `__hmin` take +0 and -0 as equal for bfloat16"
  ids: ["__hm[ai][xn]*(bfloat16)/*/inputs=zeros"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: x == y == actual == 0 and signbit(actual) == signbit(y)
  cause: The header picks with `>` or `<`, to which +0 and -0 are equal, and so returns the second.

bfloat16-assignment-rounds-twice:
  title: Assigning a `double` or an integer to `__hip_bfloat16` rounds twice
  ids: ["__hip_bfloat16/from_number*/From=double,form=assigned,*",
    "__hip_bfloat16/from_number*/From=int,form=assigned,*",
    "__hip_bfloat16/from_number*/From=unsigned,form=assigned,*"]
  targets: [{hip: {since: 6.4, before: 7.2}}]
  symptoms:
    - where: 0.5 <= ulps <= 0.5 + 2**-17
  cause: The header rounds the value to `float` first, which can make it a tie.

integer-to-bfloat16-rounds-twice:
  title: "`__hip_bfloat16` rounds an integer over 2^24 twice"
  ids: ["__hip_bfloat16/from_number*/From=int,*", "__hip_bfloat16/from_number*/From=unsigned,*"]
  targets: [{hip: {since: 7.2}}]
  symptoms:
    - where: abs(x) > 2**24 and 0.5 <= ulps <= 0.5 + 2**-17
  cause: >-
    The header casts to `__bf16`. The compiler converts the integer to `float` first, on the host and on the device,
    which can make it a tie.

int-to-bfloat16-rounds-twice:
  title: "`__int2bfloat16_rn` rounds an integer over 2^24 twice"
  ids: ["__int2bfloat16_rn/rounds*/inputs=edges", "__int2bfloat16_rn/rounds*/inputs=beside_ties"]
  targets: [{hip: {since: 7.2}}]
  symptoms:  # A bfloat16 is shown in four digits, so the input is only roughly midway.
    - where: abs(x) > 2**24 and abs((actual + expected) / 2 - x) < abs(x) / 2000 and ulps < 0.501
  cause: >-
    The header casts the `int` to `__bf16`, and clang does that through `float`, on the host and on the device. The
    first rounding can make a tie.

volatile-half-assignment-is-host-only:
  title: A `volatile __half_raw` cannot be assigned to a `volatile __half` in device code
  ids: [__half_raw/both_volatile]
  targets: [{hip: {since: 5.2}}]
  outcome: build-error
  symptoms:
    - message: no viable overloaded '='
  cause: That `operator=` is not marked as a device function, unlike the ones before it.
  workaround: Copy the member `x` into a plain `__half_raw`, and assign that.
