#include "parlor/random/draw.hpp"

#include <array>

#include "check.hpp"

using namespace parlor;

BOOST_AUTO_TEST_SUITE(draw_test)

BOOST_AUTO_TEST_CASE(both_routes_give_known_products) {
  const std::vector<std::array<std::uint64_t, 3>> products{
      {0x0, 0xFFFFFFFFFFFFFFFF, 0x0},
      {0x1, 0xFFFFFFFFFFFFFFFF, 0x0},
      {0x100000000, 0x100000000, 0x1},
      {0xFFFFFFFF, 0xFFFFFFFF, 0x0},
      {0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFE},
      {0xFFFFFFFFFFFFFFFF, 0x88, 0x87},
      {0x8000000000000000, 0x2, 0x1},
      {0x1FFFFFFFF, 0xFFFFFFFF80000001, 0x1FFFFFFFE},
      {0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x7641F3080FF92329}};
  for (const auto& [a, b, high] : products) {
    BOOST_TEST(high_product(a, b) == high);
    BOOST_TEST(high_product(b, a) == high);
    std::uint64_t word = a;
    BOOST_TEST(take_draw(word, b) == high);
    BOOST_TEST(word == a * b);
  }
}

BOOST_AUTO_TEST_CASE(long_multiplication_carries_as_the_wide_type_does) {
  std::vector<std::uint64_t> numbers;
  const std::array<std::uint64_t, 5> halves{0, 1, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};
  for (const auto high : halves) {
    for (const auto low : halves) numbers.push_back(high << 32 | low);
  }
  for (const auto a : numbers) {
    for (const auto b : numbers) {
      std::uint64_t word = a;
      BOOST_TEST(high_product(a, b) == take_draw(word, b));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
