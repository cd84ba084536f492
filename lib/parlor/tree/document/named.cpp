// Reads objects that have a text and children, as lsblk, tree, d3 and npm write them.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "parlor/tree/document/builder.hpp"
#include "parlor/tree/document/shapes.hpp"

namespace parlor::tree::document {
namespace {

class NamedReader {
 public:
  NamedReader(Events& events, const Source& source, const Keys& keys)
      : events_(events),
        keys_(keys),
        is_asked_(!keys.label.empty() || keys.children),
        labels_(keys.label),
        builder_(source) {
    if (!labels_.empty()) return;
    labels_ = {"name"};
    if (is_asked_) labels_ = {"name", "label", "title", "text", "id"};
  }

  std::optional<Tree> read() && {
    start_child(events_.next(), {});
    while (fits_ && !stack_.empty()) step();
    if (is_asked_) {
      check_keys();
    } else if (!fits_ || !has_children_key_) {
      return std::nullopt;
    }
    return std::move(builder_).finish();
  }

 private:
  /// An open object or array.
  struct Frame {
    enum Role { node, list, map, named_list } role;
    /// The key of a node in its parent's map of children.
    std::string name = {};
    /// What a node has under each of the labels.
    std::vector<std::string> texts = {};
    bool is_report = false;
  };

  void step() {
    const Event event = events_.next();
    if (closes(event)) return close();
    if (event != Event::key) return start_child(event, {});
    const std::string key(trim(events_.text()));
    if (stack_.back().role == Frame::map) return start_child(events_.next(), key);
    read_member(key, events_.next());
  }

  void start_child(Event event, const std::string& name) {
    const std::size_t line = events_.place().line;
    has_text_ |= !name.empty() || !opens(event);
    if (event == Event::open_object) {
      builder_.open(line);
      stack_.push_back({Frame::node, name, std::vector<std::string>(labels_.size())});
    } else if (event == Event::open_array) {
      builder_.open(line);
      builder_.write(name);
      stack_.push_back({Frame::named_list, name});
    } else if (!name.empty() || event != Event::null) {
      builder_.leaf(name.empty() ? trim(events_.text()) : name, line);
    }
  }

  void read_member(std::string_view key, Event value) {
    if (is_asked_) seen_.add(key);
    if (is_children_key(key) && (value == Event::open_array || (is_asked_ && opens(value)))) {
      has_children_key_ = true;
      stack_.push_back({value == Event::open_array ? Frame::list : Frame::map});
      return;
    }
    Frame& node = stack_.back();
    node.is_report |= key == "type" && value == Event::string && events_.text() == "report";
    const auto label = std::ranges::find_if(
        labels_, [&](const std::string& known) { return equals_any_case(known, key); });
    if (label != labels_.end() && (is_asked_ || !opens(value))) {
      node.texts[static_cast<std::size_t>(label - labels_.begin())] = scalars_in(value);
    } else if (events_.skip(value) && !is_asked_) {
      fits_ = false;
    }
  }

  bool is_children_key(std::string_view key) const {
    if (keys_.children) return equals_any_case(key, *keys_.children);
    return equals_any_case(key, "children") || equals_any_case(key, "contents");
  }

  /// A label may hold a list, such as the mount points of a disk.
  std::string scalars_in(Event event) {
    std::string text;
    for (std::size_t depth = 0;; event = events_.next()) {
      if (opens(event)) ++depth;
      if (closes(event)) --depth;
      if (event == Event::string || event == Event::scalar) {
        text.append(text.empty() ? "" : ",").append(trim(events_.text()));
      }
      if (depth == 0) return text;
    }
  }

  void close() {
    const Frame frame = std::move(stack_.back());
    stack_.pop_back();
    if (frame.role == Frame::node) return close_node(frame);
    if (frame.role != Frame::named_list) return;
    if (frame.name.empty()) return builder_.pass();
    builder_.close();
  }

  void close_node(const Frame& node) {
    std::string text = node.name;
    for (const std::string& part : node.texts) {
      if (keys_.label.empty() && !text.empty()) break;
      if (part.empty() || part == node.name) continue;
      text.append(text.empty() ? "" : " ").append(part);
    }
    // tree -J ends its list with a count of what it found.
    if (text.empty() && node.is_report && stack_.size() == 1) return builder_.pass();
    has_text_ |= !text.empty();
    fits_ &= is_asked_ || !text.empty();
    builder_.write(text.empty() && stack_.empty() ? "." : text);
    builder_.close();
  }

  void check_keys() const {
    const std::string_view file = events_.place().file;
    if (keys_.children) seen_.require(*keys_.children, "key", file);
    for (const std::string& label : keys_.label) seen_.require(label, "key", file);
    if (has_text_ || !keys_.label.empty()) return;
    throw Error(Place{file}, "no node has a name; give --label one of {}", seen_.listed());
  }

  Events& events_;
  const Keys& keys_;
  bool is_asked_;
  std::vector<std::string> labels_;  // All that the user chose are shown, or else the first found.
  Builder builder_;
  std::vector<Frame> stack_;
  KeysSeen seen_;
  bool fits_ = true;
  bool has_children_key_ = false;
  bool has_text_ = false;
};

}  // namespace

std::optional<Tree> read_named(Events& events, const Source& source, const Keys& keys) {
  return NamedReader(events, source, keys).read();
}

}  // namespace parlor::tree::document
