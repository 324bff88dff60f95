#include "program_steps.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>
#include <optional>
#include <sstream>

#include "floats.hpp"
#include "hipspec/exact_math.hpp"
#include "verdict.hpp"

namespace hipspec::harness {
namespace {

using ProgramReal = long double;
using Known = std::optional<Bits>;

// clang-format off
enum class Op {
  input, constant, result, select, convert, bits,
  add, subtract, multiply, divide, remainder, negate, min, max, abs,
  less, less_equal, greater, greater_equal, equal, not_equal,
  bit_and, bit_or, bit_xor, bit_not, left, right, clz, ctz, popcount, bswap, bitreverse,
  floor, ceil, trunc, rint, round, copysign, fma, ldexp,
};

const std::map<std::string, Op> operations = {
    {"input", Op::input}, {"uniform", Op::input}, {"integer", Op::constant}, {"real", Op::constant},
    {"result", Op::result}, {"select", Op::select}, {"convert", Op::convert}, {"bits", Op::bits},
    {"+", Op::add}, {"-", Op::subtract}, {"*", Op::multiply}, {"/", Op::divide},
    {"%", Op::remainder}, {"neg", Op::negate}, {"min", Op::min}, {"max", Op::max}, {"abs", Op::abs},
    {"<", Op::less}, {"<=", Op::less_equal}, {">", Op::greater}, {">=", Op::greater_equal},
    {"==", Op::equal}, {"!=", Op::not_equal}, {"&", Op::bit_and}, {"|", Op::bit_or},
    {"^", Op::bit_xor}, {"~", Op::bit_not}, {"<<", Op::left}, {">>", Op::right}, {"clz", Op::clz},
    {"ctz", Op::ctz}, {"popcount", Op::popcount}, {"bswap", Op::bswap},
    {"bitreverse", Op::bitreverse}, {"floor", Op::floor}, {"ceil", Op::ceil}, {"trunc", Op::trunc},
    {"rint", Op::rint}, {"round", Op::round}, {"copysign", Op::copysign}, {"fma", Op::fma},
    {"ldexp", Op::ldexp},
};
// clang-format on

NumberType type_named(const std::string &name) {
  static const std::map<std::string, NumberType> others = {{"bool", {Kind::boolean, 1}},
                                                           {"f16", {Kind::half, 16}},
                                                           {"bf16", {Kind::bfloat16, 16}},
                                                           {"f32", {Kind::f32, 32}},
                                                           {"f64", {Kind::f64, 64}}};
  if (const auto found = others.find(name); found != others.end()) return found->second;
  return {name[0] == 'i' ? Kind::signed_integer : Kind::unsigned_integer,
          std::stoi(name.substr(1))};
}

Bits from_hex(const std::string &digits) {
  Bits bits = 0;
  for (const char digit : digits) bits = 16 * bits + std::stoi(std::string(1, digit), nullptr, 16);
  return bits;
}

bool is_negative(NumberType type, Bits bits) {
  return type.kind == Kind::signed_integer && bits >> (type.width - 1) != 0;
}

Bits extended(NumberType type, Bits bits) {
  return is_negative(type, bits) ? bits | ~type.mask() : bits;
}

Bits encoded(NumberType type, ProgramReal value) {
  return FloatFormat::of(type.kind).encode(value);
}

// Beyond 64 bits it is rounded to odd, so that it can be rounded once more.
ProgramReal real_of_integer(NumberType type, Bits bits) {
  Bits size = is_negative(type, bits) ? -extended(type, bits) : bits;
  int exponent = 0;
  for (; size >> 64 != 0; ++exponent) size = size >> 1 | (size & 1);
  const ProgramReal value = std::ldexp(static_cast<ProgramReal>(size), exponent);
  return is_negative(type, bits) ? -value : value;
}

// What does not fit gives 0.
Bits integer_of_real(NumberType type, ProgramReal value) {
  if (type.kind == Kind::boolean) return value != 0 ? 1 : 0;
  const bool is_signed = type.kind == Kind::signed_integer;
  const ProgramReal limit = std::ldexp(1.0L, type.width - (is_signed ? 1 : 0));
  if (!(value < limit && (is_signed ? value >= -limit : value > -1))) return 0;
  const auto size = static_cast<Bits>(std::fabs(value));
  return value < 0 ? -size : size;
}

template <class T>
Known compared(Op op, T a, T b) {
  switch (op) {
    case Op::less: return a < b;
    case Op::less_equal: return a <= b;
    case Op::greater: return a > b;
    case Op::greater_equal: return a >= b;
    case Op::equal: return a == b;
    case Op::not_equal: return a != b;
    default: throw SpecError("a step of a program does not fit its type");
  }
}

// Moves pieces of `piece` bits into the opposite order.
Bits reversed(Bits bits, int width, int piece) {
  Bits result = 0;
  for (int k = 0; k < width; k += piece)
    result = result << piece | (bits >> k & ((1 << piece) - 1));
  return result;
}

int trailing_zeros(Bits bits, int width) {
  int count = 0;
  while (count < width && (bits >> count & 1) == 0) ++count;
  return count;
}

// A divisor that would make the result undefined is 1.
Bits divided(Op op, NumberType type, Bits a, Bits b) {
  const auto size = [&](Bits x) { return is_negative(type, x) ? -extended(type, x) : x; };
  const Bits divisor = b == 0 ? 1 : size(b);
  const Bits result = op == Op::divide ? size(a) / divisor : size(a) % divisor;
  return is_negative(type, a) != (op == Op::divide && is_negative(type, b)) ? -result : result;
}

Known on_integers(Op op, NumberType type, Bits a, Bits b) {
  // With this bit flipped, signed numbers are ordered as unsigned ones.
  const Bits sign = type.kind == Kind::signed_integer ? Bits{1} << (type.width - 1) : 0;
  const int count = static_cast<int>(b & (type.width - 1));
  switch (op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide:
    case Op::remainder: return divided(op, type, a, b);
    case Op::negate: return -a;
    case Op::min: return std::min(a ^ sign, b ^ sign) ^ sign;
    case Op::max: return std::max(a ^ sign, b ^ sign) ^ sign;
    case Op::abs: return is_negative(type, a) ? -a : a;
    case Op::bit_and: return a & b;
    case Op::bit_or: return a | b;
    case Op::bit_xor: return a ^ b;
    case Op::bit_not: return ~a;
    case Op::left: return a << count;
    case Op::right: return is_negative(type, a) ? ~(~extended(type, a) >> count) : a >> count;
    case Op::clz: return trailing_zeros(reversed(a, type.width, 1), type.width);
    case Op::ctz: return trailing_zeros(a, type.width);
    case Op::popcount: return __builtin_popcountll(static_cast<std::uint64_t>(a));
    case Op::bswap: return reversed(a, type.width, 8);
    case Op::bitreverse: return reversed(a, type.width, 1);
    default: return compared(op, a ^ sign, b ^ sign);
  }
}

Known on_floats(Op op, NumberType type, ProgramReal a, ProgramReal b, ProgramReal c) {
  switch (op) {
    case Op::add: return encoded(type, exact::add(a, b));
    case Op::subtract: return encoded(type, exact::sub(a, b));
    case Op::multiply: return encoded(type, exact::mul(a, b));
    case Op::divide: return encoded(type, exact::div(a, b));
    case Op::fma: return encoded(type, exact::fma(a, b, c));
    case Op::negate: return encoded(type, -a);
    case Op::abs: return encoded(type, std::fabs(a));
    case Op::floor: return encoded(type, std::floor(a));
    case Op::ceil: return encoded(type, std::ceil(a));
    case Op::trunc: return encoded(type, std::trunc(a));
    case Op::rint: return encoded(type, std::rint(a));
    case Op::round: return encoded(type, std::round(a));
    case Op::ldexp:
      return encoded(type, std::ldexp(a, static_cast<int>(std::clamp(b, -4e3L, 4e3L))));
    case Op::copysign: return std::isnan(b) ? Known() : encoded(type, std::copysign(a, b));
    case Op::min:
    case Op::max:
      if (a == b && std::signbit(a) != std::signbit(b)) return {};  // Either zero will do.
      return encoded(type, op == Op::min ? std::fmin(a, b) : std::fmax(a, b));
    default: return compared(op, a, b);
  }
}

}  // namespace

bool NumberType::is_nan(Bits bits) const {
  return floating() && (bits & mask() >> 1) > FloatFormat::of(kind).infinity();
}

bool NumberType::is_signalling_nan(Bits bits) const {
  return is_nan(bits) && (bits >> (FloatFormat::of(kind).precision - 2) & 1) == 0;
}

Bits NumberType::read(const Slot &slot, std::size_t lane) const {
  Bits bits = 0;
  std::memcpy(&bits, reinterpret_cast<const char *>(slot.data()) + lane * bytes(), bytes());
  return bits;
}

void NumberType::write(Slot &slot, std::size_t lane, Bits bits) const {
  std::memcpy(reinterpret_cast<char *>(slot.data()) + lane * bytes(), &bits, bytes());
}

Format NumberType::format(std::size_t lanes) const {
  if (width == 128) return {Kind::unsigned_integer, 8, 2, 16};
  return {kind, bytes(), lanes, lanes * bytes()};
}

struct Steps::Step {
  Op op;
  NumberType type;
  std::vector<std::size_t> operands = {};
  std::size_t input = 0;
  std::size_t lane = 0;
  Known value = {};

  [[nodiscard]] ProgramReal real() const {
    if (!type.floating()) return real_of_integer(type, *value);
    return FloatFormat::of(type.kind).decode(static_cast<std::uint64_t>(*value));
  }

  [[nodiscard]] Known converted_from(const Step &from) const {
    if (type.floating()) return encoded(type, from.real());
    if (from.type.floating()) return integer_of_real(type, from.real());
    return type.kind == Kind::boolean ? Bits{*from.value != 0} : extended(from.type, *from.value);
  }

  [[nodiscard]] Known computed(const std::vector<Step> &steps) const {
    const Step &first = steps[operands.front()];
    if (op == Op::select && first.value) return steps[operands[*first.value != 0 ? 1 : 2]].value;
    for (const std::size_t operand : operands) {
      if (!steps[operand].value) return {};
    }
    if (op == Op::convert) return converted_from(first);
    if (op == Op::bits) {
      const bool is_open = first.type.is_nan(*first.value) || type.is_signalling_nan(*first.value);
      return is_open ? Known() : first.value;
    }
    const Step &second = steps[operands[operands.size() > 1 ? 1 : 0]];
    if (!first.type.floating()) return on_integers(op, first.type, *first.value, *second.value);
    const ProgramReal third = operands.size() > 2 ? steps[operands[2]].real() : 0;
    return on_floats(op, first.type, first.real(), second.real(), third);
  }
};

Steps::Steps(const char *text) {
  std::istringstream all(text);
  for (std::string one; std::getline(all, one, ';');) add(one);
}

Steps::~Steps() = default;
Steps::Steps(Steps &&) noexcept = default;

void Steps::add(const std::string &text) {
  std::istringstream words(text);
  std::string name;
  std::string word;
  words >> name >> word;
  Step step{operations.at(name), type_named(word)};
  if (step.op == Op::input) {
    words >> word >> step.lane;
    if (step.lane == 0) inputs_.push_back({word, step.type, 0, name == "uniform"});
    ++inputs_.back().lanes;
    step.input = inputs_.size() - 1;
  } else if (step.op == Op::constant) {
    words >> word;
    step.value = name == "real" ? encoded(step.type, std::stold(word)) : from_hex(word);
    constants_.push_back({step.type, *step.value});
  } else if (step.op == Op::result) {
    words >> step.operands.emplace_back() >> step.lane;
    result_type_ = step.type;
    ++result_lanes_;
  } else {
    for (std::size_t operand = 0; words >> operand;) step.operands.push_back(operand);
  }
  steps_.push_back(std::move(step));
}

bool Steps::evaluate(const Slot *inputs, Slot &result) {
  for (Step &step : steps_) {
    if (step.op == Op::input) {
      step.value = step.type.read(inputs[step.input], step.lane);
    } else if (step.op == Op::result) {
      const Known &value = steps_[step.operands[0]].value;
      if (!value) return false;
      step.type.write(result, step.lane, *value);
    } else if (step.op != Op::constant) {
      step.value = step.computed(steps_);
      if (step.value) *step.value &= step.type.mask();
    }
  }
  return true;
}

}  // namespace hipspec::harness
