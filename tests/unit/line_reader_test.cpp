#include "parlor/io/line_reader.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "check.hpp"
#include "folder.hpp"
#include "parlor/io/limits.hpp"

using namespace parlor;
using namespace std::literals;

namespace {

std::string numbered(LineReader& reader) {
  std::string text;
  reader.for_each([&](auto line) { text += fmt::format("{}:{}|", reader.place().line, line); });
  return text;
}

std::string read_file(std::string_view bytes, const Warn& warn = {}) {
  test::InFolder::put("f", bytes);
  LineReader reader(Input("f"), warn);
  return numbered(reader);
}

/// Feeds a pipe just before each read, so that every read gets `size` bytes.
std::string read_in_pieces(std::string_view bytes, std::size_t size) {
  Descriptor writer = Descriptor::open("pipe", O_RDWR);
  LineReader reader(Input("pipe"), {}, [&] {
    const std::string_view piece = bytes.substr(0, size);
    bytes.remove_prefix(piece.size());
    if (piece.empty()) {
      writer = Descriptor();
    } else {
      write_all(writer.number(), piece, "pipe");
    }
  });
  return numbered(reader);
}

std::string utf16(std::string_view ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char c : ascii) bytes += {c, '\0'};
  return bytes;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(line_reader_test, test::InFolder)

BOOST_AUTO_TEST_CASE(lines_are_the_same_wherever_reads_end) {
  BOOST_REQUIRE(::mkfifo("pipe", 0600) == 0);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"a\r\nb\rc\n\r\n\rd", "1:a|2:b|3:c|4:|5:|6:d|"},
      {"\xEF\xBB\xBFé€\r\n🀄\n", "1:é€|2:🀄|"},
      {"\xEF\xBB\xBF", ""},
      {"\xEF\xBB", "1:ï»|"},
      {utf16("a\r\n\r\nb\r"), "1:a|2:|3:b|"},
      {"\xFE\xFF\xD8\x3C\xDC\x04\0\r\0\n\x01\n"s, "1:🀄|2:Ċ|"}};
  for (const auto& [bytes, lines] : cases) {
    for (std::size_t size = 1; size <= bytes.size(); ++size) {
      BOOST_TEST_INFO("reads of " << size);
      BOOST_TEST(read_in_pieces(bytes, size) == lines);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_crlf_may_straddle_two_full_reads) {
  for (std::size_t size = 65533; size <= 65537; ++size) {
    const std::string line(size, 'x');
    BOOST_CHECK(read_file(line + "\r\nb") == "1:" + line + "|2:b|");
  }
}

BOOST_AUTO_TEST_CASE(a_line_may_reach_the_limit_but_not_pass_it) {
  const std::string line(limits::line_bytes, 'x');
  BOOST_CHECK(read_file("a\n" + line + "\r\nb") == "1:a|2:" + line + "|3:b|");
  BOOST_CHECK(read_file(utf16(line + "\n")) == "1:" + line + "|");
  for (const std::string& more : {"x"s, "x\n"s, line + line}) {
    BOOST_TEST(test::error_of([&] { read_file(fmt::format("a\n{}{}", line, more)); }) ==
               "f:2: the line is over the limit of 1 MiB");
  }
}

BOOST_AUTO_TEST_CASE(windows_1252_is_warned_of_once) {
  test::Warnings warnings;
  BOOST_TEST(read_file("a\n\xE9\n\x80\n", warnings.sink()) == "1:a|2:é|3:€|");
  BOOST_TEST(warnings.text.starts_with("f:2: not UTF-8"));
  BOOST_TEST(warnings.text.find('\n') == warnings.text.size() - 1);
}

BOOST_AUTO_TEST_CASE(the_lines_before_a_bad_one_are_delivered) {
  put("f", "a\nb\0\n"sv);
  LineReader reader(Input("f"), {});
  BOOST_TEST(reader.next().value_or("") == "a");
  BOOST_TEST(test::error_of([&] { reader.next(); }).starts_with("f:2: a NUL byte"));
}

BOOST_AUTO_TEST_SUITE_END()
