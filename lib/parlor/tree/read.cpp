#include "parlor/tree/read.hpp"

#include <utility>

#include "parlor/io/resource.hpp"
#include "parlor/tree/recognize.hpp"
#include "parlor/tree/table/best_tree.hpp"

namespace parlor::tree {
namespace {

void check_options(const ReadOptions& options, const Format& format, std::string_view file) {
  const Keys& keys = options.keys;
  const auto refuse_unless = [&](bool is_heeded, std::string_view option) {
    if (is_heeded || !format.is_offered) return;
    throw Error(Place{file}, "{} means nothing for {} input; --from names another format", option,
                format.name);
  };
  if (options.scale) refuse_unless(format.read_table != nullptr, "--scale");
  if (keys.is_data) refuse_unless(format.heeds.data, "--data");
  if (!keys.label.empty()) refuse_unless(format.heeds.label, "--label");
  if (keys.children) refuse_unless(format.heeds.children, "--children");
  if (keys.id) refuse_unless(format.heeds.parents, "--id");
  if (keys.parent) refuse_unless(format.heeds.parents, "--parent");
}

}  // namespace

Recognized recognize(const Document& document, const Format* from, const ReadOptions& options) {
  return recognize_text({document.name(), document.text()}, from, options).found;
}

Reading read_document(const Document& document, const Format* from, const ReadOptions& options) {
  auto [found, tree] = recognize_text({document.name(), document.text()}, from, options);
  check_options(options, *found.format, document.name());
  if (tree) return {found, std::move(*tree)};
  if (trim_left(document.text()).empty()) return {found, Tree(document.name(), Kind::plain)};
  const auto& [format, source] = found;
  if (format->read_table != nullptr) return {found, format->read_table(source, options)};
  return {found, format->read(source, options)};
}

Tree to_tree(Reading&& reading, const Warn& warn) {
  if (const Table* table = reading.table()) return best_tree(*table, warn);
  return std::get<Tree>(std::move(reading).contents);
}

Tree read_tree(const Document& document, const Format* from, const ReadOptions& options) {
  return to_tree(read_document(document, from, options), options.warn);
}

std::optional<Table> table_in(const Document& document, const Format* from,
                              const ReadOptions& options) {
  const auto [format, source] =
      recognize(document, from, {.first = options.first, .scale = options.scale});
  if (format->read_table == nullptr) return std::nullopt;
  return format->read_table(source, options);
}

Document sample(std::string_view name) {
  if (name == graded_sample)
    return {std::string(name), std::string(built_resource("samples/things.csv"))};
  const std::string file = fmt::format("samples/{}.{}", name, name == "animals" ? "csv" : "txt");
  return {std::string(name), std::string(resource(file))};
}

}  // namespace parlor::tree
