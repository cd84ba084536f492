// Reads objects that have a text and children, as lsblk, tree, d3 and npm write them.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "parlor/tree/data/builder.hpp"
#include "parlor/tree/data/schema.hpp"
#include "parlor/tree/hints.hpp"

namespace parlor::tree::data {
namespace {

class NamedReader {
 public:
  NamedReader(Events& events, const Source& source, const Keys& keys, std::size_t nodes)
      : events_(events),
        keys_(keys),
        is_asked_(!keys.label.empty() || keys.children || keys.value),
        labels_(keys.label),
        builder_(source, nodes) {
    if (!labels_.empty()) return;
    labels_ = {"name", "text", "value", "question", "q", "guess", "answer", "name"};
    if (is_asked_) labels_ = {"name", "label", "title", "text", "id"};
    if (!keys.value) return;
    labels_.insert(labels_.end() - 1, {"value", "question", "q", "guess", "answer"});
    std::erase_if(labels_, [&](const auto& label) { return equals_any_case(label, *keys.value); });
  }

  Tree read() && {
    start_child(events_.next(), {});
    while (!stack_.empty()) step();
    if (is_asked_) require_keys();
    return std::move(builder_).finish();
  }

 private:
  /// An open object or array.
  struct Frame {
    enum Role { node, list, map, named_list } role;
    /// The key of a node in its parent's map of children.
    std::string name = {};
    /// YAML's tags on a node, and on its list of children.
    std::string tags = {};
    bool is_report = false;
    Value value = {};
  };

  void step() {
    const Event event = events_.next();
    if (closes(event)) return close();
    if (event != Event::key) return start_child(event, {});
    key_ = trim(events_.text());
    if (stack_.back().role == Frame::map) return start_child(events_.next(), key_);
    read_member(key_, events_.next());
  }

  void start_child(Event event, const std::string& name) {
    const std::size_t line = events_.place().line;
    has_text_ |= !name.empty() || !opens(event);
    if (event == Event::open_object) {
      builder_.open(line);
      stack_.push_back({Frame::node, name, std::string(events_.text())});
      used_ += labels_.size();
      if (texts_.size() < used_) texts_.resize(used_);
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
    Frame& node = stack_.back();
    const std::size_t line = events_.place().line;
    if (key == "<<" && value != Event::open_object)
      return builder_.leaf("<<: " + scalars_in(value), line);
    if (is_children_key(key) && value == Event::alias) return builder_.leaf(events_.text(), line);
    if (is_children_key(key) && (value == Event::open_array || (is_asked_ && opens(value)))) {
      node.tags.append(node.tags.empty() || events_.text().empty() ? "" : " ")
          .append(events_.text());
      stack_.push_back({value == Event::open_array ? Frame::list : Frame::map});
      return;
    }
    if (keys_.value && equals_any_case(key, *keys_.value)) {
      node.value = value_at(events_, value, values_);
    }
    node.is_report |= key == "type" && value == Event::string && events_.text() == "report";
    // Unless the keys were chosen, only a name may be a number, and any string is preferred to it.
    const bool takes_any = is_asked_ || value == Event::string;
    const auto label = std::find_if(takes_any ? labels_.begin() : labels_.end() - 1, labels_.end(),
                                    [&](const auto& known) { return equals_any_case(known, key); });
    if (label == labels_.end() || (opens(value) && !is_asked_)) return events_.skip(value);
    texts_[used_ - static_cast<std::size_t>(labels_.end() - label)] = scalars_in(value);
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
      if (event == Event::string || event == Event::scalar || event == Event::alias) {
        text.append(text.empty() ? "" : ",").append(trim(events_.text()));
      }
      if (depth == 0) return text;
    }
  }

  void close() {
    const Frame& frame = stack_.back();
    if (frame.role == Frame::node) close_node(frame);
    if (frame.role == Frame::named_list) frame.name.empty() ? builder_.pass() : builder_.close();
    stack_.pop_back();
  }

  void close_node(const Frame& node) {
    std::string& text = buffer_ = node.name;
    used_ -= labels_.size();
    for (std::string& part : std::span(texts_).subspan(used_, labels_.size())) {
      if (!part.empty() && part != node.name && (text.empty() || !keys_.label.empty()))
        text.append(text.empty() ? "" : " ").append(part);
      part.clear();
    }
    // tree -J ends its list with a count of what it found.
    if (text.empty() && node.is_report && stack_.size() == 2) return builder_.pass();
    has_text_ |= !text.empty();
    builder_.write(text.empty() && stack_.size() == 1 ? "." : std::string_view(text));
    builder_.close({{}, node.value.spelling, node.value.number, node.tags});
  }

  void require_keys() const {
    const std::string_view file = events_.place().file;
    if (keys_.children) seen_.require(*keys_.children, "key", file);
    for (const std::string& label : keys_.label) seen_.require(label, "key", file);
    if (keys_.value && !has_text_ && keys_.label.empty()) {
      throw Error(Place{file},
                  "only nodes with names have values, and this is data with the keys {}",
                  seen_.listed())
          .with(hint::choose_nodes);
    }
    if (keys_.value) seen_.require(*keys_.value, "key", file);
    if (has_text_ || !keys_.label.empty()) return;
    throw Error(Place{file}, "no node has a name, but there are the keys {}", seen_.listed())
        .with(hint::choose_label);
  }

  Events& events_;
  const Keys& keys_;
  bool is_asked_;
  std::vector<std::string> labels_;  // All that the user chose are shown, or else the first found.
  Builder builder_;
  std::vector<Frame> stack_;
  KeysSeen seen_;
  Values values_;
  std::string key_;
  std::string buffer_;
  std::vector<std::string> texts_;  // What each open node has under each of the labels.
  std::size_t used_ = 0;
  bool has_text_ = false;
};

}  // namespace

Tree read_named(Events& events, const Source& source, const Keys& keys, std::size_t nodes) {
  return NamedReader(events, source, keys, nodes).read();
}

}  // namespace parlor::tree::data
