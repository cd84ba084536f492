#include "parlor/io/line_reader.hpp"

#include <cstring>
#include <utility>

#include "parlor/io/limits.hpp"

namespace parlor {
namespace {

constexpr std::size_t chunk_size = std::size_t{64} << 10;

// The longest line as UTF-16 with half of its end, and one more read.
constexpr std::size_t buffer_size = 2 * (limits::line_bytes + 1) + chunk_size;

[[noreturn]] void refuse_long_line(Place place) {
  throw over_limit(place, "the line is over the limit of 1 MiB");
}

}  // namespace

LineReader::LineReader(Input input, Warn warn, std::function<void()> before_waiting)
    : input_(std::move(input)),
      decoder_(input_.name(), std::move(warn)),
      before_waiting_(std::move(before_waiting)),
      buffer_(std::make_unique_for_overwrite<char[]>(buffer_size)),
      pending_(buffer_.get(), 0) {}

std::optional<std::string_view> LineReader::next() {
  if (lines_.rest().empty()) lines_ = next_block();
  return lines_.next();
}

Lines LineReader::next_block() {
  if (!lines_.rest().empty()) return std::exchange(lines_, Lines());
  for (;;) {
    const Place first = decoder_.place();
    const std::string_view block = decoder_.decode(pending_, at_end_);
    // Only the first line can be longer than one read.
    if (!block.empty() && block.find('\n') > limits::line_bytes) refuse_long_line(first);
    if (!block.empty() || at_end_) return Lines(block, first.line);
    if (pending_.size() / unit_size(decoder_.encoding()) > limits::line_bytes) {
      refuse_long_line(first);
    }
    read_more();
  }
}

void LineReader::read_more() {
  std::memmove(buffer_.get(), pending_.data(), pending_.size());
  if (before_waiting_) before_waiting_();
  const std::size_t size = input_.read({buffer_.get() + pending_.size(), chunk_size});
  pending_ = {buffer_.get(), pending_.size() + size};
  at_end_ = size == 0;
}

}  // namespace parlor
