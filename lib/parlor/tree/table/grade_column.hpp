// A column of a sheet, read as marks and grades for as long as its cells allow.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "parlor/io/csv.hpp"
#include "parlor/tree/table/cell.hpp"

namespace parlor::tree {

class GradeColumn {
 public:
  /// Takes the cell of the thing with this number. The cells of things that are skipped are empty.
  void add(std::size_t thing, const Rating& rating) {
    if (rating.kind == Rating::Kind::unknown) return;
    if (grades_.size() < thing) grades_.resize(thing, no_grade);
    grades_.push_back(rating.grade);
    kind_ = std::max(kind_, rating.kind);
    sum_ += rating.amount;
    largest_ = std::max(largest_, rating.amount);
    // Counted, since a branch on random answers costs more than all the rest.
    bits_ += static_cast<std::size_t>(rating.is_amount) &
             static_cast<std::size_t>(rating.amount * rating.amount == rating.amount);
    ++known_;
  }

  bool is_empty() const { return known_ == 0; }
  double sum() const { return sum_; }

  /// Whether it has cells, and all of them count as 0 or 1.
  bool is_binary() const { return known_ > 0 && bits_ == known_; }

  /// Whether every known cell is a grade under this header.
  bool holds_grades(std::string_view header) const {
    return kind_ <= (is_question(header) ? Rating::Kind::grade : Rating::Kind::mark);
  }

  /// Whether it has cells, and all of them lie from 0 to 1, so that only a sum can be above that.
  bool holds_shares(std::string_view header) const {
    return is_binary() || (known_ > 0 && largest_ <= 1 && holds_grades(header));
  }

  bool has_grade_between() const;

  /// It has `grades` only if the table `is_graded`.
  Question question(const csv::Cell& header, std::size_t things, bool is_graded) &&;

 private:
  static constexpr Grade no_grade = UINT8_MAX;

  std::vector<Grade> grades_;
  Rating::Kind kind_ = Rating::Kind::unknown;
  double sum_ = 0;
  double largest_ = 0;
  std::size_t known_ = 0;
  std::size_t bits_ = 0;
};

/// Whether `row` holds the sums of `columns`, and one above 1 under shares shows that this is no
/// chance.
bool is_row_of_sums(const csv::Record& row, std::span<const GradeColumn> columns,
                    const csv::Record& header);

}  // namespace parlor::tree
