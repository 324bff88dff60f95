// Integer arithmetic.
#include <algorithm>

#include "isa/families.h"
#include "isa/vector/binding.h"

namespace vgpu::isa {
namespace {

constexpr i64 u24(u32 value) { return value & 0xffffff; }
constexpr i64 i24(i32 value) { return value << 8 >> 8; }

// Carries and borrows come from the top bits, which host vectors do faster than comparisons.
constexpr u32 carry_of(u32 a, u32 b, u32 sum) { return ((a & b) | ((a | b) & ~sum)) >> 31; }

constexpr WithBit<u32> add_with_carry(u32 a, u32 b, u32 carry) {
  const u32 sum = a + b + carry;
  return {sum, carry_of(a, b, sum) != 0};
}

constexpr WithBit<u32> subtract_with_borrow(u32 a, u32 b, u32 borrow) {
  const u32 difference = a - b - borrow;
  return {difference, carry_of(difference, b, a) != 0};
}

// Returns the carry out of 64 bits.
constexpr bool add_words(u32 &low, u32 &high, Words<u32> addend) {
  const u32 high_before = high;
  low += addend.low;
  high += addend.high + (low < addend.low);
  return carry_of(high_before, addend.high, high) != 0;
}

void add_sums(const VectorDefinitions &ops) {
  ops.add_saturating<u32, true>("v_add_u32 v_add_nc_u32", [](u32 a, u32 b) { return i64{a} + b; });
  ops.add_saturating<u32, true>("v_sub_u32 v_sub_nc_u32", [](u32 a, u32 b) { return i64{a} - b; });
  ops.add_saturating<u32, true>("v_subrev_u32 v_subrev_nc_u32",
                                [](u32 a, u32 b) { return i64{b} - a; });
  ops.add_saturating<i32>("v_add_i32 v_add_nc_i32", [](i32 a, i32 b) { return i64{a} + b; });
  ops.add_saturating<i32>("v_sub_i32 v_sub_nc_i32", [](i32 a, i32 b) { return i64{a} - b; });
  ops.add_saturating<u16, true>("v_add_u16 v_add_nc_u16 v_pk_add_u16",
                                [](u16 a, u16 b) { return i64{a} + b; });
  ops.add_saturating<u16>("v_sub_u16 v_sub_nc_u16 v_pk_sub_u16",
                          [](u16 a, u16 b) { return i64{a} - b; });
  ops.add_saturating<u16>("v_subrev_u16", [](u16 a, u16 b) { return i64{b} - a; });
  ops.add_saturating<i16>(
      "v_add_i16 v_add_nc_i16 v_pk_add_i16", [](i16 a, i16 b) { return i64{a} + b; },
      kKeepsHighHalf);
  ops.add_saturating<i16>(
      "v_sub_i16 v_sub_nc_i16 v_pk_sub_i16", [](i16 a, i16 b) { return i64{a} - b; },
      kKeepsHighHalf);
  ops.add_common("v_add3_u32", [](u32 a, u32 b, u32 c) { return a + b + c; });
  ops.add_common("v_xad_u32", [](u32 a, u32 b, u32 c) { return (a ^ b) + c; });
  ops.add_common("v_lshl_add_u32", [](u32 a, u32 n, u32 c) { return (a << n % 32) + c; });
  ops.add_common("v_add_lshl_u32", [](u32 a, u32 b, u32 n) { return (a + b) << n % 32; });
  ops.add_common("v_lshl_add_u64", [](Words<u32> a, u32 n, Words<u32> c) {
    const u32 count = n % 8 <= 4 ? n % 8 : 0;
    u32 low = a.low << count;
    u32 high = a.high << count | a.low >> 1 >> (31 - count);
    add_words(low, high, c);
    return Words<u32>{low, high};
  });
}

void add_carries(const VectorDefinitions &ops) {
  ops.add_common("v_add_co_u32", [](u32 a, u32 b) { return add_with_carry(a, b, 0); });
  ops.add_common("v_sub_co_u32", [](u32 a, u32 b) { return subtract_with_borrow(a, b, 0); });
  ops.add_common("v_subrev_co_u32", [](u32 a, u32 b) { return subtract_with_borrow(b, a, 0); });
  ops.add_common("v_addc_co_u32 v_add_co_ci_u32",
                 [](u32 a, u32 b, Bit c) { return add_with_carry(a, b, c); });
  ops.add_common("v_subb_co_u32 v_sub_co_ci_u32",
                 [](u32 a, u32 b, Bit c) { return subtract_with_borrow(a, b, c); });
  ops.add_common("v_subbrev_co_u32 v_subrev_co_ci_u32",
                 [](u32 a, u32 b, Bit c) { return subtract_with_borrow(b, a, c); });
}

void add_products(const VectorDefinitions &ops) {
  ops.add_common("v_mul_lo_u32", [](u32 a, u32 b) { return a * b; });
  ops.add_common("v_mul_hi_u32", [](u32 a, u32 b) -> u32 { return u64{a} * b >> 32; });
  ops.add_common("v_mul_hi_i32", [](i32 a, i32 b) -> i32 { return i64{a} * b >> 32; });
  ops.add("v_mul_hi_u32_u24", [](u32 a, u32 b) -> u32 { return u24(a) * u24(b) >> 32; });
  ops.add("v_mul_hi_i32_i24", [](i32 a, i32 b) -> i32 { return i24(a) * i24(b) >> 32; });
  ops.add_saturating<u32, true>("v_mul_u32_u24", [](u32 a, u32 b) { return u24(a) * u24(b); });
  ops.add_saturating<i32, true>("v_mul_i32_i24", [](i32 a, i32 b) { return i24(a) * i24(b); });
  ops.add_saturating<u32, true>("v_mad_u32_u24",
                                [](u32 a, u32 b, u32 c) { return u24(a) * u24(b) + c; });
  ops.add_saturating<i32, true>("v_mad_i32_i24",
                                [](i32 a, i32 b, i32 c) { return i24(a) * i24(b) + c; });
  ops.add_saturating<u32>("v_mad_u32_u16", [](u16 a, u16 b, u32 c) { return i64{a} * b + c; });
  ops.add_saturating<i32>("v_mad_i32_i16", [](i16 a, i16 b, i32 c) { return i64{a} * b + c; });
  ops.add_saturating<u16>("v_mul_lo_u16 v_pk_mul_lo_u16", [](u16 a, u16 b) { return i64{a} * b; });
  ops.add_saturating<u16>(
      "v_mad_u16 v_mad_legacy_u16 v_pk_mad_u16", [](u16 a, u16 b, u16 c) { return i64{a} * b + c; },
      kKeepsHighHalf);
  ops.add_saturating<i16>(
      "v_mad_i16 v_mad_legacy_i16 v_pk_mad_i16", [](i16 a, i16 b, i16 c) { return i64{a} * b + c; },
      kKeepsHighHalf);
  // The bit is bit 64 of the exact result.
  ops.add_common("v_mad_u64_u32 v_mad_co_u64_u32", [](u32 a, u32 b, Words<u32> c) {
    u32 low = a * b;
    u32 high = u64{a} * b >> 32;
    const bool carry = add_words(low, high, c);
    return WithBit<Words<u32>>{{low, high}, carry};
  });
  ops.add("v_mad_i64_i32 v_mad_co_i64_i32", [](i32 a, i32 b, i64 c) {
    i64 sum = 0;
    const bool overflowed = __builtin_add_overflow(i64{a} * b, c, &sum);
    return WithBit<i64>{sum, (sum < 0) != overflowed};
  });
}

template <typename T>
void add_extremes(const VectorDefinitions &ops) {
  using std::max, std::min;
  ops.add_common("v_min_# v_pk_min_#", [](T a, T b) { return a < b ? a : b; });
  ops.add_common("v_max_# v_pk_max_#", [](T a, T b) { return a < b ? b : a; });
  ops.add(
      "v_min3_#", [](T a, T b, T c) { return min(min(a, b), c); }, kKeepsHighHalf);
  ops.add(
      "v_max3_#", [](T a, T b, T c) { return max(max(a, b), c); }, kKeepsHighHalf);
  ops.add(
      "v_med3_#", [](T a, T b, T c) { return max(min(a, b), min(max(a, b), c)); }, kKeepsHighHalf);
  if constexpr (sizeof(T) == 4) {
    ops.add("v_minmax_#", [](T a, T b, T c) { return max(min(a, b), c); });
    ops.add("v_maxmin_#", [](T a, T b, T c) { return min(max(a, b), c); });
  }
}

// The sum of absolute differences of `width`-bit parts. If `masked`, zero parts of b do not count.
i64 differences(u32 a, u32 b, unsigned width, bool masked = false) {
  i64 sum = 0;
  for (unsigned offset = 0; offset < 32; offset += width) {
    const i64 reference = bit_field(b, offset, width);
    if (!masked || reference != 0) sum += std::abs(bit_field(a, offset, width) - reference);
  }
  return sum;
}

// The same for four windows of a, each added to its own 16 bits of c.
u64 sliding_differences(u64 a, u32 b, u64 c, bool masked) {
  u64 sums = 0;
  for (unsigned i = 0; i < 4; ++i) {
    sums |= u64{u16(differences(a >> 8 * i, b, 8, masked) + (c >> 16 * i))} << 16 * i;
  }
  return sums;
}

// The same with a register for each sum, which is one step for each.
Action bind_wide_sliding_differences(Instruction &instruction, const Target &target) {
  instruction.expect_operands(4);
  const Operand &result = instruction.operands[0];
  const Operand &addend = instruction.operands[3];
  if (result.kind != Operand::Kind::kVector || result.count != 4 || !addend.per_lane()) {
    instruction.refuse("this kind of operand");
  }
  Operation window =
      VectorDefinitions::saturating_operation<u32>([](u64 a, u32 b, u32 c, Lane lane) {
        return differences(a >> 8 * lane.frame.variant, b, 8, true) + c;
      });
  std::array<Step, 4> steps;
  Instruction part;
  for (Step &step : steps) {
    part = instruction;
    part.operands[0].index += window.variant;
    part.operands[3].index += window.variant;
    step = bind_step(part, target, window);
    ++window.variant;
  }
  instruction.modifiers = part.modifiers;
  return [steps, first = result.index](Wave &wave) {
    // Every step must see the registers as they were.
    Row sums[4];
    for (unsigned i = 0; i < 4; ++i) {
      sums[i] = wave.vgpr[first + i];
      steps[i](wave);
      std::swap(sums[i], wave.vgpr[first + i]);
    }
    std::copy_n(sums, 4, &wave.vgpr[first]);
  };
}

void add_pixel_operations(const VectorDefinitions &ops) {
  ops.add_saturating<u32>("v_sad_u8", [](u32 a, u32 b, u32 c) { return differences(a, b, 8) + c; });
  ops.add_saturating<u32>("v_sad_hi_u8",
                          [](u32 a, u32 b, u32 c) { return (differences(a, b, 8) << 16) + c; });
  ops.add_saturating<u32>("v_sad_u16",
                          [](u32 a, u32 b, u32 c) { return differences(a, b, 16) + c; });
  ops.add_saturating<u32>("v_sad_u32",
                          [](u32 a, u32 b, u32 c) { return differences(a, b, 32) + c; });
  ops.add_saturating<u32>("v_msad_u8",
                          [](u32 a, u32 b, u32 c) { return differences(a, b, 8, true) + c; });
  ops.add("v_qsad_pk_u16_u8",
          [](u64 a, u32 b, u64 c) { return sliding_differences(a, b, c, false); });
  ops.add("v_mqsad_pk_u16_u8",
          [](u64 a, u32 b, u64 c) { return sliding_differences(a, b, c, true); });
  ops.add("v_lerp_u8", [](u32 a, u32 b, u32 round_up) {
    u32 means = 0;
    for (unsigned i = 0; i < 32; i += 8) {
      means |= (bit_field(a, i, 8) + bit_field(b, i, 8) + bit_field(round_up, i, 1)) / 2 << i;
    }
    return means;
  });
}

}  // namespace

void add_integer_instructions(Table &table) {
  const VectorDefinitions ops(table);
  add_sums(ops);
  add_carries(ops);
  add_products(ops);
  add_pixel_operations(ops);
  table.add("v_mqsad_u32_u8", bind_wide_sliding_differences);
  add_extremes<i16>(VectorDefinitions(table, "i16"));
  add_extremes<u16>(VectorDefinitions(table, "u16"));
  add_extremes<i32>(VectorDefinitions(table, "i32"));
  add_extremes<u32>(VectorDefinitions(table, "u32"));
}

}  // namespace vgpu::isa
