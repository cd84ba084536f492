#include "parlor/tree/formats/outline/nesting.hpp"

#include <algorithm>
#include <utility>
#include "parlor/text/lines.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::tree::outline {
namespace {

/// Within one column of a drawing, a fork hangs under a bullet, and both under plain text.
enum class Tier { text, bullet, fork };

std::size_t rank_at(std::size_t column, Tier tier) {
  return heading_levels + 3 * column + static_cast<std::size_t>(tier);
}

bool is_forked(const Item& item) { return item.fork_width > 0; }

/// People also draw a child as "|---- b" under "|-- a".
bool has_longer_fork(const Item& item, const Item& above) {
  return is_forked(above) && item.fork_width >= above.fork_width + 2;
}

constexpr std::size_t joint_columns = 3;

struct Joint {
  std::size_t at = std::string_view::npos;
  std::size_t size = 0;
  bool is_branching = false;
};

/// The first joint that has a name on either side; a longer run of dashes is a rule.
Joint find_joint(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    for (const std::string_view joint : {"─┬─", "-+-", "───", "---"}) {
      std::string_view after = text.substr(at);
      if (!consume(after, joint) || after.empty() || after.starts_with(' ')) continue;
      if (text[at - 1] == ' ' || after.starts_with("─") || text.substr(0, at).ends_with("─"))
        continue;
      return {at, joint.size(), joint == "─┬─" || joint == "-+-"};
    }
  }
  return {};
}

/// Equal subtrees are drawn once, as "2*[a───b]"; here the bracket closes on the name that opens
/// it.
std::string with_balanced_brackets(std::string_view name) {
  auto open = std::ranges::count(name, '[') - std::ranges::count(name, ']');
  for (; open < 0 && name.ends_with(']'); ++open) name.remove_suffix(1);
  return std::string(name) + (open > 0 && contains(name, "*[") ? "]" : "");
}

}  // namespace

Nesting::Nesting(std::string_view file, Items items, Warn warn)
    : file_(file), warn_(std::move(warn)), is_drawn_(std::ranges::any_of(items, is_forked)) {}

NodeId Nesting::place(const Item& item, NodeId id) {
  const bool is_aside = item.marker == Marker::guide || is_cargo_section(item.text);
  if (is_drawn_ && is_aside && !is_forked(item) && !open_.empty()) {
    const std::size_t depth = count_left_of(item.start);
    check_depth(depth, {file_, item.number});
    return depth > 0 ? open_[depth - 1].id : no_node;
  }

  if (!open_.empty()) check_margins(*open_.back().item, item);
  const std::size_t rank = rank_of(item);
  std::optional<Open> closed;
  while (!open_.empty() && open_.back().rank >= rank) {
    if (open_.back().rank == rank && has_longer_fork(item, *open_.back().item)) break;
    closed = open_.back();
    open_.pop_back();
  }
  if (closed && closed->rank != rank && item.marker != Marker::heading &&
      is_forked(*closed->item) == is_forked(item)) {
    warn_once(item, "the indentation lines up with no line above");
  }
  check_depth(open_.size(), {file_, item.number});
  const NodeId parent = open_.empty() ? no_node : open_.back().id;
  open_.push_back({&item, id, rank});
  return parent;
}

bool Nesting::is_under_fork(const Item& item) const {
  const std::size_t depth =
      is_drawn_ && item.marker != Marker::heading ? count_left_of(item.start) : 0;
  return depth > 0 && is_forked(*open_[depth - 1].item);
}

std::size_t Nesting::count_left_of(std::size_t column) const {
  const auto end = std::ranges::lower_bound(open_, rank_at(column, Tier::fork), {}, &Open::rank);
  return static_cast<std::size_t>(end - open_.begin());
}

std::size_t Nesting::rank_of(const Item& item) const {
  if (!is_drawn_ || item.marker == Marker::heading) return item.column;
  // Under a last child the guides are blanks, and a line there adopts no fork of its own column.
  if (is_forked(item) || is_under_fork(item)) return rank_at(item.start, Tier::fork);
  return rank_at(item.start, item.marker == Marker::none ? Tier::text : Tier::bullet);
}

void Nesting::check_margins(const Item& above, const Item& item) {
  const bool agree = item.margin.starts_with(above.margin) || above.margin.starts_with(item.margin);
  if (!agree && (contains(item.margin, '\t') || contains(above.margin, '\t'))) {
    warn_once(item, "tabs and spaces are mixed; a tab is taken as four spaces");
  }
}

void Nesting::warn_once(const Item& item, std::string_view text) {
  if (warn_) std::exchange(warn_, nullptr)({file_, item.number}, text);
}

// Three hyphens may be part of any name, so in ASCII only a joint that branches is evidence.
bool is_pstree(std::string_view text) {
  constexpr std::size_t most_chains_above = 20;
  Lines lines(text);
  for (std::size_t count = 0; count < most_chains_above; ++count) {
    const Line line = parse_line(lines.next_filled().value_or(""));
    if (line.text.empty() || line.marker != Marker::none) break;
    std::string_view rest = line.text;
    if (!contains(rest, "─") && !contains(rest, "-+-") && !contains(rest, "---")) break;
    for (Joint joint; (joint = find_joint(rest)).size > 0;) {
      const std::string_view below = Lines(lines).next_filled().value_or("");
      if (joint.is_branching && below.starts_with(' ') && parse_line(below).fork_width > 0) {
        return true;
      }
      if (rest[joint.at] != '-' && !contains(below, '/')) return true;
      rest.remove_prefix(joint.at + joint.size);
    }
  }
  return false;
}

std::vector<Item> split_at_joints(Items lines, std::deque<std::string>& names) {
  std::vector<Item> items;
  for (Item item : lines) {
    std::size_t column = item.start + item.fork_width;
    for (std::string_view rest = item.text;;) {
      const Joint joint = find_joint(rest);
      const std::string_view name = rest.substr(0, joint.at);
      item.text = names.emplace_back(with_balanced_brackets(name));
      items.push_back(item);
      if (joint.size == 0) break;
      rest.remove_prefix(joint.at + joint.size);
      column += columns_of(name) + joint_columns;
      item.marker = Marker::guide;
      item.fork_width = 2;
      item.start = column - item.fork_width;
    }
  }
  return items;
}

}  // namespace parlor::tree::outline
