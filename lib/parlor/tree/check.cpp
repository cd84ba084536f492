#include "parlor/tree/check.hpp"

#include <unordered_map>

#include "parlor/text/escape.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/tree/shape.hpp"
#include "parlor/tree/view.hpp"

namespace parlor::tree {

void require_checkable(const Tree& tree) {
  require_questions(tree, "a check");
  check_shown_depth(tree, View(tree, {}));
}

void check(const Tree& tree, std::size_t limit, const std::function<void(const Finding&)>& report) {
  std::unordered_map<std::string, NodeId> guesses;  // The first of each text.
  std::unordered_map<std::string, NodeId> asked;    // Likewise, on the way to the current node.
  const auto enter = [&](NodeId id, std::size_t depth) {
    const std::string_view text = tree.text(id);
    const bool is_guess = tree.is_leaf(id);
    const NodeId first = (is_guess ? guesses : asked).try_emplace(caseless(text), id).first->second;
    if (first != id) {
      report({is_guess ? Fault::duplicate : Fault::repeated, id,
              fmt::format("{} is {} on line {} too", quote(text), is_guess ? "guessed" : "asked",
                          tree.place(first).line)});
    }
    if (!is_guess && limit > 0 && depth == limit) {
      report({Fault::deep, id,
              fmt::format("{} guesses lie under {}, past the limit of {}",
                          count_below(tree, id) / 2 + 1, quote(text), limit)});
    }
  };
  const auto leave = [&](NodeId id, std::size_t /*depth*/) {
    if (tree.is_leaf(id)) return;
    const auto entry = asked.find(caseless(tree.text(id)));
    if (entry->second == id) asked.erase(entry);
  };
  walk(tree, enter, leave);
}

}  // namespace parlor::tree
