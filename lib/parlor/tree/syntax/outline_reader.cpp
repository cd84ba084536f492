
#include <algorithm>
#include <deque>
#include <vector>

#include "parlor/text/escape.hpp"
#include "parlor/tree/shape.hpp"
#include "parlor/tree/syntax/outline.hpp"
#include "parlor/tree/syntax/outline_line.hpp"
#include "parlor/tree/syntax/outline_nesting.hpp"

namespace parlor::tree::outline {
namespace {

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

void check_branches(const Tree& tree, const std::vector<std::array<bool, 2>>& filled) {
  for (NodeId id = 0; id < tree.size(); ++id) {
    if (filled[id][0] == filled[id][1]) continue;
    throw Error(tree.place(id), "{} has no {} branch", quote(tree.text(id)),
                name_of(filled[id][0] ? Branch::no : Branch::yes));
  }
}

Tree read_labelled(std::string_view file, Items items, const ReadOptions& options) {
  Tree tree{std::string(file)};
  Nesting nesting(file, items, options.warn);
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

/// Whether it starts like "no - key", "No -> key" or "(no) key" where `branch` is no.
bool seems_labelled(std::string_view text, Branch branch) {
  const std::string lower = ascii_lower(text);
  std::string_view rest = lower;
  if (!consume(rest, "(")) consume(rest, "[");
  if (!consume(rest, name_of(branch))) return false;
  return std::ranges::any_of(std::array{"- ", "->", "–", "—", "→", "=", ")", "]"},
                             [&](const char* sign) { return trim_left(rest).starts_with(sign); });
}

void warn_of_crossed_labels(const Tree& tree, const Warn& warn) {
  for (NodeId id = 1; warn && id < tree.size(); ++id) {
    const Branch branch = tree.branch_to(id);
    if (!seems_labelled(tree.text(id), other(branch))) continue;
    return warn(tree.place(id),
                fmt::format("{} is read as the {} branch; a label needs a colon, as in '{}: ...'",
                            quote(tree.text(id)), name_of(branch), name_of(other(branch))));
  }
}

Tree read_unlabelled(std::string_view file, Items items, const ReadOptions& options) {
  Tree tree(std::string(file), Kind::plain);
  Nesting nesting(file, items, options.warn);
  for (const Item& item : items) {
    const NodeId id = tree.add(item.text, item.number);
    tree.append(nesting.place(item, id), id);
  }
  if (tree.empty() || find_flaw(tree)) return tree;
  tree.set_kind(Kind::questions);
  if (options.first == Branch::no) tree.sort_siblings(std::greater<>());
  warn_of_crossed_labels(tree, options.warn);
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
  if (root.empty() || marker == Marker::guide || is_cargo_section(root)) return false;
  // Under a lone tag of the qa2 format stands its text, whatever that looks like.
  if (equals_any_case(root, "Q:") || equals_any_case(root, "A:")) return false;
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

bool is_marked(const Source& source) { return is_drawing(source) || is_framed(source.text); }

bool has_nesting(const Source& whole) {
  // cargo draws a crate that needs nothing as one line, with its folder in brackets.
  const std::string_view all = trim(whole.text);
  if (all.ends_with(')') && !contains(all, '\n') && contains(all, " (/")) return true;
  // A list of paths may be long, so only its head is searched for a drawing in disguise.
  const std::optional<std::string> head = extract_drawing(head_of(whole.text));
  const Source source{whole.name, head ? *head : whole.text, whole.first_line};
  if (is_pstree(source.text)) return true;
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
std::size_t find_start(const Source& whole) {
  const std::optional<std::string> drawing = extract_drawing(whole.text);
  const Source source{whole.name, drawing ? *drawing : whole.text, whole.first_line};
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
  if (extract_drawing(source.text)) return false;
  std::size_t count = 0;
  for (Lines lines = source.lines(); const auto line = lines.next_filled();) {
    const Line parsed = parse_line(*line);
    if (parsed.marker == Marker::number) return false;
    if (!parsed.text.empty()) ++count;
  }
  return count == tree.size();
}

void warn_of_forks(const Source& source, const Tree& tree, const Warn& warn) {
  const auto has_fork = [](std::string_view text) {
    return std::ranges::any_of(
        std::array{"├─", "└─", "╰─", "┣━", "┗━", "─┬─", "|-- ", "`-- ", "+--- ", "\\- ", "\\_ "},
        [&](std::string_view fork) { return contains(text, fork); });
  };
  if (!warn || tree.kind() != Kind::plain || !has_fork(head_of(source.text))) return;
  std::optional<Place> first;
  for (NodeId id = 0; id < tree.size(); ++id) {
    if ((!first || tree.place(id).line < first->line) && has_fork(tree.text(id)))
      first = tree.place(id);
  }
  if (!first) return;
  warn(*first,
       "a fork is left inside a label, so the nesting may be wrong; "
       "cut off what stands to the left of the drawing");
}

Tree read(const Source& whole, const ReadOptions& options) {
  const std::optional<std::string> drawing = extract_drawing(whole.text);
  const Source source{whole.name, drawing ? *drawing : whole.text, whole.first_line};
  std::vector<Item> all;
  for_each_item(source, [&](const Item& item) {
    all.push_back(item);
    return true;
  });
  std::deque<std::string> names;
  if (is_pstree(source.text) && std::ranges::none_of(all, is_labelled))
    all = split_at_joints(all, names);
  const Items items = all;
  warn_if_cut(source.name, items, options.warn);
  // Labels count if the first child has one, or most lines do: a plain item may say "no: dogs".
  const bool has_labels =
      (items.size() > 1 && items[1].column > items[0].column && is_labelled(items[1])) ||
      (!items.empty() &&
       2 * std::ranges::count_if(items.subspan(1), is_labelled) > std::ssize(items));
  if (has_labels) return read_labelled(source.name, items, options);
  Tree tree = read_unlabelled(source.name, items, options);
  warn_of_forks(source, tree, options.warn);
  return tree;
}

}  // namespace parlor::tree::outline
