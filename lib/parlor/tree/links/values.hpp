// The numbers under one key or in one column, which share a decimal mark and a unit.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "parlor/tree/tree.hpp"

namespace parlor::tree {

/// Both are empty for a cell that holds no value.
struct Value {
  std::string spelling = {};
  std::optional<Decimal> number = {};

  Parts of(std::string_view name) const { return {name, spelling, number}; }
};

class Values {
 public:
  /// Where the cells stand, which decides 1.234 and 1,234 if none of them does.
  enum class Origin { document, commas, semicolons, other_columns };

  explicit Values(Origin origin = Origin::document) : origin_(origin) {}

  /// Looks ahead at a cell, for its decimal mark.
  void preview(std::string_view cell, std::size_t line);

  /// Throws for a cell that is no number, can be read in two ways, or disagrees with another.
  Value read(std::string_view cell, Place place);

 private:
  /// The first cell that showed something about them all.
  struct Witness {
    std::string cell;
    std::size_t line = 0;
  };

  char presumed_point(std::string_view cell) const;
  void check_unit(std::string_view unit, std::string_view cell, Place place);

  Origin origin_;
  char point_ = 0;
  Witness of_point_;
  std::optional<std::string_view> unit_;
  Witness of_unit_;
};

/// `a` + `b`; throws if that would not be exact.
Decimal exact_sum(const Decimal& a, const Decimal& b, Place place);

}  // namespace parlor::tree
