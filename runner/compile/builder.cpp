#include "compile/builder.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "compile/export.h"
#include "compile/suspects.h"
#include "system/error.h"

namespace hipspec::compile {
namespace {

// Raise it when the same plan and stack would be built in another way.
const char *const kRecipe = "3";

constexpr std::size_t kStoredLogBytes = 64 << 10;

BuildDescription describe(const Compiler &compiler, Method method, Words command) {
  const Driver &driver = compiler.driver();
  const bool is_fast = method == Method::kFast && !driver.split_command.empty();
  return {driver.name, driver.version, std::move(command), is_fast ? "fast" : "plain",
          compiler.tools()};
}

}  // namespace

// Finds the instances at fault in a unit that does not build. An instance is blamed only when a
// unit has failed that holds nothing but what the instance needs.
class Builder::Narrowing {
 public:
  explicit Narrowing(Builder &builder) : builder_(builder), compiler_(*builder.compiler_) {}

  std::vector<Batch> settle_all(Instances instances,
                                const std::set<const Instance *> &doubtful) && {
    Instances apart = instances;
    std::erase_if(apart, [&](const Instance *instance) { return !doubtful.contains(instance); });
    // If all are, the cause is likely one that they share, such as a header.
    if (apart.size() == instances.size()) apart.clear();
    for (const Instance *instance : apart) try_alone(Part::of(*instance), instances);
    settle(std::move(instances));
    return std::move(batches_);
  }

 private:
  void settle(Instances rest) {
    while (!rest.empty()) {
      const Unit unit = compose(rest);
      const Product product = build_program(unit, rest);
      if (!product.failed()) return;
      const bool lacks_library = !compiler_.linker().libraries_for(*unit.model).failure.empty();
      if (rest.size() == 1 || lacks_library) return blame(rest, product);
      if (blame_includes(rest)) return;

      const std::size_t before = rest.size();
      for (const Part &suspect : suspects_in(unit, rest, product.log)) try_alone(suspect, rest);
      if (rest.size() == before) {
        auto [first, second] = bisect(rest);
        settle(std::move(first));
        rest = std::move(second);
      }
    }
  }

  Product build_program(const Unit &unit, const Instances &instances) {
    return compiler_.build(unit, builder_.method_, [&](Product product) {
      if (product.failed()) return product;
      batches_.push_back(
          {instances, builder_.put(builder_.contents_of(instances), std::move(product))});
      return batches_.back().product;
    });
  }

  Product try_building(const Unit &unit) {
    return compiler_.build(unit, builder_.method_, std::identity());
  }

  void blame(const Instances &instances, const Product &failure) {
    batches_.push_back({instances, builder_.put(builder_.contents_of(instances), failure)});
  }

  // A missing header hides every other error, and so would be found once for each API.
  bool blame_includes(const Instances &instances) {
    const Api &model = *instances.front()->api;
    if (std::exchange(includes_tried_, true)) return false;
    Unit unit = compose_includes(model);
    unit.is_linked = false;
    const Product product = try_building(unit);
    if (product.failed()) blame(instances, product);
    return product.failed();
  }

  std::vector<Part> suspects_in(const Unit &unit, const Instances &instances,
                                const std::string &log) {
    std::vector<Part> suspects = suspects_by_symbol(log, instances);
    if (suspects.empty() && contains(log, "error")) {
      suspects = suspects_by_line(compiler_.errors_by_line(unit, builder_.method_), unit);
    }
    // An error in a template that instances share is reported for the first of them only.
    for (const Instance *instance : instances) {
      if (cases_at_fault_.contains(instance->owner)) suspects.push_back(Part::of(*instance));
    }
    return suspects;
  }

  // Removes from `rest` the instances that the trial settles.
  void try_alone(const Part &suspect, Instances &rest) {
    const auto is_affected = [&](const Instance *other) { return suspect.is_needed_by(*other); };
    Instances affected;
    std::ranges::copy_if(rest, std::back_inserter(affected), is_affected);
    if (affected.empty()) return;

    const bool is_instance = !suspect.lines.empty();
    const Unit unit = compose({suspect});
    const Product product = is_instance ? build_program(unit, affected) : try_building(unit);
    if (product.failed()) {
      blame(affected, product);
      cases_at_fault_.insert(suspect.owner);
    }
    if (product.failed() || is_instance) std::erase_if(rest, is_affected);
  }

  Builder &builder_;
  Compiler &compiler_;
  std::vector<Batch> batches_;
  std::set<const Case *> cases_at_fault_;
  bool includes_tried_ = false;
};

Builder::Builder(const Toolchain &toolchain, Store &store, const std::string &arch,
                 BuildSettings settings)
    : store_(store), arch_(arch), method_(settings.method) {
  if (store.is_sealed()) {
    description_ = exported_description(store, arch);
    return;
  }
  description_ = describe(compiler_.emplace(toolchain, store, arch, settings.limit), method_,
                          toolchain.own_compile_for(arch));
  const Linker &linker = compiler_->linker();
  const Words common{kRecipe, compiler_->driver().fingerprint, description_.tools,
                     description_.method};
  program_fingerprint_ = digest(common + Words{linker.program_fingerprint()});
  error_fingerprint_ =
      digest(common + Words{linker.error_fingerprint(), std::to_string(settings.limit.count())});
}

std::vector<Batch> Builder::take_stored(Instances &instances) {
  std::vector<Batch> batches;
  std::map<std::string, std::size_t> positions;
  Instances missing;
  for (const Instance *instance : instances) {
    const std::optional<Product> product = can_compile()
                                               ? find(content_of(*instance))
                                               : find_exported(*instance->api, instance->lines);
    if (!product) {
      missing.push_back(instance);
      continue;
    }
    const auto [position, is_new] =
        positions.try_emplace(product->file.string() + product->log, batches.size());
    if (is_new) batches.push_back({{}, *product});
    batches[position->second].instances.push_back(instance);
  }
  instances = std::move(missing);
  return batches;
}

std::vector<Batch> Builder::build(const Instances &instances,
                                  const std::set<const Instance *> &doubtful) {
  return Narrowing(*this).settle_all(instances, doubtful);
}

Product Builder::build_alone(const Instances &instances) {
  return build_exactly(compose(instances), Method::kPlain);
}

Rejection Builder::try_rejected(const Instance &instance) {
  return try_rejected(instance, method_);
}

Rejection Builder::try_rejected(const Instance &instance, Method method) {
  const auto compile = [&](LineRange lines) {
    if (!can_compile()) return find_exported(*instance.api, lines);
    Unit unit = compose({Part{instance.api, instance.owner, lines}});
    unit.defines = {"-DHIPSPEC_REJECTED"};
    unit.is_linked = false;
    return build_exactly(unit, method);
  };
  Rejection rejection{compile(instance.control_lines), {}};
  if (!rejection.control.failed()) rejection.attempt = compile(instance.lines);
  return rejection;
}

Product Builder::find_exported(const Api &api, LineRange lines) {
  const std::optional<Product> product = store_.find(arch_, exported_key(api, lines));
  if (!product) throw Error("the prebuilt programs for " + arch_ + " lack a test of " + api.name);
  return *product;
}

std::string Builder::content_of(const Api &api) {
  return api.fingerprint + compiler_->fingerprint_of(api);
}

// The same for an instance wherever its API lies in a source.
std::string Builder::content_of(const Instance &instance) {
  return content_of(*instance.api) + "+" +
         std::to_string(instance.lines.first - instance.api->lines.first);
}

Words Builder::contents_of(const Instances &instances) {
  Words contents;
  for (const Instance *instance : instances) contents.push_back(content_of(*instance));
  return contents;
}

std::string Builder::key_for(const std::string &content, bool failed) const {
  return digest((failed ? error_fingerprint_ : program_fingerprint_) + content);
}

std::optional<Product> Builder::find(const std::string &content) {
  std::optional<Product> product = store_.find(arch_, key_for(content, false));
  return product ? product : store_.find(arch_, key_for(content, true));
}

Product Builder::put(const Words &contents, Product product) {
  Words keys;
  for (const std::string &content : contents) keys.push_back(key_for(content, product.failed()));
  product.log = head_of(product.log, kStoredLogBytes);
  Product stored = store_.put(arch_, keys, std::move(product));
  stored.inputs.reset();  // Hundreds of paths that nothing needs from here on.
  return stored;
}

Product Builder::build_exactly(const Unit &unit, Method method) {
  const std::string content =
      digest(Words{unit.text, content_of(*unit.model), method == method_ ? "usual" : "plain"} +
             unit.defines);
  const Descriptor lock = store_.lock(key_for(content, false));
  if (const std::optional<Product> stored = find(content)) return *stored;
  return compiler_->build(unit, method,
                          [&](Product product) { return put({content}, std::move(product)); });
}

}  // namespace hipspec::compile
