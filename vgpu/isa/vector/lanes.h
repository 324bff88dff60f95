// The loop over lanes. It turns a lambda that computes one lane into kernels that compute a wave.
#pragma once

#include <utility>

#include "isa/floats.h"
#include "isa/host_vectors.h"
#include "isa/operand_type.h"
#include "isa/target.h"
#include "isa/wave.h"

namespace vgpu::isa {

inline constexpr unsigned kMaxSources = 3;

// What a kernel works on. Operand modifiers are applied before and after it.
struct Frame {
  struct Source {
    const u32 *low, *high;
    u32 spread;  // lane i reads element i & spread: 0 if all lanes read the same
  };
  Source sources[kMaxSources];
  u32 *low, *high;  // the result
  u64 lanes;        // those to compute
  u64 bits;         // the lane mask that is an operand, if there is one
  const Target *target;
  u32 mode;
  u32 variant;
  Approximation approximation;
};

// Returns the lane mask that the instruction produces, if it does.
using Kernel = u64 (*)(const Frame &);

// Besides numbers, a lambda may take these. Bit and Lane come last.

enum Bit : u32 {};  // the lane's bit in a mask such as VCC

struct Lane {
  unsigned id;
  const Frame &frame;
};

struct Mixed {  // see Type::kMixed
  f32 value;
};

// 64 bits as the registers hold them, for arithmetic that vectorises better so.
template <typename High>
struct Words {
  u32 low;
  High high;
};

struct HalfPair {
  u16 low, high;
};

struct Pair {
  u16 low, high;
};

// And besides a number, it may return a bool for a lane mask, or both.
template <typename T>
struct WithBit {
  T value;
  bool bit;
};

template <>
inline constexpr Type kTypeOf<f16>{Type::kFloat, 16};
template <>
inline constexpr Type kTypeOf<Mixed>{Type::kMixed, 32};
template <>
inline constexpr Type kTypeOf<HalfPair>{Type::kHalfPair, 32};
template <>
inline constexpr Type kTypeOf<Pair>{Type::kPair, 32};
template <typename High>
inline constexpr Type kTypeOf<Words<High>>{kTypeOf<High>.kind, 64};
template <>
inline constexpr Type kTypeOf<Bit>{};
template <>
inline constexpr Type kTypeOf<Lane>{};
template <>
inline constexpr Type kTypeOf<bool>{};
template <typename T>
inline constexpr Type kTypeOf<WithBit<T>> = kTypeOf<T>;

template <typename T>
inline constexpr bool kHasBit = std::is_same_v<T, bool>;
template <typename T>
inline constexpr bool kHasBit<WithBit<T>> = true;

// The two bits that hold a mode for floats of this width, within four that start at `shift`.
constexpr unsigned mode_position(unsigned shift, unsigned float_bits) {
  return shift + (float_bits == 32 ? 0 : 2);
}

constexpr Rounding rounding_of(u32 mode, unsigned float_bits) {
  return static_cast<Rounding>(mode >> mode_position(mode::kRoundShift, float_bits) & 3);
}

namespace lanes {

template <typename T>
inline constexpr bool kIsWords = std::is_class_v<T> &&kTypeOf<T>.bits == 64;

// Lane `first + i`. A dense kernel has 32 copies of a source that all lanes share.
template <typename T, size_t kIndex, bool kDense>
T load(const Frame &frame, size_t first, size_t i, bool bit) {
  if constexpr (std::is_same_v<T, Bit>) {
    return Bit{bit};
  } else if constexpr (std::is_same_v<T, Lane>) {
    return {static_cast<unsigned>(first + i), frame};
  } else {
    const Frame::Source &source = frame.sources[kIndex];
    const size_t at = kDense ? (first & source.spread) + i : i & source.spread;
    if constexpr (std::is_same_v<T, f16>) {
      return from_half(source.low[at]);
    } else if constexpr (kIsWords<T>) {
      return {source.low[at], static_cast<decltype(T::high)>(source.high[at])};
    } else if constexpr (sizeof(T) == 8) {
      return std::bit_cast<T>(join(source.low[at], source.high[at]));
    } else if constexpr (sizeof(T) == 4) {
      return std::bit_cast<T>(source.low[at]);
    } else {
      return static_cast<T>(source.low[at]);
    }
  }
}

template <typename T>
auto encode(T value, u32 mode) {
  if constexpr (std::is_same_v<T, f16>) {
    return u32{to_half(value, rounding_of(mode, 16), mode & mode::kFp16Overflow)};
  } else if constexpr (sizeof(T) >= 4) {
    return std::bit_cast<std::conditional_t<sizeof(T) == 8, u64, u32>>(value);
  } else {
    return u32{static_cast<std::make_unsigned_t<T>>(value)};
  }
}

// Returns the result's bit.
template <typename T>
bool store(T result, u32 mode, u32 *low, u32 *high, size_t lane) {
  if constexpr (std::is_same_v<T, bool>) {
    return result;
  } else if constexpr (kHasBit<T>) {
    store(result.value, mode, low, high, lane);
    return result.bit;
  } else if constexpr (kIsWords<T>) {
    low[lane] = result.low;
    high[lane] = result.high;
  } else {
    const auto bits = encode(result, mode);
    low[lane] = static_cast<u32>(bits);
    if constexpr (sizeof bits == 8) high[lane] = static_cast<u32>(bits >> 32);
  }
  return false;
}

template <typename Function, typename Indices, typename... Parameters>
struct Loops;

template <typename Function, size_t... kIndex, typename... Parameters>
struct Loops<Function, std::index_sequence<kIndex...>, Parameters...> {
  // Visits only the active lanes.
  static u64 sparse(const Frame &frame) {
    u64 bits = 0;
    for (u64 left = frame.lanes; left != 0; left &= left - 1) {
      const unsigned lane = std::countr_zero(left);
      const bool bit = frame.bits >> lane & 1;
      const auto result = Function{}(load<Parameters, kIndex, false>(frame, 0, lane, bit)...);
      bits |= u64{store(result, frame.mode, frame.low, frame.high, lane)} << lane;
    }
    return bits;
  }

  // Computes the first 32 lanes, active or not, and the other 32 if any is active, with the host's
  // vector instructions.
  [[gnu::flatten, VGPU_AVX2]] static u64 dense(const Frame &frame) {
    const u32 bits = half<Avx2>(frame, 0, frame.bits, frame.low, frame.high);
    if (frame.lanes >> 32 == 0) return bits;
    return join(bits, half<Avx2>(frame, 32, frame.bits >> 32, frame.low + 32, frame.high + 32));
  }

  // The 32 lanes from `first` on. The other arguments are for those alone.
  template <typename Host>
  static u32 half(const Frame &frame, size_t first, u32 bits_in, u32 *low, u32 *high) {
    HalfRow bits_out;
#pragma GCC ivdep
#pragma GCC unroll 4
    for (size_t i = 0; i < 32; ++i) {
      const bool bit = (bits_in & kLaneBit[i]) == kLaneBit[i];
      const auto result = Function{}(load<Parameters, kIndex, true>(frame, first, i, bit)...);
      bits_out[i] = 0U - store(result, frame.mode, low, high, i);
    }
    return kHasBit<std::invoke_result_t<Function, Parameters...>> ? Host::top_bits(bits_out) : 0;
  }
};

}  // namespace lanes
}  // namespace vgpu::isa
