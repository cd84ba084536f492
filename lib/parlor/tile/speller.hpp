// Rows of tiles as text.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "parlor/io/output.hpp"
#include "parlor/text/json_writer.hpp"
#include "parlor/tile/notation.hpp"

namespace parlor::tile {

/// Writes up to a whole set of tiles in one notation, from a table of ready texts.
class Speller {
 public:
  explicit Speller(Notation notation = Notation::mpsz, Reds reds = {});

  void set_reds(Reds reds);

  void write(std::span<const Tile> tiles, Output& out) const;
  void write_line(std::span<const Tile> tiles, Output& out) const;

  /// A string, or a number for an id.
  RawJson json(Tile tile) const;
  RawJson json(std::span<const Tile> tiles) const;

 private:
  static constexpr std::size_t cell_size = 16;

  void fill_cell(Tile tile);
  void append_json(std::string& json, Tile tile) const;

  Notation notation_;
  Reds reds_;
  std::array<std::array<char, cell_size>, tile_count> cells_{};  // Each text, and a space.
  std::array<std::uint8_t, tile_count> sizes_{};
};

}  // namespace parlor::tile
