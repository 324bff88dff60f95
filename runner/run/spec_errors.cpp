#include "run/spec_errors.h"

#include <algorithm>
#include <optional>
#include <regex>
#include <string>

namespace hipspec::run {
namespace {

constexpr std::size_t kDiagnosticBytes = 2000;  // std::regex recurses once for each character.

struct Diagnostic {
  std::string file;
  int line = 0;
  std::string kind;  // "error", "warning" or "note".
  std::string words;
};

// As clang and nvcc write them.
std::optional<Diagnostic> parse_diagnostic(std::string_view text) {
  static const std::regex kForm(
      R"(^(\S.*?)(?::(\d{1,9}):\d+|\((\d{1,9})\)): (?:fatal )?(error|warning|note)\b(.*))");
  const std::string line(text.substr(0, kDiagnosticBytes));
  std::smatch found;
  if (!std::regex_match(line, found, kForm)) return std::nullopt;
  return Diagnostic{found[1], std::stoi(found[found[2].matched ? 2 : 3]), found[4], found[5]};
}

// A spec may use the stack's types, constants and conversions, and the stack may lack one.
bool may_name_the_stack(const std::string &words, const Api &api) {
  static const std::regex kStackName(
      R"(\b(hip(?!spec)|HIP(?!SPEC)|cuda|cu[A-Z]|CU|nv|NV|roc|amd|make_|__)|\b(half2?|dim3)\b|)"
      R"(\bu?(char|short|int|long|longlong|float|double)[1-4]\b)");
  const std::string outermost = api.name.substr(0, api.name.find_first_of(":(<"));
  return std::regex_search(words, kStackName) || contains(words, "'" + outermost + "'") ||
         contains(words, '"' + outermost + '"');
}

bool is_within(const std::vector<LineRange> &ranges, int line) {
  return std::ranges::any_of(
      ranges, [&](const LineRange &range) { return range.first <= line && line <= range.last; });
}

// A kernel, or a library's caller, may miss any name through the stack's fault. All that HIP's
// runtime declares has a prefix.
bool misses_a_name_of_its_own(const Diagnostic &error, const Instance &instance) {
  static const std::regex kOfHelper(
      R"re(no member named '\w+' in (namespace )?'hipspec(?!::api_)|)re"
      R"re("hipspec(?!::api_)[^"]*" has no member)re");
  static const std::regex kUndeclared(R"(undeclared identifier|identifier "\w+" is undefined)");
  return std::regex_search(error.words, kOfHelper) ||
         (instance.api->name.starts_with("hip") && std::regex_search(error.words, kUndeclared) &&
          is_within(instance.owner->host_lines, error.line));
}

}  // namespace

bool only_spec_is_wrong(std::string_view log, const Instance &instance) {
  bool any = false;
  bool is_of_error = false;   // The line is an error, or one of its notes.
  bool awaits_place = false;  // An error within the harness belongs to the line that led there.
  for (const std::string_view line : split(log, '\n')) {
    const std::optional<Diagnostic> said = parse_diagnostic(line);
    if (!said) continue;
    const bool is_error = said->kind == "error";
    if (said->kind != "note") is_of_error = is_error;
    if (!is_of_error) continue;
    // The stack's macro may have put the name there.
    const bool is_cause = is_error || contains(said->words, "expanded from");
    if (is_cause && may_name_the_stack(said->words, *instance.api)) return false;
    if (!is_error && !awaits_place) continue;
    if (is_error && awaits_place) return false;
    const bool is_in_spec = said->file == instance.api->spec;
    if (!is_in_spec && !contains(said->file, "include/hipspec/")) return false;
    if (is_in_spec && !is_within(instance.owner->oracle_lines, said->line) &&
        !misses_a_name_of_its_own(*said, instance)) {
      return false;
    }
    awaits_place = !is_in_spec;
    any = true;
  }
  return any && !awaits_place;
}

}  // namespace hipspec::run
