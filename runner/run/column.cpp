#include "run/column.h"

#include <algorithm>
#include <set>

#include "compile/suspects.h"
#include "plan/selection.h"
#include "run/culprits.h"
#include "run/spec_errors.h"
#include "run/verdicts.h"

namespace hipspec::run {
namespace {

// A process takes half a second to start, so it must have enough to do; but every thread should.
constexpr std::size_t kFewestPerProcess = 64;
constexpr std::size_t kMostPerProcess = 512;

// Each process takes GPU memory for its context, and the GPU only switches between them.
constexpr int kProcessesPerGpu = 4;

// Each of these first few costs a process, and its spec a compilation.
constexpr std::size_t kAlwaysConfirmedAlone = 16;

// It may measure the GPU's free memory or bring the GPU down, or its threads must run side by side.
bool needs_whole_gpu(const Variant &variant) {
  return runs_alone(variant) || verifies_ordering(variant);
}

// A run that both passed and failed keeps the failure.
Result as_flaky(const Result &first, const Result &rerun) {
  Result result = results::is_failing(first.outcome) ? first : rerun;
  result.flaky = first.outcome == Outcome::kPass || rerun.outcome == Outcome::kPass;
  return result;
}

Result with_alone(Result result, const Result &alone) {
  result.alone = alone.outcome;
  if (!results::is_failing(result.outcome)) {
    result.failures = alone.failures;
    result.reason = alone.reason;
    result.log = alone.log;
    result.known_defect = alone.known_defect;
    result.unexplained = alone.unexplained;
  }
  return result;
}

Result as_mistake_in_spec(Result error) {
  error.outcome = Outcome::kInconclusive;
  error.reason = "the spec is wrong: its own code does not compile: " + error.reason;
  return error;
}

void withhold_unearned_pass(Observation &observation, const results::Target &target) {
  const Case &owner = *observation.variant.instance->owner;
  Result &result = observation.result;
  if (result.outcome != Outcome::kPass || !any_glob_matches(owner.cannot_tell_on, target.arch))
    return;
  result.outcome = Outcome::kInconclusive;
  result.reason = "it held, but could not have failed on this target: " + owner.cannot_tell_why;
  result.documented_limit = true;
}

void mark_undecidable(Result &result, const Result &varied, const std::string &mode) {
  result.reason = "it rests on instructions that hardware only approximates: " +
                  std::string(name_of(result.outcome)) + " with exact results, " +
                  std::string(name_of(varied.outcome)) + " with errors of the kind `" + mode + "`";
  if (result.failures.empty()) result.failures = varied.failures;
  result.outcome = Outcome::kInconclusive;
  result.documented_limit = true;
}

}  // namespace

Column::Column(Session &session, Device device, compile::Builder &builder,
               std::unique_ptr<results::ResultWriter> writer, DefectsById defects)
    : session_(session),
      device_(std::move(device)),
      builder_(builder),
      writer_(std::move(writer)),
      defects_(std::move(defects)),
      slots_(device_.placements.size(),
             device_.target.is_virtual ? session.pool.threads() : kProcessesPerGpu) {}

compile::Order Column::take_on(const Variants &variants, bool is_patient) {
  Variants runnable;
  for (const Variant &variant : variants) {
    if (writer_->has(variant.id)) continue;
    session_.progress.expect(1);
    Result result;
    result.reason = unmet_need(variant.instance->owner->needs, device_.target);
    if (result.reason.empty()) {
      runnable.push_back(variant);
      wanted_[variant.instance].push_back(variant);
      continue;
    }
    result.id = variant.id;
    result.outcome = Outcome::kUnsupported;
    record(std::move(result));
    session_.progress.advance();
  }
  if (!is_patient) patience_.allow_for(runnable.size());
  variants_per_process_ = std::clamp<std::size_t>(runnable.size() / (4 * session_.pool.threads()),
                                                  kFewestPerProcess, kMostPerProcess);
  return {&builder_,
          instances_of(runnable),
          known_not_to_build(defects_, runnable),
          std::bind_front(&Column::on_built, this),
          std::bind_front(&Column::on_rejection_tried, this),
          [this] { return !device_lost_; }};
}

void Column::finish() {
  if (left_out_ == 0 || device_lost_) return;
  session_.progress.say("So many variants hung or crashed on " + device_.target.arch + " that " +
                        counted(left_out_, "other") +
                        " went unjudged. --resume gives each its whole time limit.");
}

void Column::on_built(const std::vector<compile::Batch> &batches) {
  Instances unexpected;
  const auto errors = std::make_shared<Errors>();
  for (const compile::Batch &batch : batches) {
    if (!batch.product.failed()) {
      add_runs(batch);
      continue;
    }
    const Result error = verdict_on_build_error(batch.product);
    for (const Instance *instance : batch.instances) {
      const bool is_known = std::ranges::all_of(wanted_.at(instance), [&](const Variant &variant) {
        return writer_->is_expected(diagnosed(error, variant));
      });
      if (!is_known && only_spec_is_wrong(batch.product.log, *instance)) {
        record_all(*instance, as_mistake_in_spec(error));
      } else if (is_known || !builder_.differs_from_plain(*instance->api)) {
        record_all(*instance, error);
      } else {
        unexpected.push_back(instance);
        errors->emplace(instance, error);
      }
    }
  }
  for (const Instances &spec : compile::group_by_spec(unexpected)) {
    session_.pool.add_urgent([this, spec, errors] { confirm_build_errors(spec, *errors); });
  }
}

// Each of these has failed by itself. What remains to be seen is that plain hipcc fails too, and
// one instance's error says nothing of another's.
void Column::confirm_build_errors(const Instances &instances, const Errors &errors) {
  if (instances.empty()) return;
  const compile::Product alone = builder_.build_alone(instances);
  if (!alone.failed()) return add_runs({instances, alone});
  Instances unconfirmed;
  for (const Instance *instance : instances) {
    const Result &error = errors.at(instance);
    if (instances.size() == 1 || contains(alone.log, error.reason)) {
      record_all(*instance, error);
    } else {
      unconfirmed.push_back(instance);
    }
  }
  if (unconfirmed.size() < instances.size()) return confirm_build_errors(unconfirmed, errors);
  const auto [first, second] = compile::bisect(unconfirmed);
  confirm_build_errors(first, errors);
  confirm_build_errors(second, errors);
}

void Column::on_rejection_tried(const Instance &instance, const compile::Rejection &rejection) {
  Result result = verdict_on_rejection(instance, rejection);
  if (!writer_->is_expected(diagnosed(result, wanted_.at(&instance).front())) &&
      builder_.differs_from_plain(*instance.api)) {
    result =
        verdict_on_rejection(instance, builder_.try_rejected(instance, compile::Method::kPlain));
  }
  record_all(instance, result);
}

void Column::add_runs(const compile::Batch &batch) {
  std::vector<Variants> shares;
  std::map<bool, std::optional<std::size_t>> open_by_memory;
  for (const Instance *instance : batch.instances) {
    for (const Variant &variant : wanted_.at(instance)) {
      std::optional<std::size_t> &open = open_by_memory[verifies_ordering(variant)];
      if (!runs_alone(variant) && open && shares[*open].size() < variants_per_process_) {
        shares[*open].push_back(variant);
        continue;
      }
      if (!runs_alone(variant)) open = shares.size();
      shares.push_back({variant});
    }
  }
  for (const Variants &share : shares) {
    session_.pool.add_urgent([this, batch, share] { run_first(batch, share); });
  }
}

bool Column::is_settled(const Result &result) const {
  return writer_->is_expected(result) && !may_rest_on_approximation(result);
}

// Records the results that are settled.
std::vector<Observation> Column::observe_first(const fs::path &program, const Variants &variants) {
  std::vector<Observation> observed;
  auto began = std::chrono::steady_clock::now();
  run({program, {}, {}, nullptr, &patience_}, variants, [&](Observation observation) {
    const auto now = std::chrono::steady_clock::now();
    const Seconds took = now - std::exchange(began, now);
    if (observation.cut_short) return patience_.lose(observation.variant, took);
    const Result &result = observation.result;
    if (is_settled(result)) {
      record(result);
    } else if (results::is_failing(result.outcome) && !writer_->is_expected(result)) {
      if (!may_rest_on_approximation(result)) announce(result, false);
      if (observation.ended_process) patience_.lose(observation.variant, took);
    }
    observed.push_back(std::move(observation));
    session_.progress.advance();
  });
  left_out_ += variants.size() - observed.size();
  session_.progress.advance(variants.size() - observed.size());
  return observed;
}

void Column::run_first(const compile::Batch &batch, const Variants &variants) {
  const fs::path &program = batch.product.file;
  std::vector<Observation> observed = observe_first(program, variants);
  std::set<std::string> recorded;
  for (const Observation &observation : observed) {
    if (is_settled(observation.result)) recorded.insert(observation.variant.id);
  }
  Culprits culprits(
      std::bind_front(&Column::run_together, this, program),
      [&](const Result &result) { return writer_->is_expected(result); }, defects_);
  culprits.charge(observed);

  std::vector<Observation> unexpected;
  const auto settle = [&](Observation observation) {
    const Result &result = observation.result;
    if (writer_->is_expected(result) || result.outcome == Outcome::kInconclusive) {
      record(std::move(observation.result));
    } else {
      unexpected.push_back(std::move(observation));
    }
  };

  std::vector<Observation> approximate;
  for (Observation &observation : observed) {
    if (culprits.has_charged(observation.variant.id)) {
      record(std::move(observation.result));  // It may replace a line.
    } else if (may_rest_on_approximation(observation.result)) {
      approximate.push_back(std::move(observation));
    } else if (!recorded.contains(observation.variant.id)) {
      settle(std::move(observation));
    }
  }
  vary_approximations(program, approximate);
  for (Observation &observation : approximate) settle(std::move(observation));

  std::map<std::string, std::vector<Observation>> by_source;
  for (Observation &observation : confirm_together(batch, std::move(unexpected))) {
    by_source[observation.variant.instance->api->source].push_back(std::move(observation));
  }
  for (const auto &[source, observations] : by_source) {
    session_.pool.add_urgent([this, batch, first = observations] { confirm_spec(batch, first); });
  }
}

bool Column::may_rest_on_approximation(const Result &result) const {
  return device_.target.is_virtual && result.approximate &&
         (result.outcome == Outcome::kFail ||
          (result.outcome == Outcome::kPass && session_.plan.catalogue.level == "full"));
}

void Column::vary_approximations(const fs::path &program, std::vector<Observation> &observations) {
  std::map<std::string, Result *> unchanged;
  for (Observation &observation : observations) {
    unchanged[observation.variant.id] = &observation.result;
  }
  Variants changed;
  std::map<std::string, std::pair<Result *, Result>> undecidable;
  for (const std::string mode : {"up", "down", "random"}) {
    Variants variants;
    for (const Observation &observation : observations) {
      if (unchanged.contains(observation.variant.id)) variants.push_back(observation.variant);
    }
    run({program, {}, {{"HIPSPEC_VGPU_APPROXIMATION", mode}}}, variants,
        [&](const Observation &varied) {
          Result *exact = unchanged.at(varied.variant.id);
          if (varied.result.by_machine) {
            *exact = varied.result;
            unchanged.erase(varied.variant.id);
            return;
          }
          if ((exact->outcome == Outcome::kPass) == (varied.result.outcome == Outcome::kPass))
            return;
          unchanged.erase(varied.variant.id);
          changed.push_back(varied.variant);
          auto &[original, verdict] = undecidable[varied.variant.id] = {exact, *exact};
          mark_undecidable(verdict, varied.result, mode);
        });
  }
  // The control: a variant that is merely flaky must not hide behind the approximations.
  run({program, {}, {}}, changed, [&](const Observation &control) {
    auto &[original, verdict] = undecidable.at(control.variant.id);
    const bool repeats = control.result.outcome == original->outcome;
    *original = repeats ? verdict : as_flaky(*original, control.result);
  });
}

// Where failures abound, those stand that the unit's plain build repeats value for value, in the
// opposite order and without the variants that passed. Returns the others.
std::vector<Observation> Column::confirm_together(const compile::Batch &batch,
                                                  std::vector<Observation> observations) {
  if ((doubted_ += observations.size()) <= kAlwaysConfirmedAlone) return observations;
  Variants backwards;
  for (const Observation &first : observations) {
    if (first.result.outcome == Outcome::kFail && !first.result.flaky && !first.ended_process) {
      backwards.insert(backwards.begin(), first.variant);
    }
  }
  if (backwards.size() < 2) return observations;
  const compile::Product plain = builder_.differs_from_plain(*backwards.front().instance->api)
                                     ? builder_.build_alone(batch.instances)
                                     : batch.product;
  if (plain.failed()) return observations;
  for (const Observation &again : run_together(plain.file, backwards)) {
    const auto first = std::ranges::find(observations, again.variant.id,
                                         [](const Observation &each) { return each.variant.id; });
    if (again.result.failures != first->result.failures) continue;
    record(std::move(first->result));
    observations.erase(first);
  }
  return observations;
}

void Column::confirm_spec(const compile::Batch &batch,
                          const std::vector<Observation> &observations) {
  if (device_lost_) return;
  const std::string &source = observations.front().variant.instance->api->source;
  Instances of_spec = batch.instances;
  std::erase_if(of_spec, [&](const Instance *other) { return other->api->source != source; });
  const compile::Product alone =
      builder_.can_compile() ? builder_.build_alone(of_spec) : batch.product;
  for (const Observation &first : observations) {
    session_.pool.add_urgent([this, first, batch, alone] { confirm(first, batch, alone); });
  }
}

// Most failures repeat when built alone, and then one process settles it.
void Column::confirm(const Observation &first, const compile::Batch &batch,
                     const compile::Product &alone) {
  const fs::path &program = batch.product.file;
  if (first.result.flaky) return record(first.result);
  // A hang has had its whole limit once.
  const bool is_hasty = first.result.outcome == Outcome::kTimeout && patience_.is_spent();
  const std::optional<Result> second = alone.failed()
                                           ? diagnosed(verdict_on_build_error(alone), first.variant)
                                           : run_alone(alone.file, first.variant, is_hasty);
  if (!second) return;
  if (second->outcome == first.result.outcome || second->by_machine) return record(first.result);

  const std::optional<Result> rerun =
      alone.file == program ? second : run_alone(program, first.variant);
  if (!rerun) return;
  const bool repeats = rerun->outcome == first.result.outcome;
  if (!repeats && is_known_race_at_exit(defects_, first.result)) return record(*rerun);
  if (!repeats) return record(as_flaky(first.result, *rerun));
  const bool is_our_doing =
      second->outcome == Outcome::kPass && passes_plainly(first.variant, batch);
  record(is_our_doing ? *second : with_alone(first.result, *second));
}

// Beside the same neighbours. If so, it failed through the fast method, which no user's build has.
bool Column::passes_plainly(const Variant &variant, const compile::Batch &batch) {
  if (!builder_.differs_from_plain(*variant.instance->api)) return false;
  const compile::Product plain = builder_.build_alone(batch.instances);
  const std::optional<Result> result =
      plain.failed() ? std::nullopt : run_alone(plain.file, variant);
  return result && result->outcome == Outcome::kPass;
}

// Once the device is lost nothing more is observed, since every variant would fail.
void Column::run(Trial trial, const Variants &variants,
                 const std::function<void(Observation)> &observe) {
  if (variants.empty()) return;
  const GpuSlots::Claim claim(
      slots_, !device_.target.is_virtual && std::ranges::any_of(variants, needs_whole_gpu));
  if (device_lost_) return;
  const Environment &placement = device_.placements[claim.gpu()];
  trial.defects = &defects_;
  trial.environment.insert(placement.begin(), placement.end());

  session_.launcher.run(trial, variants, [&](Observation observation) {
    if (device_lost_) return false;
    withhold_unearned_pass(observation, device_.target);
    // A virtual GPU ends with its process.
    if (device_.target.is_virtual || !observation.ended_process ||
        answers(session_.toolchain, placement, session_.launcher.limit())) {
      observe(std::move(observation));
      return true;
    }
    if (!device_lost_.exchange(true)) {
      session_.progress.say("The " + device_.target.arch + " no longer answers after " +
                            observation.variant.id +
                            ", so its run stops. Reset the GPU, then go on with --resume.");
      record(std::move(observation.result));
    }
    return false;
  });
}

std::vector<Observation> Column::run_together(const fs::path &program, const Variants &variants) {
  std::vector<Observation> observed;
  run({program, {}, {}}, variants, [&](Observation each) { observed.push_back(std::move(each)); });
  return observed;
}

std::optional<Result> Column::run_alone(const fs::path &program, const Variant &variant,
                                        bool is_hasty) {
  std::optional<Result> result;
  run({program, {}, {}, nullptr, nullptr, is_hasty}, {variant},
      [&](const Observation &observation) { result = observation.result; });
  return result;
}

// For what a build gave; the launcher diagnoses what it runs.
Result Column::diagnosed(Result result, const Variant &variant) const {
  result.id = variant.id;
  Diagnosis(defects_, variant.id).conclude(result);
  return result;
}

// A failure is shown at first sight, since its reruns may take long, and taken back if they clear
// it.
void Column::announce(const Result &result, bool is_expected) {
  const std::scoped_lock lock(mutex_);
  if (is_expected ? announced_.erase(result.id) == 0 : !announced_.insert(result.id).second) return;
  const std::string line = std::string(name_of(result.outcome)) + " on " +
                           (device_.target.is_virtual ? "virtual " : "") + device_.target.arch +
                           ": " + result.id;
  if (is_expected) return session_.progress.take_back(line + ", which reruns have cleared");
  session_.progress.report_unexpected(line);
}

void Column::record(Result result) {
  announce(result, writer_->is_expected(result));
  writer_->append(std::move(result));
}

void Column::record_all(const Instance &instance, const Result &result) {
  for (const Variant &variant : wanted_.at(&instance)) record(diagnosed(result, variant));
  session_.progress.advance(wanted_.at(&instance).size());
}

}  // namespace hipspec::run
