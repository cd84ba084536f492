// The zip file that a workbook is, and the XML of its parts, which is never held whole.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "parlor/io/xml.hpp"

namespace parlor::workbook {

/// An element, with names that are free of prefixes, since each program chooses its own.
struct Tag {
  std::string_view name;
  const char* const* attributes;
  /// That of the root is 1.
  std::size_t depth;

  /// Empty if it is absent.
  std::string_view operator[](std::string_view attribute) const;
};

struct Events {
  std::function<void(const Tag&)> start;
  /// Gets the depth of the element that ends.
  std::function<void(std::size_t)> end = {};
  std::function<void(std::string_view)> text = {};
};

class Archive {
 public:
  /// `bytes` must outlive it.
  Archive(std::string name, std::string_view bytes);

  const std::string& name() const { return name_; }
  bool has(const std::string& part);

  /// All that is parsed counts towards one limit, which is checked before a part is expanded.
  void parse(const std::string& part, const Events& events);

 private:
  void open(const std::string& part);

  std::string name_;
  std::shared_ptr<void> source_;
  std::unique_ptr<void, int (*)(void*)> zip_;
  std::size_t expanded_ = 0;
};

// Why a workbook is refused.
Error unreadable(std::string_view file, std::string_view cause);
Error locked(std::string_view file);
Error no_workbook(std::string_view file);
Error damaged(std::string_view file, std::string_view cause);
Error too_large(std::string_view file);

}  // namespace parlor::workbook
