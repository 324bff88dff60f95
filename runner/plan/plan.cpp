#include "plan/plan.h"

#include <zlib.h>

#include <algorithm>
#include <map>

#include "plan/flags.h"
#include "results/format/json.h"
#include "system/error.h"

namespace hipspec {
namespace {

constexpr int kPlanFormat = 3;

LineRange decode_range(const Fields &fields) {
  return {fields.small_count("first"), fields.small_count("last")};
}

std::vector<LineRange> decode_ranges(const Fields &fields, const char *key) {
  std::vector<LineRange> ranges;
  for (const Fields &range : fields.objects(key)) ranges.push_back(decode_range(range));
  return ranges;
}

Case decode_case(const Fields &fields, const results::PlannedCase &planned) {
  Case decoded;
  decoded.name = planned.name;
  decoded.spec_line = planned.line;
  decoded.lines = decode_range(fields.object("lines"));
  decoded.oracle_lines = decode_ranges(fields, "oracle_lines");
  decoded.host_lines = decode_ranges(fields, "host_lines");
  const Fields needs = fields.object("needs");
  decoded.needs = {needs.text("platform"), {needs.text("since"), needs.text("before")}, {}};
  decoded.needs.clang = needs.text("clang");
  for (const Fields &need : needs.objects("archs")) {
    decoded.needs.archs.push_back({need.text("written"), need.texts("globs")});
  }
  decoded.runs_alone = fields.flag("alone");
  decoded.verifies_ordering = fields.flag("ordering");
  if (fields.has("cannot_tell")) {
    decoded.cannot_tell_on = fields.object("cannot_tell").texts("archs");
    decoded.cannot_tell_why = fields.object("cannot_tell").text("why");
  }
  decoded.outcome = {fields.text("prints"), fields.text("signal"), fields.text("rejected")};
  decoded.sabotages = fields.texts("sabotages");
  return decoded;
}

Instance decode_instance(const Fields &fields, results::PlannedCase &planned) {
  Instance instance;
  instance.lines = decode_range(fields.object("lines"));
  if (fields.has("control")) instance.control_lines = decode_range(fields.object("control"));
  for (const Fields &variant : fields.objects("variants")) {
    instance.ids.push_back(variant.text("id"));
    planned.variants.push_back(
        {instance.ids.back(), variant.texts("defects"), variant.texts("verifies")});
  }
  return instance;
}

Api decode_api(const Fields &fields, const results::ApiDescription &description, const Words &flags,
               const fs::path &folder) {
  Api api;
  static_cast<results::ApiDescription &>(api) = description;
  api.source = fields.text("source");
  api.source_crc32 = fields.count("source_crc32");
  api.lines = decode_range(fields.object("lines"));
  api.optional_lines = decode_ranges(fields, "optional_lines");
  api.includes = fields.texts("include");
  const SortedFlags sorted = sort_flags(flags);
  api.compile_flags = sorted.compile;
  api.link_flags = sorted.link;
  if (fields.has("second_unit")) {
    const Fields second = fields.object("second_unit");
    api.second_unit = {folder / second.text("source"), second.text("language"),
                       second.texts("flags")};
  }
  return api;
}

void attach_text(Api &api, const std::vector<std::string_view> &source) {
  const auto [first, last] = api.lines;
  if (first < 1 || first > last || last > std::ssize(source)) {
    throw Error("the plan does not match " + api.source + "; generate the tests again");
  }
  api.text = Words(source.begin() + first - 1, source.begin() + last);
  const auto &second = api.second_unit;
  const Words of_second =
      second ? Words{read_file(second->source), second->language} + second->flags : Words{};
  api.fingerprint = digest(api.text + api.compile_flags + api.link_flags + of_second);
}

}  // namespace

bool Api::links_device_code() const { return std::ranges::count(compile_flags, "-fgpu-rdc") > 0; }

void Plan::add_api(const Fields &fields) {
  results::PlannedApi &planned = catalogue.apis.emplace_back(results::decode_api(fields));
  std::map<Words, Api> by_flags;
  for (const Fields &of_case : fields.objects("cases")) {
    results::PlannedCase &planned_case = planned.cases.emplace_back(results::decode_case(of_case));
    for (const Fields &of_instance : of_case.objects("instances")) {
      const Words flags = of_instance.texts("flags");
      if (!by_flags.contains(flags)) by_flags[flags] = decode_api(fields, planned, flags, folder);
      std::vector<Case> &cases = by_flags[flags].cases;
      if (cases.empty() || cases.back().name != planned_case.name) {
        cases.push_back(decode_case(of_case, planned_case));
      }
      cases.back().instances.push_back(decode_instance(of_instance, planned_case));
    }
  }
  for (auto &[flags, api] : by_flags) apis.push_back(std::move(api));
}

Plan::Plan(const fs::path &file) try : folder(fs::absolute(file).parent_path()) {
  const Json json = parse_object(read_file(file));
  const Fields fields(json);
  if (fields.count("format") != kPlanFormat) throw Error("another version of hipspec wrote it");
  catalogue = results::decode_catalogue(fields, fields);
  draw = fields.small_count("draw");
  for (const Fields &entry : fields.objects("known_defects")) {
    const DefectRule &rule = defects.emplace_back(decode_defect_rule(entry));
    catalogue.known_defects.emplace(rule.name, rule);
  }
  for (const Fields &entry : fields.objects("traced")) {
    traced.push_back({entry.text("stack"), entry.text("hip"), entry.text("compiler")});
  }
  recorded_variables = fields.texts("recorded_variables");
  unrecorded_variables = fields.texts("unrecorded_variables");
  for (const Fields &entry : fields.objects("apis")) add_api(entry);
  results::check_catalogue(catalogue);

  for (Api &api : apis) {
    for (Case &owner : api.cases) {
      for (Instance &instance : owner.instances) {
        instance.api = &api;
        instance.owner = &owner;
      }
    }
  }
} catch (const Error &error) {
  throw Error("cannot use the plan " + file.string() + ": " + error.what());
}

void Plan::read_sources() {
  std::map<std::string, std::vector<Api *>> by_source;
  for (Api &api : apis) by_source[api.source].push_back(&api);
  for (const auto &[source, members] : by_source) {
    const std::string text = read_file(folder / source);
    // The plan's line numbers would cut another text into nonsense, and the stack would be blamed.
    if (crc32_z(0, reinterpret_cast<const Bytef *>(text.data()), text.size()) !=
        members.front()->source_crc32) {
      throw Error((folder / source).string() +
                  " has been rewritten since this run was planned; start the run again");
    }
    const std::vector<std::string_view> lines = split(text, '\n');
    for (Api *api : members) attach_text(*api, lines);
  }
}

}  // namespace hipspec
