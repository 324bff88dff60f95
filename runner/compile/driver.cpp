#include "compile/driver.h"

#include "compile/clang.h"
#include "compile/header_search.h"
#include "system/error.h"

namespace hipspec::compile {
namespace {

// For a compiler that does not show its jobs as clang does.
Driver ask_version(const Toolchain &toolchain, const Store &store, const Words &compile,
                   const Scratch &scratch) {
  const Finished answer = ask_tool(tool_command(toolchain, {compile.at(0), "--version"}, scratch));
  if (answer.ending.code == Ending::kCannotStart) throw Error(answer.output);
  Driver driver;
  driver.name = toolchain.platform == "nvidia" ? "nvcc" : fs::path(compile[0]).filename();
  driver.version = text_after(answer.output, driver.name == "nvcc" ? ", V" : "version ", " \n");
  driver.fingerprint = stamp_words(store, compile + Words{answer.output});
  driver.programs = compile;
  driver.include_folders = include_folders_in(
      compile + Words{"-idirafter", "/usr/local/include", "-idirafter", "/usr/include"});
  return driver;
}

Words paths_among(Words words) {
  std::erase_if(words, [](const std::string &word) { return !contains(word, "/"); });
  return words;
}

Driver describe(const clang::Jobs &jobs, const Store &store, const Words &compile) {
  Driver driver;
  driver.name = "clang";
  driver.version = jobs.version;
  driver.is_clang = true;
  driver.uses_hipcc = jobs.uses_hipcc;
  if (!jobs.complaint.empty()) return driver;

  Words all;
  for (const Words &job : jobs.all) all = std::move(all) + job;
  driver.fingerprint = stamp_words(store, compile + all + Words{jobs.release});
  driver.host_fingerprint = stamp_words(store, jobs.all.back() + Words{jobs.release});
  driver.programs = compile + jobs.command + paths_among(all);
  driver.host_programs = compile + jobs.command + paths_among(jobs.all.back());
  driver.include_folders = include_folders_in(jobs.all.back());
  if (jobs.comes_apart && !jobs.is_wrapped) driver.split_command = jobs.command;
  return driver;
}

}  // namespace

Driver ask_driver(const Toolchain &toolchain, const Store &store, const std::string &arch,
                  const Words &flags) {
  const Scratch scratch = store.scratch();
  const Words compile = toolchain.compile_for(arch) + flags;
  write_file(scratch / kSource, "");
  const std::optional<clang::Jobs> jobs =
      toolchain.platform == "nvidia" ? std::nullopt
                                     : clang::ask_jobs(toolchain, compile, kSource, scratch);
  if (!jobs) return ask_version(toolchain, store, compile, scratch);
  if (flags.empty() && !jobs->complaint.empty()) {
    throw Error(compile.at(0) + " cannot compile for " + arch + ": " + jobs->complaint);
  }
  return describe(*jobs, store, compile);
}

Driver ask_host_driver(const Toolchain &toolchain, const Store &store) {
  if (toolchain.host_compile.empty()) throw Error("the toolchain file has no `host_compile`");
  return ask_version(toolchain, store, toolchain.host_compile, store.scratch());
}

}  // namespace hipspec::compile
