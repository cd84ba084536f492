// make_things OUTPUT SOURCE...: expands the files of share/things into the table things.csv.
// The top of share/things/questions.txt describes them.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace {

/// The cell for each question.
using Answers = std::vector<std::string_view>;

struct Line {
  std::string place;
  std::string text;
};

[[noreturn]] void refuse(const Line& line, const std::string& why) {
  throw std::runtime_error(line.place + ": " + why);
}

std::vector<Line> lines_of(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error(path + ": cannot be read");
  std::vector<Line> lines;
  std::string text;
  for (int number = 1; std::getline(file, text); ++number) {
    if (text.empty() || text.starts_with("//")) continue;
    lines.push_back({path + ":" + std::to_string(number), text});
  }
  return lines;
}

class Expander {
 public:
  void add_question(const Line& line) {
    const std::size_t end = line.text.find(' ', 2);
    if (end == std::string::npos) refuse(line, "a question needs a key and a text");
    if (!columns_.emplace(line.text.substr(2, end - 2), columns_.size()).second) {
      refuse(line, "another question has this key");
    }
    const std::string text = line.text.substr(end + 1);
    csv_ += text.find(',') == std::string::npos ? "," + text : ",\"" + text + "\"";
  }

  void add_things(const std::vector<Line>& lines) {
    std::vector<Answers> kinds{Answers(columns_.size(), "n")};  // From the outermost inward.
    for (const Line& line : lines) {
      if (line.text.starts_with('?')) continue;
      const std::size_t level = line.text.find_first_not_of('#');
      if (level > kinds.size()) refuse(line, "this heading skips a level");
      if (level == 0) {
        add_row(line, answers_of(line, kinds.back()));
      } else {
        kinds.resize(level);
        kinds.push_back(answers_of(line, kinds.back()));
      }
    }
  }

  std::string csv() const { return csv_ + "\n"; }

 private:
  Answers answers_of(const Line& line, Answers answers) const {
    static const std::map<std::string, std::string_view> cells{
        {"often", "p"}, {"sometimes", "maybe"}, {"rarely", "pn"}, {"not", "n"}};
    std::istringstream parts(
        line.text.substr(std::min(line.text.find(':'), line.text.size() - 1) + 1));
    for (std::string part; std::getline(parts, part, ';');) {
      std::istringstream words(part);
      std::string_view cell = "y";
      for (std::string word; words >> word;) {
        if (cells.contains(word)) {
          cell = cells.at(word);
        } else if (columns_.contains(word)) {
          answers[columns_.at(word)] = cell;
        } else {
          refuse(line, "no question has the key " + word);
        }
      }
    }
    return answers;
  }

  void add_row(const Line& line, const Answers& answers) {
    const std::string head = line.text.substr(0, line.text.find(':'));
    const std::size_t comma = head.find(", ");
    if (comma == std::string::npos) refuse(line, "a thing needs a name and a popularity");
    if (!names_.insert(head.substr(0, comma)).second) refuse(line, "this thing stands twice");
    csv_ += "\n" + head.substr(0, comma) + "," + head.substr(comma + 2);
    for (const std::string_view cell : answers) csv_.append(",").append(cell);
  }

  std::map<std::string, std::size_t> columns_;
  std::set<std::string> names_;
  std::string csv_ = "name,popularity";
};

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 3) throw std::runtime_error("usage: make_things OUTPUT SOURCE...");
  std::vector<std::vector<Line>> files;
  for (const char* path : std::span(argv + 2, argv + argc)) files.push_back(lines_of(path));

  Expander expander;
  for (const auto& lines : files) {
    for (const Line& line : lines) {
      if (line.text.starts_with('?')) expander.add_question(line);
    }
  }
  for (const auto& lines : files) expander.add_things(lines);
  if (!(std::ofstream(argv[1]) << expander.csv() << std::flush)) {
    throw std::runtime_error("the table cannot be written");
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
