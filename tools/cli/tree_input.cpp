#include "cli/tree_input.hpp"

#include "parlor/text/escape.hpp"
#include "parlor/tree/table/cell.hpp"

namespace parlor::cli {
namespace {

/// The fault may lie with the guess and not with the file, so an error says what was guessed.
template <class Read>
auto naming_the_guess(const TreeInput& input, const Document& document, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    const bool is_clear = contains(error.what(), "--from") || contains(error.what(), "limit of");
    if (input.from != nullptr || is_clear) throw;
    const tree::Format& guess = *tree::recognize(document, nullptr,
                                                 {.first = input.options.first,
                                                  .keys = input.options.keys,
                                                  .scale = input.options.scale})
                                     .format;
    if (!guess.is_offered) throw;
    throw Error("{} (read as {}; --from names another format)", error.what(), guess.name);
  }
}

tree::Scale scale_in(const Setting& setting) {
  if (const auto scale = tree::parse_scale(setting.bytes)) return *scale;
  throw Error("--scale takes the lowest and the highest rating, such as 1-5, not {}",
              quote(setting.text()));
}

}  // namespace

Group tree_input_options(TreeOptions& o) {
  Names samples = names_of(tree::sample_names);
  samples.push_back(tree::graded_sample);
  return {"Reading",
          {{"--sample", "NAME", "read a built-in file", one_of(o.sample, samples)},
           {"--from", "FORMAT", "name the format of the input",
            one_of(o.from, tree::readable_formats())},
           {"--first", "BRANCH", "the branch that comes first or stands left in the input",
            choice(o.first, tree::branch_names)},
           {"--scale", "LOW-HIGH", "read a table's numbers as ratings, such as 1-5",
            each(o.scale, scale_in)}}};
}

TreeInput::TreeInput(const Tool& tool, const TreeOptions& given)
    : sample(given.sample), options{given.first, tool.warn(), given.from.has_value()} {
  options.scale = given.scale;
  if (given.from) from = &tree::format_named(*given.from);
  if (sample) tool.args.refuse_operands(0, "give either a file or --sample");
}

Document TreeInput::load(const std::string& path) const {
  return sample ? tree::sample(*sample) : Document::read(path, options.warn);
}

tree::Reading TreeInput::read(const Document& document) const {
  tree::ReadOptions shedding = options;
  shedding.on_progress = [&] { document.shed(); };
  return naming_the_guess(*this, document,
                          [&] { return tree::read_document(document, from, shedding); });
}

}  // namespace parlor::cli
