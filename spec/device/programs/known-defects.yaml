union-loses-bytes-under-padding:
  title: A union that is passed or returned by value loses the bytes under one member's padding
  ids: [programs-aggregates/by_value/shape=unions*]
  targets: [{compiler: {since: 15}}]
  symptoms:
    - message: 'passed\(.*union\(\d, .*struct\('
      where: actual != expected
  breaks: [unions]
  cause: >-
    A union of more than 8 bytes travels in registers as its most aligned member, one field to a register.
    If that member is a structure with padding, the other members' bytes in the gaps are never copied.
  workaround: Pass the union by reference, or fill the structure's gaps with members.
  upstream: https://github.com/llvm/llvm-project/issues/198603

narrow-leading-zeros-counted-in-32-bits:
  title: "`x ? __builtin_clzs(x) : -1` is 16 too large, and its 8-bit form 24"
  ids: [programs-bits/bits/shape=counts_or_default*]
  targets: [{compiler: {since: 15}}]
  symptoms:
    - message: '^wrong value of \((uniform )?[iu](8|16) a\).*clz\(a\)'
      where: actual - expected == 16 or actual - expected == 24
  cause: >-
    The choice of -1 for 0 is folded into `v_ffbh_u32` or `s_flbit_i32_b32`, which give that by themselves.
    A narrow operand is zero-extended first, and the zeros that this adds are not subtracted.
  workaround: Count in 32 bits, and subtract after the choice.

dot4-cuts-factor-to-a-byte:
  title: In a sum of byte products, a factor that is longer than a byte is cut to its low byte
  ids: [programs-products/products/shape=dot_with_*]
  targets: [{compiler: {since: 21}}]
  symptoms:
    - message: '\(\w & (0x[137f]f?ff|-?0x[0-9a-f]{3,})\) \* |\(\w >> (1[7-9]|2[0-3])\)\)? \* '
      where: (actual - expected) % 256 == 0
  cause: >-
    The match for `v_dot4` takes a factor for a byte if its second byte is zero or cannot be traced. It never
    looks at the third and fourth, and a partly masked second byte counts as one that cannot be traced.
  workaround: 'Pass the longer product through `asm("" : "+v"(x))`.'
  upstream: https://github.com/llvm/llvm-project/pull/220169

byte-tracing-cuts-64-bit-mask:
  title: "`|` drops an operand that is the low half of a masked and byte-swapped 64-bit value"
  ids: [programs-bytes/bytes/shape=merge_with_wide*, programs-bytes/bytes/shape=permute_wide*]
  targets: [{compiler: {since: 21}}]
  symptoms:
    - message: 'bswap\(\w & -?(0x)?[0-9a-f]+\)'
      where: actual != expected
  cause: >-
    When it traces bytes for `v_perm_b32`, the compiler keeps a mask in 32 bits. For the upper bytes of a 64-bit
    `&` it therefore consults the lower half of the mask, and takes bytes for zero that are not.
  workaround: Swap the bytes first, and mask afterwards.

zero-minus-x-becomes-negation:
  title: "`0.0f - x` is -0 for a positive zero when another operation uses it"
  ids: [programs-floats]
  targets: [{compiler: {since: 17}}]
  symptoms:
    - message: '\(0\.0 - '
      where: actual == -expected
  cause: >-
    A subtraction from zero of either sign is folded into the next instruction as its negation modifier. That is
    right only for -0: +0 less +0 is +0, and the modifier gives -0.

fract-of-infinity-is-nan:
  title: "`fmin(x - floor(x), below_one)` behind a check for NaN gives NaN for an infinity"
  ids: [programs-floats/*/shape=fractions*]
  targets: [{compiler: {since: 17}}]
  symptoms:
    - message: 'a != a.*min\(a - floor\(a\), '
      where: isinf(a) and isnan(actual)
  cause: >-
    The expression becomes `v_fract`, which computes the difference alone. For an infinity that is a NaN, which
    `fmin` would have replaced with its other operand.
  workaround: Test for infinities too.
  upstream: https://github.com/llvm/llvm-project/pull/219515

integer-to-bfloat-rounds-twice:
  title: Converting a large integer to `__bf16` can give the farther neighbour
  ids: [programs-conversions/bfloats/shape=from_integers*, programs-conversions/long_and_narrow/shape=from_integers*]
  targets: [{compiler: {since: 21}}]
  symptoms:
    - message: '^wrong value of \([^)]*[iu](32|64|128) .* -> bf16: '
      where: abs(expected) >= 2**24 and abs(actual - expected) < abs(expected) / 110
  cause: The integer is rounded to `float` and then to `__bf16`. The first step can land on a tie of the second.
  workaround: Convert a 32-bit integer through `double`.

bfloat-fma-rounds-twice:
  title: A fused multiply-add of `__bf16` values is rounded twice
  ids: [programs-conversions/bfloats/shape=fused*]
  targets: [{compiler: {since: 21}}]
  symptoms:
    - message: '-> bf16: fma\('
      where: abs(actual - expected) < abs(expected) / 110 + 2**-132
  cause: >-
    It is computed by `v_fma_f32` and then rounded to `__bf16`. Where the product is a tie, the first rounding
    loses the small addend that should break it.

bfloat-to-64-bits-saturates-at-32:
  title: With `-fno-strict-float-cast-overflow`, `__bf16` to a 64-bit integer stops at 32 bits
  ids: [programs-conversions/saturating/shape=bfloats*]
  targets: [{compiler: {since: 24}}]
  symptoms:
    - message: '-> [iu]64: '
      where: abs(a) >= 2**31 and (actual == 2**31 - 1 or actual == -2**31 or actual == 2**32 - 1)
  cause: >-
    The saturating conversion is done by `v_cvt_i32_f32` and extended. That suffices for the range of `_Float16`,
    but `__bf16` has the range of `float`.
  workaround: Convert to `float` first.

dpp-takes-one-for-identity-of-24-bit-product:
  title: A 24-bit product with a lane move whose default is 1 keeps the other factor's top byte
  ids: [programs-builtins/instructions/shape=lane_moves*]
  targets: [{compiler: {since: 15}}]
  symptoms:
    - message: 'update_dpp\(i32\(1\), .*u32\(0xe4\), u32\(0\), .* >> 8\) \* '
      where: (actual - expected) % 2**24 == 0
  cause: >-
    The move is merged into `v_mul_u32_u24_dpp` or its signed twin, and disabled lanes keep the other factor, as if
    multiplied by 1. But the mask of that factor was dropped, since the instruction would have ignored its top byte.

median-with-infinity-mishandles-nan:
  title: "`__builtin_amdgcn_fmed3f` with a constant infinity differs from the instruction for a NaN"
  ids: [programs-builtins/instructions/shape=medians*]
  targets: [{compiler: {since: 21}}]
  symptoms:
    - message: 'fmed3f\(.*f32\(-?inf\)'
      input: nan
  cause: >-
    The median is folded to the minimum or maximum of the other two operands. With a NaN among them the instruction
    gives the least of all three, which can be the infinity.
  upstream: https://github.com/llvm/llvm-project/pull/216970

fmin-loses-sign-of-a-lone-zero:
  title: "`fmin` and `fmax` of `-(a - b)` or `-(a + b)` give +0 for -0, although the other operand is no zero"
  ids: [programs-floats]
  targets: [{compiler: {since: 24}}]
  symptoms:
    - message: '(min|max)\((.*, )?-\(.* [-+] '
      where: actual == -expected and expected == 0
  cause: >-
    Clang marks `fmin` and `fmax` as indifferent to the signs of zeros, which C allows only when both operands are
    zeros. The optimiser then rewrites the operand as `b - a` or `-a - b`.

packed-float-negation-of-half-pair:
  title: Negating a pair of `_Float16` whose bits then serve as a `float` in a vector negates only one
  ids: [programs-vectors/float_vectors/shape=floats_as_other_floats*]
  targets: [{compiler: {since: 17}, arch: [gfx90a, gfx942, gfx950]}]
  symptoms:
    - message: 'bits\(f32, -'
      where: actual != expected or expected == 0
  cause: >-
    The search for modifiers of `v_pk_add_f32` and `v_pk_mul_f32` looks through a change of type. It takes the
    negation of two halves for that of one `float`, so bit 15 is never flipped.

dot4-cuts-wide-sum-to-32-bits:
  title: A 64-bit sum of byte products loses its upper half
  ids: [programs-products/products/shape=dot_into_wide_sum*, programs-products/products/shape=dot_of_vectors*]
  targets: [{compiler: {since: 21, before: 24}}]
  symptoms:
    - message: '^wrong value of [^>]*-> [iu]64: '
      where: (actual - expected) % 2**32 == 0
  cause: The sum is truncated to serve as the 32-bit addend of `v_dot4`, whose result is then extended.
  workaround: Add the products up in 32 bits, and add that to the wide sum.
  upstream: https://github.com/llvm/llvm-project/pull/216015

dot4-takes-any-operator-for-a-sum:
  title: A byte product that is an operand of `|`, `<<` or the like within a sum of such products is added instead
  ids: [programs-products/products/shape=dot_interrupted*]
  targets: [{compiler: {since: 21, before: 24}}]
  symptoms:
    - message: '\* (\(\(\w >> \d+\) & 0xff\)|[iu]\d+\(.{0,24} >> 24\))\) ([-|&^*]|<<|>>) |(min|max)\(\(.* \* '
      where: actual != expected
  cause: The match for `v_dot4` follows the chain of terms without checking that each link is an addition.
  upstream: https://github.com/llvm/llvm-project/pull/198412

byte-tracing-takes-sign-for-data:
  title: Bytes that a signed `>>` fills with the sign come out as other bytes of the operand
  ids: [programs-bytes/bytes/shape=permute*, programs-bytes/bytes/shape=merge*]
  targets: [{compiler: {since: 21, before: 24}}]
  symptoms:
    - message: '(i(16|32|64)\(\w\)|i(16|32|64) (\w)\b.*\b\4) >> (8|16|24)\b'
      where: actual != expected
  cause: >-
    When it traces bytes for `v_perm_b32`, the compiler follows an arithmetic shift as if it were a logical one,
    without noticing that the byte lies past the operand's end.
  workaround: Shift as unsigned, and make the sign's bytes with a comparison.
  upstream: https://github.com/llvm/llvm-project/pull/198708

select-on-less-or-greater-returns-nan:
  title: "`x < k || x > k ? y : k` gives `x` when that is a NaN"
  ids: [programs-floats/*/shape=selects*]
  targets: [{compiler: {since: 22, before: 24}}]
  symptoms:
    - message: '\((\w) < (\S+)\) or \(\1 > \2\)'
      where: isnan(actual) and not isnan(expected)
  cause: >-
    To save a constant, the choice takes `x` in place of `k` wherever the two compare equal. But this comparison is
    also false for a NaN.
  workaround: Write `x != k && x == x`.
  upstream: https://github.com/llvm/llvm-project/pull/213029

negated-median-mishandles-nan:
  title: "`-__builtin_amdgcn_fmed3f(x, y, z)` takes the wrong operand when one is a NaN"
  ids: [programs-builtins/instructions/shape=medians*]
  targets: [{compiler: {since: 15, before: 24}}]
  symptoms:
    - message: '-__builtin_amdgcn_fmed3f\('
      input: nan
  cause: >-
    The negation is moved onto the three operands. With a NaN among them the instruction gives their minimum, which
    does not commute with it.
  upstream: https://github.com/llvm/llvm-project/pull/203827

narrowed-product-loses-negative-zero:
  title: A `float` product that is converted to `_Float16` is +0 where it should be -0
  ids: [programs-floats/halves, programs-conversions]
  targets: [{compiler: {since: 17, before: 24}}]
  symptoms:
    - message: 'f16\(.* \* '
      where: expected == 0 and signbit(expected) and actual == 0
  cause: The product and the conversion become `v_fma_mixlo_f16` or its twin with an addend of +0, and -0 plus +0 is +0.
  upstream: https://github.com/llvm/llvm-project/pull/214544

dot2-flushes-subnormal-halves:
  title: A sum of two products of `_Float16` pairs takes subnormal factors for zero
  ids: [programs-floats/contractible/shape=dot_of_pairs*]
  targets: [{compiler: {since: 15, before: 24}, arch: [gfx90a, gfx942, gfx950]}]
  symptoms:
    - message: 'f16\(5\.96\d*e-08\)'
      where: abs(actual - expected) < 2**-8
  cause: >-
    Where contraction is allowed the two multiply-adds become `v_dot2_f32_f16`, which flushes subnormal inputs whatever
    the kernel's mode.
  workaround: Compile with `-ffp-contract=off`.
  upstream: https://github.com/llvm/llvm-project/pull/205101

widening-multiply-add-drops-24-bit-masks:
  title: A 64-bit sum with a product of 24-bit values uses the bits that were masked off
  ids: [programs-products/products/shape=*multiply_add*]
  targets: [{compiler: {since: 21, before: 24}}]
  symptoms:
    - message: '^wrong value of [^>]*-> [iu]64: .*(0xffffff\b|>> (8|40)\b).* \+ '
      where: (actual - expected) % 2**24 == 0
  cause: >-
    The masks are dropped because `v_mul_u32_u24` ignores the top byte. The product and the sum are then merged into
    `v_mad_u64_u32`, which does not.
  upstream: https://github.com/llvm/llvm-project/pull/198729

half-pair-loses-negative-zero:
  title: A pair of `_Float16` whose second element is the constant -0 gets +0
  ids: [programs-vectors/vectors/shape=floats*, programs-vectors/float_vectors]
  targets: [{compiler: {since: 15, before: 24}}]
  symptoms:
    - message: 'vector\(.*, f16\(-0\.0\)\)'
      where: actual == -expected and expected == 0
    # Only the sign of the second operand is needed, so the compiler replaces `-abs(x)` with -0.
    - message: 'copysign\(.*vector\(.*, (-abs\(|f16\(-)'
      where: actual != expected or expected == 0
  cause: The pair is built by clearing the upper half of the register, in a pattern that takes either zero for +0.

median-with-constant-nan-becomes-maximum:
  title: "`__builtin_amdgcn_fmed3f(x, y, NAN)` gives the greater of `x` and `y`"
  ids: [programs-builtins/instructions/shape=medians*]
  targets: [{compiler: {since: 15, before: 21}}]
  symptoms:
    - message: 'fmed3f\(.*, f32\(nan\)\)'
      where: actual != expected or expected == 0
  cause: The call is folded to `v_max_f32`. With a NaN among its operands, the instruction gives their minimum.

unsigned-high-product-taken-as-signed:
  title: "`__builtin_mul_overflow` of 64-bit unsigned values errs if they are short fields with their sign extended"
  ids: [programs-builtins/instructions/shape=overflow_of_fields*]
  targets: [{compiler: {since: 15, before: 21}}]
  symptoms:
    - message: 'product_overflows\(u64\(.*sbfe.*sbfe'
      where: actual != expected
  cause: >-
    The unsigned products of the 32-bit halves are computed by `v_mul_hi_i32_i24` when both fit in 24 bits as signed
    numbers, so their upper words are those of a signed product.

unsigned-division-narrowed-by-sign-bits:
  title: A 64-bit unsigned division is done in 24 or 32 bits if an operand is a small negative number
  ids: [programs-products/products/shape=quotients*]
  targets: [{compiler: {since: 15, before: 21}}]
  symptoms:
    - message: '^wrong value of [^>]*-> u64: .*u64\(.*>> \d+\).* [/%] |^wrong value of [^>]*-> u64: .* [/%] u64\(.*>> '
      where: actual < 2**32
  cause: The compiler counts copies of the sign bit to tell that an operand is short, and takes leading ones for zeros.

packed-constant-extends-into-upper-lane:
  title: A pair of 16-bit constants such as `{-5, 0}` or `{-5519, -1}` gets a wrong second element
  ids: [programs-vectors/vectors]
  targets: [{compiler: {since: 15, before: 21}}]
  symptoms:
    - message: 'vector\((i16\(-(\d|1[0-6])\)|u16\(0xfff.\)), [iu]16\(0\)[,)]'
      where: actual != expected
    - message: 'vector\((i16\(-\w+\), i16\(-1\)|u16\(0x[89a-f]...\), u16\(0xffff\))\)'
      where: actual != expected
  cause: >-
    The pair is encoded as one 16-bit constant. An inline one is then extended to 32 bits with its sign, and a literal
    serves for both lanes.
  upstream: https://github.com/llvm/llvm-project/pull/76522

vector-element-loaded-for-first-lane-only:
  title: With a variable index into a vector that was loaded from memory, every thread gets the first thread's element
  ids: [programs-vectors/vectors/shape=subscripts*]
  targets: [{compiler: {since: 17, before: 21}}]
  symptoms:
    - message: '-> [iu](32|64): .*\bat\((\w|\w \S+ \w), \w\)'
      where: actual != expected
  cause: >-
    The load is narrowed to the element, and then taken for uniform: its address goes through `v_readfirstlane_b32`
    into `s_load_dword`.

or-of-swapped-words-is-dropped:
  title: "`uint2{v.y, 0} | uint2{0, v.x}` gives `v`, in clang's vector types"
  ids: [programs-vectors/vectors/shape=halves_of_long_words*]
  targets: [{compiler: {since: 22, before: 24}}]
  symptoms:
    - message: 'vector\(at\((\w), u32\(\d\)\), u32\(0\)\) \| vector\(u32\(0\), at\(\1, '
      where: actual != expected
  cause: The compiler takes it for putting `v` together again, without looking at which element goes where.

# Apart from round-loses-negative-zero, whose own variants must show when it is fixed.
round-in-expression-loses-negative-zero:
  title: "`__builtin_round` within an expression gives +0 for small negative numbers"
  ids: [programs-floats]
  targets: [{compiler: {since: 15, before: 21}}]
  symptoms:
    - message: '\bround\('
      where: expected == 0 and actual == 0
  cause: It is expanded as `round` is, to the truncated value plus 0 or ±1, and -0 + 0 is +0.

shift-and-pack-leaves-upper-half:
  title: Two shifted values that are clamped to bytes and packed into a word get stray bits above them
  ids: [programs-choices/choices/shape=saturated_packs*]
  targets: [{compiler: {since: 21}, arch: [gfx950]}]
  symptoms:
    - message: '(min|max)\(.* >> .*(min|max)\(.* >> '
      where: (actual - expected) % 2**16 == 0
  cause: >-
    The result of `v_ashr_pk_u8_i32` or `v_ashr_pk_i8_i32` is used as a word whose upper half is zero. By the CDNA 4
    manual's pseudocode they write only the lower half. Hardware has not confirmed that.

constant-field-width-not-reduced:
  title: At `-O0`, `__builtin_amdgcn_ubfe` with a constant width of 32 gives a field, and otherwise 0
  ids: ["programs-builtins/instructions/shape=*signed_fields,build=O0"]
  targets: [{compiler: {since: 17}}]
  symptoms:
    - message: 'bfe\(.*, u32\(32\)\)'
      where: actual != expected
  cause: A constant width goes unreduced into `s_bfe_u32`, which reads seven bits of it where `v_bfe_u32` reads five.

# Apart from reload-before-exec-is-restored, whose own variants must show when it is fixed.
addresses-reloaded-before-exec-is-restored:
  title: At `-O0`, a kernel with a divergent choice can fault on its own local variables
  severity: crash-or-hang
  ids: ["programs-*/*,build=O0"]
  targets: [{compiler: {since: 17, before: 21}}]
  symptoms:
    - message: '`flat_(load|store)_\w+ .* is outside (every allocation|the \d+ bytes of the thread''s scratch)'
  cause: >-
    The registers that hold the variables' addresses are spilled, and reloaded where branches join before EXEC is
    restored. Lanes that skipped the branch keep stale values.
  workaround: Compile device code with `-O1` or higher.

# Apart from widened-division-done-in-float, for the same reason.
masked-division-done-in-float:
  title: At `-O1`, 64-bit `/` and `%` of values that were shifted or masked to 31 bits are inexact
  ids: ["programs-products/products/shape=quotients,build=O1"]
  targets: [{compiler: {since: 17, before: 21}}]
  symptoms:
    - message: '^wrong value of [^>]*-> [iu]64: .* [/%] '
      where: abs(a) > 2**23 and abs(actual) < 2**32
  cause: A 64-bit division of values that fit in 32 bits takes the 24-bit path, and is rounded as a float.
  upstream: https://github.com/llvm/llvm-project/pull/80622

negation-before-packed-shift-is-dropped:
  title: A negated `_Float16` whose bits are shifted as a pair of integers keeps its sign
  ids: [programs-vectors/vectors/shape=floats_as_integers*]
  targets: [{compiler: {since: 17, before: 21}}]
  symptoms:
    - message: 'bits\([iu]16, -\w\)\) (>>|<<) '
      where: actual != expected
  cause: >-
    The negation is folded into `v_pk_ashrrev_i16` as a modifier. The assembly text shows it, but the instruction's
    encoding leaves it out.

vector-store-loses-its-index:
  title: At `-O0`, a store to a vector's element by a variable index misses it
  ids: ["programs-vectors/vectors/shape=subscripts,build=O0"]
  targets: [{compiler: {since: 17, before: 21}}]
  symptoms:
    - message: '\bstored\((\w|\w+\(\w\)), \w, '
      where: actual != expected
  cause: The element's offset is computed in a vector register, and then read from a scalar one that never received it.
  workaround: Compile device code with `-O1` or higher.

byte-vector-store-mask:
  title: A store to a vector of bytes by a variable index also changes the next byte
  ids: [programs-vectors/vectors/shape=subscripts*]
  targets: [{compiler: {since: 15, before: 17}}]
  symptoms:
    - message: '^wrong value of \((uniform )?[iu]8x\d+ .*\bstored\('
      where: actual != expected
  cause: The element is merged in under the mask `0xffff << 8 * index`, in place of `0xff << 8 * index`.

bit-field-across-registers-is-dropped:
  title: A bit-field of a structure that was returned by value can be read as 0
  ids: [programs-aggregates/by_value/shape=bit_fields*]
  targets: [{compiler: {since: 15, before: 17}}]
  symptoms:
    - message: 'passed\(.*struct\(\w, bit_field\(.*bit_field\('
      where: actual != expected
  cause: >-
    The structure comes back in two registers, and the bit-fields' storage lies across both. The emitted code takes
    the fields in the first, and never reads the one in the second.

byte-swap-copies-half-registers:
  title: At `-O0`, `__builtin_bswap64` leaves stale bytes in half of its result
  ids: ["programs-bytes/bytes/*,build=O0"]
  targets: [{compiler: {since: 22, before: 24}, arch: "gfx11*"}]
  symptoms:
    - message: '^wrong value of [^>]*[iu]64 .*\bbswap\('
      where: actual != expected
  cause: Each 32-bit half is copied for `v_perm_b32` by `v_mov_b16`, which moves only its lower 16 bits.
  workaround: Compile device code with `-O1` or higher.

narrow-overflow-read-from-wrong-bits:
  title: At `-O0`, `__builtin_mul_overflow` of `unsigned short` values gives an arbitrary answer
  ids: ["programs-builtins/overflow/shape=checked,build=O0"]
  targets: [{compiler: {since: 24}, arch: "gfx11*"}]
  symptoms:
    - message: '-> u16: .*\bproduct_overflows\('
      where: actual != expected
  cause: >-
    The operands are put in the lower halves of registers whose upper halves are stale, and multiplied by
    `v_mad_u64_u32`. The overflow is then read from bits 32 to 47 of the product, not from bits 16 to 31.
  workaround: Multiply in 32 bits, and compare with 0xffff.
