#include "parlor/io/output.hpp"

#include <unistd.h>

#include <utility>

#include "parlor/io/descriptor.hpp"
#include "parlor/text/escape.hpp"

namespace parlor {

Output::Output(Sink sink)
    : sink_(std::move(sink)),
      buffer_(std::make_unique_for_overwrite<char[]>(capacity)),
      next_(buffer_.get()) {}

Output::Output(int descriptor, std::string name) : Output(Sink()) {
  is_terminal_ = ::isatty(descriptor) != 0;
  sink_ = [descriptor, name = std::move(name), is_terminal = is_terminal_](std::string_view bytes) {
    if (is_terminal) return write_all(descriptor, without_overrides(bytes), name);
    write_all(descriptor, bytes, name);
  };
}

void Output::write_printable(std::string_view text) {
  if (is_printable(text)) {
    write(text);
  } else {
    write(printable(text));
  }
}

// Only the writer can tell a user's escape sequence from our own colours, so the sink cannot do it.
void Output::write_verbatim(std::string_view text) {
  is_terminal_ ? write_printable(text) : write(text);
}

void Output::write_file(std::string_view bytes) {
  if (!is_terminal_) return write(bytes);
  for (auto end = bytes.find_first_of("\t\n"); end != bytes.npos;
       end = bytes.find_first_of("\t\n")) {
    const bool is_crlf = bytes.substr(0, end + 1).ends_with("\r\n");
    write_printable(bytes.substr(0, is_crlf ? end - 1 : end));
    put(bytes[end]);
    bytes.remove_prefix(end + 1);
  }
  write_printable(bytes);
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
