// The grammar of JSON as JavaScript allows it: with bare keys, single quotes and trailing commas.
#pragma once

#include <string>
#include <string_view>

#include "parlor/tree/syntax/json_tokens.hpp"

namespace parlor::tree::json {

enum class Event {
  open_object,
  close_object,
  open_array,
  close_array,
  key,
  string,
  null,
  scalar,
  end
};

/// Takes one value off its tokens, an event at a time and with no recursion.
class Parser {
 public:
  /// `tokens` must outlive it; their latest one is always that of the latest event.
  explicit Parser(Tokens& tokens) : tokens_(tokens) {}

  /// Throws if the text is malformed or cut short.
  Event next();

  /// What the latest key or string says, until the next event.
  std::string_view text() const { return text_; }

 private:
  /// After a comma or an opening bracket, a closing one may stand for the item.
  enum class Due { value, item, colon, comma };

  char advance();
  Event read_value(char first);
  Event read_key(char first);
  void read_string();
  [[noreturn]] void refuse() const;

  Tokens& tokens_;
  Due due_ = Due::value;
  std::string closers_;  // Of the open objects and arrays, outermost first.
  std::string_view text_;
  std::string unescaped_;
};

}  // namespace parlor::tree::json
