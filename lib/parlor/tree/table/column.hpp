// A column of a sheet, which becomes one question, or one for each of its values.
#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "parlor/io/csv.hpp"
#include "parlor/tree/table/cell.hpp"
#include "parlor/tree/table/table.hpp"

namespace parlor::tree {

class Column {
 public:
  /// `file` must outlive it.
  Column(std::string_view file, csv::Cell header) : file_(file), header_(std::move(header)) {}

  /// Takes the cell of the thing with this number. The cells of things that are skipped are empty.
  void add(std::size_t thing, const csv::Cell& cell);

  /// The count of questions, as far as the cells so far tell.
  std::size_t count_questions() const;

  /// Whether it stands under a question and holds only numbers, which may be meant as ratings.
  bool may_be_ratings() const;

  /// Says that its first odd cell makes it a column of values, with `advice`.
  void warn_of_odd_cell(const Warn& warn, Hint advice = {}) const;

  /// Throws if the cells mix words like "yes" with other values.
  std::vector<Question> questions(std::size_t things, const Warn& warn) &&;

 private:
  /// The cells that say the same.
  struct Value {
    csv::Cell first;
    Mark mark;
    std::vector<bool> things = {};
  };

  std::size_t count(Mark mark) const { return counts_.at(static_cast<std::size_t>(mark)); }
  void fill_up_to(std::size_t end, const csv::Cell& cell);
  void forget_missing();
  bool is_odd(const Value& value) const;
  const csv::Cell& odd_cell() const;
  bool is_crosses() const;
  bool is_values() const;
  std::vector<bool> things_marked(std::initializer_list<Mark> marks) const;
  void check_mixture(const Warn& warn) const;

  std::string_view file_;
  csv::Cell header_;
  std::vector<Value> values_;  // In order of first appearance.
  std::map<std::string, std::size_t> numbers_;
  std::array<std::size_t, 6> counts_{};
  std::size_t size_ = 0;
};

}  // namespace parlor::tree
