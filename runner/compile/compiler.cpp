#include "compile/compiler.h"

#include "system/error.h"

namespace hipspec::compile {
namespace {

const char *const kObjectSection = "host-objects";
const char *const kHeaderSection = "precompiled-headers";
const char *const kSecondSource = "second.hip";

// Precompiling costs about as much as one compilation, and some 20 MB.
constexpr int kUsesBeforePrecompiling = 3;

// The later step's outcome, which rests on the inputs of both.
Product then(const Product &earlier, Product later) {
  if (!earlier.inputs) later.inputs.reset();
  if (later.inputs) later.inputs->insert(earlier.inputs->begin(), earlier.inputs->end());
  return later;
}

}  // namespace

Compiler::Compiler(const Toolchain &toolchain, Store &store, std::string arch, Seconds limit)
    : toolchain_(toolchain),
      store_(store),
      arch_(std::move(arch)),
      limit_(limit),
      driver_(ask_driver(toolchain, store, arch_, {})),
      tools_(stamp_programs(toolchain, store, driver_.programs)),
      linker_(toolchain, store, arch_, driver_) {}

Product Compiler::build(const Unit &unit, Method method,
                        const std::function<Product(Product)> &keep) {
  const std::string &unlinkable = linker_.libraries_for(*unit.model).failure;
  if (unit.is_linked && !unlinkable.empty()) return keep({{}, unlinkable, std::nullopt});
  ++units_compiled_;
  BuildFolder folder = open_folder(unit, unit.text);
  Product second{{}, "", std::set<std::string>()};
  Words objects{"unit.o"};
  if (unit.is_linked && unit.model->second_unit) {
    second = compile_second_unit(*unit.model, folder.path() / objects.emplace_back("second.o"));
    if (second.failed()) return keep(second);
  }
  return keep(then(second, can_split(*unit.model, method) ? build_split(unit, objects, folder)
                                                          : build_plain(unit, objects, folder)));
}

Product Compiler::compile_second_unit(const Api &api, const fs::path &object) {
  const SecondUnit &second = *api.second_unit;
  const Words command = second.is_hip() ? toolchain_.compile_for(arch_) + api.compile_flags
                                        : toolchain_.host_compile + Words{"-x", second.language};
  BuildFolder folder(toolchain_, store_, second_driver(api), limit_, "");
  // Under the first unit's name, it could get the same id.
  write_file(folder.path() / kSecondSource, read_file(second.source));
  Product product = folder.compile(command + second.flags + Words{"-c", kSecondSource}, "second.o");
  if (!product.failed()) fs::rename(product.file, object);
  return product;
}

std::string Compiler::errors_by_line(const Unit &unit, Method method) {
  BuildFolder folder = open_folder(unit, unit.without_line_directives());
  const Words options = Words{"-w"} + (driver_.is_clang ? clang::reporting_every_error() : Words{});
  if (!can_split(*unit.model, method)) {
    return folder.compile(plain_command(unit) + options + Words{"-c", kSource}, "unit.o").log;
  }
  const std::string errors = compile_side(unit, Side::kHost, options, folder).log;
  return errors.empty() ? compile_side(unit, Side::kDevice, options, folder).log : errors;
}

// hipcc adds options of its own that depend on the flags that it is given.
const Driver &Compiler::driver_for(const Words &flags) {
  if (flags.empty()) return driver_;
  const std::scoped_lock lock(mutex_);
  if (!drivers_by_flags_.contains(flags)) {
    drivers_by_flags_[flags] = ask_driver(toolchain_, store_, arch_, flags);
  }
  return drivers_by_flags_[flags];
}

const Driver &Compiler::second_driver(const Api &api) {
  if (api.second_unit->is_hip()) return driver_for(api.compile_flags + api.second_unit->flags);
  const std::scoped_lock lock(mutex_);
  if (!host_driver_) host_driver_ = ask_host_driver(toolchain_, store_);
  return *host_driver_;
}

bool Compiler::can_split(const Api &api, Method method) {
  return method == Method::kFast && !driver_.split_command.empty() && !api.links_device_code() &&
         !driver_for(api.compile_flags).split_command.empty();
}

std::string Compiler::fingerprint_of(const Api &api) {
  std::string fingerprint =
      stamp_words(store_, api.compile_flags) + linker_.libraries_for(api).fingerprint;
  if (api.second_unit) {
    fingerprint += stamp_words(store_, api.second_unit->flags);
    if (!api.second_unit->is_hip()) fingerprint += second_driver(api).fingerprint;
  }
  return fingerprint;
}

BuildFolder Compiler::open_folder(const Unit &unit, const std::string &text) {
  const Seconds limit = limit_ * (1 + static_cast<double>(unit.size) / 32);
  return {toolchain_, store_, driver_for(unit.model->compile_flags), limit, text};
}

Words Compiler::plain_command(const Unit &unit) const {
  return toolchain_.compile_for(arch_) + unit.model->compile_flags;
}

Product Compiler::build_plain(const Unit &unit, const Words &objects, BuildFolder &folder) {
  const Words compile = plain_command(unit) + unit.defines;
  const Product product = folder.compile(compile + Words{"-c", kSource}, "unit.o");
  if (product.failed() || !unit.is_linked) return product;
  return then(product, folder.link(linker_.plain_command(*unit.model, objects), "program"));
}

Product Compiler::build_split(const Unit &unit, const Words &objects, BuildFolder &folder) {
  const Product host = shared_host_object(unit, folder);
  if (host.failed()) return host;
  // Even without a kernel: a header can be broken in the device pass alone.
  const Product device = then(host, compile_side(unit, Side::kDevice, {}, folder));
  if (device.failed() || !unit.is_linked) return device;

  write_file(folder.path() / "device.s",
             clang::device_code_stub(read_file(host.file), device.file.filename()));
  // Given a source, a driver that links would add empty device code of its own.
  const Product stub = folder.link(toolchain_.link + Words{"-c", "device.s"}, "device.o");
  if (stub.failed()) throw Error("cannot embed device code: " + tail_of(stub.log, 1000));
  fs::create_symlink(host.file, folder.path() / "unit.o");  // For a readable link error.
  const Words link = linker_.fast_command(*unit.model, objects + Words{"device.o"});
  return then(device, folder.link(link, "program"));
}

Words Compiler::side_command(const Unit &unit, Side side) {
  return clang::one_pass(driver_for(unit.model->compile_flags).split_command, side);
}

// Unlike `tools_`, it leaves out the device libraries, which differ between architectures.
std::string Compiler::host_tools() {
  const std::scoped_lock lock(mutex_);
  if (host_tools_.empty()) host_tools_ = stamp_programs(toolchain_, store_, driver_.host_programs);
  return host_tools_;
}

std::string Compiler::side_key(const Unit &unit, Side side) {
  const Driver &driver = driver_for(unit.model->compile_flags);
  const Words stamps = side == Side::kHost ? Words{host_tools(), driver.host_fingerprint}
                                           : Words{tools_, driver.fingerprint};
  return digest(stamps + unit.model->compile_flags);
}

Product Compiler::compile_side(const Unit &unit, Side side, const Words &options,
                               BuildFolder &folder) {
  Words command = side_command(unit, side) + unit.defines + options;
  if (const fs::path header = precompiled_header(unit, side); !header.empty()) {
    command = std::move(command) + clang::using_precompiled(header);
  }
  return folder.compile(command + Words{"-c", kSource},
                        side == Side::kHost ? "host.o" : "device.hipfb");
}

// One host object serves every architecture for which clang would run the same host job.
Product Compiler::shared_host_object(const Unit &unit, BuildFolder &folder) {
  const std::string key = digest(
      Words{side_key(unit, Side::kHost), unit.text, std::to_string(limit_.count())} + unit.defines);
  const Descriptor lock = store_.lock(key);
  if (const auto stored = store_.find_with_inputs(kObjectSection, key)) return *stored;
  return store_.put(kObjectSection, {key}, compile_side(unit, Side::kHost, {}, folder));
}

// Empty if there is none for the unit's flags.
fs::path Compiler::precompiled_header(const Unit &unit, Side side) {
  const Api &model = *unit.model;
  const Words harness{kHarnessHeader};
  const auto is_used_often = [&] {
    const std::string key = digest(Words{side_key(unit, side)} + model.includes);
    const std::scoped_lock lock(mutex_);
    return ++header_uses_[key] > kUsesBeforePrecompiling;
  };
  if (!model.compile_flags.empty() || !model.includes.empty()) {
    const fs::path own = precompile(unit, side, harness + model.includes, is_used_often());
    if (!own.empty() || !model.compile_flags.empty()) return own;
  }
  return precompile(unit, side, harness, true);
}

fs::path Compiler::precompile(const Unit &unit, Side side, const Words &headers,
                              bool worth_making) {
  const std::string key = digest(Words{side_key(unit, side)} + headers);
  if (const auto stored = store_.find(kHeaderSection, key)) return stored->file;
  if (!worth_making) return {};

  const Descriptor lock = store_.lock(key);
  store_.rescan(kHeaderSection);
  if (const auto stored = store_.find(kHeaderSection, key)) return stored->file;

  const Words command = side_command(unit, side) + clang::making_precompiled(side, headers);
  BuildFolder folder = open_folder(unit, "");
  return store_.put(kHeaderSection, {key}, folder.compile(command, "header.pch")).file;
}

}  // namespace hipspec::compile
