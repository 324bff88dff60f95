// A Step that has no modifiers, compiled together with its kernel: most of what a program runs.
#pragma once

#include "isa/vector/step.h"

namespace vgpu::isa {

// 32 lanes of one register, in a form that the compiler keeps in the host's. A loop over the parts
// would make it keep them in memory.
template <typename Host,
          typename = std::make_index_sequence<sizeof(HalfRow) / sizeof(typename Host::Vector)>>
struct Held;

template <typename Host, size_t... kPart>
struct Held<Host, std::index_sequence<kPart...>> {
  using Vector = typename Host::Vector;
  Vector parts[sizeof...(kPart)];

  void load(const u32 *words) {
    ((parts[kPart] = reinterpret_cast<const Vector *>(words)[kPart]), ...);
  }
  void fill(u32 word) { (Host::fill(parts[kPart], word), ...); }
  void store(u32 *words) const { ((reinterpret_cast<Vector *>(words)[kPart] = parts[kPart]), ...); }

  // Takes the lanes that are not in `lanes` from `others`.
  void merge(u32 lanes, const u32 *others) {
    Held bits, old, all;
    all.fill(lanes);
    bits.load(kLaneBit.data());
    old.load(others);
    ((parts[kPart] = (bits.parts[kPart] & all.parts[kPart]) != 0 ? parts[kPart] : old.parts[kPart]),
     ...);
  }
};

// Its state is a Step. Without `kWritesBits`, a carry that goes nowhere is not computed.
template <typename Loops, bool kWritesBits, typename Result, typename... Parameters>
class Shortcut {
 public:
  template <typename Host>
  static const Link *run(const Link *link, Wave &wave) {
    const Step &step = link->state_as<Step>();
    if (!step.has_usual_mode(wave)) [[unlikely]]
      return run_step(link, wave);
    u64 in_any = 0;
    u64 in_all = ~u64{0};
    Wave *each = &wave;
    for (auto next = wave.followers.begin();; each = *next++) {
      u64 bits = half<Host>(step, wave, each->vgpr.data(), 0, Sources{});
      if (wave.size == 64)
        bits = join(bits, half<Host>(step, wave, each->vgpr.data(), 32, Sources{}));
      if constexpr (kWritesBits) each->produced_mask = bits;
      in_any |= bits;
      in_all &= bits;
      if (next == wave.followers.end()) break;
    }
    if constexpr (kWritesBits) {
      if (in_any != in_all) [[unlikely]]
        return part_over_masks(link, wave);
      step.write_bits(wave, in_any);
    }
    return link->go_on(wave);
  }

 private:
  static constexpr Type kTypes[] = {kTypeOf<Parameters>...};
  using Sources = std::make_index_sequence<((kTypeOf<Parameters>.bits != 0) + ...)>;

  template <typename Host>
  struct Fetched {
    Held<Host> low, high;  // the same, if the source is one register
  };

  static Row *row_at(Row *vgpr, size_t offset) {
    return reinterpret_cast<Row *>(reinterpret_cast<std::byte *>(vgpr) + offset);
  }

  // Computes 32 lanes of `vgpr` with the scalar registers of `wave`.
  template <typename Host, size_t... kSource>
  static u32 half(const Step &step, const Wave &wave, Row *vgpr, size_t first,
                  std::index_sequence<kSource...>) {
    const u32 lanes = wave.sgpr[sreg::kExec + first / 32];
    Fetched<Host> fetched[sizeof...(kSource)];
    (fetch(fetched[kSource], step.sources[kSource], kTypes[kSource], wave, vgpr, first), ...);

    // The kernel sees arrays, which the compiler then does away with.
    HalfRow lows[sizeof...(kSource)], highs[sizeof...(kSource)], low, high;
    Frame frame = step.start_frame(wave, lanes);
    (fetched[kSource].low.store(lows[kSource].data()), ...);
    (fetched[kSource].high.store(highs[kSource].data()), ...);
    ((frame.sources[kSource] = {lows[kSource].data(), highs[kSource].data(), 0}), ...);
    const u32 bits = Loops::template half<Host>(
        frame, first, step.bits_from.read_word(wave, first != 0), low.data(), high.data());

    if constexpr (kTypeOf<Result>.bits != 0) {
      constexpr bool kWide = kTypeOf<Result>.bits == 64;
      Row *rows = row_at(vgpr, step.destination.row_offset);
      Fetched<Host> result;
      result.low.load(low.data());
      if (kWide) result.high.load(high.data());
      if (lanes != UINT32_MAX) [[unlikely]] {
        result.low.merge(lanes, &rows[0][first]);
        if (kWide) result.high.merge(lanes, &rows[1][first]);
      }
      result.low.store(&rows[0][first]);
      if (kWide) result.high.store(&rows[1][first]);
    }
    return bits & lanes;
  }

  template <typename Host>
  static void fetch(Fetched<Host> &fetched, const Source &source, Type type, const Wave &wave,
                    Row *vgpr, size_t first) {
    const size_t last = type.registers() - 1;
    if (source.row_offset >= 0) {
      const Row *rows = row_at(vgpr, source.row_offset);
      fetched.low.load(&rows[0][first]);
      fetched.high.load(&rows[last][first]);
    } else {
      fetched.low.fill(wave.sgpr[source.scalar_index] | source.constant[0]);
      fetched.high.fill(wave.sgpr[source.scalar_index + last] | source.constant[last]);
    }
  }
};

}  // namespace vgpu::isa
