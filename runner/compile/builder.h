// Gives every instance either a program that holds it or the build error that is its own.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "compile/compiler.h"

namespace hipspec::compile {

// Instances that share one program, or one error.
struct Batch {
  Instances instances;
  Product product;
};

// The two compilations that decide an instance of a `rejected` case.
struct Rejection {
  Product control;
  Product attempt;  // Not made if the control fails.
};

struct BuildSettings {
  Method method = Method::kFast;
  Seconds limit{};
};

// How a builder's programs are made. A sealed store keeps that of the machine which filled it.
struct BuildDescription {
  std::string compiler;  // "clang", "nvcc", or the name of the program
  std::string compiler_version;
  Words command;       // The stack's, with its architecture, less the harness's include folders.
  std::string method;  // "fast" or "plain", as it is used for a spec without flags.
  std::string tools;   // A hash of the contents of the compiler's programs and libraries.
};

// For one architecture. Threads may share it.
class Builder {
 public:
  Builder(const Toolchain &toolchain, Store &store, const std::string &arch,
          BuildSettings settings);

  [[nodiscard]] const BuildDescription &description() const { return description_; }
  [[nodiscard]] const std::string &compiler_name() const { return description_.compiler; }
  [[nodiscard]] const std::string &compiler_version() const {
    return description_.compiler_version;
  }
  [[nodiscard]] int units_compiled() const { return compiler_ ? compiler_->units_compiled() : 0; }

  // False with a sealed store, where only take_stored() and try_rejected() may be used.
  [[nodiscard]] bool can_compile() const { return compiler_.has_value(); }

  // Whether build_alone() could get another outcome for an instance than build() did.
  [[nodiscard]] bool differs_from_plain(const Api &api) {
    return compiler_ && compiler_->can_split(api, method_);
  }

  // Removes from `instances` those that the store has, and returns them.
  std::vector<Batch> take_stored(Instances &instances);

  // Builds instances that may share a unit, and stores the outcome of each. The `doubtful` ones
  // are expected not to build, so they are tried apart and the others need only one compilation.
  std::vector<Batch> build(const Instances &instances, const std::set<const Instance *> &doubtful);

  // Builds exactly these instances by the plain method, and does not narrow an error down.
  Product build_alone(const Instances &instances);

  Rejection try_rejected(const Instance &instance);
  Rejection try_rejected(const Instance &instance, Method method);

 private:
  class Narrowing;

  Product find_exported(const Api &api, LineRange lines);
  std::string content_of(const Api &api);
  std::string content_of(const Instance &instance);
  Words contents_of(const Instances &instances);
  [[nodiscard]] std::string key_for(const std::string &content, bool failed) const;
  std::optional<Product> find(const std::string &content);
  Product put(const Words &contents, Product product);
  Product build_exactly(const Unit &unit, Method method);

  Store &store_;
  const std::string arch_;
  const Method method_;
  std::optional<Compiler> compiler_;
  BuildDescription description_;
  std::string program_fingerprint_;
  std::string error_fingerprint_;
};

}  // namespace hipspec::compile
