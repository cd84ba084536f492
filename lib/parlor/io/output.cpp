#include "parlor/io/output.hpp"

#include <utility>

#include "parlor/io/descriptor.hpp"
#include "parlor/text/escape.hpp"

namespace parlor {

Output::Output(Sink sink)
    : sink_(std::move(sink)),
      buffer_(std::make_unique_for_overwrite<char[]>(capacity)),
      next_(buffer_.get()) {}

Output::Output(int descriptor, std::string name)
    : Output([descriptor, name = std::move(name)](std::string_view bytes) {
        write_all(descriptor, bytes, name);
      }) {}

void Output::write_printable(std::string_view text) {
  if (is_printable(text)) {
    write(text);
  } else {
    write(printable(text));
  }
}

void Output::flush() {
  // The buffer is emptied first, so that a failed write is not tried again.
  const char* const end = std::exchange(next_, buffer_.get());
  if (end != next_) sink_({next_, static_cast<std::size_t>(end - next_)});
}

void Output::write_slowly(std::string_view text) {
  flush();
  if (text.size() > capacity) {
    sink_(text);
  } else {
    next_ = std::ranges::copy(text, next_).out;
  }
}

void Output::vprint(fmt::string_view format, fmt::format_args args) {
  fmt::memory_buffer text;
  fmt::vformat_to(fmt::appender(text), format, args);
  write({text.data(), text.size()});
}

std::string capture(const std::function<void(Output&)>& write) {
  std::string text;
  Output out([&text](std::string_view part) { text += part; });
  write(out);
  out.flush();
  return text;
}

}  // namespace parlor
