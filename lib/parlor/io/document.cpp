#include "parlor/io/document.hpp"

#include <utility>

#include "parlor/io/decoder.hpp"
#include "parlor/io/input.hpp"

namespace parlor {

Document::Document(std::string name, std::string bytes, const Warn& warn)
    : name_(std::move(name)), bytes_(std::move(bytes)) {
  if (is_clean(bytes_)) return;
  Decoder decoder(name_, warn);
  std::string& text = decoded_.emplace();
  for (std::string_view rest = bytes_; !rest.empty();) text += decoder.decode(rest, true);
}

Document Document::read(const std::string& path, const Warn& warn) {
  Input input(path);
  return {input.name(), input.read_all(), warn};
}

Document Document::of_records(std::string name, std::string bytes, const Warn& warn) {
  Document document(std::move(name), "");
  document.decoded_ = decode_records(bytes, document.name_, warn);
  document.bytes_ = std::move(bytes);
  return document;
}

std::string_view Document::text() const {
  if (decoded_) return *decoded_;
  std::string_view text = bytes_;
  take_bom(text);
  return text;
}

}  // namespace parlor
