#include "audit/audit.h"

#include <algorithm>
#include <limits>
#include <map>
#include <mutex>

#include "audit/findings.h"
#include "audit/sabotage.h"
#include "compile/schedule.h"
#include "plan/selection.h"
#include "run/session.h"

namespace hipspec::audit {
namespace {

using Variants = std::vector<Variant>;

// Why a case cannot be audited on this target, if that is known without building it.
std::string obstacle_to(const Case &owner, const results::Target &target) {
  if (owner.is_rejected()) return "it must not compile, so nothing runs";
  if (const std::string need = unmet_need(owner.needs, target); !need.empty()) {
    return "unsupported: " + need;
  }
  if (any_glob_matches(owner.cannot_tell_on, target.arch)) {
    return "it cannot fail on this target: " + owner.cannot_tell_why;
  }
  return "";
}

std::string describe(const run::Result &result) {
  const std::string outcome = "its outcome is `" + std::string(name_of(result.outcome)) + "`";
  if (result.reason.empty()) return outcome;
  return outcome + ": " + result.reason.substr(0, result.reason.find('\n'));
}

// Removes up to `count` variants, evenly spaced, and returns them.
Variants take_spread(Variants &variants, std::size_t count) {
  const std::size_t step = std::max<std::size_t>(1, variants.size() / count);
  Variants taken;
  Variants left;
  for (std::size_t i = 0; i < variants.size(); ++i) {
    (i % step == step / 2 && taken.size() < count ? taken : left).push_back(variants[i]);
  }
  variants = std::move(left);
  return taken;
}

class Audit {
 public:
  Audit(run::Session &session, run::Device device)
      : session_(session), device_(std::move(device)) {}

  // Most cases notice with their first variant, and then the others need not run at all.
  Findings carry_out() {
    list_mutants(build_programs());
    for (const std::size_t count : {1UL, 4UL, std::numeric_limits<std::size_t>::max()}) {
      try_round(count);
    }
    return {device_.target, std::move(mutants_), std::move(cases_)};
  }

 private:
  // What a round asks of one program.
  struct Round {
    std::map<std::string, Variant> variants;
    std::map<std::pair<const Sabotage *, const Api *>, std::map<std::string, Mutant *>> trials;
  };

  // Returns the variants that have a program.
  Variants build_programs() {
    Variants variants = session_.variants();
    std::erase_if(variants, [&](const Variant &variant) {
      CaseRecord &record = cases_[case_of(variant)];
      record.obstacle = obstacle_to(*variant.instance->owner, device_.target);
      return !record.obstacle.empty();
    });
    const auto on_built = [&](const std::vector<compile::Batch> &batches) {
      const std::scoped_lock lock(mutex_);
      for (const compile::Batch &batch : batches) {
        for (const Instance *instance : batch.instances) programs_[instance] = batch.product.file;
        session_.progress.advance(batch.instances.size());
      }
    };
    const std::vector<compile::Order> orders{{&session_.builder_for(device_.target.arch),
                                              instances_of(variants),
                                              session_.doubtful_on(device_.target),
                                              on_built,
                                              {}}};
    session_.progress.expect(orders[0].instances.size());
    compile::schedule(orders, session_.pool);
    session_.work();
    std::erase_if(variants, [&](const Variant &variant) {
      if (!programs_[variant.instance].empty()) return false;
      cases_.at(case_of(variant)).obstacle = "it does not build";
      return true;
    });
    return variants;
  }

  void list_mutants(const Variants &variants) {
    for (const Sabotage &sabotage : sabotages()) {
      std::map<std::string, Variants> by_subject;
      for (const Variant &variant : variants) {
        if (std::ranges::count(variant.instance->owner->sabotages, sabotage.name) == 0) continue;
        by_subject[sabotage.subject_of(variant)].push_back(variant);
      }
      for (auto &[subject, own] : by_subject)
        mutants_.push_back({&sabotage, subject, own.front().instance->api->name, std::move(own)});
    }
  }

  void try_round(std::size_t variants_per_mutant) {
    std::map<fs::path, Round> rounds;
    for (Mutant &mutant : mutants_) {
      if (mutant.noticed) continue;
      if (mutant.sabotage->needs_virtual_gpu() && !device_.target.is_virtual) continue;
      const bool is_per_api = mutant.sabotage->agent == Sabotage::Agent::kInterposer;
      for (const Variant &variant : take_spread(mutant.untried, variants_per_mutant)) {
        Round &round = rounds[programs_.at(variant.instance)];
        round.variants[variant.id] = variant;
        const Api *api = is_per_api ? variant.instance->api : nullptr;
        round.trials[{mutant.sabotage, api}][variant.id] = &mutant;
        session_.progress.expect(1);
      }
    }
    for (const auto &entry : rounds) {
      session_.pool.add([&] { run_round(entry.first, entry.second); });
    }
    session_.work();
  }

  // Failing under sabotage means something only for a variant that passes without it.
  void run_round(const fs::path &program, const Round &round) {
    const run::Trial honest{program, {}, device_.placements.front()};
    Variants unknown;
    for (const auto &[id, variant] : round.variants) {
      const std::scoped_lock lock(mutex_);
      if (!passes_.contains(id)) unknown.push_back(variant);
    }
    session_.launcher.run(honest, unknown, [&](const run::Observation &observation) {
      const std::scoped_lock lock(mutex_);
      const bool passes = observation.result.outcome == run::Outcome::kPass;
      passes_[observation.variant.id] = passes;
      CaseRecord &record = cases_.at(case_of(observation.variant));
      record.passes |= passes;
      if (!passes) record.obstacle = describe(observation.result);
      return true;
    });

    for (const auto &[key, mutants] : round.trials) {
      Variants passing;
      for (const auto &[id, mutant] : mutants) {
        const std::scoped_lock lock(mutex_);
        if (passes_.at(id) && !mutant->noticed) passing.push_back(round.variants.at(id));
      }
      if (!passing.empty()) {
        const run::Trial trial = key.first->applied_to(honest, *passing.front().instance->api);
        session_.launcher.run(trial, passing, std::bind_front(&Audit::record, this, mutants));
      }
      session_.progress.advance(mutants.size());
    }
  }

  bool record(const std::map<std::string, Mutant *> &mutants, const run::Observation &observation) {
    const std::scoped_lock lock(mutex_);
    Mutant &mutant = *mutants.at(observation.variant.id);
    mutant.tried = true;
    // Only the agent knows whether it found anything to break.
    if (!observation.sabotaged) return true;
    const bool passes = observation.result.outcome == run::Outcome::kPass;
    const bool fails = results::is_failing(observation.result.outcome);
    mutant.unnoticed |= passes;
    mutant.noticed |= fails;
    cases_.at(case_of(observation.variant)).sabotaged |= passes || fails;
    return true;
  }

  run::Session &session_;
  const run::Device device_;
  std::vector<Mutant> mutants_;

  std::mutex mutex_;
  std::map<const Instance *, fs::path> programs_;
  std::map<std::string, bool> passes_;
  std::map<std::string, CaseRecord> cases_;
};

}  // namespace

int audit_command(const run::SessionOptions &options) {
  std::vector<Findings> findings;
  run::Session session(options, "steps of the audit");
  std::vector<run::Device> devices = session.take_devices();
  if (options.archs.empty()) devices.resize(1);
  for (const run::Device &device : devices) {
    findings.push_back(Audit(session, device).carry_out());
  }
  session.finish();

  bool sound = true;
  for (const Findings &each : findings) sound = print_findings(each) && sound;
  return sound ? 0 : 1;
}

}  // namespace hipspec::audit
