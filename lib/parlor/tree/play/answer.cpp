#include "parlor/tree/play/answer.hpp"

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::tree {

std::optional<Branch> parse_answer(std::string_view word) {
  const std::string lower = ascii_lower(trim(word));
  if (lower == "y" || lower == "yes") return Branch::yes;
  if (lower == "n" || lower == "no") return Branch::no;
  return std::nullopt;
}

std::vector<Branch> parse_answers(std::string_view list) {
  std::vector<Branch> answers;
  for (const std::string_view word : split_words(list, ", \t\r\n")) {
    const std::size_t size = parse_answer(word) ? word.size() : 1;
    for (std::size_t at = 0; at < word.size(); at += size) {
      const auto answer = parse_answer(word.substr(at, size));
      if (!answer) throw Error("{} is no answer; use y or n", quote(word));
      answers.push_back(*answer);
    }
  }
  return answers;
}

}  // namespace parlor::tree
