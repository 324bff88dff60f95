#include "run/trial.h"

#include <algorithm>
#include <optional>

#include "run/machine.h"
#include "run/messages.h"
#include "run/verdicts.h"
#include "system/error.h"

namespace hipspec::run {
namespace {

constexpr std::size_t kOutputBytes = 2000;
constexpr std::size_t kNoiseBytes = 80;
constexpr std::size_t kMostFailures = 8;

// Once patience is spent. Nearly every sound variant needs far less.
constexpr int kHastyShareOfLimit = 30;
const char *const kHastyBudget = "5000000";

// Follows one process through the variants that it was given. A variant is observed once the next
// has started or the process has ended, since until then it may still bring the process down.
class Watcher {
 public:
  Watcher(Process &process, const fs::path &folder, std::span<const Variant> variants,
          const DefectsById &defects, const Observer &observe)
      : process_(process),
        folder_(folder),
        variants_(variants),
        defects_(defects),
        observe_(observe),
        now_{{defects, variants.front().id}} {}

  // Returns how many variants it has observed, which is at least one; nothing if told to stop.
  std::optional<std::size_t> watch() {
    const Ending ending = process_.wait([&](std::string_view line) { on_line(line); });
    // A program that cannot even start is charged to its first variant, so that the run goes on.
    if (!abandoned_) finish(ending);
    if (abandoned_) return std::nullopt;
    return observed_;
  }

 private:
  // What is known of the variant that is running.
  struct Current {
    Diagnosis diagnosis;
    Account account = {};
    bool approximate = false;
    bool sabotaged = false;
    bool broke_device = false;
    std::optional<Event> stop = {};  // From the virtual GPU, which then ends the process.
    bool stopped_late = false;       // After its verdict.
    std::optional<std::string> noise = {};
  };

  void on_line(std::string_view line) {
    if (abandoned_ || now_.noise) return;
    bool starts_next = false;
    try {
      starts_next = on_event(parse_event(line));
    } catch (const std::exception &) {
      now_.noise = printable(line.substr(0, kNoiseBytes));
      process_.stop();
    }
    if (!starts_next) return;
    deliver(*now_.account.reported, false, std::nullopt);
    now_.account.started = true;
    process_.start_afresh();
    if (abandoned_) process_.stop();
  }

  // Returns whether it starts the next variant. Throws if it is malformed or out of turn.
  bool on_event(Event event) {
    Account &account = now_.account;
    if (event.kind == "start") return on_start(event.id);
    if (event.kind == "failure") {
      now_.diagnosis.examine(event.failure);
      if (account.failures.size() < kMostFailures) {
        account.failures.push_back(std::move(event.failure));
      }
    } else if (event.kind == "phase") {
      account.phase = event.phase;
    } else if (event.kind == "mistake") {
      account.mistake = event.message;
    } else if (event.kind == "approximate") {
      now_.approximate = true;
    } else if (event.kind == "sabotaged") {
      now_.sabotaged = true;
    } else if (event.kind == "fault" || event.kind == "budget" || event.kind == "limit") {
      if (now_.stop) return false;
      now_.stop = std::move(event);
      now_.stopped_late = account.reported.has_value();
    } else if (event.kind == "result") {
      if (!account.started || account.reported || event.id != variants_[observed_].id) {
        throw Error("a result out of turn");
      }
      account.reported = std::move(event.result);
      now_.broke_device = event.restart;
    }
    return false;
  }

  bool on_start(const std::string &id) {
    const bool is_first = !now_.account.started;
    const std::size_t due = is_first ? observed_ : observed_ + 1;
    if (due == variants_.size() || id != variants_[due].id ||
        !(is_first || now_.account.reported)) {
      throw Error("a start out of turn");
    }
    // Whatever follows a stop is not to be trusted, and runs again in the next process.
    if (now_.stop) return false;
    now_.account.started = true;
    if (is_first && variants_.size() > 1) process_.start_afresh();
    return !is_first;
  }

  void finish(const Ending &ending) {
    const Variant &variant = variants_[observed_];
    const bool ended_process = !ending.succeeded() || now_.broke_device;
    std::optional<Result> aftermath;
    Result result;
    if (now_.stop && !now_.stopped_late) {
      result = verdict_on_stop(*now_.stop, variant);
    } else if (now_.noise && !now_.stop) {
      result = verdict_on_noise(*now_.noise);
    } else {
      result = verdict_on_process(variant, now_.account, ending, process_.output());
      if (now_.account.reported && !ending.succeeded()) {
        aftermath = verdict_on_aftermath(ending, now_.stop);
        aftermath->log = tail_of(process_.output(), kOutputBytes);
      }
    }
    // A reported failure of a shared process speaks for itself, wherever it stands in the order.
    if (result.outcome != Outcome::kPass && result.outcome != Outcome::kUnsupported &&
        (runs_alone(variant) || ended_process || !now_.account.reported)) {
      result.log = tail_of(process_.output(), kOutputBytes);
    }
    if (aftermath && observed_ == 0) result = charged_with(std::move(result), *aftermath);
    deliver(std::move(result), ended_process, std::move(aftermath));
  }

  void deliver(Result result, bool ended_process, std::optional<Result> aftermath) {
    const std::size_t predecessors = observed_++;
    const Variant &variant = variants_[predecessors];
    result.id = variant.id;
    result.approximate = now_.approximate;
    if (result.outcome == Outcome::kPass && result.checks == 0) {
      result.outcome = Outcome::kInconclusive;
      result.reason = "it made no comparison";
    }
    now_.diagnosis.conclude(result);
    blame_machine_if_short(result, process_.output(), folder_);
    abandoned_ = !observe_({variant, std::move(result), ended_process, now_.sabotaged, predecessors,
                            std::move(aftermath)});
    now_ = {{defects_, observed_ < variants_.size() ? variants_[observed_].id : ""}};
  }

  Process &process_;
  const fs::path &folder_;
  const std::span<const Variant> variants_;
  const DefectsById &defects_;
  const Observer &observe_;
  std::size_t observed_ = 0;
  bool abandoned_ = false;
  Current now_;
};

// The first variant, and those after it that may share its process, which has one kind of memory.
std::span<const Variant> for_one_process(std::span<const Variant> variants) {
  const auto end = std::ranges::find_if(variants, [&](const Variant &variant) {
    return runs_alone(variant) || verifies_ordering(variant) != verifies_ordering(variants.front());
  });
  return variants.first(std::max<std::size_t>(end - variants.begin(), 1));
}

}  // namespace

void Launcher::run(const Trial &trial, std::span<const Variant> variants,
                   const Observer &observe) const {
  static const DefectsById kNoDefects;
  const DefectsById &defects = trial.defects != nullptr ? *trial.defects : kNoDefects;
  while (!variants.empty()) {
    const bool is_spent = trial.patience != nullptr && trial.patience->is_spent();
    const bool is_hasty = is_spent || trial.is_hasty;
    if (is_spent && trial.patience->has_given_up_on(variants.front())) {
      variants = variants.subspan(1);
      continue;
    }
    const std::span<const Variant> batch = for_one_process(variants);

    const Scratch scratch = store_.scratch();
    std::string ids;
    Words detailed;
    for (const Variant &variant : batch) {
      ids += variant.id + "\n";
      // A process that ends by a signal has no other way to say what failed before.
      if (defects.contains(variant.id) || !variant.instance->owner->outcome.signal.empty()) {
        detailed.push_back("--every-failure-of=" + variant.id);
      }
    }
    write_file(scratch / "variants", ids);
    const Words arguments{trial.program, "--variants-from=variants", "--level=" + level_,
                          "--report-fd=" + std::to_string(Process::kEventFd)};
    Command command{toolchain_.launch + arguments + detailed + trial.options, trial.environment,
                    scratch.path()};
    command.environment["TMPDIR"] = scratch.path();  // comgr leaves files there when it is killed.
    // Otherwise as a stack file says, but never as the user's shell does.
    command.environment.try_emplace("HIPSPEC_VGPU_MEMORY");
    if (verifies_ordering(batch.front())) command.environment["HIPSPEC_VGPU_MEMORY"] = "weak";
    if (is_hasty) command.environment["HIPSPEC_VGPU_BUDGET"] = kHastyBudget;

    const Observer mark_and_observe = [&](Observation observation) {
      const Result &last = observation.aftermath.value_or(observation.result);
      observation.cut_short = is_hasty && last.outcome == Outcome::kTimeout;
      return observe(std::move(observation));
    };
    Process process(command, is_hasty ? limit_ / kHastyShareOfLimit : limit_);
    const std::optional<std::size_t> observed =
        Watcher(process, scratch.path(), batch, defects, mark_and_observe).watch();
    if (!observed) return;
    variants = variants.subspan(*observed);
  }
}

}  // namespace hipspec::run
