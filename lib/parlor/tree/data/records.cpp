// Reads an array of records as the rows of a parent table.
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "parlor/tree/data/schema.hpp"
#include "parlor/tree/links/parent_rows.hpp"

namespace parlor::tree::data {
namespace {

/// What one record has under the keys that count.
using Cells = std::map<std::string_view, std::string>;

void read_cells(Events& events, Cells& cells) {
  for (auto& [name, cell] : cells) cell.clear();
  while (events.next() == Event::key) {
    const auto cell = cells.find(events.text());
    const Event value = events.next();
    const bool is_text = value == Event::string || value == Event::scalar || value == Event::alias;
    if (cell != cells.end() && is_text) cell->second = trim(events.text());
    events.skip(value);
  }
}

}  // namespace

std::optional<Tree> read_records(Events& events, std::span<const std::string> names,
                                 const ReadOptions& options) {
  const Keys& keys = options.keys;
  const std::string_view file = events.place().file;
  const bool is_asked = keys.id || keys.parent;
  const auto columns =
      is_asked ? parents::require_columns(names, keys, {file}) : parents::find_columns(names, keys);
  if (!columns) return std::nullopt;

  Cells cells;
  const std::string& id = cells[names[columns->id]];
  const std::string& parent = cells[names[columns->parent]];
  std::vector<const std::string*> labels;
  labels.reserve(columns->text.size());
  for (const std::size_t column : columns->text) labels.push_back(&cells[names[column]]);

  parents::Builder builder(file);
  events.next();
  while (events.next() == Event::open_object) {
    const std::size_t line = events.place().line;
    read_cells(events, cells);
    std::string text;
    for (const std::string* label : labels) {
      if (!label->empty()) text.append(text.empty() ? "" : " ").append(*label);
    }
    builder.add(id, parent, text.empty() && id.empty() ? "*" : text, line);
  }
  if (!is_asked && !builder.is_linked()) return std::nullopt;
  return std::move(builder).finish(options.warn);
}

}  // namespace parlor::tree::data
