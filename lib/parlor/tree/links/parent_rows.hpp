// From rows that each name their parent to a tree, whether they are cells or records.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/tree/format.hpp"
#include "parlor/tree/links/id_set.hpp"

namespace parlor::tree::parents {

/// Places in a header.
struct Columns {
  std::size_t id;
  std::size_t parent;
  /// Those whose cells, with a space between, are a node's text.
  std::vector<std::size_t> text;
};

/// Whether `name` is "parent", "ppid", "Reports To" or the like.
bool is_parent_name(std::string_view name);

/// Whether `name` is "id", "ids" or "pid".
bool is_id_name(std::string_view name);

/// Whether one of `names` is `key`, without regard to case, spaces or underscores.
bool has_column(std::span<const std::string> names, std::string_view key);

/// The place of that column; a missing one is an error that lists those there are.
std::size_t require_column(std::span<const std::string> names, std::string_view key, Place place);
std::vector<std::size_t> require_each(std::span<const std::string> names,
                                      std::span<const std::string> keys, Place place);

/// The columns that `keys` name, or else the usual ones; nothing if one of them is missing.
/// Names are compared without case, spaces or underscores.
std::optional<Columns> find_columns(std::span<const std::string> names, const Keys& keys);

/// The same, but a missing column is an error that lists those there are.
Columns require_columns(std::span<const std::string> names, const Keys& keys, Place place);

/// Takes rows in any order; siblings keep it.
class Builder {
 public:
  /// `name` is what messages call the file.
  explicit Builder(std::string_view name) : tree_(std::string(name), Kind::plain) {}

  /// Makes room for about so many rows and bytes, in large pages: linking rows jumps all over them.
  void reserve(std::size_t rows, std::size_t bytes);

  /// An empty name stands for the id. A row without an id can only be a leaf, and one whose
  /// parent is empty, itself or no row's id is a root.
  void add(std::string_view id, std::string_view parent, Parts parts, std::size_t line);

  std::size_t size() const { return rows_.size(); }

  /// Whether some row has `id` as its own or as its parent's.
  bool mentions(std::string_view id) const { return ids_.find(id) != no_node; }

  /// Whether some parent is another row's id. It looks at every row.
  bool is_linked() const;

  /// Throws for a repeated id, a cycle, or a tree that is too deep.
  Tree finish(const Warn& warn) &&;

 private:
  /// Numbers in `ids_`. A row has the place of its node.
  struct Row {
    NodeId id;
    NodeId parent;
  };

  NodeId number_of(std::string_view id);
  NodeId parent_of(NodeId row) const;
  void warn_of_typo(const Warn& warn) const;
  [[noreturn]] void refuse_cycle(NodeId row) const;

  Tree tree_;
  IdSet ids_;
  std::vector<Row> rows_;
  /// The first row that has each of the `ids_`, or `no_node`.
  std::vector<NodeId> owners_;
};

}  // namespace parlor::tree::parents
