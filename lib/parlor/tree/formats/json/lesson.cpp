// Writes a lesson into a JSON file, with the keys, quotes and layout of the objects around it.
#include "parlor/tree/formats/json/lesson.hpp"

#include <functional>

#include "parlor/text/escape.hpp"
#include "parlor/text/parts.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/tree/data/schema.hpp"
#include "parlor/tree/formats/json/parser.hpp"

namespace parlor::tree::json {
namespace {

using data::Key;
using data::Span;

struct Member {
  std::string_view key;
  std::string_view value;

  bool holds(std::string_view part) const { return value.data() == part.data(); }
};

std::vector<Member> members_of(std::string_view object) {
  std::vector<Member> members;
  Tokens tokens(Source{"", object});
  const auto next = [&] { return tokens.advance() ? tokens.token() : "}"; };
  for (next(); next() != "}";) {
    if (tokens.token() == ",") next();
    const std::string_view key = tokens.token();
    next();
    const std::string_view start = next();
    for (std::size_t depth = 0;; next()) {
      if (tokens.token() == "{" || tokens.token() == "[") ++depth;
      if (tokens.token() == "}" || tokens.token() == "]") --depth;
      if (depth == 0) break;
    }
    members.push_back({key, spanning(start, tokens.token())});
  }
  return members;
}

/// `text` as a string between the quotes that `model` has.
std::string quoted_like(std::string_view model, std::string_view text) {
  if (!model.starts_with('\'')) return json_string(text);
  const std::string escaped = replace_all(replace_all(text, '\\', "\\\\"), '\'', "\\'");
  return std::string("'").append(escaped).append("'");
}

/// The new value for a member of a model, or nothing to leave that member out.
using ValueFor = std::function<std::string(const Member&)>;

/// An object laid out as `model` is, which is a part of `file`; its lines continue at `indent`.
std::string object_like(std::string_view file, std::string_view model, std::string_view indent,
                        const ValueFor& value_for) {
  const auto blanks_like = [&](std::string_view token) {
    const std::string_view before = part_before(model, token);
    const std::string_view blanks = before.substr(before.find_last_not_of(" \t\n") + 1);
    if (!contains(blanks, '\n')) return std::string(blanks);
    return std::string("\n").append(indent).append(
        indent_step(indent_at(file, model), last_line(blanks)));
  };
  const std::vector<Member> members = members_of(model);
  std::string text = "{";
  for (const Member& member : members) {
    const std::string value = value_for(member);
    if (value.empty()) continue;
    const std::string_view colon = between(member.key, member.value);
    const bool is_first = text.size() == 1;
    text.append(is_first ? "" : ",").append(blanks_like((is_first ? members[0] : member).key));
    text.append(member.key).append(colon.find_first_not_of(": \t") == colon.npos ? colon : ": ");
    text.append(value);
  }
  return text.append(blanks_like(model.substr(model.size() - 1))).append("}");
}

/// A guess that is spelled as `model` is, without the keys that only belong to that one.
std::string guess_like(std::string_view file, const Span& model, std::string_view thing) {
  std::string text = quoted_like(model.text, thing);
  if (!model.node.starts_with('{')) return text;
  return object_like(file, model.node, indent_at(file, model.node), [&](const Member& member) {
    if (member.holds(model.text)) return text;
    const bool is_bare = is_ascii_letter(member.key.front());
    const Key key =
        data::key_named(is_bare ? member.key : member.key.substr(1, member.key.size() - 2));
    return std::string(holds_branch(key) || key == Key::children ? member.value : "");
  });
}

}  // namespace

Edit teach(const Source& source, const ReadOptions& options, const Tree& tree,
           const Lesson& lesson) {
  std::vector<Span> spans;
  Parser parser(source);
  if (!data::read_questions(parser, source, options, &spans)) {
    throw Error(Place{source.name}, "a lesson needs the keys yes and no, not answers")
        .of_kind(Error::Kind::unsupported);
  }
  const NodeId id = find_guess(tree, lesson);
  const std::string_view old = spans[id].node;
  const auto guess_at = [&](Branch branch) {
    return branch == lesson.reply ? guess_like(source.text, spans[id], lesson.thing)
                                  : std::string(old);
  };

  const NodeId parent = tree.parent(id);
  if (parent == no_node) {
    return {old, fmt::format(R"({{"Q": {}, "Y": {}, "N": {}}})", json_string(lesson.question),
                             guess_at(Branch::yes), guess_at(Branch::no))};
  }
  const Span& model = spans[parent];
  const std::string_view indent = indent_at(source.text, old);
  const std::string deeper =
      std::string("\n").append(indent_step(indent_at(source.text, model.node), indent));
  const auto value_for = [&](const Member& member) {
    for (const Branch branch : {Branch::yes, Branch::no}) {
      if (!member.holds(spans[tree.child(parent, branch)].node)) continue;
      return replace_all(guess_at(branch), '\n', deeper);
    }
    return member.holds(model.text) ? quoted_like(model.text, lesson.question) : "";
  };
  return {old, object_like(source.text, model.node, indent, value_for)};
}

}  // namespace parlor::tree::json
