// What a tree format is: each lives under formats/, and in a line of formats/list.inc.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/io/edit.hpp"
#include "parlor/io/error.hpp"
#include "parlor/io/output.hpp"
#include "parlor/text/lines.hpp"
#include "parlor/tree/lesson.hpp"
#include "parlor/tree/table/table.hpp"
#include "parlor/tree/tree.hpp"
#include "parlor/tree/view.hpp"

namespace parlor::tree {

/// The text that a reader is given: a whole document, or what stands below its title.
struct Source {
  std::string_view name;
  std::string_view text;
  std::size_t first_line = 1;

  Lines lines() const { return Lines(text, first_line); }
};

/// Which keys, columns or attributes make the tree of a document or a parent table.
struct Keys {
  /// Whether a document is shown whole, whatever shape it has.
  bool is_data = false;
  std::vector<std::string> label = {};
  std::optional<std::string> children = {};
  std::optional<std::string> id = {};
  std::optional<std::string> parent = {};
  /// The one that holds a node's number.
  std::optional<std::string> value = {};
  /// A level of the tree for each of these columns.
  std::vector<std::string> group = {};
};

struct ReadOptions {
  /// The branch that comes first where order alone tells, or that stands to the left.
  std::optional<Branch> first = {};
  Warn warn = {};
  /// Whether the user chose the format, so that doubts about it need no warning.
  bool is_format_named = false;
  Keys keys = {};
  /// A reader calls this after each few megabytes, so that its source need not stay in memory.
  std::function<void()> on_progress = {};
  /// What stands between the steps of a path, if not the usual slash.
  std::optional<std::string> separator = {};
  /// Whether paths end in NUL, as in a `Document::of_records`.
  bool has_nuls = false;
  /// Says that the input is a table, and that its numbers are ratings.
  std::optional<Scale> scale = {};
  /// For a graph: whether its edges are turned round, and the node to start at.
  bool reverses = false;
  std::optional<std::string> root = {};
  /// Whether values will be added up, so that a line which only holds their total is left out.
  bool drops_total = false;
  /// Whether "key: scalar" in data is an answer and a name, so that a diff can match keys.
  bool splits_data = false;
  /// Whether it is to be walked as a guide, or to be a plain tree whatever it looks like.
  bool is_guide = false;
  bool is_plain = false;
  /// Whether it is to be checked, so that what would be a guide but for its faults is one.
  bool is_checked = false;
};

enum class Style { unicode, ascii, indent };
inline constexpr std::array<std::string_view, 3> style_names{"unicode", "ascii", "indent"};

struct WriteOptions {
  ViewOptions view = {};
  Style style = Style::unicode;
  bool has_color = false;
  bool is_compact = false;
  /// The questions in a page's game, if not the default; 0 is any number.
  std::optional<std::size_t> limit = {};
  bool is_guide = false;
  /// Called for an output that the program it is meant for would refuse.
  Warn warn = {};
  /// The table whose best tree is written, which a page then plays.
  const Table* table = nullptr;
  /// Whether values are written apart from names, by a format that could do either.
  bool has_values = false;
  /// Whether each row of a drawing gets a bar, and the columns of the terminal if it goes to one.
  bool has_bars = false;
  std::optional<std::size_t> width = {};
  /// Of a page, in place of the file's name.
  std::optional<std::string> title = {};
  /// Of a page: one of `Phrasebook::codes()`.
  std::string language = "en";
};

struct Claim;
struct Profile;

/// A format leaves out what it cannot do.
///
/// The built-in ones are recognised by `probe` alone. Their `Test`s and `find_start` put the same
/// claim in other terms, for programs. A program's own format needs none of these.
struct Format {
  using Test = bool (*)(const Source&);

  /// Which of the `WriteOptions` mean something to the writer.
  struct Takes {
    bool view = false;
    bool style = false;
    bool compact = false;
    bool rules = false;
    /// It heeds no view, but can hold a tree that has been cut to one.
    bool part = false;
  };

  std::string_view name;

  /// Whether the text starts with this format's own marks.
  Test is_marked = nullptr;
  /// Whether the text could be in this format.
  Test is_plausible = nullptr;

  Tree (*read)(const Source&, const ReadOptions&) = nullptr;
  void (*write)(const Tree&, const WriteOptions&, Output&) = nullptr;
  Takes takes = {};
  /// The change to a source that gives the tree which was read from it a lesson.
  Edit (*teach)(const Source&, const ReadOptions&, const Tree&, const Lesson&) = nullptr;

  /// Whether a user can name it.
  bool is_offered = true;

  /// For a format that needs no marks: the line where its tree starts, were all above it a title.
  std::size_t (*find_start)(const Source&) = nullptr;
  /// For a format that holds a table, of which `read` gives only the best tree.
  Table (*read_table)(const Source&, const ReadOptions&) = nullptr;
  /// Whether a source holds nothing but the tree that was read from it: no comment, no other key.
  /// Without this, a file is taken to hold more, and is backed up before it is converted in place.
  bool (*is_bare)(const Source&, const Tree&) = nullptr;

  /// Whether the file's name, and what its text adds to that, say this format.
  Test is_named = nullptr;
  /// Whether `keys` call for this format.
  bool (*is_asked_for)(const Source&, const Keys& keys) = nullptr;

  /// Which of the `Keys` mean something to the reader.
  struct Heeds {
    bool data = false;
    bool label = false;
    bool children = false;
    bool parents = false;
    bool value = false;
    bool group = false;
    bool graph = false;
  } heeds = {};

  Claim (*probe)(const Profile&) = nullptr;
};

/// Every format.
std::span<const Format* const> formats();

/// Throws if there is no such format.
const Format& format_named(std::string_view name);

/// What is written unless the user names a format.
const Format& drawing_format();

/// What a tree is saved in if its own format cannot take a lesson.
const Format& lesson_format();

/// What a text is read as if no other format takes it.
const Format& path_format();

/// Whether the name of `source` has one of these endings, in any case.
bool has_ending(const Source& source, std::initializer_list<std::string_view> endings);

std::vector<std::string_view> readable_formats();
std::vector<std::string_view> writable_formats();

}  // namespace parlor::tree
