#include "run/diagnosis.h"

#include <algorithm>
#include <functional>
#include <unordered_map>

#include "plan/selection.h"

namespace hipspec::run {
namespace {

using results::Outcome;

const DefectRule *defect_with(const DefectRules &defects, std::optional<Outcome> outcome,
                              const std::function<bool(const Symptom &)> &fits) {
  const auto found = std::ranges::find_if(defects, [&](const DefectRule *defect) {
    return (!outcome || std::ranges::count(defect->outcomes, *outcome) > 0) &&
           (defect->symptoms.empty() || std::ranges::any_of(defect->symptoms, fits));
  });
  return found == defects.end() ? nullptr : *found;
}

}  // namespace

DefectsById defects_on(const results::Target &target, const results::Catalogue &catalogue,
                       const Plan &plan, const Words &compile) {
  std::unordered_map<std::string, const Api *> built_as;
  for (Variant &variant : variants_in(plan, "")) {
    built_as.emplace(std::move(variant.id), variant.instance->api);
  }
  DefectsById found;
  results::for_each_variant(catalogue, [&](const auto &, const auto &, const auto &variant) {
    for (const std::string &name : variant.defects) {
      const Words command = compile + built_as.at(variant.id)->compile_flags;
      const DefectRule &defect = *std::ranges::find(plan.defects, name, &DefectRule::name);
      const auto matches = [&](const DefectTarget &one) { return one.matches(target, command); };
      if (std::ranges::any_of(defect.targets, matches)) found[variant.id].push_back(&defect);
    }
  });
  return found;
}

DefectsById keep_own_defects(results::RunHeader &header, const Plan &plan, const Words &compile) {
  const results::Target &target = header.target;
  results::Catalogue &catalogue = header.catalogue;
  const bool is_steered = header.setup && !header.setup->shell.empty();
  const bool is_traced =
      !is_steered &&
      std::ranges::any_of(plan.traced, [&](const TracedStack &stack) { return stack.is(target); });
  for (auto &[name, defect] : catalogue.known_defects) defect.may_be_gone = !is_traced;

  DefectsById own = defects_on(target, catalogue, plan, compile);
  results::for_each_variant(catalogue, [&](const auto &, const auto &, auto &variant) {
    variant.defects.clear();
    const auto found = own.find(variant.id);
    if (found == own.end()) return;
    for (const DefectRule *defect : found->second) variant.defects.push_back(defect->name);
  });
  return own;
}

std::set<const Instance *> known_not_to_build(const DefectsById &defects,
                                              const std::vector<Variant> &variants) {
  std::set<const Instance *> instances;
  for (const Variant &variant : variants) {
    const auto found = defects.find(variant.id);
    if (found == defects.end()) continue;
    for (const DefectRule *defect : found->second) {
      if (std::ranges::count(defect->outcomes, Outcome::kBuildError) > 0)
        instances.insert(variant.instance);
    }
  }
  return instances;
}

bool is_known_race_at_exit(const DefectsById &defects, const results::Result &ending) {
  results::Result earlier = ending;
  earlier.reason = ending.reason.substr(0, ending.reason.find(" at exit"));
  const auto is_of_exit = [&](const Symptom &symptom) {
    return symptom.describes_ending(ending) && !symptom.describes_ending(earlier);
  };
  return ending.outcome == Outcome::kCrash && ending.failures.empty() &&
         std::ranges::any_of(defects, [&](const auto &of_variant) {
           return std::ranges::any_of(of_variant.second, [&](const DefectRule *defect) {
             return defect->intermittent && std::ranges::any_of(defect->symptoms, is_of_exit);
           });
         });
}

Diagnosis::Diagnosis(const DefectsById &defects, const std::string &id) {
  if (const auto found = defects.find(id); found != defects.end()) defects_ = found->second;
}

void Diagnosis::examine(const results::Failure &failure) {
  if (defects_.empty() || unexplained_) return;
  // Whatever its outcome: a defect may go wrong in small ways before it crashes.
  const DefectRule *defect = defect_with(
      defects_, std::nullopt, [&](const Symptom &symptom) { return symptom.describes(failure); });
  if (defect == nullptr) unexplained_ = failure;
  if (seen_ == nullptr) seen_ = defect;
}

void Diagnosis::conclude(results::Result &result) {
  if (defects_.empty() || !results::is_failing(result.outcome)) return;
  for (const results::Failure &failure : result.failures) examine(failure);
  if (result.outcome != Outcome::kFail) {
    seen_ = defect_with(defects_, result.outcome,
                        [&](const Symptom &symptom) { return symptom.describes_ending(result); });
  }
  result.unexplained = unexplained_ || seen_ == nullptr;
  result.known_defect = result.unexplained ? "" : seen_->name;
  if (!unexplained_) return;
  std::erase(result.failures, *unexplained_);
  result.failures.insert(result.failures.begin(), *unexplained_);
}

}  // namespace hipspec::run
