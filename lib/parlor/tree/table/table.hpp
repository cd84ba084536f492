// Things and their answers to questions, as people keep them in a spreadsheet.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace parlor::tree {

enum class Fact { no, yes, unknown };

struct Thing {
  std::string name;
  std::size_t line = 0;
};

struct Question {
  std::string text;
  std::size_t line = 0;
  /// By the number of the thing; either may end early, and is false from there on.
  std::vector<bool> yes = {};
  std::vector<bool> unknown = {};

  bool is_yes(std::size_t thing) const { return thing < yes.size() && yes[thing]; }

  Fact fact(std::size_t thing) const {
    if (thing < unknown.size() && unknown[thing]) return Fact::unknown;
    return is_yes(thing) ? Fact::yes : Fact::no;
  }
};

struct Table {
  /// What messages call its file.
  std::string name;
  std::vector<Thing> things = {};
  std::vector<Question> questions = {};
};

}  // namespace parlor::tree
