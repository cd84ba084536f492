// A walk down a guide. As twenty questions, it returns to doubtful answers after a wrong guess.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <queue>
#include <set>
#include <string>
#include <vector>

#include "parlor/tree/play/game.hpp"

namespace parlor::tree {

struct Rules {
  /// The questions that may be asked; 0 for any number.
  std::size_t limit = default_limit;
  /// Whether the limit holds only from the first wrong guess on, so that every guess can be taught.
  bool limit_waits = false;
  /// Whether sure answers are doubted too.
  bool retries = false;
  /// Whether the tree is a flowchart, whose leaves end the walk.
  bool is_guide = false;
};

/// A position over a guide that it cannot change.
class TreeGame final : public Game {
 public:
  /// Throws unless `tree`, which must outlive the game, is a guide. One with named answers is
  /// walked as a flowchart, whatever the rules say.
  explicit TreeGame(const Tree& tree, const Rules& rules = {});

  Step step() const override;

  /// Whether answers are given by `choose`.
  bool has_named_answers() const { return tree_.kind() == Kind::plain; }

  /// The labels of the question in hand, if there is one.
  std::vector<std::string_view> choices() const;

  /// Answers with one of the `choices`; throws if that leads round a loop of steps for ever.
  void choose(std::size_t choice);

  /// The steps that have been passed since the last answer.
  std::vector<std::string_view> steps() const;

  /// The guess that a lesson replaces, or `no_node`.
  NodeId first_wrong_guess() const { return now_.first_wrong; }

  struct Answered {
    NodeId question;
    Answer answer;
  };

  /// The answers that led from the root to the first guess.
  std::vector<Answered> first_way() const;

  /// The latest answer to a question with this text, in any case.
  std::optional<Answer> answer_to(std::string_view question) const;

 private:
  /// An answer, and how many were given before it.
  struct Told {
    Answer answer;
    std::size_t turn;
  };

  /// A set of turns: its root in `doubts_`, where 0 is the empty set, and its size.
  struct Doubted {
    std::uint32_t root = 0;
    std::uint32_t size = 0;
  };

  struct Doubt {
    std::size_t turn = 0;
    std::array<std::uint32_t, 2> below = {};
  };

  /// A way down that is being followed, or may be later.
  struct Lead {
    NodeId at;
    /// The answer that it last turned away from.
    Told against = {};
    /// The turns of all the sure answers that it contradicts.
    Doubted doubted = {};

    /// Whether it is less promising than `other`.
    bool operator<(const Lead& other) const;
  };

  struct Position {
    Lead lead;
    std::size_t asked = 0;
    NodeId first_wrong = no_node;
    std::optional<State> verdict = {};
    /// Where the last answer led, before any steps and links.
    NodeId entry = lead.at;
  };

  /// An answer, and how things stood before it.
  struct Move {
    Answer answer;
    Position before;
    std::size_t journal_size;
    std::size_t doubts_size;
  };

  void restart() override;
  void apply(Answer answer) override;
  void revert_last() override;
  bool follow_moved_guess(std::string_view text) override;

  NodeId past_steps(NodeId id, std::vector<std::string_view>* steps = nullptr) const;
  void follow(const Told& told);
  void reject_guess();
  bool skip_what_is_known();
  bool is_out_of_questions() const;

  bool has_doubt(Doubted doubted, std::size_t turn) const;
  Doubted with_doubt(Doubted doubted, std::size_t turn);
  void toggle(const Lead& lead);

  const Tree& tree_;
  Rules rules_;
  Position now_;
  NodeId chosen_ = no_node;  // The child that the answer in hand names.
  std::set<Lead> open_;
  std::map<std::string, std::vector<Told>> told_;  // By the caseless question, the latest last.
  std::set<std::string> rejected_;                 // The caseless guesses.
  std::vector<Doubt> doubts_{Doubt{}};
  std::vector<Lead> journal_;  // Each lead as it entered or left `open_`.
  std::vector<Move> moves_;
};

}  // namespace parlor::tree
