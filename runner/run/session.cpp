#include "run/session.h"

#include "plan/selection.h"
#include "run/diagnosis.h"
#include "system/error.h"

namespace hipspec::run {

Session::Session(const SessionOptions &options, std::string progress_noun, std::launch probing)
    : options(options),
      toolchain(read_toolchain(options.toolchain)),
      store(options.store, options.prebuilt),
      devices_(std::async(probing, [this] { return find_devices(); })),
      plan(options.plan),
      progress(std::move(progress_noun)),
      launcher(toolchain, store, plan.catalogue.level, Seconds(options.timeout)),
      pool(options.jobs > 0 ? options.jobs : usable_cpus()) {
  if (!options.prebuilt) plan.read_sources();
}

std::vector<Variant> Session::variants() const {
  std::vector<Variant> variants = variants_in(plan, options.area);
  if (variants.empty()) throw Error("the plan has no variant in the area '" + options.area + "'");
  return variants;
}

DeviceRequest Session::device_request() const {
  return {options.archs, options.only_virtual, options.seed, store.root() / "comgr"};
}

std::vector<Device> Session::find_devices() {
  const DeviceRequest request = device_request();
  // Where both fail, a device that cannot be had is the better diagnosis.
  std::future<void> asking_compiler = std::async(std::launch::async, [&] {
    for (const std::string &arch : request.names_archs() ? request.archs : Words()) {
      builder_for(arch);
    }
  });
  std::vector<Device> devices = choose_devices(toolchain, request);
  asking_compiler.get();
  for (Device &device : devices) name_compiler(device.target);
  return devices;
}

void Session::name_compiler(results::Target &target) {
  const compile::Builder &builder = builder_for(target.arch);
  target.compiler = builder.compiler_name();
  target.compiler_version = builder.compiler_version();
}

std::set<const Instance *> Session::doubtful_on(const results::Target &target) const {
  return known_not_to_build(defects_on(target, plan.catalogue, plan, toolchain.compile),
                            variants());
}

compile::Builder &Session::builder_for(const std::string &arch) {
  const compile::BuildSettings settings{
      options.plain ? compile::Method::kPlain : compile::Method::kFast,
      Seconds(options.build_timeout)};
  return builders_.try_emplace(arch, toolchain, store, arch, settings).first->second;
}

void Session::work() {
  progress.start_estimate();
  pool.run([&](double share_done) { progress.tick(share_done); });
}

void Session::finish() {
  int units = 0;
  for (const auto &[arch, builder] : builders_) units += builder.units_compiled();
  progress.say("Compiled " + counted(units, "unit") + ".");
  store.prune();
}

}  // namespace hipspec::run
