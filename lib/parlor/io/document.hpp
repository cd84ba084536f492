// A text file that is read whole.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "parlor/io/descriptor.hpp"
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

  /// Maps `path` instead of copying it, if it is a large file that needs no decoding. The document
  /// then changes with the file, so this is for one quick reading, and never for a save. If the
  /// file shrinks, a look at what it lost finds NULs or raises SIGBUS.
  static std::optional<Document> map(const std::string& path);

  /// Gives back the memory of a mapped document; whatever is looked at again is fetched again.
  void shed() const;

  /// Whether it is mapped, and its file is now shorter.
  bool has_shrunk() const;

  const std::string& name() const { return name_; }
  std::string_view bytes() const { return mapped_ ? *mapped_ : bytes_; }
  std::string_view text() const;

 private:
  std::string name_;
  std::string bytes_;
  std::shared_ptr<const std::string_view> mapped_;
  std::shared_ptr<const Descriptor> mapped_file_;
  std::optional<std::string> decoded_;  // Absent if the bytes are the text already.
};

}  // namespace parlor
