// The grammar of JSON as JavaScript allows it: with bare keys, single quotes and trailing commas.
#pragma once

#include <string>
#include <string_view>

#include "parlor/tree/data/events.hpp"
#include "parlor/tree/formats/json/tokens.hpp"

namespace parlor::tree::json {

using data::Event;

/// Gives an event at a time, with no recursion.
class Parser final : public data::Events {
 public:
  explicit Parser(const Source& source, std::function<void()> on_progress = {})
      : Events(source.name), tokens_(source), on_progress_(std::move(on_progress)) {}

  /// The usual steps are inlined into it, and the rare ones are not.
  [[gnu::flatten]] Event next() override;

 private:
  /// After a comma or an opening bracket, a closing one may stand for the item.
  enum class Expected { value, item, comma };

  char advance();
  [[gnu::noinline]] Event start_document();
  Event emit(Event event, std::string_view text);
  Event read_value(char first);
  Event read_key(char first);
  std::string_view read_string();
  [[gnu::noinline]] std::string_view unescape(std::string_view token);
  [[noreturn, gnu::noinline]] void refuse() const;
  [[noreturn, gnu::noinline]] void refuse_end() const;

  Tokens tokens_;
  std::function<void()> on_progress_;
  std::size_t events_ = 0;
  Expected expected_ = Expected::value;
  std::string closers_;  // Of the open objects and arrays, outermost first.
  std::string unescaped_;
};

}  // namespace parlor::tree::json
