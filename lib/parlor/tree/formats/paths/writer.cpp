#include "parlor/tree/formats/paths/writer.hpp"

#include <algorithm>

#include "parlor/text/utf8.hpp"
#include "parlor/tree/formats/paths/listing.hpp"
#include "parlor/tree/writers/losses.hpp"
#include "parlor/tree/writers/names.hpp"

namespace parlor::tree {
namespace {

/// As git quotes a path with core.quotePath off: letters beyond ASCII stay as they are.
std::string git_quoted(std::string_view path) {
  constexpr std::string_view letters = "abtnvfr";  // They stand for 7 to 13.
  // A colon and then a backslash would make a drive of the opening quote.
  std::string text = consume(path, ":") ? "\"\\072" : "\"";
  while (!path.empty()) {
    const std::string_view rest = path;
    const char32_t c = take_code_point(path);
    const std::string_view bytes = rest.substr(0, rest.size() - path.size());
    if (c >= '\a' && c <= '\r') {
      text.append({'\\', letters[c - '\a']});
    } else if (is_printable(bytes)) {
      text.append(c == '"' || c == '\\' ? "\\" : "").append(bytes);
    } else {
      for (const char byte : bytes) text += fmt::format("\\{:03o}", unsigned{byte_of(byte)});
    }
  }
  return text += '"';
}

class PathWriter {
 public:
  PathWriter(const Tree& tree, const Warn& warn, Output& out)
      : tree_(tree), out_(out), losses_(tree, warn), has_values_(tree.has_values()) {}

  void write() {
    check_siblings(tree_.root());
    walk(
        tree_, [&](NodeId id, std::size_t depth) { enter(id, depth); },
        [&](NodeId id, std::size_t /*depth*/) { leave(id); });
  }

 private:
  struct Level {
    /// Of the path above it.
    std::size_t size;
    /// Of the leaves under it so far.
    Decimal sum = {};
  };

  void enter(NodeId id, std::size_t depth) {
    stack_.push_back({path_.size()});
    const std::string name = name_with_answer(tree_, id);
    if (name != "." || depth > 0) extend(id, name);
    if (!tree_.is_leaf(id)) return check_siblings(tree_.first_child(id));
    const std::string lead = has_values_ ? value_of(id) + '\t' : "";
    out_.write(lead);
    if (path_.empty()) return out_.line(".");
    out_.line(needs_quotes(lead) ? git_quoted(path_) : path_);
  }

  void leave(NodeId id) {
    const Level level = stack_.back();
    stack_.pop_back();
    path_.resize(level.size);
    const Parts parts = tree_.parts(id);
    const bool is_leaf = tree_.is_leaf(id);
    if (!is_leaf && !parts.value.empty() && parts.number != level.sum)
      losses_.add(id, "has a value of its own, but paths hold only those of leaves");
    if (stack_.empty()) return;
    const Decimal sum = is_leaf ? parts.number.value_or(Decimal()) : level.sum;
    stack_.back().sum = stack_.back().sum.plus(sum).value_or(sum);
  }

  /// A folder may be spelled "src/", and the top one is "/".
  void extend(NodeId id, std::string_view name) {
    const std::string_view step = name.substr(0, name.size() - (name.ends_with('/') ? 1 : 0));
    if (contains(step, '/')) {
      losses_.add(id, "holds a slash, so it will read back as several steps");
    } else if ((name != "/" || !path_.empty()) &&
               (step.empty() || step == "." || trim(step) != step || contains(step, '\0'))) {
      losses_.add(id, "will not read back from a path as it is spelled");
    }
    if (!path_.empty() && !path_.ends_with('/')) path_ += '/';
    path_ += name;
  }

  /// Besides what git quotes, a path that would pass for another listing, or for a total.
  bool needs_quotes(const std::string& lead) const {
    if (!is_printable(path_) || contains(path_, '"') || contains(path_, '\\')) return true;
    if (has_values_ && path_.ends_with("total") &&
        path_.find_first_not_of("0123456789 ") + 5 == path_.size())
      return true;
    if (!contains(path_, ' ') && !contains(path_, ':')) return false;
    const auto listing = listing_of(lead + path_);
    return listing && !(has_values_ && listing->are_sizes);
  }

  /// Every line needs a number, and a size such as 4.0K keeps its unit.
  std::string value_of(NodeId id) {
    const Parts parts = tree_.parts(id);
    if (!parts.number) {
      losses_.add(id, "has no number, so its path gets 0");
      return "0";
    }
    std::string number = parts.number->text();
    if (number != parts.value && !parts.value.empty()) {
      if (sizes_in(fmt::format("{}\ta", parts.value), '\n')) return std::string(parts.value);
      if (contains(parts.value, ' ')) losses_.add(id, "keeps only one number of its value");
    }
    return number;
  }

  void check_siblings(NodeId first) {
    if (tree_.kind() == Kind::questions) return;
    const auto key = [&](NodeId id) {
      const Parts parts = tree_.parts(id);
      return std::pair(parts.name, parts.answer);
    };
    siblings_.clear();
    for (NodeId id = first; id != no_node; id = tree_.next_sibling(id)) siblings_.push_back(id);
    if (!std::ranges::is_sorted(siblings_, {}, key)) std::ranges::sort(siblings_, {}, key);
    const auto twin = std::ranges::adjacent_find(siblings_, {}, key);
    if (twin != siblings_.end())
      losses_.add(*twin, "has the path of a sibling, so they will read back as one");
  }

  const Tree& tree_;
  Output& out_;
  Losses losses_;
  bool has_values_;
  std::string path_;
  std::vector<Level> stack_;
  std::vector<NodeId> siblings_;
};

}  // namespace

void write_paths(const Tree& tree, const WriteOptions& options, Output& out) {
  check_shown_depth(tree, View(tree, {}));
  PathWriter(tree, options.warn, out).write();
}

}  // namespace parlor::tree
