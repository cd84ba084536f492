// Nested lists whose first atoms name them: Lisp, parse trees, WebAssembly text, KiCad.
#include "parlor/tree/formats/sexp/tokens.hpp"
#include "parlor/tree/hints.hpp"
#include "parlor/tree/recognition/claim.hpp"

namespace parlor::tree::sexp_format {
namespace {

using sexp::Token;
using sexp::Tokens;
using enum Token::Kind;

/// Several lists that are cut short or have a bracket too many count, so that they get an error.
Claim probe(const Profile& profile) {
  const Source& source = profile.source;
  // Only round brackets stand at the top; the others are JSON's, and those of INI files.
  const std::string_view text = trim_left(source.text);
  if (text.empty() || !contains("(;#'", text.front())) return {};
  std::size_t lists = 0;
  try {
    for (Tokens tokens(source);;) {
      const bool is_at_top = tokens.depth() == 0;
      const Token token = tokens.next();
      if (token.kind == end && is_at_top && lists > 0)
        return {Strength::brackets, "it is nothing but lists in brackets"};
      if (token.kind == end) break;
      if (is_at_top && (token.kind != open || *(token.text.data() + token.text.size()) != '(')) {
        return {};
      }
      if (token.kind == open) ++lists;
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): what came before the fault decides.
  }
  if (lists < 2 || trim_right(text).ends_with(");")) return {};
  return {Strength::unclosed, "it is lists in brackets, though those do not match"};
}

void warn_of_newick(const Source& source, const Warn& warn) {
  const std::string_view text = trim(source.text);
  if (!warn || !contains(text, ',') || text.find_first_of(" \";") != text.npos) return;
  advise(warn, {source.name}, "this looks like Newick, but it does not end in a semicolon",
         hint::name_newick);
}

Tree read(const Source& source, const ReadOptions& options) {
  Tree tree(std::string(source.name), Kind::plain);
  std::vector<NodeId> stack;
  Tokens tokens(source);
  const auto add = [&](std::string_view text, std::size_t line) {
    check_depth(stack.size(), {source.name, line});
    const NodeId node = tree.add(trim(text).empty() ? "*" : trim(text), line);
    tree.append(stack.empty() ? no_node : stack.back(), node);
    return node;
  };
  for (Token token = tokens.next(); token.kind != end;) {
    const Token after = tokens.next();
    if (token.kind == close) stack.pop_back();
    if (token.kind == atom) add(token.text, token.line);
    // The first element of a vector or a set is no more its name than the others are.
    const bool is_collection = contains(token.text, '#') && !token.text.ends_with("#'");
    const bool is_named = token.kind == open && after.kind == atom && !is_collection;
    if (token.kind == open) {
      const std::string_view name = is_named ? after.text : "*";
      stack.push_back(add(std::string(token.text).append(is_collection ? "" : name), token.line));
    }
    token = is_named ? tokens.next() : after;
  }
  if (!stack.empty())
    throw Error(tree.place(stack.back()), "a bracket opens here and never closes");
  if (!options.is_format_named) warn_of_newick(source, options.warn);
  return tree;
}

}  // namespace

extern const Format format = with_probe<probe>({.name = "sexp", .read = read});

}  // namespace parlor::tree::sexp_format
