// Builds a tree in which each object is a node, from the events of JSON or YAML.
#include <algorithm>
#include <span>

#include "parlor/text/escape.hpp"
#include "parlor/text/parts.hpp"
#include "parlor/text/scan.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/tree/syntax/json.hpp"
#include "parlor/tree/syntax/json_parser.hpp"

namespace parlor::tree::json {
namespace {

constexpr std::string_view shapes =
    "a tree has the keys Q, Y and N; question, yes and no; or name and children";

constexpr std::string_view data_hint = "; --data shows any document whole";

/// The error for a document that is well formed, but not as a tree.
template <class... Args>
Error misshapen(Place place, fmt::format_string<const Args&...> format, const Args&... args) {
  return Error(place, "{}{}", fmt::format(format, args...), data_hint);
}

/// A string under a key that can give an object its text.
struct KeptText {
  Key key;
  std::size_t begin;  // In the reader's stack of bytes.
  std::size_t size;
  std::size_t line;
  std::string_view token;
};

/// An object that has not ended yet. Keys come in any order, so its node is made at its end.
struct Object {
  std::string_view brace;
  std::size_t line;
  std::size_t texts_begin;
  std::size_t children_begin;
  Key key = Key::unknown;
  std::string_view key_token = {};
  std::array<NodeId, 2> branches = {no_node, no_node};
  std::array<bool, 2> has_branch_key = {};
  bool is_in_children = false;
  std::size_t unknown_strings = 0;

  bool is_question() const { return branches[0] != no_node || branches[1] != no_node; }
};

/// Makes the nodes of children before their parent.
class Reader {
 public:
  Reader(document::Events& events, const Source& source, const ReadOptions& options,
         std::vector<Span>* spans = nullptr)
      : events_(events), options_(options), spans_(spans), tree_(std::string(source.name)) {
    tree_.reserve(2 * count_byte(source.text, '{') + 1, source.text.size());
  }

  Tree read() && {
    std::size_t depth = 0;
    do {
      const Event event = events_.next();
      if (opens(event)) ++depth;
      if (closes(event)) --depth;
      take(event, events_.text());
    } while (depth > 0);
    if (events_.next() != Event::end) {
      throw misshapen(here(), "{} stands after the end of the tree", quote(events_.token()));
    }
    if (is_doubtful_ && options_.warn) {
      options_.warn(tree_.place(tree_.root()),
                    fmt::format("read as a tree of one node; {}{}", shapes, data_hint));
    }
    tree_.set_kind(kind_.value_or(Kind::questions));
    return std::move(tree_);
  }

 private:
  void take(Event event, std::string_view text) {
    switch (event) {
      case Event::open_object: return open_object();
      case Event::close_object: return close_object();
      case Event::open_array: return open_array();
      case Event::close_array: return close_array();
      case Event::key: return key(text);
      case Event::string: return string(text);
      case Event::null: return null();
      case Event::scalar: return scalar();
      case Event::end: return;
    }
  }

  void open_object() {
    if (!expects_node()) refuse_value("an object");
    check_depth(objects_.size(), here());
    objects_.push_back({events_.token(), here().line, texts_.size(), children_.size()});
  }

  void key(std::string_view name) {
    Object& object = objects_.back();
    object.key = key_named(trim(name));
    object.key_token = events_.token();
    if (holds_branch(object.key)) {
      const Branch branch = branch_of(object.key);
      if (std::exchange(object.has_branch_key.at(index_of(branch)), true)) {
        throw misshapen(here(), "a second {} branch for one question", name_of(branch));
      }
    }
  }

  void close_object() {
    const Object& object = objects_.back();
    const NodeId id = add_node(object);
    for (const Branch branch : {Branch::yes, Branch::no}) {
      if (!object.is_question()) break;
      const NodeId child = object.branches.at(index_of(branch));
      if (child == no_node) {
        throw misshapen(tree_.place(id), "{} has no {} branch", quote(tree_.text(id)),
                        name_of(branch));
      }
      tree_.append(id, child);
    }
    for (const NodeId child : std::span(children_).subspan(object.children_begin)) {
      tree_.append(id, child);
    }
    children_.resize(object.children_begin);
    bytes_.resize(texts_[object.texts_begin].begin);
    texts_.resize(object.texts_begin);
    objects_.pop_back();
    deliver(id);
  }

  void open_array() {
    if (objects_.empty() && !kind_) {
      settle_kind(Kind::plain);
    } else if (!expects_node() && objects_.back().key == Key::children) {
      objects_.back().is_in_children = true;
    } else {
      refuse_value("an array");
    }
  }

  void close_array() {
    if (!objects_.empty()) objects_.back().is_in_children = false;
  }

  void string(std::string_view value) {
    const std::string_view text = trim(value);
    if (expects_node()) {
      if (text.empty()) throw misshapen(here(), "the text is empty");
      check_depth(objects_.size(), here());
      if (spans_ != nullptr) spans_->push_back({events_.token(), events_.token()});
      deliver(tree_.add(text, here().line));
    } else if (holds_text(objects_.back().key)) {
      keep_text(text);
    } else if (objects_.back().key == Key::unknown) {
      ++objects_.back().unknown_strings;
    } else {
      refuse_value("a string");
    }
  }

  void null() const {
    if (objects_.empty() || objects_.back().is_in_children) refuse_value("null");
  }

  // In a plain tree, y and n are more likely a coordinate and a count than branches.
  void scalar() const {
    if (!objects_.empty() && !objects_.back().is_in_children && is_named_with_letter_key()) return;
    if (expects_node() || objects_.back().key == Key::children) {
      refuse_value(fmt::format("{} without quotes", events_.token()));
    }
  }

  Place here() const { return events_.place(); }

  /// Whether the innermost object is known to be a node of a plain tree.
  bool is_plain() const {
    return kind_ == Kind::plain ||
           (objects_.size() > 1 && objects_[objects_.size() - 2].is_in_children);
  }

  bool is_named_with_letter_key() const {
    const Object& object = objects_.back();
    const KeptText* name = text_under(Key::name);
    const bool has_name = name != nullptr && name->size > 0;
    return (has_name || is_plain()) && object.key_token.size() <= std::string_view("'y'").size();
  }

  bool expects_node() const {
    return objects_.empty() || objects_.back().is_in_children || holds_branch(objects_.back().key);
  }

  Branch branch_of(Key key) const {
    if (key == Key::yes || key == Key::no) return key == Key::yes ? Branch::yes : Branch::no;
    if (!options_.first) {
      throw misshapen(here(),
                      "files differ on what left means; say it with --first yes or --first no");
    }
    return key == Key::left ? *options_.first : other(*options_.first);
  }

  [[noreturn]] void refuse_value(std::string_view what) const {
    if (objects_.empty()) throw misshapen(here(), "{} is no tree; {}", what, shapes);
    const Object& object = objects_.back();
    throw misshapen(here(), "the {}key {} holds {}; {}",
                    object.key == Key::unknown ? "unknown " : "", object.key_token, what, shapes);
  }

  /// Of the innermost object.
  const KeptText* text_under(Key key) const {
    for (const KeptText& kept : std::span(texts_).subspan(objects_.back().texts_begin)) {
      if (kept.key == key) return &kept;
    }
    return nullptr;
  }

  void keep_text(std::string_view text) {
    const Object& object = objects_.back();
    if (text_under(object.key) != nullptr)
      throw misshapen(here(), "a second text for one node, in {}", object.key_token);
    texts_.push_back({object.key, bytes_.size(), text.size(), here().line, events_.token()});
    bytes_ += text;
  }

  /// The text of an object, where it has several.
  const KeptText& chosen_text(const Object& object) const {
    using enum Key;
    auto preferred = object.is_question() ? std::array{question, text, value, name, guess}
                                          : std::array{guess, question, text, value, name};
    if (is_plain()) preferred = {name, text, value, question, guess};
    std::size_t line = object.line;
    for (const Key key : preferred) {
      const KeptText* kept = text_under(key);
      if (kept == nullptr) continue;
      if (kept->size > 0) return *kept;
      line = std::max(line, kept->line);
    }
    throw misshapen({tree_.name(), line}, "the text is missing, empty or not a string; {}", shapes);
  }

  NodeId add_node(const Object& object) {
    const KeptText& kept = chosen_text(object);
    const NodeId id = tree_.add(std::string_view(bytes_).substr(kept.begin, kept.size), kept.line);
    if (spans_ != nullptr) spans_->push_back({spanning(object.brace, events_.token()), kept.token});
    const bool is_alone = objects_.size() == 1 && !kind_;
    if (is_alone && kept.key == Key::name) settle_kind(Kind::plain);
    is_doubtful_ = is_alone && object.unknown_strings >= 2;
    return id;
  }

  /// Gives a finished node to whatever was waiting for it.
  void deliver(NodeId id) {
    if (objects_.empty()) {
      tree_.append(no_node, id);
    } else if (Object& object = objects_.back(); object.is_in_children) {
      settle_kind(Kind::plain);
      children_.push_back(id);
    } else {
      settle_kind(Kind::questions);
      object.branches.at(index_of(branch_of(object.key))) = id;
    }
  }

  void settle_kind(Kind kind) {
    if (kind_.value_or(kind) != kind) {
      throw misshapen(here(), "yes and no branches cannot be mixed with arrays of nodes");
    }
    kind_ = kind;
  }

  document::Events& events_;
  const ReadOptions& options_;
  std::vector<Span>* spans_;
  Tree tree_;
  std::optional<Kind> kind_;
  bool is_doubtful_ = false;  // Whether the only node has strings that could be its branches.
  std::vector<Object> objects_;
  // Of the open objects, outermost first.
  std::vector<KeptText> texts_;
  std::string bytes_;
  std::vector<NodeId> children_;
};

}  // namespace

Tree read_nodes(document::Events& events, const Source& source, const ReadOptions& options) {
  return Reader(events, source, options).read();
}

bool is_bare(const Source& source, const Tree& tree) {
  std::vector<std::string> values;
  Parser parser(source);
  for (Event event = parser.next(); event != Event::end; event = parser.next()) {
    if (event == Event::scalar) return false;
    if (event == Event::string) values.emplace_back(trim(parser.text()));
    if (event == Event::key && key_named(trim(parser.text())) == Key::unknown) return false;
  }
  std::vector<std::string_view> texts;
  walk(tree, [&](NodeId id, std::size_t /*depth*/) { texts.push_back(tree.text(id)); });
  std::ranges::sort(values);
  std::ranges::sort(texts);
  if (!std::ranges::equal(values, texts)) return false;

  std::string_view rest = source.text;
  for (Tokens all(source); all.advance();) {
    if (!trim_left(part_before(rest, all.token())).empty()) return false;
    rest = part_after(rest, all.token());
  }
  return trim_left(rest).empty();
}

std::vector<Span> find_spans(const Source& source, const ReadOptions& options) {
  std::vector<Span> spans;
  Parser parser(source);
  Reader(parser, source, options, &spans).read();
  return spans;
}

}  // namespace parlor::tree::json
