// Scalar operands, resolved so that reading or writing one takes no branch.
#pragma once

#include "isa/operand_type.h"
#include "isa/wave.h"

namespace vgpu::isa {

class ScalarSource {
 public:
  ScalarSource() = default;
  ScalarSource(const Instruction &instruction, const Operand &operand, Type type);

  template <typename T>
  T read(const Wave &wave) const {
    return static_cast<T>(join(wave.sgpr[low_], wave.sgpr[high_]) | constant_);
  }

  // The low or the high one.
  u32 read_word(const Wave &wave, bool high) const {
    return high ? wave.sgpr[high_] | constant_ >> 32 : wave.sgpr[low_] | constant_;
  }

 private:
  u64 constant_ = 0;
  u8 low_ = sreg::kZero;
  u8 high_ = sreg::kZero;
};

class ScalarDestination {
 public:
  ScalarDestination() = default;
  ScalarDestination(const Instruction &instruction, const Operand &operand);

  void write_word(Wave &wave, u32 value) const { wave.sgpr[low_] = value; }
  void write(Wave &wave, u64 value) const {
    wave.sgpr[low_] = static_cast<u32>(value);
    wave.sgpr[high_] = static_cast<u32>(value >> 32);
  }

 private:
  u8 low_ = sreg::kSink;
  u8 high_ = sreg::kSink + 1;
};

inline Operand scalar_register(unsigned index, unsigned count) {
  return {.kind = Operand::Kind::kScalar,
          .index = static_cast<u16>(index),
          .count = static_cast<u16>(count)};
}

// Throws Unsupported if the operand has a modifier or names half a register.
void expect_bare(const Instruction &instruction, const Operand &operand);

}  // namespace vgpu::isa
