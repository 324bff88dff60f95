#include "system/json.h"

namespace hipspec {

Json parse_json(std::string_view text) {
  return Json::parse(text, nullptr, /*allow_exceptions=*/false);
}

Json parse_object(std::string_view text) {
  Json json = parse_json(text);
  if (!json.is_object()) throw Error("this is not a JSON object");
  return json;
}

std::string dump_line(const Json &json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace hipspec
