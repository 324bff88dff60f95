// Runs variants in a test program, and makes an outcome of whatever happens to each.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "compile/store.h"
#include "plan/plan.h"
#include "plan/toolchain.h"
#include "results/format/record.h"
#include "run/diagnosis.h"
#include "run/patience.h"

namespace hipspec::run {

using results::Outcome;
using results::Result;

struct Observation {
  Variant variant;
  Result result;
  bool ended_process = false;
  bool sabotaged = false;
  std::size_t predecessors = 0;  // How many variants its process had run before it.
  // The process ended badly after this verdict. Without predecessors, `result` already says so.
  std::optional<Result> aftermath = {};
  bool cut_short = false;  // It had less than its whole limit, so `result` is no verdict.
};

// Returns false to abandon the variants that have not run.
using Observer = std::function<bool(Observation)>;

struct Trial {
  fs::path program;
  Words options;
  Environment environment;
  const DefectsById *defects = nullptr;  // Which failures are then diagnosed by.
  const Patience *patience = nullptr;    // Once it is spent, some variants go unobserved.
  bool is_hasty = false;                 // As if it were spent, but every variant is observed.
};

class Launcher {
 public:
  // `limit` is for each variant.
  Launcher(const Toolchain &toolchain, const compile::Store &store, std::string level,
           Seconds limit)
      : toolchain_(toolchain), store_(store), level_(std::move(level)), limit_(limit) {}

  // Observes each variant once, in order. A process that dies is replaced by a new one, and a case
  // with an `outcome` gets one for each variant.
  void run(const Trial &trial, std::span<const Variant> variants, const Observer &observe) const;

  [[nodiscard]] Seconds limit() const { return limit_; }

 private:
  const Toolchain &toolchain_;
  const compile::Store &store_;
  const std::string level_;
  const Seconds limit_;
};

}  // namespace hipspec::run
