// One pass of a vector instruction over a wave: fetch the sources, run the kernel, write back.
#pragma once

#include "isa/action.h"
#include "isa/scalar/operands.h"
#include "isa/vector/dpp.h"
#include "isa/vector/lanes.h"

namespace vgpu::isa {

// Part of a register.
struct Field {
  u8 offset = 0;
  u8 width = 32;

  bool whole() const { return width == 32; }
  u32 mask() const { return low_ones<u32>(width) << offset; }
};

inline constexpr Field kLowHalf{0, 16};
inline constexpr Field kHighHalf{16, 16};

enum class Place : u8 { kVector, kAccumulator, kScalar, kConstant };

struct Source {
  Place place = Place::kConstant;
  bool modified = false;  // whether any member from `field` on asks for work
  u16 index = 0;
  Type type;  // as it is stored
  u32 constant[2] = {};

  // `place` and `index` in the form that a shortcut reads fastest.
  i32 row_offset = -1;  // in bytes, if it is a vector register
  u32 scalar_index = sreg::kZero;

  Field field;
  bool sign_extend = false;
  bool is_pair = false;  // then `field` becomes the low half, and `second` the high
  Field second;
  u32 clear = 0;       // abs
  u32 flip = 0;        // neg
  bool widen = false;  // from f16 to f32
};

struct Destination {
  enum class Rest : u8 { kZero, kSignExtend, kKeep };  // what becomes of bits outside the field

  Place place = Place::kConstant;  // which here means that there is none
  u16 index = 0;
  Type type;
  u32 row_offset = 0;  // as for a source

  Field field;
  Rest rest = Rest::kZero;
  i8 scale = 0;  // omod, as a power of two
  bool clamp = false;
};

struct Step {
  Kernel sparse = nullptr;
  Kernel dense = nullptr;
  Link::Run shortcut = nullptr;  // if there is a dense kernel
  const Target *target = nullptr;
  u32 variant = 0;
  u32 mode_bits = 0;  // those of the MODE register that matter here
  u8 source_count = 0;
  bool modified = false;  // whether any source or the destination is
  bool uniform = false;   // one lane, whatever EXEC holds
  bool approximate = false;
  bool reads_denormals = false;

  bool writes_bits = false;
  bool writes_exec = false;
  u32 bits_to = sreg::kSink;
  ScalarSource bits_from;

  Source sources[kMaxSources];
  Destination destination;
  std::optional<Dpp> dpp;

  // Derives `modified`, `mode_bits` and the offsets, once the other members are set.
  const Step &sealed();

  Action action() const;

  void operator()(Wave &wave) const;

  // With register numbers moved up. Out of range, a source is v0 and a result is dropped.
  void run_indexed(Wave &wave, const u32 (&source_offsets)[kMaxSources],
                   u32 destination_offset) const;

  bool has_usual_mode(const Wave &wave) const {
    // Round to nearest, keep denormals, no indexing: what the host does unasked.
    constexpr u32 kUsualMode = 0xf << mode::kDenormalShift;
    return ((wave.mode ^ kUsualMode) & mode_bits) == 0;
  }

  // All but the sources and the result.
  Frame start_frame(const Wave &wave, u64 lanes) const {
    Frame frame;
    frame.lanes = lanes;
    frame.bits = bits_from.read<u64>(wave);
    frame.target = target;
    frame.mode = wave.mode;
    frame.variant = variant;
    frame.approximation = wave.approximation;
    return frame;
  }

  void write_bits(Wave &wave, u64 bits) const {
    wave.set_mask(bits_to, bits);
    if (writes_exec) wave.set_exec(bits);
  }
};

// Runs a link's Step without its shortcut.
const Link *run_step(const Link *link, Wave &wave);

// Ends a link's Step after which a wave and its followers have different lane masks.
const Link *part_over_masks(const Link *link, Wave &wave);

}  // namespace vgpu::isa
