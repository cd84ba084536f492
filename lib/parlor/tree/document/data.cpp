// Shows a document whole: a node for each member and each element.
#include <string>
#include <utility>
#include <vector>

#include "parlor/tree/document/builder.hpp"
#include "parlor/tree/document/shapes.hpp"

namespace parlor::tree::document {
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

}  // namespace

Tree read_data(Events& events, const Source& source, std::size_t nodes) {
  Builder builder(source, nodes);
  std::vector<std::size_t> counts;  // Of the values so far in each open object or array.
  std::string text;                 // Of the next node; it starts with the key, if there is one.
  for (Event event = events.next(); event != Event::end; event = events.next()) {
    std::size_t line = events.place().line;
    text.clear();
    if (closes(event)) {
      counts.pop_back();
      builder.close();
      continue;
    }
    if (event == Event::key) {
      text += visible(events.text());
      event = events.next();
    }
    std::size_t index = counts.empty() ? 0 : counts.back()++;
    // Whether a container is empty shows in its first event, which may open another.
    while (opens(event)) {
      const bool is_object = event == Event::open_object;
      event = events.next();
      if (closes(event)) break;
      builder.open(line);
      if (text.empty()) text = counts.empty() ? "." : '[' + std::to_string(index) + ']';
      builder.write(text);
      counts.push_back(1);
      index = 0;
      line = events.place().line;
      text.clear();
      if (!is_object) continue;
      text += visible(events.text());
      event = events.next();
    }
    if (!text.empty()) text += ": ";
    if (closes(event)) {
      text += event == Event::close_object ? "{}" : "[]";
    } else {
      text += visible(events.text());
    }
    builder.leaf(text, line);
  }
  return std::move(builder).finish();
}

}  // namespace parlor::tree::document
