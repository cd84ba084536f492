#include "parlor/tree/read.hpp"

#include "parlor/io/resource.hpp"

namespace parlor::tree {

Recognized recognize(const Document& document, const Format* from, const ReadOptions& /*options*/) {
  const Source source{document.name(), document.text()};
  if (from != nullptr) return {from, source};
  for (const Format* format : formats()) {
    if (format->is_marked != nullptr && format->is_marked(source)) return {format, source};
  }
  throw Error({source.name, 1}, "this is no tree that can be read; try --from");
}

Tree read_tree(const Document& document, const Format* from, const ReadOptions& options) {
  if (trim(document.text()).empty()) return Tree(document.name(), Kind::plain);
  const auto [format, source] = recognize(document, from, options);
  return format->read(source, options);
}

Document sample(std::string_view name) {
  return {std::string(name), std::string(resource(fmt::format("samples/{}.txt", name)))};
}

}  // namespace parlor::tree
