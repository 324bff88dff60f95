// One column of the matrix: takes each variant on one device from its program to a line in the
// result file, through whatever reruns its first outcome calls for.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "compile/schedule.h"
#include "results/policy/writer.h"
#include "run/device.h"
#include "run/diagnosis.h"
#include "run/gpu_slots.h"
#include "run/progress.h"
#include "run/session.h"
#include "run/trial.h"

namespace hipspec::run {

class Column {
 public:
  Column(Session &session, Device device, compile::Builder &builder,
         std::unique_ptr<results::ResultWriter> writer, DefectsById defects);

  // Records the variants that are unsupported, skips those that the result file has, and asks
  // for the programs of the others. Unless it `is_patient`, a badly broken stack leaves some out.
  compile::Order take_on(const std::vector<Variant> &variants, bool is_patient);

  // Says so if it left any out.
  void finish();

 private:
  using Variants = std::vector<Variant>;
  using Errors = std::map<const Instance *, Result>;

  void on_built(const std::vector<compile::Batch> &batches);
  void confirm_build_errors(const Instances &instances, const Errors &errors);
  void on_rejection_tried(const Instance &instance, const compile::Rejection &rejection);
  void add_runs(const compile::Batch &batch);

  void run_first(const compile::Batch &batch, const Variants &variants);
  std::vector<Observation> observe_first(const fs::path &program, const Variants &variants);
  [[nodiscard]] bool is_settled(const Result &result) const;
  [[nodiscard]] bool may_rest_on_approximation(const Result &result) const;
  void vary_approximations(const fs::path &program, std::vector<Observation> &observations);
  std::vector<Observation> confirm_together(const compile::Batch &batch,
                                            std::vector<Observation> observations);
  void confirm_spec(const compile::Batch &batch, const std::vector<Observation> &observations);
  void confirm(const Observation &first, const compile::Batch &batch,
               const compile::Product &alone);
  bool passes_plainly(const Variant &variant, const compile::Batch &batch);

  void run(Trial trial, const Variants &variants, const std::function<void(Observation)> &observe);
  std::vector<Observation> run_together(const fs::path &program, const Variants &variants);
  std::optional<Result> run_alone(const fs::path &program, const Variant &variant,
                                  bool is_hasty = false);
  [[nodiscard]] Result diagnosed(Result result, const Variant &variant) const;
  void announce(const Result &result, bool is_expected);
  void record(Result result);
  void record_all(const Instance &instance, const Result &result);

  Session &session_;
  const Device device_;
  compile::Builder &builder_;
  const std::unique_ptr<results::ResultWriter> writer_;
  const DefectsById defects_;
  std::map<const Instance *, Variants> wanted_;
  std::size_t variants_per_process_ = 1;
  GpuSlots slots_;
  std::atomic<bool> device_lost_ = false;
  Patience patience_;
  std::atomic<std::size_t> left_out_ = 0;
  std::atomic<std::size_t> doubted_ = 0;  // The outcomes that have needed confirming.
  std::mutex mutex_;
  std::set<std::string> announced_;
};

}  // namespace hipspec::run
