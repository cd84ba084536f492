// The order of shapes: a parent table, a question tree, a plain tree, and else data.
//
// A document that opens with a question is read in one pass. Any other is surveyed first, which
// also finds its faults of syntax, so that a later error only means that a shape does not fit.
// Readers of plain trees give up at the first thing that they would lose, which comes early in
// most data.
#include "parlor/tree/document/shapes.hpp"

#include <string>
#include <utility>

#include "parlor/tree/document/survey.hpp"
#include "parlor/tree/syntax/json.hpp"
#include "parlor/tree/syntax/json_keys.hpp"

namespace parlor::tree::document {
namespace {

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
