// How many games of twenty questions are won against a player who sometimes answers wrongly.
// Its operands are tables to play, beside the built-in one.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <random>
#include <span>
#include <string>

#include "parlor/tree/play/graded_game.hpp"
#include "parlor/tree/play/table_game.hpp"
#include "parlor/tree/play/tree_game.hpp"
#include "parlor/tree/read.hpp"
#include "parlor/tree/table/best_tree.hpp"

namespace {

using namespace parlor::tree;

constexpr std::size_t games_per_thing = 100;

/// The true answers of each thing, by its name and then by the question.
using Facts = std::map<std::string, std::map<std::string, bool, std::less<>>>;

/// The player slips on questions, but knows the thing when it is named.
template <class Kind>
double percent_won(const Kind& fresh, const Facts& facts, unsigned percent_wrong) {
  std::mt19937 chance(1);
  std::size_t wins = 0;
  for (const auto& [thing, truth] : facts) {
    for (std::size_t count = 0; count < games_per_thing; ++count) {
      Kind game = fresh;
      for (Step step = game.step(); !step.is_over(); step = game.step()) {
        const bool is_yes = step.state == State::guess
                                ? step.text == thing
                                : truth.find(step.text)->second != (chance() % 100 < percent_wrong);
        game.play(is_yes ? Answer::yes : Answer::no);
      }
      if (game.step().state == State::guessed) ++wins;
    }
  }
  return 100.0 * static_cast<double>(wins) / static_cast<double>(games_per_thing * facts.size());
}

/// Numbered as a heap, so that every guess is as deep as any other, give or take one.
Tree balanced_tree(NodeId things) {
  Tree tree;
  for (NodeId id = 0; id < 2 * things - 1; ++id) {
    tree.append(id == 0 ? no_node : (id - 1) / 2, tree.add(std::to_string(id)));
  }
  return tree;
}

/// A question that is not on a thing's way down gets a random answer.
Facts facts_of(const Tree& tree) {
  std::mt19937 chance(2);
  Facts facts;
  walk(tree, [&](NodeId id, std::size_t /*depth*/) {
    if (!tree.is_leaf(id)) return;
    auto& truth = facts[std::string(tree.text(id))];
    for (NodeId any = 0; any < tree.size(); ++any) truth.emplace(tree.text(any), chance() % 2 == 0);
    for (; id != tree.root(); id = tree.parent(id)) {
      truth[std::string(tree.text(tree.parent(id)))] = tree.branch_to(id) == Branch::yes;
    }
  });
  return facts;
}

Facts facts_of(const Table& table) {
  Facts facts;
  for (std::size_t thing = 0; thing < table.things.size(); ++thing) {
    auto& truth = facts[table.things[thing].name];
    for (const Question& question : table.questions) truth[question.text] = question.is_yes(thing);
    for (const Thing& any : table.things) {
      truth["Is it " + any.name + "?"] = any.name == table.things[thing].name;
    }
  }
  return facts;
}

void play_balanced_tree() {
  const Tree tree = balanced_tree(148);
  const Facts facts = facts_of(tree);
  fmt::print("balanced tree of 148, 5% wrong: walk {:.1f}%, --retry {:.1f}%\n",
             percent_won(TreeGame(tree), facts, 5),
             percent_won(TreeGame(tree, {.retries = true}), facts, 5));
}

/// Every thing is played equally often, by a player who says yes as often as its grade has it,
/// but slips once in twenty times where that is sure.
void play_graded_table(const Table& table) {
  constexpr std::size_t least_games = 5000;
  std::map<std::string_view, const Question*> questions;
  for (const Question& question : table.questions) questions.emplace(question.text, &question);
  const std::size_t games = (least_games / table.things.size() + 1) * table.things.size();
  std::mt19937 chance(1);
  std::size_t wins = 0;
  GradedGame game(table);
  for (std::size_t count = 0; count < games; ++count) {
    const std::size_t thing = count % table.things.size();
    game.start_over();
    for (Step step = game.step(); !step.is_over(); step = game.step()) {
      const bool is_yes =
          step.state == State::guess
              ? step.text == table.things[thing].name
              : chance() % 100 < std::clamp<Grade>(questions.at(step.text)->grades[thing], 5, 95);
      game.play(is_yes ? Answer::yes : Answer::no);
    }
    if (game.step().state == State::guessed) ++wins;
  }
  fmt::print("{}, graded table of {} by {}, answers drawn by grade: {:.1f}% of {} games\n",
             table.name, table.things.size(), table.questions.size(),
             100.0 * static_cast<double>(wins) / static_cast<double>(games), games);
}

void play_table(const parlor::Document& document) {
  const Table table = table_in(document, &format_named("table")).value();
  if (table.is_graded) return play_graded_table(table);
  const Tree tree = best_tree(table);
  const Facts facts = facts_of(table);
  fmt::print("{}, table of {}, 10% wrong: walk of its tree {:.1f}%, table game {:.1f}%\n",
             table.name, table.things.size(), percent_won(TreeGame(tree), facts, 10),
             percent_won(TableGame(table), facts, 10));
}

}  // namespace

int main(int argc, char** argv) try {
  play_balanced_tree();
  for (const char* name : {"animals", "things", "world"}) play_table(sample(name));
  for (const char* path : std::span(argv + 1, argv + argc))
    play_table(parlor::Document::read(path));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
