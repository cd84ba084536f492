#include "parlor/tree/play/answer.hpp"

#include <array>
#include <utility>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::tree {

std::optional<Answer> parse_answer(std::string_view line) {
  using enum Answer;
  static constexpr std::array<std::pair<std::string_view, Answer>, 24> words{{
      {"y", yes},
      {"yes", yes},
      {"yeah", yes},
      {"yep", yes},
      {"n", no},
      {"no", no},
      {"nope", no},
      {"p", probably},
      {"probably", probably},
      {"pn", probably_not},
      {"probably-not", probably_not},
      {"probably not", probably_not},
      {"?", unknown},
      {"idk", unknown},
      {"maybe", unknown},
      {"sometimes", unknown},
      {"dunno", unknown},
      {"don't know", unknown},
      {"don\u2019t know", unknown},
      {"dont know", unknown},
      {"b", back},
      {"back", back},
      {"q", quit},
      {"quit", quit},
  }};
  line = trim(line);
  for (const auto& [word, answer] : words) {
    if (equals_any_case(line, word)) return answer;
  }
  return std::nullopt;
}

std::vector<Answer> parse_answers(std::string_view list) {
  std::vector<Answer> answers;
  const std::vector<std::string_view> words = split_words(list, ", \t\r\n");
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    const bool has_next = i + 1 < words.size();
    if (const auto phrase =
            has_next ? parse_answer(join(std::array{word, words[i + 1]}, " ")) : std::nullopt) {
      answers.push_back(*phrase);
      ++i;
    } else if (const auto answer = parse_answer(word)) {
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
