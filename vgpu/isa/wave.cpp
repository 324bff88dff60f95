#include "isa/wave.h"

#include "isa/host_vectors.h"

namespace vgpu::isa {
namespace {

// These run for every wave that starts. Loops of a known length beat the C library's calls.

struct CopyScalars {
  template <typename Host>
  static void run(const Wave &leader) {
    using Vector = typename Host::Vector;
    constexpr size_t kCount = sizeof leader.sgpr / sizeof(Vector);
    const auto *from = reinterpret_cast<const Vector *>(leader.sgpr.data());
    for (Wave *follower : leader.followers) {
      follower->pc = leader.pc;
      auto *to = reinterpret_cast<Vector *>(follower->sgpr.data());
#pragma GCC unroll 36
      for (size_t i = 0; i < kCount; ++i) to[i] = from[i];
    }
  }
};

struct FillRows {
  template <typename Host>
  static void run(std::span<Row> rows, unsigned lanes, uint32_t word) {
    using Vector = typename Host::Vector;
    Vector words;
    Host::fill(words, word);
    for (unsigned first = 0; first < lanes; first += 32) {
      for (Row &row : rows) {
        auto *to = reinterpret_cast<Vector *>(&row[first]);
#pragma GCC unroll 8
        for (size_t i = 0; i < sizeof(HalfRow) / sizeof(Vector); ++i) to[i] = words;
      }
    }
  }
};

}  // namespace

void Wave::release_followers() {
  static const auto copy = widest<CopyScalars>(CopyScalars::run<Baseline>);
  copy(*this);
  followers = {};
}

void Wave::fill_rows(uint32_t word) {
  static const auto fill = widest<FillRows>(FillRows::run<Baseline>);
  fill(vgpr, size, word);
  if (!agpr.empty()) fill(agpr, size, word);
}

}  // namespace vgpu::isa
