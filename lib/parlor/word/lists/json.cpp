// JSON: an array of words or records, or an object with such an array for each category.
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "parlor/text/escape.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/word/hints.hpp"
#include "parlor/word/lists/columns.hpp"

namespace parlor::word {
namespace {

/// A word, or a record.
struct JsonItem {
  std::size_t line;
  /// The key of the array that it stands in.
  std::shared_ptr<const std::string> category;
  std::optional<std::string> word = {};
  /// By column. An array or an object has no text.
  std::map<std::size_t, std::optional<std::string>> fields = {};
};

/// Gathers the items in the file's order, and the keys of all records as one header.
class JsonItems final : public nlohmann::json::json_sax_t {
 public:
  explicit JsonItems(const Document& file) : file_(file), stream_(std::string(file.text())) {
    nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
  }

  const std::vector<JsonItem>& items() const { return items_; }
  const csv::Record& header() const { return header_; }

  bool null() override { return value(""); }
  bool boolean(bool truth) override {
    if (!is_in_record()) refuse();
    return value(truth ? "true" : "false");
  }
  bool number_integer(number_integer_t number) override { return value(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override { return value(std::to_string(number)); }
  bool number_float(number_float_t, const string_t& text) override { return value(text); }
  bool string(string_t& text) override { return value(std::move(text)); }
  bool binary(binary_t&) override { refuse(); }

  bool start_array(std::size_t) override {
    if (depth_ == item_depth_) refuse();
    return enter();
  }

  bool start_object(std::size_t) override {
    if (depth_ == 0) {
      item_depth_ = 2;
    } else if (depth_ < item_depth_) {
      refuse();
    } else if (depth_ == item_depth_) {
      items_.push_back({line(), category_});
    }
    return enter();
  }

  bool key(string_t& name) override {
    if (depth_ < item_depth_) category_ = std::make_shared<std::string>(name);
    if (depth_ != item_depth_ + 1) return true;
    const auto [found, is_new] = columns_.emplace(caseless(trim(name)), columns_.size());
    if (is_new) header_.cells.push_back({std::string(trim(name)), items_.back().line});
    column_ = found->second;
    return true;
  }

  bool end_array() override { return leave(); }
  bool end_object() override { return leave(); }

  bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception&) override {
    if (depth_ == 0)
      throw Error({file_.name(), line()}, "this text is outside the JSON's brackets");
    const bool is_cut = stream_.eof();
    throw Error({file_.name(), line()}, "{}",
                is_cut ? "the JSON ends before its closing bracket"
                       : "this is not valid JSON; is a comma or a quote missing, or one too many?");
  }

 private:
  bool is_in_record() const { return depth_ > item_depth_; }

  bool enter() {
    if (depth_++ == item_depth_ + 1) items_.back().fields[column_].reset();
    return true;
  }

  bool leave() {
    --depth_;
    return true;
  }

  bool value(std::string text) {
    if (depth_ < item_depth_) refuse();
    if (depth_ == item_depth_)
      items_.push_back({line(), category_, std::move(text)});
    else if (depth_ == item_depth_ + 1)
      items_.back().fields[column_] = std::move(text);
    return true;
  }

  /// That of the last byte that the parser took, which after a number may be the line's end.
  std::size_t line() {
    const auto taken =
        static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    for (; counted_ + 1 < taken; ++counted_) {
      if (file_.text()[counted_] == '\n') ++line_;
    }
    return line_;
  }

  [[noreturn]] void refuse() {
    throw Error({file_.name(), line()}, "{} should stand here; try: jq -r '.. | strings' {}",
                depth_ < item_depth_ ? "an array of words" : "a word or a record",
                shell_word(file_.name()))
        .with(hint::piped_list);
  }

  const Document& file_;
  std::istringstream stream_;
  std::size_t counted_ = 0;
  std::size_t line_ = 1;
  /// How many arrays and objects are open, and how many are around an item.
  std::size_t depth_ = 0;
  std::size_t item_depth_ = 1;
  std::shared_ptr<const std::string> category_ = std::make_shared<std::string>();
  std::map<std::string, std::size_t> columns_;
  std::size_t column_ = 0;
  csv::Record header_;
  std::vector<JsonItem> items_;
};

/// "[sic]" may be the first entry of a plain list.
bool looks_like_json(const Document& file) {
  std::string_view text = trim_left(file.text());
  if (ascii_lower(file.name()).ends_with(".json") && text.find_first_of("[{/`") == 0) return true;
  if (!consume(text, "[") && !consume(text, "{")) return false;
  text = trim_left(text);
  return !text.empty() && contains("\"[{]}", text.front());
}

Columns columns_of_keys(const csv::Record& keys, const ColumnChoice& choice, const Document& file) {
  if (keys.cells.empty()) {
    if (!choice.names_columns()) return {};
    throw Error(Place{file.name()}, "this JSON has no records, so no columns to choose from")
        .of_kind(Error::Kind::misuse);
  }
  const Place place{file.name(), keys.line()};
  if (choice.is_wide) {
    throw Error(place, "the keys of records cannot be categories").of_kind(Error::Kind::misuse);
  }
  const Columns known = columns_of_header(keys);
  if (known.word == no_column && !choice.word) {
    throw Error(place, "no key is named word among {}", cells_in_words(keys))
        .with(hint::name_word_column);
  }
  return chosen_columns(keys, choice, known, {0, keys.cells.size()}, place);
}

}  // namespace

bool read_json_list(const Document& file, const ColumnChoice& choice, ListBuilder& list,
                    const Warn& warn) {
  if (!looks_like_json(file)) return false;
  const JsonItems json(file);
  const Columns columns = columns_of_keys(json.header(), choice, file);
  for (const JsonItem& item : json.items()) {
    const Place place{file.name(), item.line};
    const auto field = [&](std::size_t column) -> std::string_view {
      const auto found = item.fields.find(column);
      if (found == item.fields.end()) return "";
      if (found->second) return *found->second;
      throw Error(place, "this record's {} is no text", quote(json.header().text_at(column)));
    };
    if (!item.word && !item.fields.contains(columns.word) && warn) {
      warn(place, "skipped a record without a word");
    }
    const std::string_view category = field(columns.category);
    list.add(item.word ? std::string_view(*item.word) : field(columns.word),
             category.empty() ? std::string_view(*item.category) : category, field(columns.clue));
  }
  return true;
}

}  // namespace parlor::word
