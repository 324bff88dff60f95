#include "run/description.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <regex>
#include <set>

namespace hipspec::run {
namespace {

using results::Variables;

bool steers(const std::string &name, const Plan &plan) {
  return any_glob_matches(plan.recorded_variables, name) &&
         !any_glob_matches(plan.unrecorded_variables, name);
}

// Takes "NAME=value", or a word of a command.
std::string without_secrets(const std::string &text) {
  static const std::regex assigned(
      R"(((?:token|secret|passw|credential|auth|cookie|licen[cs]e|key)[\w-]{0,40}=)\S+)",
      std::regex::icase);
  static const std::regex login(R"((://)[^/\s]{1,500}(?=@))");
  const std::string mask = "$1" + std::string(results::kWithheld);
  return std::regex_replace(std::regex_replace(text, assigned, mask), login, mask);
}

bool is_recordable(const std::string &name) {
  return results::is_variable_name(name) && !contains(without_secrets(name + "=x"), "<");
}

// The shell's steering variables, and all of the stack's own.
void read_variables(const Session &session, const RunOptions &options, results::Setup &setup) {
  for (char **entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::string name(text.substr(0, text.find('=')));
    // A bundle compiles nothing, and finds its libraries wherever it was unpacked.
    if (!is_recordable(name) || (session.options.prebuilt && name.ends_with("PATH"))) continue;
    const std::string value(text_after(text, "=", ""));
    if (std::ranges::count(options.own_variables, name) > 0) {
      setup.environment[name] = value;
    } else if (steers(name, session.plan)) {
      setup.shell[name] = value;
    }
  }
  for (const auto &[name, value] : session.toolchain.environment) {
    setup.shell.erase(name);
    if (value && is_recordable(name)) setup.environment[name] = *value;
  }
}

// Those that `words` name after any of `options`, in the same word or the next.
std::vector<fs::path> folders_after(const Words &options, const Words &words) {
  std::vector<fs::path> folders;
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (const std::string &option : options) {
      if (!words[i].starts_with(option)) continue;
      const bool is_apart = words[i] == option && i + 1 < words.size();
      folders.emplace_back(is_apart ? words[i + 1] : words[i].substr(option.size()));
    }
  }
  return folders;
}

// A patch changes HIP's headers or its runtime, and leaves their versions as they were.
std::string digest_hip_files(const results::Setup &setup, const Words &libraries) {
  const fs::path compiler = setup.compile.at(0);
  const fs::path prefix = compiler.is_absolute() ? compiler.parent_path().parent_path() : "/usr";
  std::vector<fs::path> headers = folders_after({"-I", "-isystem"}, setup.compile);
  headers.push_back(prefix / "include");
  std::vector<fs::path> runtimes = folders_after({"-L"}, libraries);
  for (const char *folder : {"lib", "lib64", "lib/x86_64-linux-gnu"}) {
    runtimes.push_back(prefix / folder);
  }
  for (const Variables &variables : {setup.environment, setup.shell}) {
    if (!variables.contains("LD_LIBRARY_PATH")) continue;
    for (const auto folder : split(variables.at("LD_LIBRARY_PATH"), ':')) {
      runtimes.emplace_back(folder);
    }
  }

  std::set<std::string> contents;
  std::error_code absent;
  const auto add = [&](const fs::path &file) {
    if (fs::is_regular_file(file, absent)) contents.insert(digest(read_file(file)));
  };
  for (const fs::path &folder : headers) {
    for (const auto &entry : fs::recursive_directory_iterator(folder / "hip", absent)) add(entry);
  }
  for (const fs::path &folder : runtimes) {
    for (const auto &entry : fs::directory_iterator(folder, absent)) {
      if (!entry.path().filename().string().starts_with("libamdhip64.so")) continue;
      if (!entry.is_symlink()) add(entry);
    }
  }
  return digest(Words(contents.begin(), contents.end()));
}

// 0 for the default.
int whole_seconds(double limit, double usual) {
  return limit == usual ? 0 : static_cast<int>(std::ceil(limit));
}

}  // namespace

results::Setup describe_setup(const Session &session, const RunOptions &options,
                              const compile::BuildDescription &build) {
  results::Setup setup;
  setup.compile = build.command;
  setup.launch = session.toolchain.launch;
  setup.method = build.method;
  setup.seed = session.options.seed;
  setup.compiler_files = build.tools;
  read_variables(session, options, setup);
  if (session.options.prebuilt) {
    setup.launch.clear();  // Whether a bundle needs its own loader depends on the machine.
  } else {
    setup.hip_files = digest_hip_files(setup, session.toolchain.libraries);
  }

  results::Places places;
  places.add_folder_of(options.stack_file);
  Words shortened;
  const auto publish = [&](std::string &text) {
    const std::string whole = places.abbreviate(without_secrets(text));
    text = places.hide(whole);
    if (text != whole) shortened.push_back(whole);
  };
  std::ranges::for_each(setup.compile, publish);
  std::ranges::for_each(setup.launch, publish);
  for (auto &[name, value] : setup.environment) publish(value);
  for (auto &[name, value] : setup.shell) publish(value);
  if (!shortened.empty() && !session.options.prebuilt) setup.paths = digest(shortened);
  return setup;
}

std::string digest_library_files(const Plan &plan, const RunOptions &options) {
  static const Words kHeaders = {"*.h", "*.h?", "*.h??", "*.cu", "*.cuh", "*.in[cl]", "*.ipp"};
  if (options.specs.empty()) return "";
  std::set<fs::path> folders;
  std::set<fs::path> files;
  for (const Api &api : plan.apis) {
    const Words flags = api.compile_flags + (api.second_unit ? api.second_unit->flags : Words{});
    for (const auto &folder : folders_after({"-I", "-isystem", "-iquote", "-idirafter"}, flags)) {
      folders.insert(folder);
    }
    files.insert(api.link_flags.begin(), api.link_flags.end());
    for (const fs::path &folder : folders_after({"-L"}, api.link_flags)) {
      for (const std::string name : folders_after({"-l"}, api.link_flags)) {
        files.insert({folder / ("lib" + name + ".so"), folder / ("lib" + name + ".a")});
      }
    }
  }
  std::error_code absent;
  constexpr auto kReadable = fs::directory_options::skip_permission_denied;
  for (const fs::path &folder : folders) {
    for (const auto &entry : fs::recursive_directory_iterator(folder, kReadable, absent)) {
      if (any_glob_matches(kHeaders, entry.path().filename())) files.insert(entry);
    }
  }
  Words contents;
  for (const fs::path &file : files) {
    if (fs::is_regular_file(file, absent)) contents.push_back(digest(read_file(file)));
  }
  std::ranges::sort(contents);
  return digest(contents);
}

results::Invocation describe_invocation(const Session &session, const RunOptions &options,
                                        const std::string &arch, const results::Places &places) {
  results::Invocation invocation;
  invocation.stack_file = places.hide(options.stack_file);
  for (const fs::path &path : options.specs) invocation.specs.push_back(places.hide(path));
  const std::string asked = session.device_request().full_name(arch);
  if (asked != arch) invocation.arch = asked;
  const SessionOptions &given = session.options;
  const SessionOptions usual;
  invocation.only_virtual = given.only_virtual;
  invocation.draw = session.plan.draw;
  invocation.plain = given.plain;
  invocation.timeout = whole_seconds(given.timeout, usual.timeout);
  invocation.build_timeout = whole_seconds(given.build_timeout, usual.build_timeout);
  return invocation;
}

}  // namespace hipspec::run
