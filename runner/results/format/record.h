// What a result file holds. docs/results.md describes the same fields for users.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hipspec::results {

inline constexpr int kFormat = 1;

enum class Outcome : std::uint8_t {
  kPass,
  kFail,
  kCrash,
  kTimeout,
  kBuildError,
  kUnsupported,
  kInconclusive,
  kNotRun,
};

std::string_view name_of(Outcome outcome);
std::optional<Outcome> outcome_named(std::string_view name);

// True for fail, crash, timeout and build-error.
bool is_failing(Outcome outcome);

enum class SourceKind : std::uint8_t { kHip, kStandard, kCuda, kLibrary, kInferred, kObserved };

std::string_view name_of(SourceKind kind);
std::optional<SourceKind> source_kind_named(std::string_view name);

struct Source {
  std::string title;
  std::string url;
  SourceKind kind = SourceKind::kObserved;
  bool operator==(const Source &) const = default;
};

struct KnownDefect {
  std::string name;
  std::string cause;
  std::string upstream;
  std::vector<Outcome> outcomes;
  bool may_be_gone = false;  // The stack is not one on which it was traced.
  bool intermittent = false;
  std::string title = {};
  std::string severity = {};
  std::string workaround = {};
  std::string deliberate = {};           // What shows that the stack's makers mean it.
  std::vector<std::string> breaks = {};  // Names of requirements.
  bool drawn = false;  // It shows only where a generated program happens to meet it.
};

struct Requirement {
  std::string name;
  std::string text;
  std::string source;  // A key of Catalogue::sources.
  std::string section;
  std::string url = {};  // Of the section, where the source has such addresses.
  bool inferred = false;
};

struct PlannedVariant {
  std::string id;
  std::vector<std::string> defects;
  std::vector<std::string> verifies = {};  // Empty if it is all that its case does.
};

// Lines of a spec whose checks are of one requirement.
struct Mark {
  int first = 0;
  int last = 0;
  std::string requirement;
};

struct PlannedCase {
  std::string name;
  int line = 0;
  std::vector<std::string> verifies;
  std::vector<PlannedVariant> variants;
  std::vector<Mark> marks = {};
};

struct ApiDescription {
  std::string name;
  std::string summary;
  std::string area;
  std::string spec;
  std::string hash;
  std::string page;
  std::string documented_ulp;  // The sample in HIP's own table: shown, never judged.
};

struct PlannedApi : ApiDescription {
  std::vector<Requirement> requirements;
  std::vector<PlannedCase> cases;
};

// The part of the generator's plan that judging and reporting need.
struct Catalogue {
  std::string level;
  std::string revision;
  bool partial = false;
  std::map<std::string, Source> sources;
  std::map<std::string, KnownDefect> known_defects;  // By name.
  std::vector<PlannedApi> apis;
  // That one listed no defects of `observed` behaviour, and did not say what a failure breaks.
  bool of_first_release = false;

  [[nodiscard]] SourceKind kind_of(const Requirement &requirement) const;
  [[nodiscard]] const std::string &url_of(const Requirement &requirement) const;
};

// Calls visit(api, case, variant) in the plan's order.
template <typename AnyCatalogue, typename Visit>
void for_each_variant(AnyCatalogue &catalogue, Visit visit) {
  for (auto &api : catalogue.apis) {
    for (auto &planned_case : api.cases) {
      for (auto &variant : planned_case.variants) visit(api, planned_case, variant);
    }
  }
}

// A stack and a device, as detected.
struct Target {
  std::string stack;
  std::string platform;          // "amd", "nvidia" or "other"
  std::string hip;               // From the headers: "5.7.31921"
  std::string runtime;           // As the runtime library reports it
  std::string compiler;          // "clang" or "nvcc"
  std::string compiler_version;  // "17.0.6"
  std::string arch;
  std::string device;  // Its marketing name
  int warp_size = 0;
  bool is_virtual = false;
  std::string features;   // "sramecc+:xnack-"
  std::string real_arch;  // What the GPU is, when the runtime was told to take it for `arch`.
  bool operator==(const Target &) const = default;
};

// "gfx90a:sramecc+:xnack-", or "gfx1030 on a gfx1031".
std::string full_arch(const Target &target);

using Variables = std::map<std::string, std::string>;

bool is_variable_name(std::string_view name);

// Stands for a secret.
inline constexpr std::string_view kWithheld = "<withheld>";

// What decides an outcome besides the target and the suite. Results belong to one run only if all
// of it is the same.
struct Setup {
  std::vector<std::string> compile;
  std::vector<std::string> launch;
  Variables environment;  // The stack's own.
  Variables shell;        // The user's, as far as they steer compilers and runtimes.
  std::string method;     // "fast" or "plain"
  std::uint64_t seed = 0;
  // Hashes: of the compiler's programs and libraries; of HIP's headers and runtime library;
  // and of what the fields above leave out of their paths.
  std::string compiler_files;
  std::string hip_files;
  std::string paths;
  bool operator==(const Setup &) const = default;
};

// How the user asked for the run, where that was not by default. Only repeating it needs this.
struct Invocation {
  std::string stack_file;
  std::vector<std::string> specs;
  std::string arch;  // If it named features.
  bool only_virtual = false;
  bool plain = false;
  int timeout = 0;
  int build_timeout = 0;
  int draw = 0;  // The seed of the generated programs.
};

// Piece `index` (from 1) of `count`. The header of each piece still holds the whole catalogue.
struct Shard {
  int index = 1;
  int count = 1;
  std::vector<std::string> ids;  // The variants that this piece runs.
};

struct RunHeader {
  Target target;
  std::string date;  // "2026-12-31T12:00:00Z"
  std::optional<Shard> shard;
  Catalogue catalogue;
  std::optional<Setup> setup;  // hipspec 0.1.0 recorded none.
  Invocation invocation;
  std::string library_files;  // A hash of what the user's specs test. Only resuming needs it.
};

struct Failure {
  std::string message;
  std::string file;
  int line = 0;
  std::string buffer;
  std::optional<std::uint64_t> index;
  std::string input;
  std::string expected;
  std::string actual;
  std::optional<double> ulps;
  std::uint64_t differing = 0;
  std::uint64_t total = 0;
  bool operator==(const Failure &) const = default;
};

struct Result {
  std::string id;
  std::string api;
  Outcome outcome = Outcome::kNotRun;
  std::uint64_t checks = 0;
  std::string reason;  // Why it is unsupported or inconclusive, or how it died.
  std::string log;     // The end of the compiler's or the process's output, when it did not pass.
  std::vector<Failure> failures;
  std::optional<double> worst_ulp;
  std::optional<double> ulp_limit;
  bool flaky = false;             // It failed, then passed on the rerun.
  std::optional<Outcome> alone;   // When built alone, if that differs from `outcome`.
  bool approximate = false;       // It used an instruction that hardware only approximates.
  bool documented_limit = false;  // Inconclusive, for a limit that the docs list.
  bool by_machine = false;        // Inconclusive, for what the machine did; a resumed run retries.
  bool unexplained = false;       // It has known defects, but fails in a way that none describes.
  std::string known_defect;
  std::string known_cause;  // ResultWriter fills it in from the header.
};

// Two results contradict each other if this differs.
std::string describe_outcome(const Result &result);

}  // namespace hipspec::results
