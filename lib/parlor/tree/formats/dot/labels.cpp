#include "parlor/tree/formats/dot/labels.hpp"

#include <algorithm>

#include "parlor/text/entities.hpp"
#include "parlor/tree/formats/dot/writer.hpp"

namespace parlor::tree::dot_format {
namespace {

/// The lines that are not blank, with `gap` between them.
std::string joined(std::string_view text, std::string_view gap) {
  std::string all;
  for (Lines lines(text); const auto line = lines.next_filled();) {
    all.append(all.empty() ? "" : gap).append(trim(*line));
  }
  return all;
}

/// A break is a space, unless our writer made it, which may be inside a word.
std::string on_one_line(const std::string& text) {
  if (!contains(text, '\n')) return std::string(trim(text));
  std::string whole = text;
  std::erase(whole, '\n');
  return wrapped(whole) == text ? whole : joined(text, " ");
}

std::string without_tags(std::string_view html) {
  std::string text;
  while (!html.empty()) {
    text += take_until(html, '<');
    if (html.starts_with("!--")) {
      html.remove_prefix(std::min(html.find("-->"), html.size()));
    }
    const std::string tag = ascii_lower(take_until(html, '>'));
    if (tag.starts_with("br") || tag.starts_with("td")) text += '\n';
  }
  return with_entities_decoded(joined(text, " "));
}

/// Puts in the names that \G and \N stand for, or \G, \T, \H and \E on an edge.
std::string with_names(std::string_view label, const Object& owner, const Object& graph,
                       bool is_edge) {
  std::string text;
  for (std::size_t at = 0; at < label.size(); ++at) {
    if (label[at] != '\\' || at + 1 == label.size()) {
      text += label[at];
    } else if (const char c = label[++at]; c == 'G') {
      text += graph.name();
    } else if (c == 'N' && !is_edge) {
      text += owner.name();
    } else if (is_edge && contains("THE", c)) {
      if (c != 'H') text += owner.tail().name();
      if (c == 'E') text += "->";
      if (c != 'T') text += owner.head().name();
    } else {
      text += {'\\', c};
    }
  }
  return text;
}

std::string unescaped(std::string_view label) {
  const std::string decoded = with_entities_decoded(label);
  std::string text;
  for (std::size_t at = 0; at < decoded.size(); ++at) {
    const bool is_escape = decoded[at] == '\\' && at + 1 < decoded.size();
    const char c = decoded[is_escape ? ++at : at];
    text += is_escape && contains("nlr", c) ? '\n' : c;
  }
  return on_one_line(text);
}

/// Braces and bars part the fields, and the names of ports stand in angle brackets.
std::string fields_of(std::string_view record) {
  std::string fields;
  std::string field;
  const auto end_field = [&] {
    fields.append(unescaped(std::exchange(field, {}))).push_back('\n');
  };
  for (std::size_t at = 0; at < record.size(); ++at) {
    const char c = record[at];
    if (c == '\\' && at + 1 < record.size()) {
      field += {c, record[++at]};
    } else if (c == '<') {
      at = std::min(record.find('>', at), record.size());
    } else if (contains("{|}", c)) {
      end_field();
    } else {
      field += c;
    }
  }
  end_field();
  return joined(fields, " | ");
}

}  // namespace

std::string text_of_node(const Object& node, const Object& graph) {
  const auto [label, is_html] = node["label"];
  if (is_html) return without_tags(label);
  const std::string text = with_names(label.empty() ? "\\N" : label, node, graph, false);
  const std::string_view shape = node["shape"].text;
  return shape == "record" || shape == "Mrecord" ? fields_of(text) : unescaped(text);
}

std::string text_of_edge(const Object& edge, const Object& graph) {
  for (const char* const attribute : {"label", "headlabel", "xlabel"}) {
    const auto [label, is_html] = edge[attribute];
    if (label.empty()) continue;
    std::string text =
        is_html ? without_tags(label) : unescaped(with_names(label, edge, graph, true));
    if (!text.empty()) return text;
  }
  return {};
}

}  // namespace parlor::tree::dot_format
