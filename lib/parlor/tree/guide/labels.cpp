// Finds the answers of an outline, one fork at a time. An answer is never made up: only two
// children that have no sign at all are yes and no by their order, and only in a tree of such
// pairs.
#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "parlor/text/escape.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/tree/guide/guide.hpp"
#include "parlor/tree/guide/words.hpp"

namespace parlor::tree {
namespace {

struct Labelled {
  std::string_view answer = {};
  std::string_view name = {};
  /// Whether the line is only the answer to the one under it.
  bool is_answer_alone = false;
};

/// "red: stop" or "**red:** stop".
std::optional<Labelled> label_of(std::string_view text) {
  const bool is_bold = consume(text, "**");
  const std::string_view end = is_bold && contains(text, ":** ") ? ":** " : ": ";
  const std::size_t at = text.find(end);
  if (at == text.npos) return std::nullopt;
  std::string_view answer = text.substr(0, at);
  if (is_bold && answer.ends_with("**")) answer.remove_suffix(2);
  if (trim(answer).empty()) return std::nullopt;
  return Labelled{trim(answer), trim(text.substr(at + end.size()))};
}

class Labeller {
 public:
  Labeller(const Tree& outline, const ReadOptions& options)
      : outline_(outline), options_(options), nodes_(outline.size()) {}

  /// False if the outline is no guide.
  bool label() {
    for (NodeId id = 0; id < outline_.size(); ++id) nodes_[id].name = outline_.text(id);
    // A parent comes before its children.
    for (NodeId id = 0; id < outline_.size(); ++id) {
      if (outline_.is_leaf(id) || nodes_[id].is_answer_alone) continue;
      children_.clear();
      for (NodeId child = outline_.first_child(id); child != no_node;
           child = outline_.next_sibling(child)) {
        children_.push_back(child);
      }
      are_pairs_ = are_pairs_ && children_.size() == 2;
      const bool is_read = children_.size() == 1
                               ? is_step(id)
                               : by_lines() || by_signs() || by_labels() || by_order();
      if (!is_read) return false;
    }
    return has_fork_ && (are_pairs_ || !needs_pairs_);
  }

  Tree tree() const {
    std::vector<NodeId> ids(outline_.size(), no_node);  // In the new tree.
    Targets targets;
    NodeId count = 0;
    const bool has_links = contains(outline_.all_texts(), link_mark);
    for (NodeId id = 0; id < outline_.size(); ++id) {
      if (nodes_[id].is_answer_alone) continue;
      ids[id] = count++;
      if (!outline_.is_leaf(id) && has_links) targets[nodes_[id].name].push_back(ids[id]);
    }
    Tree guide(outline_.name(), Kind::plain);
    for (NodeId id = 0; id < outline_.size(); ++id) {
      if (ids[id] == no_node) continue;
      const auto [answer, text, is_alone] = nodes_[id];
      const bool is_marked = outline_.is_leaf(id) && text.ends_with(link_mark);
      const auto target =
          is_marked ? targets.find(text.substr(0, text.size() - link_mark.size())) : targets.end();
      const bool is_link = target != targets.end();
      guide.add_parts({.name = is_link ? target->first : text,
                       .note = is_link ? link_mark : "",
                       .answer = answer},
                      outline_.place(id).line);
      guide.append(new_parent(id, ids), ids[id]);
      if (is_link) guide.link(ids[id], nearest(target->second, ids[id], id));
      if (is_marked && !is_link) warn(id, "links to no question or step, so it is an end");
      if (id == doubtful_)
        warn(id,
             fmt::format("is read as the {} branch; to be sure, label both yes: and no:", answer));
    }
    return guide;
  }

 private:
  using Targets = std::unordered_map<std::string_view, std::vector<NodeId>>;

  /// A line that is only an answer has no node in the new tree.
  NodeId new_parent(NodeId id, const std::vector<NodeId>& ids) const {
    NodeId parent = outline_.parent(id);
    if (parent != no_node && ids[parent] == no_node) parent = outline_.parent(parent);
    return parent == no_node ? no_node : ids[parent];
  }

  void warn(NodeId id, std::string_view doubt) const {
    if (options_.warn)
      options_.warn(outline_.place(id), fmt::format("{} {}", quote(outline_.text(id)), doubt));
  }

  /// Of the nodes that have one text, the last above the link, or else the first.
  NodeId nearest(const std::vector<NodeId>& targets, NodeId link, NodeId line) const {
    if (targets.size() > 1)
      warn(line, "could link to several nodes, so the nearest above it is taken");
    const auto after = std::ranges::lower_bound(targets, link);
    return after == targets.begin() ? *after : *(after - 1);
  }

  /// A question with one child has lost a branch, unless that has an answer of another kind.
  bool is_step(NodeId id) {
    if (!nodes_[id].name.ends_with('?')) return true;
    const auto label = label_of(outline_.text(children_[0]));
    if (!label || branch_named(label->answer)) return false;
    nodes_[children_[0]] = *label;
    return true;
  }

  /// Each child is an answer, with what follows under it.
  bool by_lines() {
    const auto is_answer = [&](NodeId id) {
      const std::string_view text = outline_.text(id);
      const auto sign = sign_of(text);
      return !outline_.is_leaf(id) && outline_.next_sibling(outline_.first_child(id)) == no_node &&
             !text.ends_with('?') && !label_of(text) &&
             (!sign || !sign->is_set_off || sign->rest.empty());
    };
    if (!options_.is_guide || !std::ranges::all_of(children_, is_answer)) return false;
    for (const NodeId id : children_) {
      const std::string_view text = outline_.text(id);
      const auto sign = sign_of(text);
      nodes_[id].is_answer_alone = true;
      nodes_[outline_.first_child(id)].answer =
          sign && sign->rest.empty() ? sign->word : text.substr(0, text.find_last_not_of(':') + 1);
    }
    return has_fork_ = true;
  }

  /// Two children start with opposite words.
  bool by_signs() {
    if (children_.size() != 2) return false;
    const std::array signs{sign_of(outline_.text(children_[0])),
                           sign_of(outline_.text(children_[1]))};
    if (!signs[0] || !signs[1] || signs[0]->branch == signs[1]->branch) return false;
    if (std::ranges::any_of(
            signs, [](const auto& sign) { return sign->is_set_off && sign->rest.empty(); }))
      return false;
    for (std::size_t at = 0; at < 2; ++at) {
      Labelled& node = nodes_[children_[at]];
      node.answer = signs.at(at)->word;
      if (signs.at(at)->is_set_off) node.name = signs.at(at)->rest;
      needs_pairs_ = needs_pairs_ || !signs.at(at)->is_set_off;
    }
    return has_fork_ = true;
  }

  /// Each child is like "red: stop". Only a check takes an answer that is given twice, to report
  /// it.
  bool by_labels() {
    std::unordered_set<std::string> seen;
    std::vector<Labelled> labels;
    for (const NodeId id : children_) {
      const auto sign = sign_of(outline_.text(id));
      const bool has_sign = sign && sign->is_set_off && !sign->rest.empty();
      const auto label = has_sign ? Labelled{sign->word, sign->rest} : label_of(outline_.text(id));
      if (!label) return false;
      const bool is_new = seen.insert(caseless(label->answer)).second;
      if (!is_new && (!options_.is_checked || (has_sign && children_.size() == 2))) return false;
      labels.push_back(*label);
    }
    for (std::size_t at = 0; at < labels.size(); ++at) nodes_[children_[at]] = labels[at];
    return has_fork_ = true;
  }

  /// One word alone decides the order, and stays in its text. One with a colon lacks its partner.
  bool by_order() {
    if (children_.size() != 2) return false;
    Branch first = options_.first.value_or(Branch::yes);
    for (const NodeId id : children_) {
      const std::string_view text = outline_.text(id);
      const auto sign = sign_of(text);
      if (!sign || !sign->is_set_off) continue;
      if (sign->word.data() == text.data() &&
          trim_left(text.substr(sign->word.size())).starts_with(':'))
        return false;
      first = id == children_[0] ? sign->branch : other(sign->branch);
    }
    const bool have_labels =
        label_of(outline_.text(children_[0])) && label_of(outline_.text(children_[1]));
    if (doubtful_ == no_node && (first != options_.first.value_or(Branch::yes) || have_labels))
      doubtful_ = children_[0];
    nodes_[children_[0]].answer = name_of(first);
    nodes_[children_[1]].answer = name_of(other(first));
    return has_fork_ = needs_pairs_ = true;
  }

  const Tree& outline_;
  const ReadOptions& options_;
  std::vector<Labelled> nodes_;
  std::vector<NodeId> children_;  // Of the node in hand.
  NodeId doubtful_ = no_node;     // The first whose answer is only a guess.
  bool has_fork_ = false;
  bool are_pairs_ = true;
  bool needs_pairs_ = false;
};

}  // namespace

std::optional<Tree> guide_in(const Tree& outline, const ReadOptions& options) {
  if (outline.empty() || outline.next_sibling(outline.root()) != no_node) return std::nullopt;
  if (!options.is_guide && !outline.text(outline.root()).ends_with('?')) return std::nullopt;
  Labeller labeller(outline, options);
  return labeller.label() ? std::optional(settled(labeller.tree())) : std::nullopt;
}

}  // namespace parlor::tree
