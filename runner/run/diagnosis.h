// Decides whether a variant's known defects explain all that went wrong in it.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "plan/plan.h"
#include "results/format/record.h"

namespace hipspec::run {

// The known defects of each variant that has any.
using DefectsById = std::map<std::string, DefectRules>;

// Those that the target has when it compiles with `compile`. The catalogue is the plan's, or a
// part.
DefectsById defects_on(const results::Target &target, const results::Catalogue &catalogue,
                       const Plan &plan, const Words &compile);

// Leaves in the header only those of its own target.
DefectsById keep_own_defects(results::RunHeader &header, const Plan &plan, const Words &compile);

// The instances for which a known defect foresees a build error.
std::set<const Instance *> known_not_to_build(const DefectsById &defects,
                                              const std::vector<Variant> &variants);

class Diagnosis {
 public:
  Diagnosis() = default;
  Diagnosis(const DefectsById &defects, const std::string &id);

  // A result keeps few failures, and of a buffer only the first element, so each is examined as it
  // comes.
  void examine(const results::Failure &failure);

  // Names the defect in a failing result, or marks it unexplained and puts the evidence first.
  void conclude(results::Result &result);

 private:
  DefectRules defects_;
  const DefectRule *seen_ = nullptr;
  std::optional<results::Failure> unexplained_;
};

// Whether an intermittent defect of any variant describes this as a crash at exit. Such a race may
// strike any process, and its own variant counts as failed whether or not it shows there.
bool is_known_race_at_exit(const DefectsById &defects, const results::Result &ending);

}  // namespace hipspec::run
