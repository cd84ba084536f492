// Things and their answers to questions, as people keep them in a spreadsheet.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace parlor::tree {

enum class Fact { no, yes, unknown };

struct Thing {
  std::string name;
  std::size_t line = 0;
};

/// How often people answer yes, in hundredths.
using Grade = std::uint8_t;
inline constexpr Grade full_grade = 100;
inline constexpr Grade half_grade = 50;

/// The ratings that mean never and always.
struct Scale {
  double low;
  double high;
};

struct Question {
  std::string text;
  std::size_t line = 0;
  /// By the number of the thing; either may end early, and is false from there on.
  std::vector<bool> yes = {};
  std::vector<bool> unknown = {};
  /// In a graded table, one for each thing, and `yes` is whether it is above a half; else empty.
  /// That of an unknown cell is a half.
  std::vector<Grade> grades = {};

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
  bool is_graded = false;
  /// How often each thing is thought of, or empty if all are alike; only the ratios matter. It is
  /// no member of `Thing`, since programs take that apart with structured bindings.
  std::vector<double> popularity = {};
  /// By thing, from the column `also` of a graded table; empty if there is no such column.
  std::vector<std::vector<std::string>> other_names = {};
};

}  // namespace parlor::tree
