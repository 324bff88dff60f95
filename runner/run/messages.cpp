#include "run/messages.h"

#include "results/format/json.h"
#include "system/json.h"
#include "system/text.h"

namespace hipspec::run {

using nlohmann::json;

ProbeReport parse_probe(const std::string &output) {
  ProbeReport report;
  for (const std::string_view line : split(output, '\n')) {
    const json fields = parse_json(line);
    if (!fields.contains("hip")) continue;
    report.platform = fields.value("platform", "");
    report.hip = fields.at("hip");
    report.runtime = fields.value("runtime", "");
    report.error = fields.value("error", "");
    for (const json &gpu : fields.value("devices", json::array())) {
      report.gpus.push_back({gpu.at("name"), gpu.at("arch"), gpu.at("warp_size"),
                             gpu.value("features", ""), gpu.value("real_arch", "")});
    }
    return report;
  }
  report.error = tail_of(output, 1000);
  return report;
}

Event parse_event(std::string_view line) {
  const json fields = parse_object(line);
  Event event{fields.at("event"),
              fields.value("id", ""),
              fields.value("phase", ""),
              fields.value("message", ""),
              fields.value("documented", false),
              fields.value("restart", false)};
  if (event.kind == "failure") event.failure = results::decode_failure(Fields(fields));
  if (event.kind == "result") event.result = results::decode_result(Fields(fields));
  return event;
}

}  // namespace hipspec::run
