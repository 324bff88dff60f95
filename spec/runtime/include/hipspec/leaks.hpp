// For the specs of functions whose only effect is to release something.
#pragma once

#include <cstdint>
#include <vector>

#include "hipspec/checks.hpp"
#include "hipspec/footprint.hpp"

namespace hipspec {

// Makes `count` objects and releases them, several times over. A runtime may cache what it is given
// back, so only a heap that keeps most of every round counts as a leak.
template <class Make, class Release>
void expect_released(int count, Make make, Release release) {
  constexpr std::int64_t noise = 2048;
  std::vector<decltype(make())> made(count);
  bool released = false;
  for (int round = 0; round < 3; ++round) {
    const std::int64_t before = heap_in_use();
    for (auto &object : made) object = make();
    const std::int64_t held = heap_in_use() - before;
    for (auto &object : made) release(object);
    harness::wait_for_releases();
    released = released || heap_in_use() - before <= held * 3 / 4 + noise;
  }
  expect(released);
}

// Repeats something in rounds of `count`. It may not leave an open file, or 100 bytes, each time.
template <class Use>
void expect_no_growth(int count, Use use) {
  const harness::Footprint kept = harness::steady_growth(
      [&] {
        for (int k = 0; k < count; ++k) use();
      },
      [&](const harness::Footprint &grown) {
        return grown.heap / count < 100 && grown.files < count;
      });
  const std::int64_t bytes_kept = kept.heap, files_kept = kept.files;
  expect(bytes_kept / count < 100);
  expect(files_kept < count);
}

}  // namespace hipspec
