// Hardware registers, clocks, and addressing registers by index.
#include <ctime>

#include "isa/families.h"
#include "isa/scalar/operands.h"
#include "isa/table.h"

namespace vgpu::isa {
namespace {

using Reader = u64 (*)(const Wave &);

// A shader clock of 1 GHz.
u64 cycles(const Wave &) {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * u64{1'000'000'000} + now.tv_nsec;
}

// The constant clock, at 100 MHz.
u64 real_time(const Wave &wave) { return cycles(wave) / 10; }

u64 zero(const Wave &) { return 0; }

// The operand of s_getreg and s_setreg.
struct Field {
  enum Id {
    kMode = 1,
    kHwId = 4,  // on gfx12, STATE_PRIV
    kMemoryBases = 15,
    kFlatScratchLow = 20,  // on gfx10; with Feature::kXccId, the id of the die
    kFlatScratchHigh = 21,
    kHwId1 = 23,
    kHwId2 = 24,
    kCycles = 29,
    kCyclesHigh = 30,
  };

  explicit Field(const Instruction &instruction)
      : id(bit_field(instruction.words[0], 0, 6)),
        offset(bit_field(instruction.words[0], 6, 5)),
        width(bit_field(instruction.words[0], 11, 5) + 1) {}

  unsigned id, offset, width;
};

// Null for a register that we lack. Every wave says that it runs in slot 0 of compute unit 0.
Reader hardware_register(unsigned id, const Target &target) {
  const int generation = target.generation;
  switch (id) {
    case Field::kMode: return [](const Wave &wave) -> u64 { return wave.mode; };
    case Field::kHwId:
      if (generation < 12) return generation <= 10 ? zero : nullptr;
      // SCC. No wave here is halted, or has a priority.
      return [](const Wave &wave) -> u64 { return u64{wave.scc()} << 9; };
    case Field::kHwId1:
    case Field::kHwId2: return generation >= 10 ? zero : nullptr;
    case Field::kFlatScratchLow: return target.has(Feature::kXccId) ? zero : nullptr;
    case Field::kMemoryBases:
      if (generation >= 12) return nullptr;
      return [](const Wave &) -> u64 { return kSharedAperture | kPrivateAperture >> 16; };
    case Field::kCycles:
      if (generation >= 12) return cycles;
      return [](const Wave &wave) { return bit_field(cycles(wave), 0, 20); };
    case Field::kCyclesHigh: return [](const Wave &wave) { return cycles(wave) >> 32; };
    default: return nullptr;
  }
}

Action read_into(const Instruction &instruction, Reader read, unsigned offset = 0,
                 unsigned width = 64) {
  return [destination = ScalarDestination(instruction, instruction.operands[0]), read, offset,
          width](Wave &wave) { destination.write(wave, bit_field(read(wave), offset, width)); };
}

void set_field(u32 &word, unsigned offset, unsigned width, u32 value) {
  const u32 mask = low_ones<u32>(width) << offset;
  word = (word & ~mask) | (value << offset & mask);
}

ScalarSource last_source(const Instruction &instruction, size_t operand_count) {
  instruction.expect_operands(operand_count);
  return {instruction, instruction.operands.back(), kTypeOf<u32>};
}

Action set_mode(ScalarSource source, unsigned offset, unsigned width) {
  return [=](Wave &wave) { set_field(wave.mode, offset, width, source.read<u32>(wave)); };
}

Action set_scalar(unsigned index, ScalarSource source, unsigned offset, unsigned width) {
  return [=](Wave &wave) { set_field(wave.sgpr[index], offset, width, source.read<u32>(wave)); };
}

void add_hardware_registers(Table &table) {
  table.add("s_getreg_b32", [](Instruction &instruction, const Target &target) {
    instruction.expect_operands(2);
    const Field field(instruction);
    const Reader read = hardware_register(field.id, target);
    if (!read) instruction.refuse("this hardware register");
    return read_into(instruction, read, field.offset, field.width);
  });
  table.add("s_setreg_b32 s_setreg_imm32_b32", [](Instruction &instruction, const Target &target) {
    const ScalarSource source = last_source(instruction, 2);
    const Field field(instruction);
    if (field.id == Field::kMode) return set_mode(source, field.offset, field.width);
    const unsigned half = field.id - Field::kFlatScratchLow;
    if (target.generation != 10 || half > 1) instruction.refuse("this hardware register");
    return set_scalar(sreg::kFlatScratch + half, source, field.offset, field.width);
  });
  table.add("s_round_mode", [](Instruction &instruction, const Target &) {
    return set_mode(last_source(instruction, 1), mode::kRoundShift, 4);
  });
  table.add("s_denorm_mode", [](Instruction &instruction, const Target &) {
    return set_mode(last_source(instruction, 1), mode::kDenormalShift, 4);
  });
}

void add_clocks(Table &table) {
  table.add("s_memtime s_memrealtime", [](Instruction &instruction, const Target &) {
    instruction.expect_operands(1);
    return read_into(instruction, instruction.mentions("real") ? real_time : cycles);
  });
  table.add("s_sendmsg_rtn_b32 s_sendmsg_rtn_b64", [](Instruction &instruction, const Target &) {
    enum Message { kDoorbell = 0x80, kRealTime = 0x83, kShaderEngine = 0x87 };
    instruction.expect_operands(2);
    switch (instruction.words[0] & 0xff) {
      case kRealTime: return read_into(instruction, real_time);
      case kDoorbell:
      case kShaderEngine: return read_into(instruction, zero);
      default: instruction.refuse("this message");
    }
  });
}

// gfx9 keeps the index in M0[7:0], and in M0[15:12] which operands it applies to.
void add_vector_indexing(Table &table) {
  table.add("s_set_gpr_idx_on", [](Instruction &instruction, const Target &) -> Action {
    instruction.expect_operands(2);
    const ScalarSource index(instruction, instruction.operands[0], kTypeOf<u32>);
    return [index, operands = instruction.words[0] >> 8](Wave &wave) {
      set_field(wave.sgpr[sreg::kM0], 0, 8, index.read<u32>(wave));
      set_field(wave.sgpr[sreg::kM0], 12, 4, operands);
      wave.mode |= mode::kGprIndexing;
    };
  });
  table.add("s_set_gpr_idx_off", [](Instruction &, const Target &) -> Action {
    return [](Wave &wave) { wave.mode &= ~mode::kGprIndexing; };
  });
  table.add("s_set_gpr_idx_idx", [](Instruction &instruction, const Target &) {
    return set_scalar(sreg::kM0, last_source(instruction, 1), 0, 8);
  });
  table.add("s_set_gpr_idx_mode", [](Instruction &instruction, const Target &) -> Action {
    return [operands = instruction.words[0]](Wave &wave) {
      set_field(wave.sgpr[sreg::kM0], 12, 4, operands);
    };
  });
}

// Out of range, a source reads s0 and a destination is not written.
void add_relative_move(Table &table, std::string_view names, u32 (*source_offset)(u32 m0),
                       u32 (*destination_offset)(u32 m0)) {
  table.add(names, [=](Instruction &instruction, const Target &) -> Action {
    instruction.expect_operands(2);
    const Operand to = instruction.operands[0];
    const Operand from = instruction.operands[1];
    const ScalarSource unindexed(instruction, from, to.count == 2 ? kTypeOf<u64> : kTypeOf<u32>);
    return [=](Wave &wave) {
      const u32 m0 = wave.sgpr[sreg::kM0];
      const u64 source = u64{from.index} + source_offset(m0);
      const u64 destination = u64{to.index} + destination_offset(m0);
      const u64 value = source == from.index ? unindexed.read<u64>(wave)
                                             : wave.pair(source < sreg::kVcc ? source : 0);
      if (destination != to.index && destination + to.count > sreg::kVcc) return;
      for (unsigned i = 0; i < to.count; ++i) wave.sgpr[destination + i] = value >> 32 * i;
    };
  });
}

void add_scalar_indexing(Table &table) {
  const auto none = [](u32) { return 0U; };
  const auto whole = [](u32 m0) { return m0; };
  add_relative_move(table, "s_movrels_b32 s_movrels_b64", whole, none);
  add_relative_move(table, "s_movreld_b32 s_movreld_b64", none, whole);
  add_relative_move(
      table, "s_movrelsd_2_b32", [](u32 m0) { return bit_field(m0, 0, 10); },
      [](u32 m0) { return bit_field(m0, 16, 10); });
}

}  // namespace

void add_system_instructions(Table &table) {
  add_hardware_registers(table);
  add_clocks(table);
  add_vector_indexing(table);
  add_scalar_indexing(table);
}

}  // namespace vgpu::isa
