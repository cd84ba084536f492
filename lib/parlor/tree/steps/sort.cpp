#include <algorithm>
#include <compare>

#include "parlor/text/strings.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/tree/steps/steps.hpp"

namespace parlor::tree {
namespace {

/// A key whose bytes sort as people do: without case, and with f2 before f10. A number loses its
/// leading zeros and follows its length, which starts with a digit so as to sort among letters.
std::string natural_key(std::string_view name) {
  const std::string folded = caseless(name);
  std::string key;
  for (std::string_view rest = folded; !rest.empty();) {
    const std::size_t size = std::min(rest.find_first_not_of("0123456789"), rest.size());
    if (size == 0) {
      key += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    const std::size_t zeros = std::min(rest.find_first_not_of('0'), size);
    const std::string length = std::to_string(size - zeros);
    key.append(1, static_cast<char>('0' + length.size()))
        .append(length)
        .append(rest.substr(zeros, size - zeros));
    rest.remove_prefix(size);
  }
  return key;
}

}  // namespace

Tree sorted(Tree tree, std::span<const Order> orders) {
  std::vector<std::string> keys(std::ranges::count(orders, Order::name) > 0 ? tree.size() : 0);
  for (NodeId id = 0; id < keys.size(); ++id) keys[id] = natural_key(tree.name_of(id));
  // A folder that has no value of its own is as large as what is in it.
  const bool needs_sums =
      !tree.has_totals() && tree.has_values() && std::ranges::count(orders, Order::value) > 0;
  const auto sums = needs_sums ? sums_of(tree) : std::vector<std::optional<Decimal>>();
  const auto size_of = [&](NodeId id) {
    const auto own = tree.number(id);
    return own || !needs_sums ? own : sums[id];
  };
  const auto compare = [&](Order order, NodeId a, NodeId b) -> std::strong_ordering {
    switch (order) {
      case Order::value: return size_of(b) <=> size_of(a);
      case Order::name: return keys[a] <=> keys[b];
      default: return tree.is_leaf(a) <=> tree.is_leaf(b);
    }
  };
  if (orders.size() == 1 && orders.front() == Order::value) {  // The usual order, without the loop.
    tree.sort_siblings([&](NodeId a, NodeId b) { return size_of(b) < size_of(a); });
    return tree;
  }
  tree.sort_siblings([&](NodeId a, NodeId b) {
    for (const Order order : orders) {
      if (const auto result = compare(order, a, b); std::is_neq(result)) return std::is_lt(result);
    }
    return false;
  });
  return tree;
}

}  // namespace parlor::tree
