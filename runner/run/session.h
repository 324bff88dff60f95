// What the commands that build and run have in common.
#pragma once

#include <future>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "compile/builder.h"
#include "run/commands.h"
#include "run/device.h"
#include "run/progress.h"
#include "run/trial.h"
#include "system/job_pool.h"

namespace hipspec::run {

class Session {
 public:
  // With std::launch::async, the stack is asked about its devices while the plan is read.
  Session(const SessionOptions &options, std::string progress_noun,
          std::launch probing = std::launch::deferred);

  // Those of the chosen area. Throws if there are none.
  [[nodiscard]] std::vector<Variant> variants() const;

  [[nodiscard]] DeviceRequest device_request() const;

  // Those that the options choose, each with the compiler that builds for it. Call it once, and
  // before builder_for().
  std::vector<Device> take_devices() { return devices_.get(); }

  compile::Builder &builder_for(const std::string &arch);
  void name_compiler(results::Target &target);

  // The instances that are known not to build there.
  [[nodiscard]] std::set<const Instance *> doubtful_on(const results::Target &target) const;

  // Runs the pool's jobs, showing progress.
  void work();

  // Says how much was compiled, and prunes the store.
  void finish();

  const SessionOptions options;
  const Toolchain toolchain;
  compile::Store store;

 private:
  std::vector<Device> find_devices();

  // Between what finding the devices needs and what it overlaps.
  std::map<std::string, compile::Builder> builders_;
  std::future<std::vector<Device>> devices_;

 public:
  Plan plan;
  Progress progress;
  const Launcher launcher;
  JobPool pool;
};

}  // namespace hipspec::run
