// Turns a unit into a program for one architecture.
#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "compile/build_folder.h"
#include "compile/clang.h"
#include "compile/linker.h"
#include "compile/unit.h"

namespace hipspec::compile {

enum class Method : std::uint8_t {
  kPlain,  // The stack's own compile command, as a user would run it.
  kFast,   // Where the compiler allows: each pass apart, with precompiled headers.
};

class Compiler {
 public:
  // `limit` is the time that a tool may take for a small unit.
  Compiler(const Toolchain &toolchain, Store &store, std::string arch, Seconds limit);

  // For specs that have no flags.
  [[nodiscard]] const Driver &driver() const { return driver_; }

  // Of the compiler's programs and libraries.
  [[nodiscard]] const std::string &tools() const { return tools_; }

  Linker &linker() { return linker_; }

  // Of the files that an API's flags name, such as a plug-in or a library.
  std::string fingerprint_of(const Api &api);

  // Whether the method takes the passes apart for this API.
  bool can_split(const Api &api, Method method);

  // `keep` is given the product while its file still exists, and its result is returned.
  Product build(const Unit &unit, Method method, const std::function<Product(Product)> &keep);

  // The compiler's errors, all of them, naming the lines of unit.hip. Empty if it has none.
  std::string errors_by_line(const Unit &unit, Method method);

  [[nodiscard]] int units_compiled() const { return units_compiled_; }

 private:
  using Side = clang::Side;

  const Driver &driver_for(const Words &flags);
  const Driver &second_driver(const Api &api);
  BuildFolder open_folder(const Unit &unit, const std::string &text);

  Product compile_second_unit(const Api &api, const fs::path &object);
  // Both make unit.o, and link the `objects`.
  Product build_plain(const Unit &unit, const Words &objects, BuildFolder &folder);
  Product build_split(const Unit &unit, const Words &objects, BuildFolder &folder);

  [[nodiscard]] Words plain_command(const Unit &unit) const;
  Words side_command(const Unit &unit, Side side);
  std::string host_tools();
  std::string side_key(const Unit &unit, Side side);
  Product compile_side(const Unit &unit, Side side, const Words &options, BuildFolder &folder);
  Product shared_host_object(const Unit &unit, BuildFolder &folder);
  fs::path precompiled_header(const Unit &unit, Side side);
  fs::path precompile(const Unit &unit, Side side, const Words &headers, bool worth_making);

  const Toolchain &toolchain_;
  Store &store_;
  const std::string arch_;
  const Seconds limit_;
  const Driver driver_;
  const std::string tools_;
  Linker linker_;
  std::atomic<int> units_compiled_ = 0;

  std::mutex mutex_;
  std::map<Words, Driver> drivers_by_flags_;
  std::optional<Driver> host_driver_;
  std::string host_tools_;
  std::map<std::string, int> header_uses_;
};

}  // namespace hipspec::compile
