// Decoded code is an array of links, each of which does its work and then jumps to the next. That
// takes half the time of calling each from a loop.
#pragma once

#include <cstdint>

#include "isa/wave.h"

namespace vgpu::isa {

struct Link {
  // Returns the link at which the wave left the array. Wave::pc is then where it goes on.
  using Run = const Link *(*)(const Link *, Wave &);

  Run run;
  const void *state;
  const Instruction *instruction;
  uint64_t next_pc;
  uint32_t rank = 0;  // of its instruction in the array

  template <typename State>
  const State &state_as() const {
    return *static_cast<const State *>(state);
  }

  // A Run ends by returning one of these.
  const Link *go_on(Wave &wave) const { return this[1].run(this + 1, wave); }
  const Link *leave(Wave &wave) const { return jump(wave, 0); }
  const Link *jump(Wave &wave, int64_t distance) const {
    wave.pc = next_pc + distance;
    return this;
  }

  const Link *go_on_unless_stopped(Wave &wave) const {
    return wave.stop == Stop::kRunning ? go_on(wave) : leave(wave);
  }
  // Leaves the instruction undone. A Run must either do this or serve the wave's followers too.
  const Link *part_before(Wave &leader) const {
    leader.pc = instruction->address;
    leader.stop = Stop::kParting;
    return this;
  }

  // What must follow this link if it is the last. Only it has no state.
  bool is_terminator() const { return state == nullptr; }
  Link terminator() const {
    return {[](const Link *link, Wave &wave) { return link->leave(wave); }, nullptr, instruction,
            next_pc, rank};
  }
};

}  // namespace vgpu::isa
