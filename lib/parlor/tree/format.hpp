// What a tree format is: each lives in a file under formats/, and in a line of formats/list.inc.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "parlor/io/error.hpp"
#include "parlor/io/output.hpp"
#include "parlor/text/lines.hpp"
#include "parlor/tree/tree.hpp"

namespace parlor::tree {

/// The text that a reader is given: a whole document, or what stands below its title.
struct Source {
  std::string_view name;
  std::string_view text;
  std::size_t first_line = 1;

  Lines lines() const { return Lines(text, first_line); }
};

struct ReadOptions {
  /// The branch that comes first where order alone tells, or that stands to the left.
  std::optional<Branch> first = {};
  Warn warn = {};
};

enum class Style { unicode, ascii, indent };
inline constexpr std::array<std::string_view, 3> style_names{"unicode", "ascii", "indent"};

struct WriteOptions {
  Style style = Style::unicode;
};

/// A format leaves out what it cannot do.
struct Format {
  std::string_view name;

  /// Whether the text starts with this format's own marks.
  bool (*is_marked)(const Source&) = nullptr;

  Tree (*read)(const Source&, const ReadOptions&) = nullptr;
  void (*write)(const Tree&, const WriteOptions&, Output&) = nullptr;
};

/// Every format, in the order of recognition.
std::span<const Format* const> formats();

/// Throws if there is no such format.
const Format& format_named(std::string_view name);

std::vector<std::string_view> readable_formats();

}  // namespace parlor::tree
