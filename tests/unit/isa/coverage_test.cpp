#include "machine.h"
#include "opcodes.h"

namespace vgpu::isa {
namespace {

TEST_CASE("every opcode that the disassembler knows has semantics") {
  REQUIRE(disassembler_knows(*find_target("gfx90a")));
  for (const Target &target : targets()) {
    if (!disassembler_knows(target)) continue;
    INFO(std::string(target.name));
    const Findings alu = survey_alu(target);
    const Findings memory = survey_memory(target);
    CHECK(alu.size() > 600);
    CHECK(memory.size() > 300);
    for (const Findings *findings : {&alu, &memory}) {
      for (const auto &entry : *findings) {
        CHECK_MESSAGE(!entry.second.forms.empty(), entry.second.refusal);
      }
    }
  }
}

}  // namespace
}  // namespace vgpu::isa
