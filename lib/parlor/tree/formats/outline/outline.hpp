// Nesting that is shown by indentation, bullets or guides, amid what programs and people put
// around it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "parlor/tree/formats/outline/nesting.hpp"
#include "parlor/tree/recognition/claim.hpp"

namespace parlor::tree::outline {

/// The drawing alone, with its guides at the left and its root at the top.
class Drawing {
 public:
  explicit Drawing(const Source& whole);

  Source source() const { return {whole_.name, text_ ? *text_ : whole_.text, whole_.first_line}; }
  /// Whether that is not the text as it stood.
  bool is_extracted() const { return text_.has_value(); }
  /// Where a line stood before a drawing that grows upward was turned.
  std::size_t old_number(std::size_t line) const {
    return turned_lines_ == 0 ? line : 2 * whole_.first_line + turned_lines_ - 1 - line;
  }
  /// The first of the shell's prompts that were taken out, if any.
  const std::optional<std::pair<std::size_t, std::string>>& prompt() const { return prompt_; }

 private:
  void drop_prompts();

  Source whole_;
  std::optional<std::string> text_;
  std::size_t turned_lines_ = 0;
  std::optional<std::pair<std::size_t, std::string>> prompt_;
};

/// The text with guides that `parse_line` knows, if it is drawn with others.
std::optional<std::string> with_usual_guides(std::string_view text);

/// Whether it is a drawing in colour, under the banner of Windows, or behind a prefix like
/// "[INFO]".
bool is_framed(std::string_view text);

/// Whether it starts as a drawn question tree does: a line, and two labelled ones under it.
/// So does a plain drawing whose root would otherwise be taken for the mark of another format.
bool is_drawing(const Source& source);

/// Whether it is either of those.
bool is_marked(const Source& source);

/// Calls `visit(item)` for each line that is a node, for as long as it returns true.
void for_each_item(const Source& source, const std::function<bool(const Item&)>& visit);

Claim probe(const Profile& profile);
Tree read(const Source& whole, const ReadOptions& options);

/// Draws a tree whose values are sums.
void write_bars(const Tree& tree, const WriteOptions& options, Output& out);

/// Whether each line that has a text became a node, and none lost its number.
bool is_bare(const Source& source, const Tree& tree);

}  // namespace parlor::tree::outline
