// No dialect is named, so each one's marks count only where they can mean nothing else:
//
// - Lisp and Scheme have ; and #| |# comments, #; before a datum, quote marks before a list, and a
//   backslash before a character that is meant as itself. WebAssembly has (; ;) comments.
// - Scheme has |a name| and vectors like #u8(1 2), and Clojure has #{sets} and #_ before a datum.
// - A square or curly bracket opens a list only at the start of a token: KiCad has D[0] and ${DIR}.
// - The Penn Treebank has punctuation for words, as in (: ;) and (`` ").
// - tree-sitter puts a range like [0, 4] - [1, 0] after a name, which stays part of that name.
#include "parlor/tree/formats/sexp/tokens.hpp"

#include <algorithm>
#include <utility>

#include "parlor/text/scan.hpp"

namespace parlor::tree::sexp {
namespace {

using enum Token::Kind;

constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

/// The size of the range at the start of `text`, or 0.
std::size_t range_size(std::string_view text) {
  std::string_view rest = text;
  for (const std::string_view part : {" [", ", ", "] - [", ", "}) {
    if (!consume(rest, part)) return 0;
    while (!rest.empty() && is_digit(rest.front())) rest.remove_prefix(1);
  }
  return consume(rest, "]") ? text.size() - rest.size() : 0;
}

/// The size of the quote marks that `text` starts with, or of the like of "#u8" before a bracket.
std::size_t marks_size(std::string_view text) {
  const std::size_t size = std::min(text.find_first_not_of("'`,@#"), text.size() - 1);
  if (size == 0 || text[size - 1] != '#') return size;
  std::size_t end = size;
  while (end < text.size() && (is_ascii_letter(text[end]) || is_digit(text[end]))) ++end;
  const std::string_view word = text.substr(size, end - size);
  return text.substr(end).starts_with('(') && word != "t" && word != "f" ? end : size;
}

/// The size of a name between bars at the start of `text`, or 0. A bar alone is an operator.
std::size_t barred_size(std::string_view text) {
  if (text.size() < 3 || text[0] != '|' || contains(" \t\n|()", text[1])) return 0;
  const std::size_t end = text.find_first_of("|\n", 1);
  const bool is_closed = end != text.npos && text[end] == '|' && text[end - 1] != '(';
  return is_closed && (end + 1 == text.size() || contains(" \t\n()]}", text[end + 1])) ? end + 1
                                                                                       : 0;
}

}  // namespace

Token Tokens::next() {
  std::size_t to_skip = 0;  // Data, at the depth of `level`.
  std::size_t level = 0;
  for (;;) {
    const bool was_at_head = is_at_head_;
    const Token token = next_or_commented();
    if (token.kind == atom && (token.text == "#;" || token.text == "#_")) {
      if (to_skip == 0) level = depth();
      if (depth() == level) ++to_skip;
      is_at_head_ = was_at_head;
    } else if (to_skip == 0 || token.kind == end || depth() < level) {
      return token;
    } else if (depth() == level) {
      --to_skip;
    }
  }
}

Token Tokens::next_or_commented() {
  const bool is_word = is_punctuation();
  if (is_word) take(1);
  if (!is_word) skip_blanks();
  head_ = {};
  const std::size_t line = place_.line;
  const bool is_head = std::exchange(is_at_head_, false);
  if (is_word) return {atom, take(1), line};
  if (rest_.empty()) return {end, {}, line};
  if (rest_.starts_with("#;") || rest_.starts_with("#_")) return {atom, take(2), line};

  if (!closers_.empty() && rest_.front() == closers_.back()) {
    closers_.pop_back();
    return {close, take(1), line};
  }
  if (rest_.front() == ')') {
    if (closers_.empty()) throw Error(place_, "this bracket closes nothing");
    throw Error(place_, "{} is due before this bracket", closers_.back());
  }
  const std::size_t marks = marks_size(rest_);
  if (const std::size_t kind = openers.find(rest_[marks]); kind != openers.npos) {
    closers_ += closers[kind];
    is_at_head_ = true;
    return {open, take(marks + 1).substr(0, marks), line};
  }
  const std::size_t size = atom_size();
  const std::string_view text = take(size + (is_head ? range_size(rest_.substr(size)) : 0));
  if (is_head) head_ = text;
  return {atom, text, line};
}

std::string_view Tokens::take(std::size_t size) {
  const std::string_view part = rest_.substr(0, size);
  rest_.remove_prefix(part.size());
  place_.line += count_byte(part, '\n');
  return part;
}

void Tokens::skip_blanks() {
  for (;;) {
    take(rest_.size() - trim_left(rest_).size());
    const bool is_directive =
        depth() == 0 && (rest_.starts_with("#!") || rest_.starts_with("#lang "));
    if (rest_.starts_with(';') || is_directive) {
      take(rest_.find('\n'));
    } else if (rest_.starts_with("#|")) {
      skip_block("#|", "|#");
    } else if (rest_.starts_with("(;") && !rest_.starts_with("(;; ") && has_block_comments_) {
      skip_block("(;", ";)");
    } else {
      return;
    }
  }
}

void Tokens::skip_block(std::string_view open, std::string_view close) {
  std::string_view rest = rest_;
  std::size_t depth = 0;
  do {
    if (rest.empty()) throw Error(place_, "a comment opens here and never closes");
    if (consume(rest, open)) {
      ++depth;
    } else if (consume(rest, close)) {
      --depth;
    } else {
      rest.remove_prefix(1);
    }
  } while (depth > 0);
  take(rest_.size() - rest.size());
}

std::size_t Tokens::atom_size() const {
  const std::size_t marks = marks_size(rest_);
  if (rest_[marks] == '"') return string_end(marks);
  if (const std::size_t size = barred_size(rest_.substr(marks))) return marks + size;
  const char closer = closers_.empty() ? ')' : closers_.back();
  std::size_t size = 0;
  do {
    size += rest_[size] == '\\' ? 2U : 1U;
  } while (size < rest_.size() && !contains("(); \t\n\f", rest_[size]) && rest_[size] != closer);
  return std::min(size, rest_.size());
}

std::size_t Tokens::string_end(std::size_t start) const {
  for (std::size_t at = start + 1; at < rest_.size(); at += rest_[at] == '\\' ? 2U : 1U) {
    if (rest_[at] == '"') return at + 1;
  }
  throw Error(place_, "a string opens here and never closes");
}

/// Whether a space and a mark of punctuation follow a tag, and end its list.
bool Tokens::is_punctuation() const {
  if (head_.empty() || rest_.size() < 3 || rest_[0] != ' ' || rest_[2] != ')') return false;
  if (rest_[1] == '"') return head_ == "``" || head_ == "''";
  return contains(";[{", rest_[1]);
}

}  // namespace parlor::tree::sexp
