// Compact JSON, as every --json prints it.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "parlor/text/escape.hpp"

namespace parlor {

/// A value that is already written as JSON.
struct RawJson {
  std::string text;
};

inline std::string to_json(const RawJson& value) { return value.text; }
inline std::string to_json(std::string_view text) { return json_string(text); }

template <std::integral Number>
std::string to_json(Number number) {
  if constexpr (std::same_as<Number, bool>) return number ? "true" : "false";
  return std::to_string(number);
}

template <class Value>
std::string to_json(const std::optional<Value>& value) {
  return value ? to_json(*value) : "null";
}

/// A JSON array of `convert(item)` for each of `items`.
template <class Range, class Convert>
RawJson json_array(const Range& items, Convert convert) {
  std::string text = "[";
  for (const auto& item : items) {
    if (text.size() > 1) text += ',';
    text += to_json(convert(item));
  }
  return {text += ']'};
}

template <class Range>
RawJson json_array(const Range& items) {
  return json_array(items, [](const auto& item) { return item; });
}

/// A JSON object whose members keep the order in which they were added.
class JsonObject {
 public:
  template <class Value>
  JsonObject& add(std::string_view key, const Value& value) {
    if (!members_.empty()) members_ += ',';
    members_.append(json_string(key)).append(":").append(to_json(value));
    return *this;
  }

  RawJson json() const { return {std::string("{").append(members_).append("}")}; }

 private:
  std::string members_;
};

}  // namespace parlor
