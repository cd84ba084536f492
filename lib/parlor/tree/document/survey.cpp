#include "parlor/tree/document/survey.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "parlor/tree/syntax/json_keys.hpp"

namespace parlor::tree::document {
namespace {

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

}  // namespace

Survey survey(Events& events, const Keys& keys) { return Surveyor(events).run(keys); }

}  // namespace parlor::tree::document
