#include "parlor/tree/table/best_tree.hpp"

#include <algorithm>
#include <utility>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/tree/table/planner.hpp"

namespace parlor::tree {
namespace {

void warn_of_unknowns(const Table& table, const Warn& warn) {
  const Question* question = nullptr;
  std::size_t first = table.things.size();
  for (const Question& one : table.questions) {
    const std::size_t end = std::min(first, one.unknown.size());
    std::size_t at = 0;
    while (at < end && !one.unknown[at]) ++at;
    if (at == end) continue;
    question = &one;
    first = at;
  }
  if (question == nullptr) return;
  warn({table.name, table.things[first].line},
       fmt::format("unknown cells count as no, the first being {} for {}", quote(question->text),
                   quote(table.things[first].name)));
}

void warn_of_twins(const Table& table, const Splitter& splitter, const Warn& warn) {
  const std::vector<std::size_t>* first = nullptr;
  std::size_t count = 0;
  for (const GroupId group : splitter.all_groups()) {
    const std::vector<std::size_t>& things = splitter.things_of(group);
    if (things.size() < 2) continue;
    if (first == nullptr) first = &things;
    count += things.size();
  }
  if (first == nullptr) return;
  const Thing& twin = table.things[first->at(1)];
  const std::string more =
      count == 2 ? "" : ", and likewise for " + count_of(count - 2, "more thing");
  warn({table.name, twin.line},
       fmt::format("no question tells {} from {}{}; the tree asks for them by name",
                   quote(twin.name), quote(table.things[first->front()].name), more));
}

/// A part of the tree that is still to be built.
struct Stub {
  Groups groups;
  NodeId parent = no_node;
  Branch branch = Branch::no;
  Share share = {};
};

NodeId add_at(Tree& tree, const Stub& stub, std::string_view text, std::size_t line) {
  const NodeId id = tree.add(text, line);
  if (stub.parent == no_node) {
    tree.append(no_node, id);
  } else {
    tree.attach(stub.parent, stub.branch, id);
  }
  return id;
}

void add_guesses(Tree& tree, Stub stub, const Table& table,
                 const std::vector<std::size_t>& things) {
  for (const std::size_t number : things) {
    const auto& [name, line] = table.things[number];
    if (number != things.back()) {
      stub = {{},
              add_at(tree, stub, fmt::format("Is it {}{}", name, name.ends_with('?') ? "" : "?"),
                     line)};
      add_at(tree, {{}, stub.parent, Branch::yes}, name, line);
    } else {
      add_at(tree, stub, name, line);
    }
  }
}

}  // namespace

Tree best_tree(const Table& table, const Warn& warn) {
  Splitter splitter(table);
  if (warn) {
    warn_of_unknowns(table, warn);
    warn_of_twins(table, splitter, warn);
  }
  Planner planner(splitter);
  Tree tree(table.name);
  tree.set_optimal(planner.is_proved());
  if (table.things.empty()) return tree;
  std::vector<GroupId> all = splitter.all_groups();
  for (std::vector<Stub> stack{{.groups = all, .share = splitter.share_of(all)}}; !stack.empty();) {
    const Stub stub = stack.back();
    stack.pop_back();
    if (stub.groups.size() == 1) {
      add_guesses(tree, stub, table, splitter.things_of(stub.groups.front()));
      continue;
    }
    const std::size_t number = planner.question_for(stub.groups, stub.share);
    const Question& question = table.questions[number];
    const NodeId id = add_at(tree, stub, question.text, question.line);
    const std::size_t middle = splitter.divide(stub.groups, number);
    const Branch rare = splitter.is_yes_rare(number) ? Branch::yes : Branch::no;
    const Share share = splitter.share_of(stub.groups.first(middle));
    stack.push_back({stub.groups.first(middle), id, rare, share});
    stack.push_back({stub.groups.subspan(middle), id, other(rare), stub.share - share});
  }
  return tree;
}

}  // namespace parlor::tree
