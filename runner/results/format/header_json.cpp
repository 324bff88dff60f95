// The first line of a result file.
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "results/format/json.h"

namespace hipspec::results {
namespace {

Source decode_source(const Fields &fields) {
  const std::optional<SourceKind> kind = source_kind_named(fields.text("kind"));
  if (!kind) throw Error(fmt::format("\"{}\" is not a kind of source", fields.text("kind")));
  return {fields.text("title"), fields.text("url"), *kind};
}

void check_requirements(const PlannedApi &api, const Catalogue &catalogue) {
  std::unordered_set<std::string_view> names;
  for (const Requirement &requirement : api.requirements) {
    names.insert(requirement.name);
    if (!catalogue.sources.contains(requirement.source)) {
      throw Error(fmt::format("{} cites the unlisted source \"{}\"", api.name, requirement.source));
    }
  }
  for (const PlannedCase &planned : api.cases) {
    for (const std::string &name : planned.verifies) {
      if (!names.contains(name)) {
        throw Error(fmt::format("{} verifies the unlisted requirement \"{}\"", api.name, name));
      }
    }
    for (const PlannedVariant &variant : planned.variants) {
      for (const std::string &name : variant.verifies) {
        if (std::ranges::count(planned.verifies, name) > 0) continue;
        throw Error(fmt::format("{} verifies \"{}\", but its case does not", variant.id, name));
      }
    }
  }
}

// A result file lists the ids under each defect, which is shorter than the other way round.
void decode_contents(const Fields &plan, Catalogue &catalogue) {
  std::unordered_map<std::string, std::vector<std::string>> defects_of;
  for (const Fields &defect : plan.objects("known_defects")) {
    catalogue.known_defects.emplace(defect.text("name"), decode_defect(defect));
    for (const std::string &id : defect.texts("ids")) defects_of[id].push_back(defect.text("name"));
  }
  for (const Fields &of_api : plan.objects("apis")) {
    PlannedApi &api = catalogue.apis.emplace_back(decode_api(of_api));
    for (const Fields &of_case : of_api.objects("cases")) {
      PlannedCase &planned = api.cases.emplace_back(decode_case(of_case));
      for (const std::string &id : of_case.texts("variants")) {
        planned.variants.push_back({id, defects_of[id]});
        if (!of_case.has("variants_verify")) continue;
        planned.variants.back().verifies = of_case.object("variants_verify").texts(id.c_str());
      }
    }
  }
  check_catalogue(catalogue);
}

Target decode_target(const Fields &fields) {
  fields.require({"stack", "virtual"});
  const Fields versions = fields.object("versions");
  const Fields device = fields.object("device");
  device.require({"arch"});
  return {.stack = fields.text("stack"),
          .platform = fields.text("platform"),
          .hip = versions.text("hip"),
          .runtime = versions.text("runtime"),
          .compiler = versions.text("compiler"),
          .compiler_version = versions.text("compiler_version"),
          .arch = device.text("arch"),
          .device = device.text("name"),
          .warp_size = device.small_count("warp_size"),
          .is_virtual = fields.flag("virtual"),
          .features = device.text("features"),
          .real_arch = device.text("real_arch")};
}

Shard decode_shard(const Fields &fields) {
  Shard shard{fields.small_count("index"), fields.small_count("count"), fields.texts("ids")};
  if (shard.index < 1 || shard.index > shard.count) {
    throw Error(fmt::format("there is no shard {} of {}", shard.index, shard.count));
  }
  return shard;
}

Json encode_api(const PlannedApi &api) {
  Json json = describe_api(api);
  json["requirements"] = json["cases"] = Json::array();
  for (const Requirement &requirement : api.requirements) {
    Json &item = json["requirements"].emplace_back();
    item["name"] = requirement.name;
    item["text"] = requirement.text;
    item["source"] = requirement.source;
    item["section"] = requirement.section;
    if (!requirement.url.empty()) item["url"] = requirement.url;
    if (requirement.inferred) item["inferred"] = true;
  }
  for (const PlannedCase &planned : api.cases) {
    Json &item = json["cases"].emplace_back();
    item["name"] = planned.name;
    item["line"] = planned.line;
    item["verifies"] = planned.verifies;
    item["variants"] = Json::array();
    for (const PlannedVariant &variant : planned.variants) {
      item["variants"].push_back(variant.id);
      if (!variant.verifies.empty()) item["variants_verify"][variant.id] = variant.verifies;
    }
    for (const auto &[first, last, requirement] : planned.marks) {
      item["marks"].push_back({{"first", first}, {"last", last}, {"requirement", requirement}});
    }
  }
  return json;
}

Json encode_defects(const Catalogue &catalogue) {
  std::unordered_map<std::string, std::vector<std::string>> ids_of;
  for_each_variant(catalogue, [&](const auto &, const auto &, const PlannedVariant &variant) {
    for (const std::string &name : variant.defects) ids_of[name].push_back(variant.id);
  });
  Json defects = Json::array();
  for (const auto &[name, defect] : catalogue.known_defects) {
    if (!ids_of.contains(name)) continue;
    Json &item = defects.emplace_back(describe_defect(defect));
    if (!defect.breaks.empty()) item["breaks"] = defect.breaks;
    for (const Outcome outcome : defect.outcomes) item["outcomes"].push_back(name_of(outcome));
    if (defect.intermittent) item["intermittent"] = true;
    if (defect.drawn) item["drawn"] = true;
    if (defect.may_be_gone) item["may_be_gone"] = true;
    item["ids"] = ids_of[defect.name];
  }
  return defects;
}

}  // namespace

Catalogue decode_catalogue(const Fields &run, const Fields &plan) {
  run.require({"level", "revision"});
  plan.require({"apis"});
  Catalogue catalogue{run.text("level"), run.text("revision"), run.flag("partial"), {}, {}, {}};
  const Fields sources = plan.object("sources");
  for (const std::string &key : sources.keys()) {
    catalogue.sources[key] = decode_source(sources.object(key.c_str()));
  }
  return catalogue;
}

KnownDefect decode_defect(const Fields &fields) {
  fields.require({"name"});
  KnownDefect defect{fields.text("name"),        fields.text("cause"),
                     fields.text("upstream"),    {},
                     fields.flag("may_be_gone"), fields.flag("intermittent")};
  defect.title = fields.has("title") ? fields.text("title") : defect.name;
  defect.drawn = fields.flag("drawn");
  defect.severity = fields.text("severity");
  defect.workaround = fields.text("workaround");
  defect.deliberate = fields.text("deliberate");
  defect.breaks = fields.texts("breaks");
  for (const std::string &name : fields.texts("outcomes")) {
    defect.outcomes.push_back(decode_outcome(name));
  }
  return defect;
}

PlannedApi decode_api(const Fields &fields) {
  fields.require({"name", "requirements", "cases"});
  PlannedApi api;
  api.name = fields.text("name");
  api.summary = fields.text("summary");
  api.area = fields.text("area");
  api.spec = fields.text("spec");
  api.hash = fields.text("hash");
  api.page = fields.text("page");
  api.documented_ulp = fields.text("documented_ulp");
  for (const Fields &requirement : fields.objects("requirements")) {
    api.requirements.push_back({requirement.text("name"), requirement.text("text"),
                                requirement.text("source"), requirement.text("section"),
                                requirement.text("url"), requirement.flag("inferred")});
  }
  return api;
}

PlannedCase decode_case(const Fields &fields) {
  fields.require({"name"});
  PlannedCase planned{
      fields.text("name"), fields.small_count("line"), fields.texts("verifies"), {}};
  for (const Fields &mark : fields.objects("marks")) {
    planned.marks.push_back(
        {mark.small_count("first"), mark.small_count("last"), mark.text("requirement")});
  }
  return planned;
}

void check_catalogue(const Catalogue &catalogue) {
  if (catalogue.level != "quick" && catalogue.level != "full") {
    throw Error(fmt::format("\"{}\" is not a level", catalogue.level));
  }
  std::unordered_set<std::string_view> names;
  const auto check_name = [&names](const std::string &name) {
    // An id becomes a word in the command that repeats it, where it must not be an option.
    if (name.empty() || name[0] == '-') throw Error(fmt::format("\"{}\" is not an id", name));
    if (!names.insert(name).second) throw Error(fmt::format("the plan lists {} twice", name));
  };
  for (const PlannedApi &api : catalogue.apis) {
    check_name(api.name);
    check_requirements(api, catalogue);
    for (const PlannedCase &planned : api.cases) {
      for (const PlannedVariant &variant : planned.variants) check_name(variant.id);
    }
  }
}

RunHeader decode_header(const Fields &fields) {
  if (!fields.has("format")) throw Error("this is not the header of a hipspec result file");
  const std::uint64_t format = fields.count("format");
  if (format > kFormat) {
    throw Error(fmt::format("its format, {}, is newer than this hipspec reads ({}); update hipspec",
                            format, kFormat));
  }
  if (format != kFormat) throw Error(fmt::format("there is no format {}", format));
  fields.require({"date", "partial"});
  const Fields plan = fields.object("plan");
  RunHeader header;
  header.target = decode_target(fields);
  header.date = fields.text("date");
  header.catalogue = decode_catalogue(fields, plan);
  if (fields.has("setup")) header.setup = decode_setup(fields.object("setup"));
  if (fields.has("invocation")) header.invocation = decode_invocation(fields.object("invocation"));
  header.library_files = fields.text("library_files");
  header.catalogue.of_first_release = !header.setup;
  decode_contents(plan, header.catalogue);
  if (fields.has("shard")) header.shard = decode_shard(fields.object("shard"));
  return header;
}

Json describe_defect(const KnownDefect &defect) {
  Json json;
  json["name"] = defect.name;
  json["title"] = defect.title;
  json["severity"] = defect.severity;
  json["cause"] = defect.cause;
  json["deliberate"] = defect.deliberate;
  json["workaround"] = defect.workaround;
  json["upstream"] = defect.upstream;
  return json;
}

Json describe_api(const ApiDescription &api) {
  Json json;
  json["name"] = api.name;
  json["summary"] = api.summary;
  json["area"] = api.area;
  json["spec"] = api.spec;
  json["hash"] = api.hash;
  json["page"] = api.page;
  json["documented_ulp"] = api.documented_ulp;
  return json;
}

Json encode_target(const Target &target) {
  Json json;
  json["stack"] = target.stack;
  json["platform"] = target.platform;
  json["versions"]["hip"] = target.hip;
  json["versions"]["runtime"] = target.runtime;
  json["versions"]["compiler"] = target.compiler;
  json["versions"]["compiler_version"] = target.compiler_version;
  json["device"]["arch"] = target.arch;
  json["device"]["name"] = target.device;
  json["device"]["warp_size"] = target.warp_size;
  if (!target.features.empty()) json["device"]["features"] = target.features;
  if (!target.real_arch.empty()) json["device"]["real_arch"] = target.real_arch;
  json["virtual"] = target.is_virtual;
  return json;
}

Json encode_header(const RunHeader &header) {
  const Catalogue &catalogue = header.catalogue;
  Json json = encode_target(header.target);
  json["format"] = kFormat;
  json["date"] = header.date;
  json["level"] = catalogue.level;
  json["revision"] = catalogue.revision;
  json["partial"] = catalogue.partial;
  if (header.setup) json["setup"] = encode_setup(*header.setup);
  json["invocation"] = encode_invocation(header.invocation);
  put_unless_default(json, "library_files", header.library_files);
  if (header.shard) {
    json["shard"]["index"] = header.shard->index;
    json["shard"]["count"] = header.shard->count;
    json["shard"]["ids"] = header.shard->ids;
  }
  Json &plan = json["plan"];
  plan["sources"] = Json::object();
  for (const auto &[key, source] : catalogue.sources) {
    Json &item = plan["sources"][key];
    item["title"] = source.title;
    item["url"] = source.url;
    item["kind"] = name_of(source.kind);
  }
  plan["known_defects"] = encode_defects(catalogue);
  plan["apis"] = Json::array();
  for (const PlannedApi &api : catalogue.apis) plan["apis"].push_back(encode_api(api));
  return json;
}

}  // namespace hipspec::results
