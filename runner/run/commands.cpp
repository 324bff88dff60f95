#include "run/commands.h"

#include <cstdio>
#include <deque>
#include <fstream>
#include <iostream>

#include "compile/export.h"
#include "plan/selection.h"
#include "results/policy/output.h"
#include "results/show/commands.h"
#include "run/column.h"
#include "run/description.h"
#include "system/error.h"

namespace hipspec::run {
namespace {

// Narrows `variants` to the shard's.
std::optional<results::Shard> take_shard(const std::string &text, std::vector<Variant> &variants) {
  if (text.empty()) return std::nullopt;
  results::Shard shard;
  char rest = 0;
  if (std::sscanf(text.c_str(), "%6d/%6d%c", &shard.index, &shard.count, &rest) != 2 ||
      shard.index < 1 || shard.index > shard.count) {
    throw Error("--shard " + text + ": write K/N, with K from 1 to N");
  }
  variants = shard_of(variants, shard.index, shard.count);
  for (const Variant &variant : variants) shard.ids.push_back(variant.id);
  return shard;
}

results::Catalogue narrowed_to(const std::string &area, results::Catalogue catalogue) {
  const std::size_t left_out = std::erase_if(catalogue.apis, [&](const results::PlannedApi &api) {
    return !area.empty() && api.area != area;
  });
  if (left_out > 0) catalogue.partial = true;
  return catalogue;
}

// Architectures that are named need no device.
Words archs_to_build(Session &session) {
  const DeviceRequest request = session.device_request();
  if (request.names_archs()) return request.archs;
  Words archs;
  for (const Device &device : session.take_devices()) archs.push_back(device.target.arch);
  return archs;
}

void append_paths(const fs::path &list, const std::vector<fs::path> &files) {
  std::ofstream out(list, std::ios::app);
  for (const fs::path &file : files) out << file.native() << '\n';
  if (!out.flush()) throw_errno("write " + list.string());
}

void run_columns(const SessionOptions &options, const RunOptions &run_options,
                 const results::Places &places, results::OutputFolder &output) {
  Session session(options, "variants", std::launch::async);
  std::vector<Variant> variants = session.variants();
  const std::optional<results::Shard> shard = take_shard(run_options.shard, variants);
  results::Catalogue catalogue = narrowed_to(options.area, session.plan.catalogue);
  places.hide(catalogue);

  // Whatever can refuse the run comes before an old result file is moved.
  std::vector<Device> devices = session.take_devices();
  std::vector<results::RunHeader> headers;
  std::vector<DefectsById> defects;
  for (Device &device : devices) {
    device.target.stack = run_options.stack;
    const compile::Builder &builder = session.builder_for(device.target.arch);
    auto &header = headers.emplace_back(results::make_header(catalogue, device.target, shard));
    header.setup = describe_setup(session, run_options, builder.description());
    header.invocation = describe_invocation(session, run_options, device.target.arch, places);
    header.library_files = digest_library_files(session.plan, run_options);
    defects.push_back(keep_own_defects(header, session.plan, session.toolchain.compile));
  }
  const auto mode = run_options.resume ? results::OpenMode::kResume : results::OpenMode::kAnew;
  auto writers = output.open(headers, mode, places);
  if (!run_options.files_to.empty()) append_paths(run_options.files_to, output.files());
  if (fs::is_regular_file(run_options.junit)) fs::remove(run_options.junit);  // An earlier run's.

  std::deque<Column> columns;
  std::vector<compile::Order> orders;
  for (std::size_t i = 0; i < devices.size(); ++i) {
    Column &column =
        columns.emplace_back(session, devices[i], session.builder_for(devices[i].target.arch),
                             std::move(writers[i]), std::move(defects[i]));
    orders.push_back(column.take_on(variants, run_options.patient || run_options.resume));
  }
  compile::schedule(orders, session.pool);
  session.work();
  for (Column &column : columns) column.finish();
  session.finish();
  output.drop_what_was_replaced();
}

void say_what_is_kept(const results::OutputFolder &output) {
  if (output.kept_in().empty()) return;
  std::cerr << "The earlier results are kept in " << printable(output.kept_in().string()) << ".\n";
}

}  // namespace

int build_command(const SessionOptions &options, const fs::path &export_folder) {
  Session session(options, "instances built");
  const ProbeReport stack = probe_stack(session.toolchain);

  std::optional<compile::Store> exported;
  if (!export_folder.empty()) {
    if (fs::exists(export_folder) && !fs::is_empty(export_folder)) {
      throw Error("--export " + export_folder.string() + ": the folder is not empty");
    }
    exported.emplace(export_folder, /*sealed=*/true);
  }

  std::vector<compile::Order> orders;
  for (const std::string &arch : archs_to_build(session)) {
    results::Target target;
    target.platform = stack.platform;
    target.hip = stack.hip;
    target.arch = arch;
    session.name_compiler(target);
    Instances instances = instances_of(session.variants());
    std::erase_if(instances, [&](const Instance *instance) {
      return !unmet_need(instance->owner->needs, target).empty();
    });

    compile::Builder &builder = session.builder_for(arch);
    std::optional<compile::Export> copies;
    if (exported) copies.emplace(*exported, arch, builder);
    const auto on_built = [&session, copies](const std::vector<compile::Batch> &batches) {
      for (const compile::Batch &batch : batches) {
        if (copies) copies->add(batch);
        session.progress.advance(batch.instances.size());
      }
    };
    const auto on_tried = [&session, copies](const Instance &instance, const auto &rejection) {
      if (copies) copies->add(instance, rejection);
      session.progress.advance();
    };
    session.progress.expect(instances.size());
    orders.push_back({&builder, instances, session.doubtful_on(target), on_built, on_tried});
  }
  compile::schedule(orders, session.pool);
  session.work();
  session.finish();
  return 0;
}

int run_command(const SessionOptions &options, const RunOptions &run_options) {
  std::vector<fs::path> given = run_options.specs;
  given.push_back(run_options.stack_file);
  const results::Places places = results::Places::around(given);
  results::OutputFolder output(run_options.out);
  try {
    run_columns(options, run_options, places, output);
  } catch (...) {
    say_what_is_kept(output);
    throw;
  }
  say_what_is_kept(output);

  results::MatrixOptions summary;
  summary.paths = output.files();
  summary.revealed = places;
  summary.junit = run_options.junit;
  summary.own_shards_only = !run_options.shard.empty() || !options.area.empty();
  return run_options.no_summary ? 0 : results::matrix_command(summary);
}

}  // namespace hipspec::run
