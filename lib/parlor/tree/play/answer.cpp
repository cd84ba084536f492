#include "parlor/tree/play/answer.hpp"

#include <array>
#include <utility>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::tree {

std::optional<Answer> parse_answer(std::string_view line) {
  using enum Answer;
  static constexpr std::array<std::pair<std::string_view, Answer>, 15> words{{
      {"y", yes},
      {"yes", yes},
      {"n", no},
      {"no", no},
      {"p", probably},
      {"probably", probably},
      {"pn", probably_not},
      {"probably-not", probably_not},
      {"probably not", probably_not},
      {"?", unknown},
      {"idk", unknown},
      {"b", back},
      {"back", back},
      {"q", quit},
      {"quit", quit},
  }};
  for (const auto& [word, answer] : words) {
    if (equals_any_case(trim(line), word)) return answer;
  }
  return std::nullopt;
}

std::vector<Answer> parse_answers(std::string_view list) {
  std::vector<Answer> answers;
  for (const std::string_view word : split_words(list, ", \t\r\n")) {
    if (const auto answer = parse_answer(word)) {
      answers.push_back(*answer);
    } else if (word.find_first_not_of("ynYN?") == word.npos) {
      for (const char& letter : word) answers.push_back(*parse_answer({&letter, 1}));
    } else {
      throw Error("{} is no answer; use y, n, p, pn, ? or b", quote(word));
    }
  }
  return answers;
}

}  // namespace parlor::tree
