#include "wordmask/secrets.hpp"

#include <algorithm>

namespace parlor::wordmask {

Document read_secrets(const cli::Tool& tool, const std::optional<std::string>& path) {
  return path ? word::read_words(*path, tool.warn()) : word::builtin_words();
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

Pool::Pool(const Options& o) : path(o.dict), selection{o.length, o.category, o.evil} {
  constexpr std::size_t evil_length = 5;
  if (o.evil && !selection.length) selection.length = evil_length;
}

std::vector<word::Entry> Pool::load(const cli::Tool& tool, const word::Alphabet& alphabet) {
  list = read_secrets(tool, path);
  return word::select_secrets(*list, alphabet, selection);
}

std::vector<std::string_view> texts_of(const std::vector<word::Entry>& entries) {
  std::vector<std::string_view> texts;
  texts.reserve(entries.size());
  for (const word::Entry& entry : entries) texts.push_back(entry.text);
  return texts;
}

}  // namespace parlor::wordmask
