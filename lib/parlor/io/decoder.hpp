// The one text reader: whatever an editor saved goes in, and UTF-8 with LF comes out.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "parlor/io/error.hpp"
#include "parlor/text/encoding.hpp"

namespace parlor {

/// The error for a NUL, so that a tool which has a use for them can say so.
class NulError : public Error {
 public:
  explicit NulError(Place place)
      : Error(Error(place, "a NUL byte: this is a binary file; save it as UTF-8 text")
                  .of_kind(Kind::unsupported)) {}
};

/// Decodes a file line by line, in pieces of any size.
///
/// It takes UTF-8, UTF-16 with a BOM, and LF, CRLF or CR. A line that is not UTF-8 is read as
/// Windows-1252, with one warning. A NUL is an error, thrown once the lines above it are out.
class Decoder {
 public:
  Decoder(std::string name, Warn warn) : name_(std::move(name)), warn_(std::move(warn)) {}

  /// Takes whole lines off `bytes` and returns them, each with its LF, valid until the next call.
  /// It returns nothing if it needs more bytes; `at_end` says that none will come.
  std::string_view decode(std::string_view& bytes, bool at_end);

  /// The line that will be decoded next.
  Place place() const { return {name_, line_}; }

  Encoding encoding() const { return encoding_.value_or(Encoding::utf8); }

 private:
  void skip_lf_after_cr(std::string_view& bytes);
  bool append_line(std::string_view line);

  std::string name_;
  Warn warn_;
  std::optional<Encoding> encoding_;
  std::size_t line_ = 1;
  bool after_cr_ = false;
  std::string decoded_;
};

/// Whether `bytes` need no decoding, being UTF-8 with no CR or NUL.
bool is_clean(std::string_view bytes);

/// Records that end in NUL as UTF-8, each decoded as a line would be. NULs, CRs and LFs stay.
std::string decode_records(std::string_view bytes, std::string_view name, Warn warn);

/// A command-line argument as UTF-8, read as Windows-1252 with a warning if it is not.
std::string decode_argument(std::string_view bytes, const Warn& warn);

}  // namespace parlor
