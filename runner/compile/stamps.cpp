#include "compile/stamps.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <set>

namespace hipspec::compile {
namespace {

constexpr Seconds kQuestionLimit(120);

// Below this, reading a file costs about as much as looking its digest up.
constexpr off_t kLargeFileBytes = 256 << 10;

bool is_file(const fs::path &path) {
  std::error_code unreachable;
  return fs::is_regular_file(path, unreachable);
}

bool is_program(const fs::path &path) { return is_file(path) && access(path.c_str(), X_OK) == 0; }

bool starts_with(const fs::path &file, std::string_view magic) {
  std::string start(magic.size(), '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start == magic;
}

bool is_script(const fs::path &file) {
  const fs::path suffix = file.extension();
  return is_file(file) &&
         (suffix == ".py" || suffix == ".pl" || suffix == ".sh" || starts_with(file, "#!"));
}

// In pieces, because a compiler's library can have gigabytes.
std::string digest_of_content(const fs::path &file) {
  std::ifstream stream(file, std::ios::binary);
  std::string piece(kLargeFileBytes, '\0');
  Words digests;
  while (stream.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    digests.push_back(digest(std::string_view(piece.data(), stream.gcount())));
  }
  return digest(digests);
}

// Empty unless it is an absolute path, a response file, or an option whose value is such a path.
fs::path file_named_by(std::string_view word) {
  if (word.starts_with('@')) word.remove_prefix(1);
  if (word.starts_with('-')) word = text_after(word, "=", "");
  return word.starts_with('/') && is_file(word) ? word : "";
}

// A wrapper's work is often done by another program, such as "$(dirname "$0")/translate.py".
void add_with_helpers(const fs::path &file, std::set<fs::path> &files) {
  const fs::path real = fs::canonical(file);
  if (!files.insert(real).second || !is_script(real)) return;
  const std::string text = read_file(real);
  for (std::size_t at = 0; (at = text.find('/', at)) != std::string::npos;) {
    const std::string path = text.substr(at, text.find_first_of(" \t\r\n\"'`;|&()<>", at) - at);
    for (const fs::path &helper : std::array<fs::path, 2>{path, real.parent_path() += path}) {
      if (is_program(helper) || is_script(helper)) add_with_helpers(helper, files);
    }
    at += path.size();
  }
}

void add_shared_libraries(const Toolchain &toolchain, const Store &store,
                          std::set<fs::path> &files) {
  Words ldd{"ldd"};
  for (const fs::path &file : files) {
    if (is_binary(file)) ldd.push_back(file);
  }
  const Scratch scratch = store.scratch();
  // It fails for a static program, and still lists the others.
  const std::string listing = ask_tool(tool_command(toolchain, ldd, scratch)).output;
  for (const std::string_view line : split(listing, '\n')) {
    // "\tNAME => PATH (ADDRESS)", or "\tPATH (ADDRESS)" for one that is preloaded.
    const std::string_view library =
        text_after(line.substr(0, line.rfind(" (0x")), contains(line, " => ") ? " => " : "\t", "");
    if (is_file(library)) files.insert(fs::canonical(library));
  }
}

}  // namespace

Command tool_command(const Toolchain &toolchain, Words argv, const Scratch &scratch) {
  Command command{std::move(argv), toolchain.environment, scratch.path()};
  command.environment["TMPDIR"] = scratch.path();
  command.environment["LC_ALL"] = "C";  // The runner reads diagnostics.
  // A heap of huge pages saves clang a twentieth of its time.
  command.environment.try_emplace("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
  return command;
}

Finished ask_tool(const Command &command) { return run_to_end(command, kQuestionLimit); }

fs::path find_program(const Toolchain &toolchain, const std::string &word) {
  if (contains(word, "/")) return word.starts_with('/') && is_program(word) ? word : "";
  const char *const inherited = std::getenv("PATH");
  std::string folders = inherited != nullptr ? inherited : "";
  if (const auto own = toolchain.environment.find("PATH"); own != toolchain.environment.end()) {
    folders = own->second.value_or("");
  }
  for (const fs::path folder : split(folders, ':')) {
    if (folder.is_absolute() && is_program(folder / word)) return folder / word;
  }
  return {};
}

bool is_binary(const fs::path &program) { return starts_with(program, "\177ELF"); }

std::string stamp_file(const Store &store, const fs::path &file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return "";
  if (status.st_size < kLargeFileBytes) return digest_of_content(file);

  // Unlike the date of a file, the time of its last change cannot be set back.
  const std::string version = join(
      Words{std::to_string(status.st_ino), std::to_string(status.st_size),
            std::to_string(status.st_ctim.tv_sec), std::to_string(status.st_ctim.tv_nsec), "="},
      " ");
  const fs::path memo = store.root() / "stamps" / digest(fs::canonical(file).native());
  std::string known = is_file(memo) ? read_file(memo) : "";
  if (!known.starts_with(version)) {
    known = version + digest_of_content(file);
    const Scratch scratch = store.scratch();
    write_file(scratch / "memo", known);
    fs::create_directories(memo.parent_path());
    fs::rename(scratch / "memo", memo);
  }
  return known.substr(version.size());
}

std::string stamp_words(const Store &store, const Words &words) {
  Words stamps;
  for (const std::string &word : words) {
    stamps.push_back(word + stamp_file(store, file_named_by(word)));
  }
  return digest(stamps);
}

std::string stamp_programs(const Toolchain &toolchain, const Store &store, const Words &words) {
  std::set<fs::path> files;
  for (const std::string &word : words) {
    for (const fs::path &file : {file_named_by(word), find_program(toolchain, word)}) {
      if (!file.empty()) add_with_helpers(file, files);
    }
  }
  add_shared_libraries(toolchain, store, files);
  std::set<std::string> stamps;
  for (const fs::path &file : files) stamps.insert(stamp_file(store, file));
  return digest(Words(stamps.begin(), stamps.end()));
}

}  // namespace hipspec::compile
