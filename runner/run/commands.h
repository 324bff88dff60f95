// The subcommands that build and run. Each returns its exit status, and throws Error (exit
// status 2) when it cannot do its work.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace hipspec::run {

struct SessionOptions {
  std::filesystem::path plan;
  std::filesystem::path toolchain;
  std::filesystem::path store;
  std::vector<std::string> archs;
  std::string area;
  int jobs = 0;  // One for each CPU.
  double timeout = 60;
  double build_timeout = 120;
  std::uint64_t seed = 0;
  bool plain = false;
  bool prebuilt = false;
  bool only_virtual = false;
};

struct RunOptions {
  std::filesystem::path out;
  std::filesystem::path junit;
  std::filesystem::path files_to;  // Gets the paths of the result files, unless empty.
  std::string stack;
  std::filesystem::path stack_file;  // These paths are absolute.
  std::vector<std::filesystem::path> specs;
  std::vector<std::string> own_variables;  // Those in the environment that the stack itself set.
  std::string shard;                       // "K/N", or empty.
  bool resume = false;
  bool patient = false;
  bool no_summary = false;
};

// Also fills `export_folder`, unless it is empty, with a store for `prebuilt`.
int build_command(const SessionOptions &options, const std::filesystem::path &export_folder);
int run_command(const SessionOptions &options, const RunOptions &run_options);

}  // namespace hipspec::run
