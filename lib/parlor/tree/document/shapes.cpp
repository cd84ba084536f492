// The order of shapes: a parent table, a question tree, a plain tree, and else data.
//
// A document that opens with a question is read in one pass. Any other is surveyed first, which
// also finds its faults of syntax, so that a later error only means that a shape does not fit.
// Readers of plain trees give up at the first thing that they would lose, which comes early in
// most data.
#include "parlor/tree/document/shapes.hpp"

#include <string>
#include <utility>

#include <algorithm>
#include <cstddef>
#include <unordered_set>
#include <vector>
#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/events.hpp"
#include "parlor/tree/syntax/json.hpp"

namespace parlor::tree::document {
namespace {

/// What one quick pass over a document finds: the facts that decide its shape.
struct Survey {
  /// Whether another document follows; all else is about the first.
  bool has_more = false;
  std::size_t values = 0;

  /// The objects of one key each that stand around the rest.
  std::size_t wrappers = 0;
  /// If the rest is an array of objects, their keys, in the order of first use.
  std::vector<std::string> record_keys;

  /// What the keys of an object at the top say.
  std::size_t top_keys = 0;
  bool has_question = false;
  bool has_guess = false;
  bool has_branch_key = false;
  /// Whether it has a text, and branches that are more than a chance `y` or `left`.
  bool has_branches = false;
};

/// Goes down the first key of each object, and then back up through the other keys.
class Surveyor {
 public:
  explicit Surveyor(Events& events) : events_(events) {}

  Survey run(const Keys& keys) && {
    std::size_t depth = 0;
    Event event = next();
    while (event == Event::open_object && next() == Event::key) {
      const bool is_wrapper = !keys.children || !equals_any_case(events_.text(), *keys.children);
      event = start_member(++depth);
      if (is_wrapper && opens(event) && found_.wrappers + 1 == depth) ++found_.wrappers;
    }
    if (event == Event::open_array) read_array();
    const std::size_t array_depth = depth;
    for (; depth > 0; --depth) {
      while (next() == Event::key) {
        found_.wrappers = std::min(found_.wrappers, depth - 1);
        skip(start_member(depth));
      }
    }
    if (found_.wrappers != array_depth) found_.record_keys.clear();
    found_.has_branches = has_text_ && (branches_ >= 2 || (branches_ == 1 && is_branch_likely_));
    found_.has_more = events_.next() != Event::end;
    return std::move(found_);
  }

 private:
  Event next() {
    const Event event = events_.next();
    if (event != Event::key && !closes(event)) ++found_.values;
    return event;
  }

  void skip(Event first) {
    for (std::size_t depth = opens(first) ? 1 : 0; depth > 0;) {
      const Event event = next();
      if (opens(event)) ++depth;
      if (closes(event)) --depth;
    }
  }

  /// Moves from a key to the start of its value.
  Event start_member(std::size_t depth) {
    if (depth > 1) return next();
    const json::Key key = json::key_named(trim(events_.text()));
    const Event value = next();
    ++found_.top_keys;
    found_.has_question |= key == json::Key::question;
    found_.has_guess |= key == json::Key::guess;
    found_.has_branch_key |= json::holds_branch(key);
    if (json::holds_text(key) && value == Event::string) {
      has_text_ = true;
      is_branch_likely_ |= trim(events_.text()).ends_with('?');
    }
    if (json::holds_branch(key) && (value == Event::string || value == Event::open_object)) {
      ++branches_;
      is_branch_likely_ |= value == Event::open_object;
    }
    return value;
  }

  void read_array() {
    bool are_records = true;
    for (Event event = next(); event != Event::close_array; event = next()) {
      are_records &= event == Event::open_object;
      if (are_records) {
        read_record();
      } else {
        skip(event);
      }
    }
    if (!are_records) found_.record_keys.clear();
  }

  // Most records repeat the keys of the first in their order, which spares the look-up.
  void read_record() {
    std::vector<std::string>& keys = found_.record_keys;
    for (std::size_t i = 0; next() == Event::key; ++i) {
      const std::string_view key = events_.text();
      if ((i >= keys.size() || keys[i] != key) && known_.insert(std::string(key)).second) {
        keys.emplace_back(key);
      }
      skip(next());
    }
  }

  Events& events_;
  Survey found_;
  std::unordered_set<std::string> known_;
  std::size_t branches_ = 0;
  bool has_text_ = false;
  bool is_branch_likely_ = false;
};

/// The key that `keys` names for the children is no wrapper.
Survey survey(Events& events, const Keys& keys) { return Surveyor(events).run(keys); }

/// Several documents as the elements of one array.
class AsArray final : public Events {
 public:
  explicit AsArray(std::unique_ptr<Events> inner)
      : Events(inner->place().file), inner_(std::move(inner)) {}

  Event next() override {
    if (!std::exchange(is_opened_, true)) {
      show("[", "[", 1);
      return Event::open_array;
    }
    if (is_closed_) return Event::end;
    const Event event = inner_->next();
    show(inner_->text(), inner_->token(), inner_->place().line);
    is_closed_ = event == Event::end;
    return is_closed_ ? Event::close_array : event;
  }

 private:
  std::unique_ptr<Events> inner_;
  bool is_opened_ = false;
  bool is_closed_ = false;
};

bool opens_with_question(Events& events) {
  return events.next() == Event::open_object && events.next() == Event::key &&
         json::key_named(trim(events.text())) == json::Key::question;
}

/// Whether a question with no branches is the first of several records, as in a quiz.
bool is_first_record(Events& events) {
  try {
    const Survey found = survey(events, {});
    return found.has_more && !found.has_branches;
  } catch (const Error&) {
    return false;
  }
}

std::optional<Tree> read_nodes_if_fit(Events& events, const Survey& found, const Source& source,
                                      const ReadOptions& options) {
  // An object that happens to have a `text` or a `value` among its keys is no lone guess.
  const bool may_be_guess = found.top_keys <= 1 || found.has_guess || found.has_branch_key;
  std::string warning;
  ReadOptions trial = options;
  trial.warn = [&](Place /*place*/, std::string_view text) { warning = text; };
  try {
    Tree tree = json::read_nodes(events, source, trial);
    if (tree.kind() == Kind::questions && !may_be_guess) return std::nullopt;
    if (!warning.empty() && options.warn) options.warn(tree.place(tree.root()), warning);
    return tree;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::unique_ptr<Events> unwrapped(const Open& open, const Survey& found) {
  std::unique_ptr<Events> events = open();
  for (std::size_t i = 0; i < 2 * found.wrappers; ++i) events->next();  // A brace and a key.
  return events;
}

Tree read_surveyed(const Open& open, const Survey& found, const Source& source,
                   const ReadOptions& options) {
  const Keys& keys = options.keys;
  if (keys.is_data) return read_data(*open(), source, found.values);
  if ((keys.id || keys.parent) && (found.record_keys.empty() || keys.children)) {
    throw Error(Place{source.name}, "--id and --parent need a list of records, and no --children");
  }
  if (!found.record_keys.empty() && !keys.children) {
    auto tree = read_records(*unwrapped(open, found), found.record_keys, keys);
    if (tree) return std::move(*tree);
  }
  const bool is_asked = !keys.label.empty() || keys.children;
  if (!is_asked) {
    if (found.has_question || found.has_branches) return json::read_nodes(*open(), source, options);
    if (auto tree = read_nodes_if_fit(*open(), found, source, options)) return std::move(*tree);
  }
  if (auto tree = read_named(*unwrapped(open, found), source, keys)) return std::move(*tree);
  return read_data(*open(), source, found.values);
}

}  // namespace

Tree read(const Open& open, const Source& source, const ReadOptions& options) {
  const Keys& keys = options.keys;
  const bool has_keys = !keys.label.empty() || keys.children || keys.id || keys.parent;
  if (keys.is_data && has_keys) throw Error("--data shows every key, so none can be chosen");
  const bool is_free = !keys.is_data && !has_keys;
  if (is_free && opens_with_question(*open())) {
    try {
      return json::read_nodes(*open(), source, options);
    } catch (const Error&) {
      if (!is_first_record(*open())) throw;
    }
  }
  const Survey first = survey(*open(), keys);
  if (!first.has_more || (is_free && first.has_branches)) {
    return read_surveyed(open, first, source, options);
  }
  const Open open_all = [&] { return std::make_unique<AsArray>(open()); };
  return read_surveyed(open_all, survey(*open_all(), keys), source, options);
}

}  // namespace parlor::tree::document
