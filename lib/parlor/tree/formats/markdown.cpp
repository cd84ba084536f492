// The headings and list items of a Markdown file. cmark finds the blocks, and each text is then
// taken from the lines that it gives for them, so that links and emphasis stand as they were typed.
#include <cmark.h>

#include <algorithm>
#include <memory>

#include "parlor/tree/syntax/headings.hpp"
#include "parlor/tree/syntax/outline.hpp"
#include "parlor/tree/syntax/outline_line.hpp"

namespace parlor::tree::markdown_format {
namespace {

/// CommonMark would take the last line of front matter for a heading.
Source below_front_matter(const Source& source) {
  Lines lines = source.lines();
  const std::string_view fence = trim_right(lines.next_filled().value_or(""));
  if (fence != "---" && fence != "+++") return source;
  while (const auto line = lines.next()) {
    if (trim_right(*line) == fence) return {source.name, lines.rest(), lines.number() + 1};
  }
  return source;
}

bool is_underline(std::string_view line) {
  return line.find_first_not_of('=') == line.npos || line.find_first_not_of('-') == line.npos;
}

struct Blocks {
  Tree tree;
  /// Those that stand in no list item.
  std::vector<Source> lists = {}, code = {};
};

class Reader {
 public:
  explicit Reader(const Source& source)
      : source_(below_front_matter(source)), blocks_{Tree(std::string(source.name), Kind::plain)} {
    for (Lines lines = source_.lines(); const auto line = lines.next();) lines_.push_back(*line);
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
        cmark_parse_document(source_.text.data(), source_.text.size(), CMARK_OPT_DEFAULT),
        cmark_node_free);
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(
        cmark_iter_new(document.get()), cmark_iter_free);
    for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
      cmark_node* node = cmark_iter_get_node(walk.get());
      if (event == CMARK_EVENT_ENTER) {
        enter(node);
      } else if (cmark_node_get_type(node) == CMARK_NODE_ITEM) {
        items_.pop_back();
      }
    }
  }

  Blocks take() && { return std::move(blocks_); }

 private:
  void enter(cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_ITEM) {
      add_item(node);
    } else if (!items_.empty()) {
      return;
    } else if (type == CMARK_NODE_HEADING) {
      const std::string text = text_of(node);
      const auto level = static_cast<std::size_t>(cmark_node_get_heading_level(node));
      if (!text.empty()) sections_.open(blocks_.tree, level, text, line_of(node));
    } else if (type == CMARK_NODE_LIST) {
      blocks_.lists.push_back(lines_between(first_row(node), end_row(node)));
    } else if (type == CMARK_NODE_CODE_BLOCK) {
      const std::string_view code = cmark_node_get_literal(node);
      const bool is_fenced =
          contains(row(first_row(node)), "```") || contains(row(first_row(node)), "~~~");
      const std::size_t first = first_row(node) + (is_fenced ? 1U : 0U);
      const auto count = static_cast<std::size_t>(std::ranges::count(code, '\n'));
      blocks_.code.push_back(lines_between(first, first + count));
    }
  }

  /// An item without a text is no node, and the items in it move up.
  void add_item(cmark_node* item) {
    NodeId id = items_.empty() ? sections_.innermost() : items_.back();
    check_depth(sections_.depth() + items_.size(), {source_.name, line_of(item)});
    if (const std::string text = text_of(cmark_node_first_child(item)); !text.empty()) {
      const NodeId parent = std::exchange(id, blocks_.tree.add(text, line_of(item)));
      blocks_.tree.append(parent, id);
    }
    items_.push_back(id);
  }

  /// The lines of a paragraph or a heading as one, less the marks of the block.
  std::string text_of(cmark_node* block) const {
    const bool is_heading = cmark_node_get_type(block) == CMARK_NODE_HEADING;
    if (!is_heading && cmark_node_get_type(block) != CMARK_NODE_PARAGRAPH) return {};
    std::string_view first = row(first_row(block));
    const auto column = static_cast<std::size_t>(cmark_node_get_start_column(block));
    first = trim(first.substr(std::min(column - 1, first.size())));
    const std::size_t hashes = std::min(first.find_first_not_of('#'), first.size());
    if (is_heading && hashes > 0 && (hashes == first.size() || contains(" \t", first[hashes]))) {
      first.remove_prefix(hashes);
      const std::string_view open = first.substr(0, first.find_last_not_of('#') + 1);
      return std::string(trim(open.ends_with(' ') ? open : first));
    }
    std::string text(first);
    for (std::size_t at = first_row(block) + 1; at < end_row(block); ++at) {
      std::string_view line = row(at);
      line = trim(line.substr(std::min(line.find_first_not_of("> \t"), line.size())));
      if (is_heading && is_underline(line)) break;
      text.append(" ").append(line);
    }
    return text;
  }

  static std::size_t first_row(cmark_node* node) {
    return static_cast<std::size_t>(cmark_node_get_start_line(node) - 1);
  }
  static std::size_t end_row(cmark_node* node) {
    return static_cast<std::size_t>(cmark_node_get_end_line(node));
  }
  std::size_t line_of(cmark_node* node) const { return source_.first_line + first_row(node); }
  std::string_view row(std::size_t at) const { return at < lines_.size() ? lines_[at] : ""; }

  Source lines_between(std::size_t first, std::size_t end) const {
    end = std::min(end, lines_.size());
    if (first >= end) return {};
    return {
        source_.name, {lines_[first].begin(), lines_[end - 1].end()}, source_.first_line + first};
  }

  Source source_;
  std::vector<std::string_view> lines_;
  Sections sections_;
  std::vector<NodeId> items_;
  Blocks blocks_;
};

/// Whether there is more to it than a title over a drawing or a question tree.
bool is_document(const Source& source) {
  const std::size_t size = Reader(source).take().tree.size();
  if (size == 0) return false;
  for (Lines lines = source.lines(); const auto line = size == 1 ? lines.next() : std::nullopt;) {
    if (outline::parse_line(*line).fork_width > 0 && !trim(*line).ends_with('|')) return false;
  }
  return !is_titled_question_tree(source);
}

bool is_named(const Source& source) {
  return has_ending(source, {".md", ".markdown"}) && is_document(source);
}

/// "key: value" or "Q:text", among which "## " starts a comment.
bool is_keyed(std::string_view line) {
  const std::string_view word = take_until(line, ' ');
  return word.ends_with(':') || word.find(':') == 1;
}

bool is_marked(const Source& source) {
  const std::string_view head = outline::head_of(source.text);
  if (!contains(head, "## ") || trim_left(head).starts_with("<?xml")) return false;
  std::size_t headings = 0;
  std::size_t keyed = 0;
  std::size_t others = 0;
  bool has_levels = false;
  bool is_spaced = false;
  bool is_code = false;
  for (Lines lines = below_front_matter({source.name, head}).lines();
       const auto line = lines.next();) {
    const std::string_view text = trim(*line);
    if (text.starts_with("```")) is_code = !is_code;
    is_spaced = is_spaced || text.empty() || text.starts_with("- ") || text.starts_with("* ");
    if (is_code || text.empty()) continue;
    const std::size_t level = heading_level(*line, '#');
    has_levels = has_levels || level > 1;
    if (level > 0) {
      ++headings;
    } else {
      ++(is_keyed(text) ? keyed : others);
    }
  }
  // One such line among bare names is a name too.
  return has_levels && (headings > 1 || is_spaced) && (keyed <= others || keyed < headings) &&
         is_document(source);
}

Tree read(const Source& source, const ReadOptions& options) {
  Blocks found = Reader(source).take();
  // Among several blocks, a question tree is only an example.
  for (const auto* blocks : {&found.code, &found.lists}) {
    if (blocks->size() != 1) continue;
    if (auto tree = question_tree_in(blocks->front(), options)) return std::move(*tree);
  }
  if (found.tree.empty()) throw Error(Place{source.name}, "there is no heading or list item");
  return std::move(found.tree);
}

}  // namespace

extern const Format format{
    .name = "markdown",
    .is_marked = is_marked,
    .read = read,
    .is_named = is_named,
};

}  // namespace parlor::tree::markdown_format
