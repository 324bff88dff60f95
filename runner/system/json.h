// Typed access to a JSON object from outside, with errors that name the field.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "system/error.h"

namespace hipspec {

using Json = nlohmann::json;

// Discarded if it is malformed.
Json parse_json(std::string_view text);
Json parse_object(std::string_view text);

// Output of a test process need not be UTF-8.
std::string dump_line(const Json &json);

// A field that is absent or null reads as empty, zero or false, unless `require` names it.
class Fields {
 public:
  explicit Fields(const Json &object) : object_(&object) {}

  [[nodiscard]] bool has(const char *key) const { return find(key) != nullptr; }

  void require(std::initializer_list<const char *> keys) const {
    for (const char *key : keys) {
      if (!has(key)) throw Error(fmt::format("\"{}\" is missing", key));
    }
  }

  [[nodiscard]] std::string text(const char *key) const {
    const Json *value = find(key, &Json::is_string, "text");
    return value != nullptr ? value->get<std::string>() : "";
  }

  [[nodiscard]] bool flag(const char *key) const {
    const Json *value = find(key, &Json::is_boolean, "true or false");
    return value != nullptr && value->get<bool>();
  }

  [[nodiscard]] std::uint64_t count(const char *key) const {
    const Json *value = find(key, &Json::is_number_unsigned, "a whole number, 0 or more");
    return value != nullptr ? value->get<std::uint64_t>() : 0;
  }

  [[nodiscard]] int small_count(const char *key) const {
    const std::uint64_t value = count(key);
    if (value > std::numeric_limits<int>::max()) refuse(key, "smaller");
    return static_cast<int>(value);
  }

  // JSON has no infinity, so that is spelt "inf".
  [[nodiscard]] std::optional<double> magnitude(const char *key) const {
    const Json *value = find(key);
    if (value == nullptr) return std::nullopt;
    if (*value == "inf") return std::numeric_limits<double>::infinity();
    if (!value->is_number() || value->get<double>() < 0) refuse(key, "0 or more, or \"inf\"");
    return value->get<double>();
  }

  [[nodiscard]] Fields object(const char *key) const {
    require({key});
    return Fields(*find(key, &Json::is_object, "an object"));
  }

  [[nodiscard]] std::vector<std::string> keys() const {
    std::vector<std::string> names;
    for (const auto &item : object_->items()) names.push_back(item.key());
    return names;
  }

  [[nodiscard]] std::vector<std::string> texts(const char *key) const {
    std::vector<std::string> values;
    for (const Json &item : list(key)) {
      if (!item.is_string()) refuse(key, "a list of texts");
      values.push_back(item.get<std::string>());
    }
    return values;
  }

  [[nodiscard]] std::vector<Fields> objects(const char *key) const {
    std::vector<Fields> values;
    for (const Json &item : list(key)) {
      if (!item.is_object()) refuse(key, "a list of objects");
      values.emplace_back(item);
    }
    return values;
  }

 private:
  [[noreturn]] static void refuse(const char *key, const char *wanted) {
    throw Error(fmt::format("\"{}\" must be {}", key, wanted));
  }

  [[nodiscard]] const Json *find(const char *key) const {
    const auto found = object_->find(key);
    return found == object_->end() || found->is_null() ? nullptr : &*found;
  }

  const Json *find(const char *key, bool (Json::*is_wanted)() const, const char *wanted) const {
    const Json *value = find(key);
    if (value != nullptr && !(value->*is_wanted)()) refuse(key, wanted);
    return value;
  }

  [[nodiscard]] const Json &list(const char *key) const {
    static const Json empty = Json::array();
    const Json *value = find(key, &Json::is_array, "a list");
    return value != nullptr ? *value : empty;
  }

  const Json *object_;
};

}  // namespace hipspec
