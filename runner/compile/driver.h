// What the stack's compiler is, and what it would do, learnt by asking it.
#pragma once

#include <string>
#include <vector>

#include "compile/stamps.h"

namespace hipspec::compile {

// The name under which every unit is compiled.
inline constexpr const char *kSource = "unit.hip";

struct Driver {
  std::string name;  // "clang", "nvcc", or the name of the program
  std::string version;
  bool is_clang = false;
  bool uses_hipcc = false;

  // These change whenever the options do, or the files that they name.
  std::string fingerprint;
  std::string host_fingerprint;  // Of the host pass alone, which seldom knows the architecture.

  Words programs;                         // Words that name what a compilation runs and loads.
  Words host_programs;                    // Those of the host pass.
  std::vector<fs::path> include_folders;  // In the order of the search.

  // The command that runs each pass by itself. Empty unless that does all that the stack's would.
  Words split_command;
};

// Throws if the compiler cannot be run for `arch` at all. With `flags` that it refuses, the
// driver has no `split_command`, and the error shows when something is compiled.
Driver ask_driver(const Toolchain &toolchain, const Store &store, const std::string &arch,
                  const Words &flags);

// The host's own compiler, for C and C++ without device code.
Driver ask_host_driver(const Toolchain &toolchain, const Store &store);

}  // namespace hipspec::compile
