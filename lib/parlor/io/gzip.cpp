#include "parlor/io/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <functional>
#include <memory>
#include <new>
#include <vector>

#include "parlor/io/error.hpp"
#include "parlor/io/input.hpp"

namespace parlor {
namespace {

constexpr std::string_view magic = "\x1f\x8b";

/// Hands out every member of a gzip file, a piece at a time.
void inflate_all(std::string_view bytes, std::string_view name,
                 const std::function<void(std::string_view)>& take) {
  constexpr int gzip_only = 16;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + gzip_only) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());

  std::vector<char> piece(std::size_t{256} << 10);
  for (;;) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = static_cast<uInt>(piece.size());
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status == Z_BUF_ERROR) throw Error(Place{name}, "the gzip file is cut short");
    if (status != Z_OK && status != Z_STREAM_END) {
      throw Error(Place{name}, "the gzip file is damaged");
    }
    take({piece.data(), piece.size() - stream.avail_out});
    if (status == Z_OK) continue;
    const std::string_view rest = bytes.substr(bytes.size() - stream.avail_in);
    if (rest.find_first_not_of('\0') == rest.npos) return;
    inflateReset(&stream);
  }
}

}  // namespace

// The size is counted first, so that a file past the limit is refused without taking memory.
std::string gunzip(std::string bytes, std::string_view name) {
  if (!bytes.starts_with(magic)) return bytes;
  check_file_size(bytes.size(), name);
  std::size_t size = 0;
  inflate_all(bytes, name,
              [&](std::string_view piece) { check_file_size(size += piece.size(), name); });
  std::string expanded;
  expanded.reserve(size);
  inflate_all(bytes, name, [&](std::string_view piece) { expanded += piece; });
  return expanded;
}

}  // namespace parlor
