#include "parlor/tree/format.hpp"

#include <algorithm>

#include "parlor/io/workbook/workbook.hpp"
#include "parlor/text/escape.hpp"

namespace parlor::tree {

#define FORMAT(name)            \
  namespace name##_format {     \
    extern const Format format; \
  }
#include "parlor/tree/formats/list.inc"
#undef FORMAT

namespace {

template <class Function>
std::vector<std::string_view> names_with(Function Format::* function) {
  std::vector<std::string_view> names;
  for (const Format* format : formats()) {
    if (format->is_offered && format->*function != nullptr) names.push_back(format->name);
  }
  return names;
}

}  // namespace

std::span<const Format* const> formats() {
  static constexpr std::array all{
#define FORMAT(name) &name##_format::format,
#include "parlor/tree/formats/list.inc"
#undef FORMAT
  };
  return all;
}

const Format& format_named(std::string_view name) {
  for (const Format* format : formats()) {
    if (format->name == name) return *format;
  }
  throw Error("unknown format {}", quote(name));
}

const Format& drawing_format() { return outline_format::format; }
const Format& lesson_format() { return text_format::format; }
const Format& path_format() { return paths_format::format; }

bool has_ending(const Source& source, std::initializer_list<std::string_view> endings) {
  const std::string name = workbook::names_sheet(source.name) ? ".csv" : ascii_lower(source.name);
  return std::ranges::any_of(endings, [&](auto ending) { return name.ends_with(ending); });
}

std::vector<std::string_view> readable_formats() { return names_with(&Format::read); }
std::vector<std::string_view> writable_formats() { return names_with(&Format::write); }

}  // namespace parlor::tree
