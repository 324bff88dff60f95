// The generator's plan; see docs/interfaces.md.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "plan/defects.h"
#include "plan/targets.h"
#include "results/format/record.h"
#include "system/files.h"
#include "system/text.h"

namespace hipspec {

// From 1, inclusive.
struct LineRange {
  int first = 0;
  int last = 0;

  [[nodiscard]] bool empty() const { return first == 0; }
  bool operator==(const LineRange &) const = default;
};

struct Api;
struct Case;

// One compile-time combination of a case: the smallest thing that builds or does not.
struct Instance {
  const Api *api = nullptr;
  const Case *owner = nullptr;
  LineRange lines;
  LineRange control_lines;
  Words ids;
};

using Instances = std::vector<const Instance *>;

struct Variant {
  const Instance *instance = nullptr;
  std::string id;
};

// What a case with an `outcome` expects of its process, or of the compiler.
struct SpecialOutcome {
  std::string prints;
  std::string signal;
  std::string rejected;
};

struct Case {
  std::string name;
  int spec_line = 0;
  LineRange lines;
  std::vector<LineRange> oracle_lines;  // Of the spec: its reference, fills and bounds.
  std::vector<LineRange> host_lines;    // Its `host` and `second_process` bodies.
  Needs needs;
  bool runs_alone = false;  // Each variant needs a process of its own.
  bool verifies_ordering = false;
  // Where a wrong implementation would pass it too, and why.
  Words cannot_tell_on;
  std::string cannot_tell_why;
  SpecialOutcome outcome;
  Words sabotages;  // Those that an audit tries on it.
  std::vector<Instance> instances;

  [[nodiscard]] bool is_rejected() const { return !outcome.rejected.empty(); }
};

inline bool runs_alone(const Variant &variant) { return variant.instance->owner->runs_alone; }

inline bool verifies_ordering(const Variant &variant) {
  return variant.instance->owner->verifies_ordering;
}

struct SecondUnit {
  fs::path source;
  std::string language;  // "hip", or for the host's compiler what its `-x` takes.
  Words flags;

  [[nodiscard]] bool is_hip() const { return language == "hip"; }
};

// An API under one set of flags, with the cases and instances that are compiled so.
struct Api : results::ApiDescription {
  std::string source;
  std::uint32_t source_crc32 = 0;
  LineRange lines;
  std::vector<LineRange> optional_lines;
  Words includes;
  Words compile_flags;
  Words link_flags;
  std::optional<SecondUnit> second_unit;
  std::vector<Case> cases;

  // Set by Plan::read_sources().
  Words text;               // Its lines of the source.
  std::string fingerprint;  // Of all that the API itself brings to a program.

  [[nodiscard]] const std::string &line(int number) const { return text.at(number - lines.first); }
  // Whether it shares a program with no other API, and the HIP compiler must link it.
  [[nodiscard]] bool needs_hip_link() const { return second_unit || links_device_code(); }
  [[nodiscard]] bool links_device_code() const;
};

// Instances point at their cases and APIs, so a plan stays where it is.
class Plan {
 public:
  explicit Plan(const fs::path &file);
  Plan(const Plan &) = delete;
  Plan &operator=(const Plan &) = delete;

  // Only building needs them.
  void read_sources();

  fs::path folder;
  results::Catalogue catalogue;  // What judging needs.
  std::vector<Api> apis;         // What building and running need.
  std::vector<DefectRule> defects;
  std::vector<TracedStack> traced;
  // Globs. Results record the variables that match the first and not the second.
  Words recorded_variables;
  Words unrecorded_variables;
  int draw = 0;  // The seed of its generated programs.

 private:
  void add_api(const Fields &fields);
};

}  // namespace hipspec
