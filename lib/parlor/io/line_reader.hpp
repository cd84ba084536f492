// Lines from a stream, in constant memory.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "parlor/io/decoder.hpp"
#include "parlor/io/input.hpp"
#include "parlor/text/lines.hpp"

namespace parlor {

/// Decodes an input as it arrives; what it returns is valid until the next call.
class LineReader {
 public:
  /// `before_waiting` runs before each read, so that a coprocess can flush its answers.
  LineReader(Input input, Warn warn, std::function<void()> before_waiting = {});

  /// The next line, without its end.
  std::optional<std::string_view> next();

  /// Calls `use(line)` for each line; an error of its that names no place gets the line's.
  template <class Use>
  void for_each(const Use& use) {
    while (const auto line = next()) {
      try {
        use(*line);
      } catch (const Error& error) {
        if (error.has_place()) throw;  // As its own type.
        throw error.at(place());
      }
    }
  }

  /// All the whole lines that have arrived, each with its LF; an empty text at the end.
  Lines next_block();

  /// The line that `next` returned last.
  Place place() const { return {input_.name(), lines_.number()}; }

 private:
  void read_more();

  Input input_;
  Decoder decoder_;
  std::function<void()> before_waiting_;
  std::unique_ptr<char[]> buffer_;
  std::string_view pending_;
  bool at_end_ = false;
  Lines lines_;
};

}  // namespace parlor
