// Expands the lines of share/things/ and share/world/ into a table. The tops of
// share/things/questions.txt and share/world/README describe them.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace generate {

struct Line {
  std::string place;
  std::string text;
};

[[noreturn]] inline void refuse(const Line& line, const std::string& why) {
  throw std::runtime_error(line.place + ": " + why);
}

/// The pieces of `text` between `mark`s, without their outer spaces and without empty ones.
inline std::vector<std::string> pieces(const std::string& text, char mark) {
  std::vector<std::string> found;
  for (std::size_t start = 0; start < text.size();) {
    start = text.find_first_not_of(' ', start);
    if (start == std::string::npos) break;
    const std::size_t end = std::min(text.find(mark, start), text.size());
    if (end > start)
      found.push_back(text.substr(start, text.find_last_not_of(' ', end - 1) + 1 - start));
    start = end + 1;
  }
  return found;
}

struct Row {
  std::string name;
  std::string also;
  std::string popularity;
  /// For each question, the quarters of a yes as a digit.
  std::string grades;
};

class Expander {
 public:
  /// Questions, amendments and gradings all come before any thing.
  void add_question(const Line& line) {
    const std::size_t end = line.text.find(' ', 2);
    if (end == std::string::npos) refuse(line, "a question needs a key and a text");
    if (!columns_.emplace(line.text.substr(2, end - 2), columns_.size()).second)
      refuse(line, "another question has this key");
    questions_.push_back(line.text.substr(end + 1));
  }

  /// Takes "+ a thing|another name: keys".
  void add_amendment(const Line& line) {
    const std::vector<std::string> names = pieces(head_of(line).substr(1), '|');
    Amendment& amendment = amendments_.try_emplace(names.at(0), line).first->second;
    amendment.names.insert(amendment.names.end(), names.begin() + 1, names.end());
    amendment.lines.push_back(line);
  }

  /// Takes "= often key: a thing, another".
  void add_grading(const Line& line) {
    for (const std::string& name : pieces(tail_of(line), ',')) {
      Amendment& amendment = amendments_.try_emplace(name, line).first->second;
      amendment.lines.push_back({line.place, ":" + head_of(line).substr(1)});
    }
  }

  void add_things(const std::vector<Line>& lines) {
    std::vector<std::string> kinds{std::string(columns_.size(), '0')};  // From the outermost in.
    for (const Line& line : lines) {
      if (line.text.find_first_of("?+=") == 0) continue;
      const std::size_t level = line.text.find_first_not_of('#');
      if (level > kinds.size()) refuse(line, "this heading skips a level");
      if (level == 0) {
        add_row(line, kinds.back());
      } else {
        kinds.resize(level);
        kinds.push_back(graded(line, kinds.back()));
      }
    }
  }

  void check_amendments() const {
    for (const auto& [name, amendment] : amendments_) {
      if (!numbers_.contains(name)) refuse(amendment.first, "no thing is named " + name);
    }
  }

  const std::vector<std::string>& questions() const { return questions_; }
  const std::vector<Row>& rows() const { return rows_; }

 private:
  struct Amendment {
    explicit Amendment(Line line) : first(std::move(line)) {}

    Line first;
    std::vector<std::string> names;
    std::vector<Line> lines;
  };

  static std::string head_of(const Line& line) { return line.text.substr(0, line.text.find(':')); }

  static std::string tail_of(const Line& line) {
    return line.text.substr(std::min(line.text.find(':'), line.text.size() - 1) + 1);
  }

  std::string graded(const Line& line, std::string grades) const {
    static const std::map<std::string, char> adverbs{
        {"often", '3'}, {"sometimes", '2'}, {"rarely", '1'}, {"not", '0'}};
    for (const std::string& part : pieces(tail_of(line), ';')) {
      char grade = '4';
      for (const std::string& word : pieces(part, ' ')) {
        if (const auto adverb = adverbs.find(word); adverb != adverbs.end()) {
          grade = adverb->second;
        } else if (const auto column = columns_.find(word); column != columns_.end()) {
          grades[column->second] = grade;
        } else {
          refuse(line, "no question has the key " + word);
        }
      }
    }
    return grades;
  }

  const std::string& grades_like(const Line& line, const std::string& words) const {
    const std::string like = "like ";
    const auto model =
        words.starts_with(like) ? numbers_.find(words.substr(like.size())) : numbers_.end();
    if (model == numbers_.end()) refuse(line, "'" + words + "' names no thing above this one");
    return rows_[model->second].grades;
  }

  void add_row(const Line& line, const std::string& kind) {
    const std::vector<std::string> head = pieces(head_of(line), ',');
    if (head.size() < 2) refuse(line, "a thing needs a name and a popularity");
    std::vector<std::string> names = pieces(head[0], '|');
    Row row{names.at(0), "", head[1],
            graded(line, head.size() > 2 ? grades_like(line, head[2]) : kind)};
    if (const auto found = amendments_.find(row.name); found != amendments_.end()) {
      names.insert(names.end(), found->second.names.begin(), found->second.names.end());
      for (const Line& change : found->second.lines) row.grades = graded(change, row.grades);
    }
    for (const std::string& name : names) {
      if (!names_.insert(name).second) refuse(line, name + " stands twice");
      if (name != row.name) row.also += (row.also.empty() ? "" : "|") + name;
    }
    numbers_.emplace(row.name, rows_.size());
    rows_.push_back(std::move(row));
  }

  std::map<std::string, std::size_t> columns_;
  std::vector<std::string> questions_;
  std::map<std::string, Amendment> amendments_;
  std::set<std::string> names_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<Row> rows_;
};

}  // namespace generate
