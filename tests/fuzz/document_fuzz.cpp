// Any JSON that is well formed can be shown as data, with a node for each of its values.
#include "fuzz.hpp"
#include "parlor/tree/formats/json/parser.hpp"
#include "parlor/tree/read.hpp"

using namespace parlor;
using namespace parlor::fuzz;
using namespace parlor::tree;

namespace {

/// Several documents count one more, for the array that they make.
std::size_t count_values(const Source& source) {
  json::Parser parser(source);
  std::size_t values = 0;
  std::size_t documents = 0;
  std::size_t depth = 0;
  for (auto event = parser.next(); event != json::Event::end; event = parser.next()) {
    if (depth == 0) ++documents;
    if (opens(event)) check_depth(++depth, parser.place());
    if (closes(event)) {
      --depth;
    } else if (event != json::Event::key) {
      ++values;
    }
  }
  return values + (documents > 1 ? 1 : 0);
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto file = attempt([&] { return Document("f", bytes_of(data, size)); });
  if (!file) return 0;
  const Source source{file->name(), file->text()};
  for (const char* name : {"json", "yaml", "xml"}) {
    for (const Keys& keys : {Keys{}, Keys{.label = {"name"}}, Keys{.children = "children"}}) {
      attempt([&] { return format_named(name).read(source, {.keys = keys}); });
    }
  }
  if (const auto values = attempt([&] { return count_values(source); })) {
    const Tree tree = format_named("json").read(source, {.keys = {.is_data = true}});
    require(count_below(tree, tree.root()) + 1 == *values, "data has a node for each value");
  }
  return 0;
}
