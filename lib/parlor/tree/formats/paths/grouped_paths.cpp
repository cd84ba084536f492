// The way down to the latest path is kept as a stack. The folders that the next path spells with
// the same bytes are not looked at again, and a name that sorts after all its siblings must be new.
// Any other name is searched for among them, and a list that needs too much of that is given up.
#include "parlor/tree/formats/paths/path_tree.hpp"

#include <algorithm>
#include <vector>

#include "parlor/io/limits.hpp"
#include "parlor/io/memory.hpp"
#include "parlor/text/scan.hpp"

namespace parlor::tree {
namespace {

std::size_t common_prefix(std::string_view a, std::string_view b) {
  const std::size_t size = std::min(a.size(), b.size());
  std::size_t at = 0;
  for (; at + sizeof(Chunk) <= size; at += sizeof(Chunk)) {
    const std::size_t lane = first_lane(chunk_at(&a[at]) != chunk_at(&b[at]));
    if (lane < sizeof(Chunk)) return at + lane;
  }
  while (at < size && a[at] == b[at]) ++at;
  return at;
}

class PathFollower {
 public:
  explicit PathFollower(Tree& tree) : tree_(tree), stack_{{tree.root(), 0}} {}

  NodeId latest() const { return stack_.back().id; }

  /// False if the list is to be given up.
  bool follow(std::string_view path, std::size_t line) {
    const std::size_t common = common_prefix(path, std::exchange(latest_, path));
    while (stack_.back().end > common) stack_.pop_back();
    credit_ += credit_per_path;

    for (std::size_t at = stack_.back().end; at < path.size();) {
      const std::string_view rest = path.substr(at);
      const std::size_t size = find_byte(rest, [](auto byte) { return byte == '/'; });
      const std::string_view name = trim(rest.substr(0, size));
      at += size + 1;
      if (name.empty() || name == ".") continue;
      if (stack_.size() > limits::tree_depth || credit_ < 0) return false;
      stack_.push_back({child_named(name, line), at});
    }
    return true;
  }

 private:
  /// How many short names may be compared in searches, for each path and to begin with.
  static constexpr std::ptrdiff_t credit_per_path = 8;
  static constexpr std::ptrdiff_t first_credit = 10'000;

  struct Level {
    NodeId id;
    /// Where the latest path goes on after this name and its slash.
    std::size_t end;
    /// The child that sorts last, if that is known.
    NodeId greatest = no_node;
  };

  NodeId child_named(std::string_view name, std::size_t line) {
    Level& level = stack_.back();
    if (level.greatest != no_node) {
      const int order = name.compare(tree_.text(level.greatest));
      if (order == 0) return level.greatest;
      if (order > 0) return level.greatest = add(name, line);
    }
    bool is_greatest = true;
    for (NodeId id = tree_.first_child(level.id); id != no_node; id = tree_.next_sibling(id)) {
      const int order = name.compare(tree_.text(id));
      if (order == 0) return id;
      is_greatest = is_greatest && order > 0;
      credit_ -= 1 + std::ssize(name) / 64;
    }
    return is_greatest ? level.greatest = add(name, line) : add(name, line);
  }

  NodeId add(std::string_view name, std::size_t line) {
    const NodeId id = tree_.add(name, line);
    tree_.append(stack_.back().id, id);
    return id;
  }

  Tree& tree_;
  std::vector<Level> stack_;
  std::string_view latest_;
  std::ptrdiff_t credit_ = first_credit;
};

/// Takes a whole number and a tab off `line`, if the number is all that stands before the path.
std::optional<std::int64_t> take_size(std::string_view& line) {
  constexpr std::size_t most_digits = Decimal::most_digits;
  const std::size_t size = find_byte(line, [](auto byte) { return byte < '0' || byte > '9'; });
  if (size == 0 || size > most_digits || (size > 1 && line[0] == '0')) return std::nullopt;
  const auto number = static_cast<std::int64_t>(*parse_number(line.substr(0, size)));
  line.remove_prefix(size);
  if (!consume(line, "\t") || contains(line, '\t') || trim(line).empty() || trim(line) == "total")
    return std::nullopt;
  return number;
}

bool starts_at_root(std::string_view text, bool has_sizes) {
  return trim_left(text.substr(has_sizes ? text.find('\t') + 1 : 0)).starts_with('/');
}

constexpr std::int64_t no_size = -1;

void add_sizes(Tree& tree, const std::vector<std::int64_t>& sizes) {
  std::array<char, Decimal::most_digits> digits{};
  tree.rewrite([&](NodeId id) {
    if (sizes[id] == no_size) return Parts{tree.text(id)};
    const char* const end = std::to_chars(digits.begin(), digits.end(), sizes[id]).ptr;
    return Parts{tree.text(id), {digits.data(), end}, Decimal(sizes[id])};
  });
}

}  // namespace

std::optional<Tree> read_grouped_paths(const Source& source, bool has_sizes) {
  const bool is_absolute = starts_at_root(trim_left(source.text), has_sizes);
  Tree tree(std::string(source.name), Kind::plain);
  tree.append(no_node, tree.add(is_absolute ? "/" : ".", source.first_line));
  PathFollower follower(tree);
  std::vector<std::int64_t> sizes;
  std::size_t line = source.first_line;
  for (std::string_view rest = source.text; !rest.empty(); ++line) {
    // A shuffled list has been given up by now, and so has cost no memory.
    if (line == 5000) tree.reserve(source.text.size() / 16, source.text.size() / 2);
    if (line == 5000 && has_sizes) try_reserve(sizes, source.text.size() / 16);
    const std::size_t length = find_byte(rest, [](auto byte) { return byte == '\n'; });
    std::string_view path = rest.substr(0, length);
    rest.remove_prefix(std::min(length + 1, rest.size()));
    const auto size = has_sizes && !path.empty() ? take_size(path) : no_size;
    if (!size) return std::nullopt;
    path = trim(path);
    if (path.empty()) continue;
    if (path.front() == '"' || (path.front() == '/') != is_absolute) return std::nullopt;
    if (!follower.follow(path, line)) return std::nullopt;
    if (!has_sizes) continue;
    sizes.resize(tree.size(), no_size);
    if (std::exchange(sizes[follower.latest()], *size) != no_size) return std::nullopt;
  }
  if (tree.is_leaf(tree.root())) return std::nullopt;
  if (has_sizes) add_sizes(tree, sizes);
  return tree;
}

}  // namespace parlor::tree
