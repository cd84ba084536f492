// XML trees share no schema, so they are refused by name rather than drawn as paths.
#include "parlor/tree/format.hpp"

namespace parlor::tree::xml_format {
namespace {

bool is_marked(const Source& source) { return trim_left(source.text).starts_with('<'); }

[[noreturn]] Tree refuse(const Source& source, const ReadOptions& /*options*/) {
  Lines lines = source.lines();
  lines.next_filled();
  throw Error({source.name, lines.number()}, "XML is not read; convert it to JSON or an outline");
}

}  // namespace

extern const Format format{
    .name = "XML", .is_marked = is_marked, .read = refuse, .is_offered = false};

}  // namespace parlor::tree::xml_format
