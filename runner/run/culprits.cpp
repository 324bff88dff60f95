#include "run/culprits.h"

#include <algorithm>
#include <map>

#include "run/machine.h"
#include "run/verdicts.h"

namespace hipspec::run {
namespace {

using Suspects = std::vector<Observation *>;

// On a stack where every program crashes at exit, a few say as much as all.
constexpr int kMostUnexpectedCulprits = 3;

Culprits::Variants variants_of(const Suspects &suspects) {
  Culprits::Variants variants;
  for (const Observation *suspect : suspects) variants.push_back(suspect->variant);
  return variants;
}

// The last of the shortest beginning of `suspects` that does the harm; null if all do not.
Observation *first_to_harm(const Suspects &suspects,
                           const std::function<bool(const Suspects &)> &harms) {
  if (suspects.empty() || !harms(suspects)) return nullptr;
  std::ptrdiff_t harmless = 0;
  std::ptrdiff_t harmful = std::ssize(suspects);
  while (harmful - harmless > 1) {
    const std::ptrdiff_t middle = (harmless + harmful) / 2;
    (harms({suspects.begin(), suspects.begin() + middle}) ? harmful : harmless) = middle;
  }
  return suspects[harmful - 1];
}

std::map<std::string, Result> by_id(std::vector<Observation> observations) {
  std::map<std::string, Result> results;
  for (Observation &each : observations) results[each.variant.id] = std::move(each.result);
  return results;
}

bool repeats(const Observation &first, const std::map<std::string, Result> &again) {
  const auto found = again.find(first.variant.id);
  return found != again.end() && found->second.outcome == first.result.outcome;
}

// Whether it was the spec or the stack that kept the memory or changed the state, no rerun can
// tell. But no sequence of sound calls may crash a process.
Result harmed(Result culprit, const Result &victim) {
  const std::string after = victim.id + " after it, and only then";
  if (ran_out_of_memory(victim)) {
    culprit.outcome = Outcome::kInconclusive;
    culprit.reason = "it leaks memory: there is none left for " + after;
  } else if (victim.outcome == Outcome::kCrash) {
    culprit.outcome = Outcome::kCrash;
    culprit.reason = victim.reason + " in " + after;
    culprit.log = victim.log;
  } else {
    culprit.outcome = Outcome::kInconclusive;
    culprit.reason = "it changes its process for good, and so fails " + after +
                     "; undo the change, or give the case `alone: true`";
  }
  culprit.documented_limit = false;
  return culprit;
}

}  // namespace

void Culprits::charge(std::span<Observation> observations) {
  std::vector<Suspects> processes;
  for (Observation &observation : observations) {
    if (processes.empty() || observation.predecessors == 0) processes.emplace_back();
    processes.back().push_back(&observation);
  }
  for (const Suspects &process : processes) {
    if (process.size() == 1) continue;
    charge_harm_to_neighbours(process);
    if (const auto &aftermath = process.back()->aftermath) charge_aftermath(process, *aftermath);
  }
}

void Culprits::charge_harm_to_neighbours(const Suspects &process) {
  Suspects victims(process.begin() + 1, process.end());
  std::erase_if(victims, [&](const Observation *observation) {
    const Result &result = observation->result;
    // A race comes and goes, so reruns could pin it on any neighbour.
    if (result.outcome == Outcome::kFail && verifies_ordering(observation->variant)) return true;
    const bool went_wrong = result.outcome == Outcome::kFail || result.outcome == Outcome::kCrash ||
                            (result.by_machine && ran_out_of_memory(result));
    return !went_wrong || is_expected_(result);
  });
  // Backwards, so that none comes after one that may have harmed it.
  const auto apart = by_id(rerun_(variants_of({victims.rbegin(), victims.rend()})));
  std::erase_if(victims, [&](const Observation *victim) {
    const auto again = apart.find(victim->variant.id);
    // A wild pointer's crash varies with what ran before, and is no evidence against that.
    return again == apart.end() || !is_expected_(again->second) ||
           (again->second.outcome == Outcome::kCrash && victim->result.outcome == Outcome::kCrash);
  });
  if (victims.empty()) return;

  Observation *const first = victims.front();
  Observation *const culprit =
      first_to_harm({process.begin(), std::ranges::find(process, first)}, [&](Suspects before) {
        before.push_back(first);
        return repeats(*first, by_id(rerun_(variants_of(before))));
      });
  if (culprit == nullptr) return;
  // It must do the harm by itself: the last straw, such as a cache that grew, is not to blame.
  Culprits::Variants proof = variants_of(victims);
  proof.insert(proof.begin(), culprit->variant);
  const auto after = by_id(rerun_(proof));
  if (!repeats(*first, after)) return;

  if (!results::is_failing(culprit->result.outcome)) {
    convict(*culprit, harmed(culprit->result, first->result));
  }
  for (Observation *victim : victims) {
    if (repeats(*victim, after)) victim->result = apart.at(victim->variant.id);
  }
}

void Culprits::charge_aftermath(const Suspects &process, const Result &aftermath) {
  Observation &last = *process.back();
  if (aftermath.by_machine) return convict(last, charged_with(last.result, aftermath));

  // Reruns can neither convict nor clear a race, so one that is on record stays out of them.
  Suspects suspects;
  Observation *racing = nullptr;
  for (Observation *observation : process) {
    const bool races = has_race_that_explains(*observation, aftermath);
    if (!races) suspects.push_back(observation);
    if (races && racing == nullptr) racing = observation;
  }

  bool found = false;
  for (int unexpected = 0; unexpected < kMostUnexpectedCulprits;) {
    Observation *const culprit = first_to_harm(
        suspects, [&](const Suspects &some) { return aftermath_of(some).has_value(); });
    if (culprit == nullptr) break;
    const std::optional<Result> alone = aftermath_of({culprit});
    if (!alone) {
      found = false;
      racing = nullptr;
      break;
    }
    convict(*culprit, charged_with(culprit->result, *alone));
    found = true;
    if (!is_expected_(culprit->result)) ++unexpected;
    std::erase(suspects, culprit);
  }
  if (found) return;
  if (racing != nullptr) return convict(*racing, charged_with(racing->result, aftermath));
  if (is_known_race_at_exit(defects_, aftermath)) return;

  Result unplaced = aftermath;
  unplaced.reason += ", after " + counted(process.size(), "variant") + " from " +
                     process.front()->variant.id +
                     " to this one; no rerun could tell which caused it";
  convict(last, charged_with(last.result, unplaced));
}

std::optional<Result> Culprits::aftermath_of(const Suspects &suspects) const {
  for (const Observation &observation : rerun_(variants_of(suspects))) {
    if (observation.aftermath) return observation.aftermath;
  }
  return std::nullopt;
}

bool Culprits::has_race_that_explains(const Observation &observation, Result aftermath) const {
  Diagnosis(defects_, observation.variant.id).conclude(aftermath);
  return !aftermath.known_defect.empty() &&
         std::ranges::any_of(defects_.at(observation.variant.id), [&](const DefectRule *defect) {
           return defect->name == aftermath.known_defect && defect->intermittent;
         });
}

void Culprits::convict(Observation &culprit, Result result) {
  Diagnosis(defects_, culprit.variant.id).conclude(result);
  culprit.result = std::move(result);
  charged_.insert(culprit.variant.id);
}

}  // namespace hipspec::run
