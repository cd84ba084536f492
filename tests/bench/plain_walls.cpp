// The peer of tileset: prints as many walls as its operand says, the way a careful person would.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <numeric>
#include <random>
#include <vector>

int main(int argc, char** argv) {
  std::array<unsigned char, 136> tiles{};
  std::iota(tiles.begin(), tiles.end(), 0);
  std::array<std::array<char, 3>, 136> texts{};
  for (const unsigned tile : tiles) {
    texts[tile] = {static_cast<char>('1' + tile / 4 % 9), "mpsz"[tile / 36], ' '};
  }
  std::mt19937_64 chance(1);
  std::vector<char> buffer(tiles.size() * 3 * 160);
  char* next = buffer.data();
  for (long count = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 1; count > 0; --count) {
    std::shuffle(tiles.begin(), tiles.end(), chance);
    for (const unsigned char tile : tiles) {
      std::memcpy(next, texts[tile].data(), 3);
      next += 3;
    }
    next[-1] = '\n';
    if (count > 1 && next != buffer.data() + buffer.size()) continue;
    std::fwrite(buffer.data(), 1, static_cast<std::size_t>(next - buffer.data()), stdout);
    next = buffer.data();
  }
}
