// Draws the lines between nodes.
#pragma once

#include <cstring>
#include <string>
#include <vector>

#include "parlor/io/limits.hpp"
#include "parlor/tree/drawing/own.hpp"

namespace parlor::tree::outline {

/// The guides before a node's text. Those that lead past it stay in place for the lines below.
class Margin {
 public:
  explicit Margin(Style style) : guides_(guides_of_style.at(static_cast<std::size_t>(style))) {}

  void write(const Row& row, Output& out) {
    if (row.depth == 0) return;
    const std::size_t start = ends_[row.depth - 1];
    const std::string_view fork = row.is_last ? guides_.last_fork : guides_.fork;
    char* const line = out.reserve(start + fork.size() + piece);
    // Whole pieces copy faster than a size that varies; what is too much is written over.
    for (std::size_t at = 0; at < start; at += piece) std::memcpy(line + at, &text_[at], piece);
    std::memcpy(line + start, forks_[row.is_last ? 1 : 0].data(), piece);
    out.commit(line + start + fork.size());
    lead_past(row);
  }

  /// The same as a text.
  std::string text(const Row& row) {
    if (row.depth == 0) return {};
    std::string guides = text_.substr(0, ends_[row.depth - 1])
                             .append(row.is_last ? guides_.last_fork : guides_.fork);
    lead_past(row);
    return guides;
  }

 private:
  void lead_past(const Row& row) {
    const std::size_t start = ends_[row.depth - 1];
    std::memcpy(&text_[start], strokes_[row.is_last ? 1 : 0].data(), piece);
    ends_[row.depth] = start + (row.is_last ? guides_.gap : guides_.stroke).size();
  }

  static constexpr std::size_t piece = 32;

  static std::string padded(std::string_view guide) {
    return std::string(guide).append(piece, ' ');
  }

  const Guides& guides_;
  std::array<std::string, 2> forks_{padded(guides_.fork), padded(guides_.last_fork)};
  std::array<std::string, 2> strokes_{padded(guides_.stroke), padded(guides_.gap)};
  std::string text_ = std::string(limits::shown_depth * guides_.stroke.size() + piece, ' ');
  std::vector<std::size_t> ends_ = std::vector<std::size_t>(limits::shown_depth + 1);  // By depth.
};

}  // namespace parlor::tree::outline
