// One web page that needs no other file, put together from those of share/page/.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/io/output.hpp"
#include "parlor/io/phrasebook.hpp"

namespace parlor {

struct Page {
  std::string title;
  /// Files of share/page/, without their endings. A module stands after those that it imports.
  std::vector<std::string_view> styles;
  std::vector<std::string_view> modules;
  std::function<void()> write_body;
  /// Writes the JSON that the modules find in the element `data`.
  std::function<void()> write_data = {};
};

void write_page(const Page& page, const Phrasebook& language, Output& out);

/// Writes an HTML file of share/page/, with each {{phrase}} in that language.
void write_markup(std::string_view name, const Phrasebook& language, Output& out);

/// The text as it stands in an element or between an attribute's double quotes.
std::string html_text(std::string_view text);

/// Writes a JSON string that can neither end a script element nor start a comment in it.
void write_script_string(std::string_view text, Output& out);

/// Writes a JSON array, in which `write_item(at)` writes each element.
template <class WriteItem>
void write_json_array(std::size_t size, Output& out, WriteItem write_item) {
  out.put('[');
  for (std::size_t at = 0; at < size; ++at) {
    if (at > 0) out.put(',');
    write_item(at);
  }
  out.line("]");
}

}  // namespace parlor
