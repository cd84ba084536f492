// The headings and list items of a Markdown file. cmark finds the blocks, and each text is then
// taken from the lines that it gives for them, so that links and emphasis stand as they were typed.
//
// cmark takes some 70 times the size of a text, so it is given a piece at a time. A piece ends with
// a line that starts a heading or an item at the left edge, and if cmark agrees that this line is
// in no other block, the next piece starts over from there.
#include <cmark.h>

#include <algorithm>
#include <memory>

#include "parlor/text/parts.hpp"
#include "parlor/tree/formats/markdown/escapes.hpp"
#include "parlor/tree/formats/markdown/writer.hpp"
#include "parlor/tree/headings/sections.hpp"
#include "parlor/tree/recognition/arbiter.hpp"

namespace parlor::tree::markdown_format {
namespace {

/// CommonMark would take the last line of front matter for a heading. Without a key, or above a
/// blank line, the dashes are only a rule.
Source below_front_matter(const Source& source) {
  Lines lines = source.lines();
  const std::string_view fence = trim_right(lines.next_filled().value_or(""));
  if ((fence != "---" && fence != "+++") || trim(Lines(lines).next().value_or("")).empty())
    return source;
  bool has_key = false;
  while (const auto line = lines.next()) {
    if (trim_right(*line) == fence || (fence == "---" && trim_right(*line) == "...")) {
      return has_key ? Source{source.name, lines.rest(), lines.number() + 1} : source;
    }
    has_key = has_key || (!line->starts_with('#') && line->find_first_of(":=") != line->npos);
  }
  return source;
}

/// Whether a line that is trimmed on the left would start an item of a list.
bool is_item(std::string_view text) {
  const std::size_t digits = text.find_first_not_of("0123456789");
  return digits != text.npos && contains(digits > 0 ? ".)" : "-*+", text[digits]) &&
         (text.substr(digits + 1).starts_with(' ') || text.substr(digits + 1).starts_with('\t'));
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
      : source_(below_front_matter(source)), blocks_{Tree(std::string(source.name), Kind::plain)} {}

  Blocks read() && {
    constexpr std::size_t usual_bytes = std::size_t{256} << 10;
    std::size_t bytes = usual_bytes;
    for (Lines lines = source_.lines(); !lines.rest().empty();) {
      const std::optional<Lines> next = take_piece(lines, bytes);
      const Node document = parse_piece();
      cmark_node* const cut = next ? block_on_last_row(document.get()) : nullptr;
      if (next && cut == nullptr) {
        bytes = 2 * (lines.rest().size() - next->rest().size());
        continue;
      }
      add_blocks(document.get(), cut);
      lines = next.value_or(Lines());
      bytes = usual_bytes;
    }
    return std::move(blocks_);
  }

 private:
  using Node = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

  struct Row {
    std::string_view text;
    std::size_t line;
  };

  /// Takes rows of at least so many `bytes`, and returns the lines from its last row on, if that is
  /// not the end. cmark looks at every open item for each blank line, so it gets one of a run.
  std::optional<Lines> take_piece(Lines lines, std::size_t bytes) {
    rows_.clear();
    const std::size_t size = lines.rest().size();
    for (Lines before = lines; const auto line = lines.next(); before = lines) {
      const auto is_blank = [](std::string_view text) {
        return text.find_first_not_of(" \t") == text.npos;
      };
      if (is_blank(*line) && !rows_.empty() && is_blank(rows_.back().text)) continue;
      rows_.push_back({*line, lines.number()});
      if (size - before.rest().size() > bytes && (line->starts_with('#') || is_item(*line)))
        return before;
    }
    return std::nullopt;
  }

  Node parse_piece() const {
    std::string text;
    for (const Row& one : rows_) text.append(one.text).append("\n");
    return {cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free};
  }

  cmark_node* block_on_last_row(cmark_node* document) const {
    cmark_node* last = cmark_node_last_child(document);
    if (cmark_node_get_type(last) == CMARK_NODE_LIST) last = cmark_node_last_child(last);
    return last != nullptr && first_row(last) + 1 == rows_.size() ? last : nullptr;
  }

  /// Adds the blocks above `cut`.
  void add_blocks(cmark_node* document, cmark_node* cut) {
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document),
                                                                       cmark_iter_free);
    for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
      cmark_node* node = cmark_iter_get_node(walk.get());
      if (node == cut) return;
      if (event == CMARK_EVENT_ENTER) {
        enter(node);
      } else if (cmark_node_get_type(node) == CMARK_NODE_ITEM) {
        items_.pop_back();
      }
    }
  }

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
  std::size_t line_of(cmark_node* node) const { return rows_.at(first_row(node)).line; }
  std::string_view row(std::size_t at) const { return at < rows_.size() ? rows_[at].text : ""; }

  Source lines_between(std::size_t first, std::size_t end) const {
    end = std::min(end, rows_.size());
    if (first >= end) return {};
    return {source_.name, spanning(rows_[first].text, rows_[end - 1].text), rows_[first].line};
  }

  Source source_;
  std::vector<Row> rows_;  // Of the piece in hand.
  Sections sections_;
  std::vector<NodeId> items_;
  Blocks blocks_;
};

/// What the lines outside code are, as far as that shows without parsing them.
struct Census {
  std::size_t headings = 0;
  std::size_t underlines = 0;
  std::size_t items = 0;
  /// "key: value" or "Q:text", among which "## " starts a comment.
  std::size_t keyed = 0;
  std::size_t others = 0;
  bool has_levels = false;
  bool is_spaced = false;

  explicit Census(const Source& body) {
    bool is_code = false;
    std::string_view above;
    for (Lines lines = body.lines(); const auto line = lines.next(); above = trim(*line)) {
      std::string_view text = trim(*line);
      if (text.starts_with("```") || text.starts_with("~~~")) is_code = !is_code;
      is_spaced = is_spaced || text.empty() || text.starts_with("- ") || text.starts_with("* ");
      if (is_code || text.empty()) continue;
      const std::size_t level = heading_level(text, '#');
      has_levels = has_levels || (level > 1 && line->starts_with('#'));
      items += is_item(text) ? 1U : 0U;
      underlines += is_underline(text) && !above.empty() ? 1U : 0U;
      const std::string_view word = take_until(text, ' ');
      std::size_t& lines_like_it = word.ends_with(':') || word.find(':') == 1 ? keyed : others;
      ++(level > 0 ? headings : lines_like_it);
    }
  }
};

bool has_escapes(const Source& source) {
  return trim_left(source.text).starts_with(markdown::escapes_mark);
}

Claim probe(const Profile& profile) {
  if (has_escapes(profile.source)) return {Strength::confirmed, "it says that it is escaped"};
  const bool is_named = has_ending(profile.source, {".md", ".markdown"});
  const Source body = below_front_matter(is_named ? profile.source : profile.head);
  const bool has_front_matter = body.first_line > profile.source.first_line;
  if (!is_named && !profile.has_headings && !has_front_matter) return {};
  const Census found(body);
  const std::size_t nodes = found.headings + found.underlines + found.items;
  // One heading above a drawing is only its title.
  if (nodes == 0 || (nodes == 1 && profile.count.forked > 0)) return {};
  if (is_named) return {Strength::ending, "it is named as Markdown, and has a heading or a list"};
  // One such line among bare names is a name too.
  const bool has_sections = found.has_levels && (found.headings > 1 || found.is_spaced) &&
                            (found.keyed <= found.others || found.keyed < found.headings);
  const bool is_post = has_front_matter && found.headings > 0 && found.keyed + found.items == 0;
  if ((!has_sections && !is_post) || trim_left(profile.head.text).starts_with("<?xml")) return {};
  return {Strength::headings, "it has headings that start with #"};
}

/// The question tree that is all of a block, as an outline or in a format that takes lessons.
std::optional<Tree> question_tree_in(const Source& block, const ReadOptions& options,
                                     bool is_own_list) {
  const ReadOptions quiet{.first = options.first,
                          .is_guide = options.is_guide,
                          .is_plain = options.is_plain,
                          .is_checked = options.is_checked};
  try {
    const Verdict verdict = arbitrate({"", block.text, block.first_line}, formats(), quiet);
    const Format& winner = is_own_list ? drawing_format() : verdict.winner();
    if (winner.teach == nullptr && &winner != &drawing_format()) return std::nullopt;
    Tree tree = winner.read(block, quiet);
    if ((tree.kind() == Kind::questions ||
         (tree.is_guide() && (options.is_guide || options.is_checked))) &&
        tree.size() >= 3)
      return tree;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it is only an example.
  }
  return std::nullopt;
}

Tree read_as_typed(const Source& source, const ReadOptions& options) {
  Blocks found = Reader(source).read();
  // Among several blocks, a question tree is only an example.
  for (const auto* blocks : {&found.code, &found.lists}) {
    if (blocks->size() != 1) continue;
    if (auto tree = question_tree_in(blocks->front(), options, has_escapes(source)))
      return std::move(*tree);
  }
  if (found.tree.empty()) throw Error(Place{source.name}, "there is no heading or list item");
  return std::move(found.tree);
}

Tree read(const Source& source, const ReadOptions& options) {
  Tree tree = read_as_typed(source, options);
  if (!has_escapes(source)) return tree;
  std::string name;
  tree.rewrite([&](NodeId id) { return Parts{name = markdown::unescaped(tree.text(id))}; });
  return tree;
}

}  // namespace

extern const Format format = with_probe<probe>({
    .name = "markdown",
    .read = read,
    .write = markdown::write,
    .takes = {.part = true},
});

}  // namespace parlor::tree::markdown_format
