#include "cli/arguments.hpp"

#include <algorithm>
#include <utility>

#include "parlor/io/error.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::cli {

Arguments::Arguments(CommandLine line) : line_(std::move(line)) {
  for (const Setting& setting : line_.settings) {
    const Names& choices = setting.option->choices;
    if (!choices.empty() && index_of_choice(setting) == choices.size()) {
      throw Error("{}: {} is not one of {}", setting.option->name(), quote(setting.value),
                  join(choices, ", "));
    }
  }
}

std::optional<std::string> Arguments::text(std::string_view name) {
  const Setting* setting = last(name);
  if (setting == nullptr) return std::nullopt;
  return setting->value;
}

std::optional<std::string> Arguments::filled_text(std::string_view name) {
  auto value = text(name);
  if (value && value->empty()) throw Error("{} cannot be empty", name);
  return value;
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) {
  std::optional<std::uint64_t> number;
  for (const Setting& setting : all({name})) {
    number = parse_number(setting.value);
    if (number && *number >= least && *number <= most) continue;
    const bool is_too_large = !setting.value.empty() && (!number || *number > most) &&
                              std::ranges::all_of(setting.value, is_digit);
    if (is_too_large) throw Error("{}: {} is over the limit of {}", name, setting.value, most);
    throw Error("{}: {} is not a whole number of {} or more", name, quote(setting.value), least);
  }
  return number;
}

std::vector<Setting> Arguments::all(const Names& names) {
  std::vector<Setting> found;
  for (const Setting& setting : line_.settings) {
    if (std::ranges::find(names, setting.option->name()) == names.end()) continue;
    read_.insert(setting.option);
    found.push_back(setting);
  }
  return found;
}

void Arguments::refuse_unread(std::string_view mode) const {
  for (const Setting& setting : line_.settings) {
    if (!read_.contains(setting.option)) {
      throw Error("{} means nothing {}", setting.option->name(), mode);
    }
  }
}

void Arguments::refuse_operands(std::size_t most, std::string_view advice) const {
  if (operands().size() > most) throw Error("unexpected {}; {}", quote(operands()[most]), advice);
}

std::size_t Arguments::index_of_choice(const Setting& setting) {
  const Names& choices = setting.option->choices;
  return static_cast<std::size_t>(std::ranges::find(choices, setting.value) - choices.begin());
}

const Setting* Arguments::last(std::string_view name) {
  const Setting* found = nullptr;
  for (const Setting& setting : line_.settings) {
    if (setting.option->name() == name) found = &setting;
  }
  if (found != nullptr) read_.insert(found->option);
  return found;
}

}  // namespace parlor::cli
