// Mermaid's flowcharts and mind maps: how one is found, alone or in Markdown.
#include "parlor/tree/formats/mermaid/mermaid.hpp"

#include <cmark.h>

#include <memory>
#include <vector>

#include "parlor/tree/formats/mermaid/cursor.hpp"
#include "parlor/tree/recognition/claim.hpp"

namespace parlor::tree::mermaid_format {
namespace {

/// Skips a comment line, or a directive, which may have several.
bool skip_comment(Cursor& at) {
  if (!at.rest().starts_with("%%")) return false;
  const std::string_view rest = at.rest();
  if (rest.starts_with("%%{")) {
    const std::size_t end = rest.find("%%", 2);
    if (end != rest.npos && rest[end - 1] == '}') return !at.take(end + 2).empty();
  }
  return !at.take_to_any("\n").empty();
}

/// Every line keeps its number.
std::string without_comments(Cursor at) {
  std::string text;
  while (!at.rest().empty()) {
    text += at.take_while(white_space);
    const std::size_t line = at.line();
    if (skip_comment(at)) text.append(at.line() - line, '\n');
    text += at.take_to_any("\n");
  }
  return text;
}

/// The first word after any front matter and comments.
std::string_view take_keyword(Cursor& at) {
  while (at.take_while(white_space), skip_comment(at)) {
  }
  if (at.skip("---")) {
    while (!at.rest().empty() && trim(at.take_to_any("\n")) != "---") at.skip("\n");
  }
  while (at.take_while(white_space), skip_comment(at)) {
  }
  return at.take_to_any(" \t\r\n;");
}

bool is_keyword(std::string_view word) {
  return word == "flowchart" || word == "flowchart-elk" || word == "graph" || word == "mindmap";
}

bool has_keyword(const Source& source) {
  Cursor at(source);
  return is_keyword(take_keyword(at));
}

/// A keyword alone could be the first of some names, or start a graph in DOT.
bool starts_as_diagram(const Source& source) {
  Cursor at(source);
  const std::string_view keyword = take_keyword(at);
  if (!is_keyword(keyword)) return false;
  const std::string_view direction = trim(at.take_to_any(";\n"));
  if (keyword == "mindmap") {
    at.take_while("\n");
    return direction.empty() && at.is_at_any(blanks);
  }
  if (direction.empty()) return contains(at.rest(), "-->") || contains(at.rest(), "==>");
  const auto words = split_words(direction, blanks);
  return contains(" TB TD BT LR RL ", fmt::format(" {} ", words[0])) &&
         (words.size() == 1 || !words[1].starts_with('{'));
}

/// What a code fence holds, if that is all the text; else the text.
Source unfenced(const Source& source) {
  Cursor at({source.name, trim_right(source.text), source.first_line});
  at.take_while(white_space);
  const std::string_view fence = at.take_while("`~");
  if (fence.size() < 3) return source;
  at.take_to_any("\n");
  const std::size_t end = at.rest().find(fmt::format("\n{}", fence));
  if (end == fence.npos || end + 1 + fence.size() != at.rest().size()) return source;
  return {source.name, at.rest().substr(0, end), at.line()};
}

struct CodeBlock {
  std::string text;
  std::size_t first_line;
};

/// The flowcharts and mind maps of a Markdown text.
std::vector<CodeBlock> blocks_of(const Source& source) {
  if (!contains(source.text, "mermaid")) return {};
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(source.text.data(), source.text.size(), CMARK_OPT_DEFAULT),
      cmark_node_free);
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()),
                                                                     cmark_iter_free);
  std::vector<CodeBlock> blocks;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* const node = cmark_iter_get_node(walk.get());
    if (cmark_node_get_type(node) != CMARK_NODE_CODE_BLOCK) continue;
    const auto info = split_words(cmark_node_get_fence_info(node), " {}");
    const std::string_view text = cmark_node_get_literal(node);
    if (info.empty() || info[0] != "mermaid" || !has_keyword({source.name, text})) continue;
    const auto fence_line = static_cast<std::size_t>(cmark_node_get_start_line(node));
    blocks.push_back({std::string(text), source.first_line + fence_line});
  }
  return blocks;
}

Claim probe(const Profile& profile) {
  if (!profile.own.has_forks() && starts_as_diagram(unfenced(profile.source)))
    return {Strength::foreign, "it starts as a Mermaid diagram"};
  if (profile.is_guide && !blocks_of(profile.source).empty())
    return {Strength::confirmed, "a guide is asked for, and it holds a Mermaid diagram"};
  // No stronger, since MultiMarkdown has the same ending.
  if (has_ending(profile.source, {".mmd", ".mermaid"}))
    return {Strength::opening, "it is named as Mermaid"};
  return {};
}

Tree read_diagram(const Source& diagram, const ReadOptions& options) {
  Cursor at(diagram);
  const auto read_body = take_keyword(at) == "mindmap" ? read_mindmap : read_flowchart;
  const std::string body = without_comments(at);
  return read_body({diagram.name, body, at.line()}).charted(options);
}

Tree read(const Source& source, const ReadOptions& options) {
  const Source whole = unfenced(source);
  const std::vector<CodeBlock> blocks =
      starts_as_diagram(whole) ? std::vector<CodeBlock>{} : blocks_of(source);
  if (blocks.size() > 1) {
    throw Error({source.name, blocks[1].first_line - 1},
                "this is the second of {} Mermaid diagrams, and only one can be read",
                blocks.size());
  }
  if (!blocks.empty())
    return read_diagram({source.name, blocks[0].text, blocks[0].first_line}, options);
  Cursor at(whole);
  if (is_keyword(take_keyword(at))) return read_diagram(whole, options);
  throw Error(at.place(), "no Mermaid flowchart or mind map starts here, or in a code block");
}

}  // namespace

extern const Format format = with_probe<probe>({
    .name = "mermaid",
    .read = read,
    .write = write,
    .takes = {.view = true},
    .heeds = {.graph = true},
});

}  // namespace parlor::tree::mermaid_format
