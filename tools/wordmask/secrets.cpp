#include "wordmask/secrets.hpp"

#include <algorithm>

#include "parlor/io/workbook/workbook.hpp"

namespace parlor::wordmask {

word::WordList read_secrets(const cli::Tool& tool, const Options& o) {
  if (o.columns.is_wide && o.columns.names_columns()) {
    throw Error("--wide takes words from every column, so none can be named");
  }
  if (o.dict && !o.sheet && !o.columns.is_made()) {
    if (auto list = word::read_hunspell_pair(*o.dict, tool.warn())) return std::move(*list);
  }
  if (o.dict)
    return word::read_list(workbook::read_sheet_or_text(*o.dict, o.sheet, tool.warn()), tool.warn(),
                           o.columns);
  if (o.sheet) throw Error("--sheet needs a workbook; name one with --dict");
  if (o.columns.is_made()) throw Error("columns are those of a sheet; name one with --dict");
  if (o.lang.value_or("en") != "en") {
    tool.warn()({}, "the built-in list is English; name another with --dict");
  }
  return {word::builtin_words()};
}

bool takes_secrets_from_stdin(const cli::Arguments& args) {
  return args.operands.empty() || std::ranges::count(args.operands, "-") > 0;
}

void for_each_secret(cli::Tool& tool, const std::function<void(std::string_view)>& use,
                     const std::function<void(LineReader)>& use_lines) {
  for (const std::string& operand : tool.operands_or_stdin()) {
    if (operand != "-") {
      use(decode_argument(operand, tool.warn()));
    } else if (use_lines) {
      use_lines(tool.read_lines());
    } else {
      tool.read_lines().for_each(use);
    }
  }
}

Pool::Pool(const Options& options) : o(options), selection{{}, o.category, o.evil} {
  constexpr std::size_t evil_length = 5;
  if (o.evil) selection.length = evil_length;
  if (!o.length) return;
  if (o.evil && o.length->most) throw Error("--evil needs one --length, since its mask shows it");
  selection.length = o.length->least;
  selection.most_length = o.length->most;
}

std::vector<word::Entry> Pool::load(const cli::Tool& tool, const word::Alphabet& alphabet) {
  list = read_secrets(tool, o);
  list->entries = word::narrowed(std::move(list->entries), alphabet, {}, o.plain);
  return word::select_secrets(list->entries, alphabet, selection);
}

std::vector<word::Entry> Pool::draw(const cli::Tool& tool, const word::Alphabet& alphabet) {
  selection.at_least = o.count.value_or(1);
  word::SecretDraw order(load(tool, alphabet), o.seed ? *o.seed : fresh_seed());
  std::vector<word::Entry> drawn(selection.at_least);
  std::ranges::generate(drawn, [&] { return order.next(); });
  return drawn;
}

std::vector<std::string_view> texts_of(const std::vector<word::Entry>& entries) {
  std::vector<std::string_view> texts;
  texts.reserve(entries.size());
  for (const word::Entry& entry : entries) texts.push_back(entry.text);
  return texts;
}

}  // namespace parlor::wordmask
