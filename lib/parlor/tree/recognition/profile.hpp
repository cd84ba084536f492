// What is worked out once about a text, for every format to judge it by.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "parlor/tree/drawing/own.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree {

/// The whole lines at the start of `text` that are enough to recognise it by.
std::string_view head_of(std::string_view text);

struct Profile {
  explicit Profile(const Source& whole, const ReadOptions& asked = {});

  Source source;
  Source head;
  /// What the user has chosen is evidence too.
  Keys keys;
  bool has_scale;
  bool is_guide;

  /// What stands below a title of one line, of two lines, and so on. The fence of a Markdown code
  /// block opens as a title, and closes the text.
  std::vector<Source> bodies;

  /// The lines of the head that are not blank, and those of them that are...
  struct Counts {
    std::size_t lines = 0;
    /// set in, by blanks or by guides;
    std::size_t nested = 0;
    /// marked by a guide or a bullet, by strokes alone, and by a fork;
    std::size_t marked = 0;
    std::size_t stroked = 0;
    std::size_t forked = 0;
    /// parted into the steps of a path;
    std::size_t with_steps = 0;
    /// opened by syntax, such as a bracket, a bullet or "key:";
    std::size_t odd = 0;
    /// steps without that;
    std::size_t plain_paths = 0;
    /// several columns, as programs print them;
    std::size_t in_columns = 0;
    /// a sentence or a statement;
    std::size_t prose = 0;
  } count;

  /// Whether a line has a guide, or is set in under a folder, which no name can feign.
  bool is_drawn = false;
  bool is_first_odd = false;
  /// Whether all lines have the same count of one separator of cells.
  bool has_cells = false;
  /// Whether the file's name or a line calls for Markdown or Org.
  bool has_headings = false;
  outline::OwnDrawing own;
  /// Whether it is our own drawing, and its lines could not be another format's that is cut short.
  bool is_surely_own = false;

  /// Whether `part` of the lines is more than half.
  bool is_most(std::size_t part) const { return 2 * part > count.lines; }

  /// Why the lines are no names, if they are not.
  std::string_view what_else() const;
};

}  // namespace parlor::tree
