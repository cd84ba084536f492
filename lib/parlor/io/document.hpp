// A text file that is read whole.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "parlor/io/error.hpp"

namespace parlor {

/// A file's bytes as they were saved, and their text as UTF-8 with LF.
class Document {
 public:
  Document(std::string name, std::string bytes, const Warn& warn = {});

  /// Reads `path`; "-" is stdin.
  static Document read(const std::string& path, const Warn& warn = {});

  /// A file of records that end in NUL. Its text keeps those, and the line breaks within them.
  static Document of_records(std::string name, std::string bytes, const Warn& warn = {});

  const std::string& name() const { return name_; }
  std::string_view bytes() const { return bytes_; }
  std::string_view text() const;

 private:
  std::string name_;
  std::string bytes_;
  std::optional<std::string> decoded_;  // Absent if the bytes are the text already.
};

}  // namespace parlor
