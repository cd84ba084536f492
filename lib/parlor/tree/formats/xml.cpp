// An element is `tag key="value": text`. Where attributes name the nodes, as in OPML, in FreeMind
// and with --label, the other elements are passed through.
#include "parlor/io/xml.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "parlor/text/encoding.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/tree/data/builder.hpp"
#include "parlor/tree/data/schema.hpp"
#include "parlor/tree/hints.hpp"
#include "parlor/tree/recognition/claim.hpp"

namespace parlor::tree::xml_format {
namespace {

/// A comment alone is no mark, since Markdown has them too.
bool is_marked(const Source& source) {
  std::string_view text = trim_left(source.text);
  while (text.starts_with("<!--") && contains(text, "-->")) {
    text = trim_left(text.substr(text.find("-->") + 3));
  }
  return consume(text, "<") && !text.empty() && !is_digit(text.front()) &&
         !contains(" \n<>-=", text.front());
}

Claim probe(const Profile& profile) {
  return claim_by_marks(profile, is_marked, "it starts with a tag in angle brackets");
}

class Reader {
 public:
  Reader(const Source& source, const Keys& keys) : source_(source), keys_(keys), builder_(source) {}

  void start(const xml::Element& element, std::size_t line) {
    if (roles_.empty()) dialect_ = dialect_of(element);
    const std::optional<std::string> text = text_of(element);
    if (!text) return roles_.push_back(role_of_other(element));
    builder_.open(line);
    builder_.write(*text);
    if (keys_.value) open_values_.push_back(value_of(element, line));
    roles_.push_back(dialect_ == Dialect::whole ? Role::before_text : Role::node);
  }

  /// Each run of white space becomes one space, as does a child between two texts.
  void text(std::string_view text) {
    Role& role = roles_.back();
    if (role == Role::node || role == Role::passed) return;
    for (const char c : text) {
      if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
        is_space_due_ = true;
        continue;
      }
      if (role == Role::before_text) {
        builder_.write(":");
        role = Role::in_text;
        is_space_due_ = true;
      }
      if (std::exchange(is_space_due_, false)) builder_.write(" ");
      builder_.write({&c, 1});
    }
  }

  void end() {
    if (roles_.back() != Role::passed && roles_.back() != Role::rich_text) close_node();
    if (dialect_ == Dialect::whole) is_space_due_ = true;
    roles_.pop_back();
  }

  Tree finish() && {
    for (const std::string& label : keys_.label) seen_.require(label, "attribute", source_.name);
    if (keys_.value) seen_.require(*keys_.value, "attribute", source_.name);
    return std::move(builder_).finish();
  }

 private:
  enum class Dialect { whole, labelled, opml, freemind };
  enum class Role { before_text, in_text, node, passed, rich_text };

  Dialect dialect_of(const xml::Element& root) const {
    if (keys_.is_data) return Dialect::whole;
    if (!keys_.label.empty()) return Dialect::labelled;
    if (root.name == "opml") return Dialect::opml;
    const bool is_mind_map =
        root.name == "map" && contains(source_.text, "<node") &&
        (contains(source_.text, "TEXT=") || contains(source_.text, "<richcontent"));
    return is_mind_map ? Dialect::freemind : Dialect::whole;
  }

  bool is_value_key(std::string_view attribute) const {
    return keys_.value && equals_any_case(attribute, *keys_.value);
  }

  Value value_of(const xml::Element& element, std::size_t line) {
    Value value;
    for (const char* const* pair = element.attributes; *pair != nullptr; pair += 2) {
      seen_.add(pair[0]);
      if (is_value_key(pair[0])) value = values_.read(pair[1], {source_.name, line});
    }
    return value;
  }

  void close_node() {
    if (open_values_.empty()) return builder_.close();
    builder_.close(open_values_.back().of({}));
    open_values_.pop_back();
  }

  /// Nothing for an element that is no node.
  std::optional<std::string> text_of(const xml::Element& element) {
    const auto either = [&](std::string_view first, std::string_view second) {
      const std::string_view text = element.find(first).value_or("");
      return std::string(text.empty() ? element.find(second).value_or("") : text);
    };
    if (dialect_ == Dialect::labelled) return label_of(element);
    if (dialect_ == Dialect::opml && element.name == "outline") return either("text", "title");
    if (dialect_ == Dialect::freemind && element.name == "node")
      return either("TEXT", "LOCALIZED_TEXT");
    if (dialect_ != Dialect::whole) return std::nullopt;
    std::string text(element.name);
    for (const char* const* pair = element.attributes; *pair != nullptr; pair += 2) {
      if (is_value_key(pair[0])) continue;
      text.append(" ").append(pair[0]).append("=\"").append(pair[1]).append("\"");
    }
    return text;
  }

  std::optional<std::string> label_of(const xml::Element& element) {
    std::vector<std::string_view> parts;
    for (const char* const* pair = element.attributes; *pair != nullptr; pair += 2)
      seen_.add(*pair);
    for (const std::string& label : keys_.label) {
      for (const char* const* pair = element.attributes; *pair != nullptr; pair += 2) {
        if (equals_any_case(pair[0], label)) parts.emplace_back(pair[1]);
      }
    }
    return parts.empty() ? std::nullopt : std::optional(join(parts, " "));
  }

  /// FreeMind keeps a formatted text as a page of HTML inside its node.
  Role role_of_other(const xml::Element& element) {
    if (dialect_ != Dialect::freemind || roles_.empty()) return Role::passed;
    is_space_due_ |= element.name == "p" || element.name == "br" || element.name == "li";
    const bool is_rich = roles_.back() == Role::node
                             ? element.name == "richcontent" && element.find("TYPE") == "NODE"
                             : roles_.back() == Role::rich_text && element.name != "head";
    return is_rich ? Role::rich_text : Role::passed;
  }

  const Source& source_;
  const Keys& keys_;
  data::Builder builder_;
  data::KeysSeen seen_;
  Values values_;
  std::vector<Value> open_values_;  // Of the open nodes, if values were asked for.
  Dialect dialect_ = Dialect::whole;
  std::vector<Role> roles_;  // Of the open elements.
  bool is_space_due_ = false;
};

/// The text was decoded before its declaration was seen: as UTF-8, or else as Windows-1252. That
/// is right for most declarations, and for any text with a letter that only UTF-8 could have given.
void check_encoding(const Source& source, std::string_view declared, Place place) {
  const std::string name = ascii_lower(declared);
  for (const std::string_view known : {"utf", "us-ascii", "ascii", "windows-1252", "cp1252"}) {
    if (name.starts_with(known)) return;
  }
  if (name == "iso-8859-1" || name == "latin1" || is_ascii(source.text) ||
      !encode(source.text, Encoding::windows1252)) {
    return;
  }
  throw Error(place, "XML in {} is not read", quote(declared)).with(hint::convert_encoding);
}

bool is_html(const Source& source) {
  const std::string start = ascii_lower(source.text.substr(0, 1024));
  return contains(start, "<!doctype html") || contains(start, "<html") ||
         has_ending(source, {".html", ".htm"});
}

Tree read(const Source& source, const ReadOptions& options) {
  data::check_keys(options.keys);
  Reader reader(source, options.keys);
  const xml::Handlers handlers{
      .start = [&](const xml::Element& element, Place at) { reader.start(element, at.line); },
      .end = [&] { reader.end(); },
      .text = [&](std::string_view text) { reader.text(text); },
      .encoding = [&](std::string_view name, Place at) { check_encoding(source, name, at); },
  };
  if (const auto fault = xml::parse(source.text, {source.name, source.first_line}, handlers)) {
    if (is_html(source)) {
      throw Error(fault->place, "this HTML is not XML ({})", fault->reason)
          .with(hint::convert_html);
    }
    throw Error(fault->place, "malformed XML: {}",
                fault->is_cut_short ? "the file ends in the middle of it" : fault->reason)
        .of_kind(fault->kind);
  }
  return std::move(reader).finish();
}

}  // namespace

extern const Format format = with_probe<probe>(
    {.name = "xml", .read = read, .heeds = {.data = true, .label = true, .value = true}});

}  // namespace parlor::tree::xml_format
