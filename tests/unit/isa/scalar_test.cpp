// Expected values are the manuals' functional examples, or follow from their pseudocode.
#include "isa/code.h"
#include "machine.h"

namespace vgpu::isa {
namespace {

TEST_CASE("scalar results and SCC") {
  constexpr struct {
    const char *text;
    u64 result;
    bool scc;
  } kExamples[] = {
      {"s_absdiff_i32 s0, 0x80000000, 0", 0x80000000, true},
      {"s_absdiff_i32 s0, 0x80000000, -2", 0x7ffffffe, true},
      {"s_abs_i32 s0, 0x80000002", 0x7ffffffe, true},
      {"s_bcnt0_i32_b32 s0, 0xcccccccc", 16, true},
      {"s_ff0_i32_b32 s0, 0xfffeffff", 16, false},
      {"s_ff1_i32_b32 s0, 0", 0xffffffff, false},
      {"s_flbit_i32_b32 s0, 0xcccc", 16, false},
      {"s_flbit_i32 s0, 0xffff3333", 16, false},
      {"s_flbit_i32 s0, -1", 0xffffffff, false},
      {"s_add_u32 s0, -1, 1; s_addc_u32 s1, 5, 0", 0x600000000, false},
      {"s_sub_u32 s0, 0, 1; s_subb_u32 s1, 0, 0", ~u64{0}, true},
      {"s_add_i32 s0, 0x7fffffff, 1", 0x80000000, true},
      {"s_add_i32 s0, -1, 1", 0, false},
      {"s_movk_i32 s0, 0xff80; s_addk_i32 s0, 0xffff; s_mulk_i32 s0, 0xfffe", 258, false},
      {"s_mov_b32 s0, -1; s_cmpk_eq_i32 s0, 0xffff", 0xffffffff, true},
      {"s_mov_b32 s0, -1; s_cmpk_eq_u32 s0, 0xffff", 0xffffffff, false},
      {"s_mov_b64 s[0:1], -1", ~u64{0}, false},
      {"s_mov_b64 s[0:1], 0xffffffef", 0xffffffef, false},
      {"s_mov_b64 s[0:1], 1.0", 0x3ff0000000000000, false},
      {"s_ashr_i64 s[0:1], 0x80000000, 4", 0xfffffffff8000000, true},
      {"s_bfe_i32 s0, 0xf80, 0x80004", 0xfffffff8, true},
      {"s_bfe_u64 s[0:1], -1, 0x200008", 0xffffffff, true},
      {"s_brev_b64 s[0:1], 6", 0x6000000000000000, false},
      {"s_wqm_b32 s0, 0x10200", 0xf0f00, true},
      {"s_bitset1_b64 s[0:1], 33", 0x200000000, false},
      {"s_mov_b32 s17, 9; s_mov_b32 m0, 10; s_movrels_b32 s0, s7", 9, false},
      {"s_add_f32 s0, 1.0, 2.0", 0x40400000, false},
      {"s_mov_b32 s0, 0x12343c00; s_fmac_f16 s0, 2.0, 2.0", 0x4500, false},
      {"s_cmp_nge_f32 0x7fc00000, 1.0", 0, true},
      {"s_mov_b64 exec, 0; v_s_rcp_f32 s0, -2.0", 0xbf000000, false},
  };
  for (const auto &example : kExamples) {
    INFO(std::string(example.text));
    Machine machine;
    machine.run(example.text);
    CHECK(machine.pair(0) == example.result);
    CHECK(machine.scc() == example.scc);
  }
}

TEST_CASE("saveexec keeps the old mask, even in its own source") {
  Machine machine;
  machine.run("s_mov_b64 exec, 12; s_mov_b64 s[0:1], 10; s_andn2_saveexec_b64 s[0:1], s[0:1]");
  CHECK(machine.exec() == 2);
  CHECK(machine.pair(0) == 12);
}

TEST_CASE("branches count words from the next instruction") {
  Machine machine;
  machine.pc = 1000;
  CHECK(machine.run("s_branch 65533").pc == 988);
  CHECK(machine.run("s_cbranch_execz 5").pc == 988);
  CHECK(machine.run("s_mov_b64 s[0:1], 64; s_swappc_b64 s[0:1], s[0:1]").pc == 64);
  CHECK(machine.pair(0) == 988);
}

TEST_CASE("machine code runs until it stops, and resumes") {
  // Encoded from the CDNA2 manual's opcode tables.
  const u32 program[] = {
      0xbe800083,              // s_mov_b32 s0, 3
      0x68000082,              // v_add_u32 v0, 2, v0
      0x80808100,              // s_sub_u32 s0, s0, 1
      0xbf078000,              // s_cmp_lg_u32 s0, 0
      0xbf85fffc,              // s_cbranch_scc1 -4
      0xba000801, 0x00000002,  // s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 2
      0xbf8a0000,              // s_barrier
      0x7e400280,              // v_mov_b32 v32, 0
  };
  Machine machine;
  Code code(machine.target, std::as_bytes(std::span(program)));
  machine.pc = reinterpret_cast<uintptr_t>(program);
  CHECK(code.run(machine, 4) == 5);  // on to the branch
  CHECK(code.run(machine, 100) == 10);
  CHECK(machine.stop == Stop::kBarrier);
  CHECK(machine.vgpr[0][63] == kUntouched + 6);
  CHECK((machine.mode & 15) == 2);

  machine.stop = Stop::kRunning;
  CHECK_THROWS_AS(code.run(machine, 1), IllegalProgram);  // the wave has no v32
  machine.pc += 4;
  CHECK_THROWS_AS(code.run(machine, 1), IllegalProgram);  // past the end
}

TEST_CASE("what a wave cannot execute is refused only if it gets there") {
  const u32 program[] = {
      0x7e000281,  // v_mov_b32 v0, 1
      0xbf850002,  // s_cbranch_scc1 2
      0x7e400280,  // v_mov_b32 v32, 0
      0xffffffff,  // no instruction
      0xbf810000,  // s_endpgm
  };
  Machine machine;
  Code code(machine.target, std::as_bytes(std::span(program)));
  machine.pc = reinterpret_cast<uintptr_t>(program);
  Machine jumping = machine;
  jumping.set_scc(true);
  CHECK(code.run(jumping, 100) == 3);
  CHECK(jumping.stop == Stop::kEnd);

  CHECK_THROWS_AS(code.run(machine, 100), IllegalProgram);
  CHECK(machine.current->text == "v_mov_b32_e32 v32, 0");
  CHECK(machine.vgpr[0][0] == 1);
}

TEST_CASE("gfx12 has SCC in the register that was HW_ID") {
  Machine machine("gfx1201");
  Instruction read = parse_instruction("s_getreg_b32 s0, hwreg(HW_REG_WAVE_STATE_PRIV, 9, 1)");
  read.words[0] = 0xb8800244;
  const Action action = instruction_table().bind(read, machine.target);
  for (const bool scc : {true, false}) {
    machine.set_scc(scc);
    action(machine);
    CHECK(machine.sgpr[0] == u32{scc});
  }
}

}  // namespace
}  // namespace vgpu::isa
