#include "parlor/io/page.hpp"

#include <utility>

#include "parlor/io/resource.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/text/lines.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor {
namespace {

/// Only the template is searched for placeholders, so no user's text can pass for one.
template <class Fill>
void fill_template(std::string_view name, Output& out, Fill fill) {
  std::string_view rest = resource(fmt::format("page/{}.html", name));
  for (std::size_t start = 0; (start = rest.find("{{")) != rest.npos;) {
    const std::size_t end = rest.find("}}", start);
    out.write(rest.substr(0, start));
    fill(rest.substr(start + 2, end - start - 2));
    rest.remove_prefix(end + 2);
  }
  out.write(rest);
}

void write_phrases(const Phrasebook& language, Output& out) {
  out.put('{');
  std::string_view comma;
  for (const auto& [english, translated] : language.entries()) {
    out.write(std::exchange(comma, ",\n"));
    write_script_string(english, out);
    out.put(':');
    write_script_string(translated, out);
  }
  out.line("}");
}

/// The modules are joined into one, where they share a scope and so need no imports.
void write_scripts(const Page& page, const Phrasebook& language, Output& out) {
  out.line(R"(<script id="data" type="application/json">)");
  page.write_data();
  out.line("</script>\n<script id=\"phrases\" type=\"application/json\">");
  write_phrases(language, out);
  out.line("</script>\n<script type=\"module\">");
  for (const std::string_view name : page.modules) {
    for (Lines lines(resource(fmt::format("page/{}.js", name))); const auto line = lines.next();) {
      if (!line->starts_with("import ")) out.line(*line);
    }
  }
  out.write("</script>");
}

}  // namespace

void write_page(const Page& page, const Phrasebook& language, Output& out) {
  fill_template("frame", out, [&](std::string_view part) {
    if (part == "lang") out.write(language.code());
    if (part == "title") out.write(html_text(page.title));
    if (part == "body") page.write_body();
    if (part == "scripts" && !page.modules.empty()) write_scripts(page, language, out);
    if (part != "style") return;
    for (const std::string_view name : page.styles)
      out.write(resource(fmt::format("page/{}.css", name)));
  });
}

void write_markup(std::string_view name, const Phrasebook& language, Output& out) {
  fill_template(name, out,
                [&](std::string_view phrase) { out.write(html_text(language.say(phrase))); });
}

std::string html_text(std::string_view text) {
  const std::string plain = replace_all(printable(text), '&', "&amp;");
  return replace_all(replace_all(plain, '<', "&lt;"), '"', "&quot;");
}

void write_script_string(std::string_view text, Output& out) {
  const std::string json = json_string(text);
  for (std::string_view rest = json; !rest.empty();) {
    const std::string_view before = rest;
    const char32_t c = take_code_point(rest);
    if (c == '<' || c == U'\u2028' || c == U'\u2029') {
      out.print("\\u{:04x}", std::uint32_t{c});
    } else {
      out.write(before.substr(0, before.size() - rest.size()));
    }
  }
}

}  // namespace parlor
