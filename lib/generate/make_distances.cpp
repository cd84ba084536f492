// Run by the build: writes the tables of parlor/tile/hand/distances.hpp into the file that it is
// given.
//
// Shanten is the distance to the nearest complete hand, and suits do not interact, so it is enough
// to know for each suit how many tiles it lacks for 0 to 4 sets, with and without the pair. That
// row is found by dynamic programming over the ranks, whose state is the runs that are still open;
// no target holds a fifth copy, so the result is exact. Rows of several suits combine by a min-plus
// convolution. Few different rows occur, so that too is a table, and a hand costs seven look-ups.
#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>
#include <vector>

#include "parlor/tile/hand/distances.hpp"

namespace {

using namespace parlor::tile::distances;

using Bytes = std::vector<std::uint8_t>;
using Row = std::array<std::uint8_t, row_size>;

constexpr std::size_t most_tiles = 14;
constexpr std::size_t copies = 4;
constexpr std::uint8_t impossible = 99;

constexpr Row no_row = [] {
  Row row{};
  row.fill(impossible);
  return row;
}();

/// Lets `row` also be reached from `from`, by `sets` more sets, maybe the pair, and `lacking`
/// tiles.
void relax(Row& row, const Row& from, std::size_t sets, bool has_pair, std::size_t lacking) {
  for (std::size_t at = 0; at < (has_pair ? set_counts : row_size); ++at) {
    if (at % set_counts + sets >= set_counts) continue;
    std::uint8_t& best = row[at + sets + (has_pair ? set_counts : 0)];
    best = static_cast<std::uint8_t>(std::min<std::size_t>(best, from[at] + lacking));
  }
}

/// The rows of the ranks so far, by the sequences that started one and two ranks back. Three equal
/// sequences are also three triplets, so two of each are enough.
struct Front {
  static constexpr std::size_t runs = 3;
  std::array<Row, runs * runs> rows;

  Front() { rows.fill(no_row); }

  /// After a rank of which `held` tiles are in the hand. No target holds a fifth copy.
  Front then(std::size_t held, bool starts_runs) const {
    Front next;
    for (std::size_t open = 0; open < rows.size(); ++open) {
      for (std::size_t started = 0; started < (starts_runs ? runs : 1); ++started) {
        for (const std::size_t alike : {0U, 2U, 3U}) {
          const std::size_t wanted = open / runs + open % runs + started + alike;
          if (wanted > copies) continue;
          relax(next.rows[started * runs + open / runs], rows[open], started + alike / 3,
                alike == 2, wanted - std::min(wanted, held));
        }
      }
    }
    return next;
  }
};

class Tables {
 public:
  /// Each of the counts of so many ranks that a hand can have gets its row.
  Bytes of_suit(std::size_t ranks, bool has_runs) {
    std::size_t size = 1;
    for (std::size_t rank = 0; rank < ranks; ++rank) size *= copies + 1;
    Bytes table(size);
    Front start;
    start.rows[0][0] = 0;
    fill(table, has_runs, start, 0, 1, most_tiles);
    return table;
  }

  /// Any row with any of the first `suit_rows`; the new rows that this makes are combined too.
  Bytes of_both(std::size_t suit_rows) {
    Bytes table;
    for (std::size_t a = 0; a < rows_.size(); ++a) {
      for (std::size_t b = 0; b < suit_rows; ++b) {
        Row both = no_row;
        for (std::size_t at = 0; at < row_size; ++at) {
          relax(both, rows_[a], at % set_counts, at >= set_counts, rows_[b][at]);
        }
        table.push_back(number_of(both));
      }
      table.resize((a + 1) * most_rows);
    }
    return table;
  }

  const std::vector<Row>& rows() const { return rows_; }

 private:
  // Only the first row of the last front has no sequence left open.
  void fill(Bytes& table, bool has_runs, const Front& front, std::size_t counts, std::size_t digit,
            std::size_t tiles_left) {
    if (digit == table.size()) {
      table[counts] = number_of(front.rows[0]);
      return;
    }
    for (std::size_t held = 0; held <= std::min(copies, tiles_left); ++held) {
      fill(table, has_runs, front.then(held, has_runs), counts + held * digit, digit * (copies + 1),
           tiles_left - held);
    }
  }

  std::uint8_t number_of(const Row& row) {
    const auto [entry, is_new] = numbers_.try_emplace(row, rows_.size());
    if (is_new) rows_.push_back(row);
    if (rows_.size() > most_rows) throw std::length_error("more rows than a byte can number");
    return entry->second;
  }

  std::vector<Row> rows_;
  std::map<Row, std::uint8_t> numbers_;
};

// As a string, since a compiler takes long over millions of numbers.
void write_array(std::ostream& out, const char* name, const Bytes& bytes) {
  out << "const unsigned char parlor::tile::distances::" << name << "[] = \"" << std::oct;
  for (const unsigned byte : bytes) out << '\\' << byte;
  out << "\";\n";
}

void write_tables(std::ostream& out) {
  Tables tables;
  out << "#include \"parlor/tile/hand/distances.hpp\"\n";
  write_array(out, "row_of_suit", tables.of_suit(9, true));
  const std::size_t suit_rows = tables.rows().size();
  write_array(out, "row_of_honors", tables.of_suit(7, false));
  write_array(out, "row_of_both", tables.of_both(suit_rows));
  Bytes all;
  for (const Row& row : tables.rows()) all.insert(all.end(), row.begin(), row.end());
  write_array(out, "rows", all);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("usage: make_distances FILE");
  std::ofstream out;
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out.open(argv[1]);
  write_tables(out);
  out.close();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
