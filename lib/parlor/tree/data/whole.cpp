// Shows a document whole: a node for each member and each element.
#include <string>
#include <utility>
#include <vector>

#include "parlor/tree/data/builder.hpp"
#include "parlor/tree/data/schema.hpp"

namespace parlor::tree::data {
namespace {

/// A node's text is trimmed and never empty.
std::string_view visible(std::string_view text) {
  if (!text.empty() && text.front() > ' ' && text.back() > ' ' && text.front() < '\x7f' &&
      text.back() < '\x7f') {
    return text;
  }
  text = trim(text);
  return text.empty() ? "\"\"" : text;
}

class DataReader {
 public:
  DataReader(Events& events, const Source& source, std::size_t nodes, bool splits)
      : events_(events), builder_(source, nodes), splits_(splits) {}

  Tree read() && {
    for (Event event = events_.next(); event != Event::end;) event = take(event);
    return std::move(builder_).finish();
  }

 private:
  /// Makes, opens or closes one node, and returns the event after those that it used.
  Event take(Event event) {
    if (closes(event)) {
      counts_.pop_back();
      builder_.close();
      return events_.next();
    }
    const std::size_t line = events_.place().line;
    const std::size_t index = counts_.empty() ? 0 : counts_.back()++;
    text_.clear();
    if (event == Event::key) {
      text_ += visible(events_.text());
      event = events_.next();
    }
    if (splits_ && event == Event::null)
      return add_leaf("null", line);  // YAML's ~ and True are no change.
    if (splits_ && event == Event::scalar && is_ascii_letter(events_.text().back()))
      return add_leaf(ascii_lower(events_.text()), line);
    if (!opens(event)) return add_leaf(visible(events_.text()), line);
    const std::string tag(events_.text());
    const Event first = events_.next();
    if (closes(first)) {
      return add_leaf(tag + (tag.empty() ? "" : " ") + (first == Event::close_object ? "{}" : "[]"),
                      line);
    }
    if (text_.empty()) text_ = counts_.empty() ? "." : '[' + std::to_string(index) + ']';
    builder_.open(line);
    builder_.write(tag.empty() ? text_ : text_.append(": ").append(tag));
    counts_.push_back(0);
    return first;
  }

  Event add_leaf(std::string_view value, std::size_t line) {
    if (splits_ && !text_.empty()) {
      builder_.open(line);
      builder_.write(value);
      builder_.close({.name = {}, .answer = text_});
    } else {
      builder_.leaf(text_.empty() ? value : text_.append(": ").append(value), line);
    }
    return events_.next();
  }

  Events& events_;
  Builder builder_;
  bool splits_;
  std::vector<std::size_t> counts_;  // Of the values so far in each open object or array.
  std::string text_;                 // Of the node in hand; it starts with the key, if any.
};

}  // namespace

Tree read_whole(Events& events, const Source& source, std::size_t nodes, bool splits) {
  return DataReader(events, source, nodes, splits).read();
}

}  // namespace parlor::tree::data
