// TOML has the schemas that JSON has. toml++ sorts a table by its keys and rounds its numbers, so
// the order and the spellings are taken from the places that it gives for them.
#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 128
// Some of its assertions fail on malformed text, and under NDEBUG it would assume them.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>

#include <algorithm>
#include <vector>

#include "parlor/text/utf8.hpp"
#include "parlor/tree/data/recording.hpp"
#include "parlor/tree/data/schema.hpp"
#include "parlor/tree/recognition/claim.hpp"

namespace parlor::tree::toml_format {
namespace {

using data::Event;

/// The most parts that a dotted key on this line has.
std::size_t count_parts(std::string_view line) {
  std::size_t most = 1;
  std::size_t parts = 1;
  char quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (quote != 0) {
      if (c == '\\' && quote == '"') ++at;
      if (c == quote) quote = 0;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == '.' && at > 0 && line[at - 1] != '.') {
      ++parts;
    } else if (contains("=],", c)) {
      most = std::max(most, c == ',' ? 1 : parts);
      parts = 1;
    }
  }
  return most;
}

/// toml++ recurses once for each part of a dotted key, and searches all its tables for each such
/// key and for each new header.
void check_dotted_keys(const Source& source) {
  constexpr std::size_t most_parts = 64;
  constexpr std::size_t most_searches = 50'000;
  std::size_t searches = 0;
  std::string_view header;
  for (Lines lines = source.lines(); const auto line = lines.next();) {
    const Place place{source.name, lines.number()};
    const std::size_t parts = count_parts(*line);
    if (parts > most_parts)
      throw over_limit(place, "a key is over the limit of {} parts", most_parts);
    const bool is_new = line->starts_with('[')
                            ? std::exchange(header, *line) != *line
                            : count_parts(line->substr(0, line->find('=') + 1)) > 1;
    if (is_new && ++searches > most_searches) {
      throw over_limit(place, "the headers and dotted keys are over the limit of {}",
                       most_searches);
    }
  }
}

class Recorder {
 public:
  explicit Recorder(const Source& source) : first_line_(source.first_line) {
    for (Lines lines = source.lines(); const auto line = lines.next();) lines_.push_back(*line);
  }

  data::Recording run(const toml::table& top) && {
    for (due_ = {{nullptr, &top}}; !due_.empty();) {
      const auto [key, node, closer] = due_.back();
      due_.pop_back();
      if (key != nullptr) record(Event::key, key->str(), key->source());
      closer ? record(*closer, "", node->source()) : take(*node);
    }
    return std::move(recording_);
  }

 private:
  /// A value with its key, or the end of one.
  struct Due {
    const toml::key* key;
    const toml::node* node;
    std::optional<Event> closer = {};
  };

  void take(const toml::node& node) {
    if (node.is_string()) return record(Event::string, node.as_string()->get(), node.source());
    if (node.is_value()) return record(Event::scalar, spelling(node.source()), node.source());
    record(node.is_table() ? Event::open_object : Event::open_array, "", node.source());
    due_.push_back({nullptr, &node, node.is_table() ? Event::close_object : Event::close_array});
    const auto first = std::ssize(due_);
    if (const toml::table* table = node.as_table()) {
      for (const auto& [key, value] : *table) due_.push_back({&key, &value});
      std::sort(due_.begin() + first, due_.end(), [](const Due& a, const Due& b) {
        return a.key->source().begin < b.key->source().begin;
      });
    } else {
      for (const toml::node& element : *node.as_array()) due_.push_back({nullptr, &element});
    }
    std::reverse(due_.begin() + first, due_.end());
  }

  /// Columns count code points. The search goes on from the latest value if that is on this line.
  std::string_view spelling(const toml::source_region& region) {
    if (region.begin.line != at_.line || region.begin < at_) {
      at_ = {region.begin.line, 1};
      rest_ = lines_.at(at_.line - 1);
    }
    for (; at_.column < region.begin.column && !rest_.empty(); ++at_.column) take_code_point(rest_);
    return trim(rest_.substr(0, rest_.find_first_of(",]}#")));
  }

  void record(Event event, std::string_view text, const toml::source_region& region) {
    recording_.add(event, replace_all(text, '\0', "\\u0000"), first_line_ + region.begin.line - 1);
  }

  std::size_t first_line_;
  std::vector<std::string_view> lines_;
  std::vector<Due> due_;
  toml::source_position at_{};
  std::string_view rest_;
  data::Recording recording_;
};

/// INI files have sections and keys too, but leave their texts without quotes.
bool starts_as_value(std::string_view text) {
  if (text.empty()) return false;
  const std::string_view word = trim(text.substr(0, text.find('#')));
  return contains("\"'[{", text.front()) || word == "true" || word == "false" ||
         word.ends_with("inf") || word.ends_with("nan") ||
         ((is_digit(text.front()) || contains("+-", text.front())) &&
          word.find_first_not_of("0123456789abcdefABCDEFxo_+-.:TZ ") == word.npos &&
          std::ranges::count(word, '.') < 2);
}

bool is_key(std::string_view text) {
  return !text.empty() && (text.find_first_of("\"'") != text.npos
                               ? !contains("<{[(", text.front())
                               : std::ranges::all_of(text, [](char c) {
                                   return is_ascii_letter(c) || is_digit(c) || contains("_-.", c);
                                 }));
}

/// The lines count up to the first value that may go on below.
Claim probe(const Profile& profile) {
  if (has_ending(profile.source, {".toml"})) return {Strength::ending, "it is named as TOML"};
  bool has_key = false;
  bool has_section = false;
  bool is_set_out = false;  // "a=1" alone is as likely a list of variables.
  for (Lines lines = profile.head.lines(); const auto line = lines.next_filled();) {
    std::string_view text = trim(*line);
    if (text.starts_with('#')) continue;
    if (text.starts_with('[') && trim(text.substr(0, text.find(" #"))).ends_with(']')) {
      is_set_out = has_section = true;
      continue;
    }
    const std::string_view key = take_until(text, '=');
    text = trim(text);
    if (!is_key(trim(key)) || !starts_as_value(text)) return {};
    if (!has_section && has_key && trim_left(*line) != *line) return {};  // An outline.
    has_key = true;
    is_set_out = is_set_out || key.ends_with(' ');
    if (text.starts_with('[') || text.starts_with(R"(""")") || text.starts_with("'''")) break;
  }
  if (!has_key || !is_set_out) return {};
  return {Strength::none, "its lines are sections and key = value", 0,
          Trial{profile.source.first_line, Strength::every_line}};
}

Tree read(const Source& source, const ReadOptions& options) {
  check_dotted_keys(source);
  try {
    const data::Recording recording = Recorder(source).run(toml::parse(source.text));
    return data::read(recording.passes(source.name), source, options);
  } catch (const toml::parse_error& error) {
    throw Error({source.name, source.first_line + error.source().begin.line - 1},
                "malformed TOML: {}", error.description());
  }
}

}  // namespace

extern const Format format = with_probe<probe>({
    .name = "toml",
    .read = read,
    .heeds = {.data = true,
              .label = true,
              .children = true,
              .parents = true,
              .value = true,
              .group = true},
});

}  // namespace parlor::tree::toml_format
