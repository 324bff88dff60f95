// An instruction as the disassembler spells it, taken apart.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vgpu::isa {

// Where the named scalar registers live in Wave::sgpr.
namespace sreg {
inline constexpr unsigned kVcc = 106;
inline constexpr unsigned kTtmp = 108;
inline constexpr unsigned kM0 = 124;
inline constexpr unsigned kExec = 126;
inline constexpr unsigned kFlatScratch = 128;
inline constexpr unsigned kScc = 130;    // 0 or 1
inline constexpr unsigned kZero = 131;   // two words that are always 0
inline constexpr unsigned kSink = 133;   // two that take discarded results
inline constexpr unsigned kSaved = 135;  // two that an instruction keeps between its parts
inline constexpr unsigned kCount = 144;  // a whole number of host vectors
}  // namespace sreg

// The high words of flat addresses that fall in LDS and in scratch. No host address has them.
inline constexpr uint32_t kSharedAperture = 0x10000;
inline constexpr uint32_t kPrivateAperture = 0x20000;

struct Operand {
  enum class Kind : uint8_t {
    kVector,       // v3, v[4:5], v3.h
    kAccumulator,  // a3, a[4:7]
    kScalar,       // s3, s[4:5], vcc, exec_lo, m0, ttmp7, src_scc
    kOff,          // `off` and `null`: reads as 0 and discards what is written
    kInteger,      // 17, -1, 0xff80; `value` is sign-extended only if it was printed negative
    kReal,         // 1.0, -0.5; `value` holds the bits of a double
    kAperture,     // src_shared_base and its kin; `value` is the whole 64-bit address
    kSymbol,       // hwreg(...), sendmsg(...), vmcnt(0): read these from Instruction::words
  };
  enum class Half : uint8_t { kWhole, kLow, kHigh };

  Kind kind = Kind::kOff;
  Half half = Half::kWhole;
  bool negate = false;
  bool absolute = false;
  bool sign_extend = false;
  uint16_t index = 0;  // of the first register
  uint16_t count = 0;  // of registers
  uint64_t value = 0;

  bool per_lane() const { return kind == Kind::kVector || kind == Kind::kAccumulator; }
};

// What follows the operands: `glc`, `offset:16`, `op_sel:[0,1]`. Reading a modifier removes it, and
// an instruction with one left over is refused, so that none is ever ignored.
class Modifiers {
 public:
  void add(std::string name, std::string value);

  bool take_flag(std::string_view name);
  std::optional<std::string> take_text(std::string_view name);
  std::optional<int64_t> take_integer(std::string_view name);
  std::optional<std::vector<int64_t>> take_list(std::string_view name);

  // The name of one that nobody took.
  std::optional<std::string> left_over() const;

 private:
  std::vector<std::pair<std::string, std::string>> entries_;
};

struct Instruction {
  std::string text;      // the whole line, for messages
  std::string mnemonic;  // without its encoding suffix (_e32, _e64, _dpp, _sdwa)
  std::vector<Operand> operands;
  Modifiers modifiers;
  std::vector<Instruction> dual;  // the second half of `A :: B`, if there is one

  uint64_t address = 0;
  unsigned size = 0;                // in bytes
  std::array<uint32_t, 3> words{};  // the start of the encoding

  // Throws Unsupported unless there are exactly `count` operands.
  void expect_operands(size_t count) const;
  // Throws Unsupported, naming this instruction and the part of it that we lack.
  [[noreturn]] void refuse(std::string_view part) const;

  bool mentions(std::string_view part) const { return mnemonic.find(part) != std::string::npos; }
};

// Throws Unsupported for text that it does not understand.
Instruction parse_instruction(std::string_view text);

}  // namespace vgpu::isa
