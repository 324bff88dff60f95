// The architectural state of one wavefront.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "isa/instruction.h"

namespace vgpu::isa {

struct MemoryContext;  // what memory instructions need; opaque to all others

inline constexpr unsigned kMaxLanes = 64;

// One vector register.
struct alignas(64) Row : std::array<uint32_t, kMaxLanes> {};

// Why a wave is not running. Its pc is then past the instruction that stopped it, so setting
// kRunning again resumes it.
enum class Stop : uint8_t {
  kRunning,
  kEnd,
  kBarrier,        // s_barrier: arrive, then wait
  kBarrierSignal,  // gfx12's first half of a work-group barrier: arrive and go on
  kBarrierWait,    // its second half: wait until the barrier last signalled has completed
  kSleep,          // a good moment to run another wave
  kMessage,        // s_sendmsg; Wave::stop_code is the message, and m0 its payload
  kTrap,           // s_trap; Wave::stop_code is the trap id
  kHalt,           // s_sethalt
  kParting,        // its followers can go no further with it
  kMemory,         // for memory instructions, which give Wave::stop_code its meaning
};

// Where the results of instructions that hardware only approximates lie within their error bound.
enum class Approximation : uint8_t { kExact, kUp, kDown, kRandom };

// Fields of the MODE register.
namespace mode {
inline constexpr unsigned kRoundShift = 0;     // two bits for f32, then two for f16 and f64
inline constexpr unsigned kDenormalShift = 4;  // likewise
inline constexpr uint32_t kDx10Clamp = 1U << 8;
inline constexpr uint32_t kIeee = 1U << 9;
inline constexpr uint32_t kFp16Overflow = 1U << 23;
inline constexpr uint32_t kGprIndexing = 1U << 27;
}  // namespace mode

struct Wave {
  uint64_t pc = 0;     // not kept up to date within Code::run
  unsigned size = 64;  // lanes: 32 or 64
  uint32_t mode = 0;
  Stop stop = Stop::kRunning;
  uint32_t stop_code = 0;
  const Instruction *current = nullptr;  // the last that executed, once Code::run is over

  // Waves that are in step with this one, and differ from it only in their vector registers. It
  // does their scalar work for them, so until it releases them they have no scalar state.
  std::span<Wave *const> followers;
  uint64_t produced_mask = 0;  // by a vector instruction, before it is known that all agree

  alignas(64) std::array<uint32_t, sreg::kCount> sgpr{};
  std::vector<Row> vgpr;  // as many as the kernel descriptor asks for; naming more is illegal
  std::vector<Row> agpr;

  Approximation approximation = Approximation::kExact;
  bool approximated = false;  // set by an instruction that hardware only approximates

  MemoryContext *memory = nullptr;

  uint64_t all_lanes() const { return size == 64 ? ~uint64_t{0} : 0xffffffff; }

  // Two loads that stay apart: one wide load would stall the host behind two narrow stores.
  uint64_t pair(unsigned index) const {
    const volatile uint32_t &high = sgpr[index + size_t{1}];
    return sgpr[index] | uint64_t{high} << 32;
  }
  void set_pair(unsigned index, uint64_t value) {
    sgpr[index] = static_cast<uint32_t>(value);
    sgpr[index + 1] = static_cast<uint32_t>(value >> 32);
  }

  // A lane mask fills one scalar register in a wave of 32 and two in a wave of 64.
  uint64_t mask(unsigned index) const { return size == 64 ? pair(index) : sgpr[index]; }
  void set_mask(unsigned index, uint64_t lanes) {
    sgpr[index] = static_cast<uint32_t>(lanes);
    if (size == 64) sgpr[index + 1] = static_cast<uint32_t>(lanes >> 32);
  }

  uint64_t exec() const { return mask(sreg::kExec); }
  void set_exec(uint64_t lanes) { set_mask(sreg::kExec, lanes); }
  bool scc() const { return sgpr[sreg::kScc] != 0; }
  void set_scc(bool value) { sgpr[sreg::kScc] = value ? 1 : 0; }

  bool leads() const { return !followers.empty(); }
  // Gives them its scalar registers and pc.
  void release_followers();

  // Sets each lane of each vector register.
  void fill_rows(uint32_t word);

  // The consecutive registers that a per-lane operand names.
  Row *rows(const Operand &operand) {
    return &(operand.kind == Operand::Kind::kVector ? vgpr : agpr)[operand.index];
  }

  // The value of an operand that is a scalar register or pair, an integer or `off`.
  uint64_t scalar(const Operand &operand) const {
    if (operand.kind != Operand::Kind::kScalar) return operand.value;
    return operand.count == 1 ? sgpr[operand.index] : pair(operand.index);
  }
};

// Lane i's bit in half a mask, as a table, with which loops vectorise.
alignas(64) inline constexpr auto kLaneBit = [] {
  std::array<uint32_t, 32> bits{};
  for (unsigned i = 0; i < bits.size(); ++i) bits[i] = 1U << i;
  return bits;
}();

// Whether a loop over all lanes beats one over the active ones: when there are more than four.
inline bool is_crowded(uint64_t lanes) {
  for (int i = 0; i < 4; ++i) lanes &= lanes - 1;
  return lanes != 0;
}

// Calls `visit` with the number of each lane in `lanes`, lowest first.
template <typename Visit>
void for_each_lane(uint64_t lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(static_cast<unsigned>(std::countr_zero(lanes)));
}

}  // namespace vgpu::isa
