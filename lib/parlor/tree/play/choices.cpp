#include "parlor/tree/play/choices.hpp"

#include <algorithm>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/tree/guide/words.hpp"

namespace parlor::tree {
namespace {

using Choices = std::vector<std::string_view>;

/// The place of the only choice that passes `test`.
template <class Test>
std::optional<std::size_t> only_one(const Choices& choices, Test test) {
  if (std::ranges::count_if(choices, test) != 1) return std::nullopt;
  return static_cast<std::size_t>(std::ranges::find_if(choices, test) - choices.begin());
}

/// Takes the next item off a list. A label may hold commas itself, and "yn" is two answers.
std::string_view take_item(std::string_view& list, const Choices& choices) {
  list = trim_left(list);
  std::size_t size = std::min(list.find(','), list.size());
  for (const std::string_view label : choices) {
    const bool is_whole =
        label.size() == list.size() || (label.size() < list.size() && list[label.size()] == ',');
    if (label.size() > size && is_whole &&
        caseless(label) == caseless(list.substr(0, label.size())))
      size = label.size();
  }
  std::string_view item = trim(list.substr(0, size));
  if (item.size() > 1 && item.find_first_not_of("ynYN") == item.npos &&
      !find_choice(choices, item)) {
    list.remove_prefix(1);
    return item.substr(0, 1);
  }
  list.remove_prefix(std::min(size + 1, list.size()));
  return item;
}

}  // namespace

std::optional<std::size_t> find_choice(const Choices& choices, std::string_view typed) {
  const std::string key = caseless(trim(typed));
  const auto same = std::ranges::find(choices, key, caseless);
  if (same != choices.end()) return static_cast<std::size_t>(same - choices.begin());
  if (const auto number = parse_number(key); number && *number >= 1 && *number <= choices.size())
    return *number - 1;
  const std::optional<Answer> answer = parse_answer(key);
  if (key.empty() || answer == Answer::back || answer == Answer::quit) return std::nullopt;
  const auto branch =
      answer && certainty_of(*answer) == Certainty::sure ? branch_of(*answer) : branch_named(key);
  const auto by_word = only_one(
      choices, [&](std::string_view label) { return branch && branch_named(label) == branch; });
  return by_word ? by_word : only_one(choices, [&](std::string_view label) {
    return caseless(label).starts_with(key);
  });
}

void replay_choices(TreeGame& game, std::string_view list,
                    std::optional<std::string_view> expected) {
  while (!trim(list).empty()) {
    const Choices choices = game.choices();
    const std::string_view item = take_item(list, choices);
    const std::string_view text = game.step().text;
    if (expected && trim(list).empty() && printable(text) != printable(*expected)) {
      throw Error("the guide has changed: the answers lead to {}, not to {}; start again",
                  quote(text), quote(*expected));
    }
    if (const auto choice = find_choice(choices, item)) {
      game.choose(*choice);
    } else if (parse_answer(item) == Answer::back) {
      game.take_last_back();
    } else if (choices.empty()) {
      throw Error("answers are left over after the end of the guide");
    } else if (!item.empty()) {
      throw Error("{} is no answer to {}; use one of {}, or its number", quote(item), quote(text),
                  join(choices, ", "));
    }
  }
}

}  // namespace parlor::tree
