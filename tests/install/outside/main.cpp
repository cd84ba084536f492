#include <parlor/tile/hand/shanten.hpp>
#include <parlor/tile/shuffle.hpp>
#include <parlor/tree/read.hpp>
#include <parlor/word/mask.hpp>

int main() try {
  using namespace parlor;
  fmt::print("{} {} {} {}\n", word::render(word::make_word("déjà vu")),
             tree::read_tree(tree::sample("easy")).size(),
             tile::make_wall(tile::wall_key("1"), 0).tiles()[0].id,
             tile::shanten_of(tile::parse_hand("11m")).least());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
