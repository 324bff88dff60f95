// For calls that a long-lived program repeats without end.
#pragma once

#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstdint>

#include "hipspec/checks.hpp"
#include "hipspec/leaks.hpp"

namespace hipspec {

// The bytes that each call of `action` keeps for good, or 0 if they are few. Little work is queued
// at a time.
template <class Action>
std::int64_t bytes_kept_by(int calls, Action action) {
  const auto round = [&] {
    for (int left = calls - 1; left >= 0; --left) {
      action();
      if (left % 8 == 0) harness::require(hipDeviceSynchronize(), "wait for repeated work");
    }
  };
  const auto by_each_call = [&](const harness::Footprint &grown) -> std::int64_t {
    constexpr std::int64_t few_a_call = 64, few_pages = 256 << 10;
    // A pool's first use only makes pages resident, and a freed range may stay mapped.
    const std::int64_t pages = std::min(grown.mapped, grown.resident);
    const std::int64_t kept = std::max({grown.heap, grown.device, pages >= few_pages ? pages : 0});
    return kept / calls < few_a_call ? 0 : kept / calls;
  };
  return by_each_call(harness::steady_growth(
      round, [&](const harness::Footprint &grown) { return by_each_call(grown) == 0; }));
}

}  // namespace hipspec
