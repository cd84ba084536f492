#include "parlor/tree/syntax/outline_reader.hpp"

#include <algorithm>
#include <vector>

#include "parlor/text/escape.hpp"
#include "parlor/tree/shape.hpp"
#include "parlor/tree/syntax/outline_line.hpp"

namespace parlor::tree::outline {
namespace {

struct Item : Line {
  std::size_t number;
};

using Items = std::span<const Item>;

bool is_listed(const Line& line) {
  return line.marker == Marker::bullet || line.marker == Marker::number;
}

bool is_labelled(const Line& line) {
  std::string_view text = line.text;
  return take_label(text).has_value();
}

/// Calls `visit(item)` for each line that is a node, for as long as it returns true.
template <class Visit>
void for_each_item(const Source& source, Visit visit) {
  bool is_markdown = false;
  if (contains(source.text, '#')) {
    for (Lines lines = source.lines(); const auto line = lines.next();) {
      is_markdown = is_markdown || is_listed(parse_line(*line));
    }
  }
  bool is_first = true;
  for (Lines lines = source.lines(); const auto line = lines.next_filled();) {
    const Line parsed =
        is_first && is_drawing(source) ? Line{.text = trim(*line)} : parse_line(*line, is_markdown);
    const bool is_report = !is_first && is_tree_report(*line) && trim(lines.rest()).empty();
    if (parsed.text.empty() || is_report) continue;
    is_first = false;
    if (!visit(Item{parsed, lines.number()})) return;
  }
}

/// Finds the parent of each line from its column.
class Nesting {
 public:
  Nesting(std::string_view file, Warn warn) : file_(file), warn_(std::move(warn)) {}

  /// Returns the parent of `item`, whose own node is `id`.
  NodeId place(const Item& item, NodeId id) {
    const Item* closed = nullptr;
    if (!open_.empty()) check_margins(*open_.back().item, item);
    while (!open_.empty() && open_.back().item->column >= item.column) {
      closed = open_.back().item;
      open_.pop_back();
    }
    if (closed != nullptr && closed->column != item.column && item.marker != Marker::heading) {
      warn_once(item, "the indentation lines up with no line above");
    }
    check_depth(open_.size(), {file_, item.number});
    const NodeId parent = open_.empty() ? no_node : open_.back().id;
    open_.push_back({&item, id});
    return parent;
  }

 private:
  struct Open {
    const Item* item;
    NodeId id;
  };

  void check_margins(const Item& above, const Item& item) {
    const bool agree =
        item.margin.starts_with(above.margin) || above.margin.starts_with(item.margin);
    if (!agree && (contains(item.margin, '\t') || contains(above.margin, '\t'))) {
      warn_once(item, "tabs and spaces are mixed; a tab is taken as four spaces");
    }
  }

  void warn_once(const Item& item, std::string_view text) {
    if (warn_) std::exchange(warn_, nullptr)({file_, item.number}, text);
  }

  std::string_view file_;
  Warn warn_;
  std::vector<Open> open_;
};

void check_branches(const Tree& tree, const std::vector<std::array<bool, 2>>& filled) {
  for (NodeId id = 0; id < tree.size(); ++id) {
    if (filled[id][0] == filled[id][1]) continue;
    throw Error(tree.place(id), "{} has no {} branch", quote(tree.text(id)),
                name_of(filled[id][0] ? Branch::no : Branch::yes));
  }
}

Tree read_labelled(std::string_view file, Items items, const ReadOptions& options) {
  Tree tree{std::string(file)};
  Nesting nesting(file, options.warn);
  std::vector<std::array<bool, 2>> filled(items.size());
  for (const Item& item : items) {
    const Place place{file, item.number};
    std::string_view text = item.text;
    const auto label = take_label(text);
    const NodeId id = tree.add(tree.empty() ? item.text : text, item.number);
    const NodeId parent = nesting.place(item, id);
    if (tree.empty()) {
      tree.append(no_node, id);
      continue;
    }
    if (parent == no_node)
      throw Error(place, "{} stands after the end of the tree", quote(item.text));
    if (!label) throw Error(place, "{} needs the label yes: or no:", quote(text));
    if (text.empty()) throw Error(place, "the {} branch has no text", name_of(*label));
    if (std::exchange(filled[parent].at(index_of(*label)), true)) {
      throw Error(place, "a second {} branch for {}", name_of(*label), quote(tree.text(parent)));
    }
    tree.attach(parent, *label, id);
  }
  check_branches(tree, filled);
  return tree;
}

Tree read_unlabelled(std::string_view file, Items items, const ReadOptions& options) {
  Tree tree(std::string(file), Kind::plain);
  Nesting nesting(file, options.warn);
  for (const Item& item : items) {
    const NodeId id = tree.add(item.text, item.number);
    tree.append(nesting.place(item, id), id);
  }
  if (tree.empty() || find_flaw(tree)) return tree;
  tree.set_kind(Kind::questions);
  if (options.first == Branch::no) tree.sort_siblings(std::greater<>());
  return tree;
}

void warn_if_cut(std::string_view file, Items items, const Warn& warn) {
  const auto cut = std::ranges::find_if(items, [](const Item& item) {
    return item.text.ends_with(" more]") && contains(item.text, " [+");
  });
  if (warn && cut != items.end()) warn({file, cut->number}, "the drawing leaves nodes out here");
}

bool starts_as_script(std::string_view line) {
  return line.starts_with('{') || line.starts_with("var ") ||
         ((line.starts_with("const ") || line.starts_with("let ")) && contains(line, '{'));
}

/// Whether `first` leaves an object open, and the labelled line below is a member of it.
bool is_open_object(std::string_view first, std::string_view member) {
  const bool goes_on = first.ends_with('{') || first.ends_with(',') || contains(first, "//") ||
                       contains(first, "/*");
  take_label(member);
  return starts_as_script(first) && goes_on &&
         (member.empty() || contains("\"'`{[", member.front()) || member.ends_with(','));
}

/// Whether the root of a plain drawing would pass for a tag, a bullet or the start of a document.
bool is_disguised_root(std::string_view root, const Line& below) {
  const Marker marker = parse_line(root, true).marker;
  if (root.empty() || marker == Marker::guide) return false;
  if (below.marker == Marker::guide) {
    return below.margin.empty() &&
           (marker != Marker::none || starts_as_script(root) || contains("<[#", root.front()) ||
            root.starts_with("//") || root.starts_with("/*") || contains(root.substr(0, 3), ':'));
  }
  return !below.margin.empty() && root.starts_with('{') && contains(root, '}') &&
         !contains(root, ':');
}

}  // namespace

bool is_drawing(const Source& source) {
  Lines lines = source.lines();
  const std::string_view root = trim(lines.next_filled().value_or(""));
  const Line second = parse_line(lines.next_filled().value_or(""));
  const auto is_branch = [&](const Line& line) {
    const bool is_indented =
        line.marker == Marker::none && !line.margin.empty() && !is_open_object(root, second.text);
    return (line.marker == Marker::guide || is_indented) && is_labelled(line);
  };
  return (is_branch(second) && is_branch(parse_line(lines.next_filled().value_or("")))) ||
         is_disguised_root(root, second);
}

bool has_nesting(const Source& source) {
  // "1. Intro/notes.txt" is more likely a path than a numbered item.
  const bool has_paths = contains(source.text, '/');
  for (Lines lines = source.lines(); const auto line = lines.next_filled();) {
    if (is_ascii_letter(line->front()) || line->front() == '.' || line->front() == '/') continue;
    const Line parsed = parse_line(*line);
    if (!parsed.margin.empty() || (is_tree_report(*line) && lines.number() > source.first_line)) {
      return true;
    }
    if (parsed.marker == Marker::number ? !has_paths : parsed.marker != Marker::none) return true;
  }
  return false;
}

// What belongs to nothing below it stands flush above one root with children, or above one
// Markdown list, and either a blank line sets it off or the root is a question or a folder.
std::size_t find_start(const Source& source) {
  std::size_t start = source.first_line;
  std::array<std::optional<Item>, 2> outer;  // The latest two flush lines above all others.
  bool is_inside = false;
  for_each_item(source, [&](const Item& item) {
    if (item.is_flush() || item.marker == Marker::heading) {
      outer = {outer[1], item};
      start = source.first_line;
      return !is_inside;
    }
    if (std::exchange(is_inside, true)) return true;
    const auto& [above, root] = outer;
    if (!root) return false;
    const bool is_root = root->text.ends_with('?') || root->text == ".";
    if (is_listed(item) && item.number > root->number + 1 && !is_root) {
      start = item.number;
    } else if (above && (is_root || root->number > above->number + 1)) {
      start = root->number;
    }
    return start != source.first_line;
  });
  return start;
}

bool is_bare(const Source& source, const Tree& tree) {
  std::size_t count = 0;
  for (Lines lines = source.lines(); const auto line = lines.next_filled();) {
    const Line parsed = parse_line(*line);
    if (parsed.marker == Marker::number) return false;
    if (!parsed.text.empty()) ++count;
  }
  return count == tree.size();
}

Tree read(const Source& source, const ReadOptions& options) {
  std::vector<Item> all;
  for_each_item(source, [&](const Item& item) {
    all.push_back(item);
    return true;
  });
  const Items items = all;
  warn_if_cut(source.name, items, options.warn);
  // Labels count if the first child has one, or most lines do: a plain item may say "no: dogs".
  const bool has_labels =
      (items.size() > 1 && items[1].column > items[0].column && is_labelled(items[1])) ||
      (!items.empty() &&
       2 * std::ranges::count_if(items.subspan(1), is_labelled) > std::ssize(items));
  return has_labels ? read_labelled(source.name, items, options)
                    : read_unlabelled(source.name, items, options);
}

}  // namespace parlor::tree::outline
