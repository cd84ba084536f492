#include "parlor/io/gzip.hpp"

#include "check.hpp"

using namespace parlor;
using namespace std::literals;

namespace {

// "one" and "two", as Python's gzip module packs them.
constexpr std::string_view one =
    "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\xCB\xCF\x4B\x05"
    "\x00\xF1\x86\x6C\x7A\x03\x00\x00\x00"sv;
constexpr std::string_view two =
    "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\x2B\x29\xCF\x07"
    "\x00\x66\x8A\xCA\x11\x03\x00\x00\x00"sv;

std::string refusal(const std::string& bytes) {
  return test::error_of([&] { gunzip(bytes, "f"); });
}

/// A member that stores `text` in blocks without compression, and claims the checksum `crc`.
std::string stored(std::string_view text, std::size_t crc) {
  std::string bytes(one.substr(0, 10));
  const auto add = [&](std::size_t number, int size) {
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
  };
  for (std::size_t at = 0; at < text.size(); at += 0xFFFF) {
    const std::string_view block = text.substr(at, 0xFFFF);
    add(at + block.size() == text.size() ? 1 : 0, 1);
    add(block.size(), 2);
    add(~block.size(), 2);
    bytes += block;
  }
  add(crc, 4);
  add(text.size(), 4);
  return bytes;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(gzip_test)

BOOST_AUTO_TEST_CASE(what_is_not_gzip_is_left_alone) {
  for (const std::string bytes : {"", "\x1F", "\x1F\x9D", "<mjloggm/>"}) {
    BOOST_TEST(gunzip(bytes, "f") == bytes);
  }
}

BOOST_AUTO_TEST_CASE(members_are_joined_and_padding_is_ignored) {
  BOOST_TEST(gunzip(std::string(one), "f") == "one");
  BOOST_TEST(gunzip(std::string(one).append(two).append(512, '\0'), "f") == "onetwo");
}

BOOST_AUTO_TEST_CASE(a_member_may_fill_the_buffer_exactly_or_overflow_it) {
  const std::string text(std::size_t{256} << 10, 'x');
  BOOST_CHECK(gunzip(stored(text, 0xBBCD40B6), "f") == text);
  BOOST_CHECK(gunzip(stored(text + "y", 0xD962FDEC), "f") == text + "y");
}

BOOST_AUTO_TEST_CASE(a_cut_anywhere_in_a_member_is_noticed) {
  const std::string both = std::string(one).append(two);
  for (std::size_t size = 2; size < both.size(); ++size) {
    BOOST_TEST(refusal(both.substr(0, size)) ==
               (size == one.size() ? "no error" : "f: the gzip file is cut short"));
  }
}

BOOST_AUTO_TEST_CASE(a_wrong_checksum_or_a_strange_tail_is_damage) {
  BOOST_TEST(refusal(stored("one", 0)) == "f: the gzip file is damaged");
  BOOST_TEST(refusal(std::string(one) + "tail") == "f: the gzip file is damaged");
}

BOOST_AUTO_TEST_CASE(the_limit_counts_all_members_together) {
  // A mebibyte of zeros, whose code is mostly zeros too.
  const std::string mebibyte = std::string(one.substr(0, 10)) +
                               "\xED\xC1\x31\x01\x00\x00\x00\xC2\xA0\xF5\x4F\x6D\x08\x5F\xA0"s +
                               std::string(1016, 0) + "\x3E\x03\x1C\xEA\x38\xA7\x00\x00\x10\x00"s;
  BOOST_TEST(gunzip(mebibyte, "f").size() == std::size_t{1} << 20);
  std::string bytes(one);
  for (int i = 0; i < 1024; ++i) bytes += mebibyte;
  BOOST_TEST(refusal(bytes) == "f: the file is over the limit of 1 GiB");
}

BOOST_AUTO_TEST_SUITE_END()
