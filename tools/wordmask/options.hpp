// The options that several modes of wordmask read alike.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/tool.hpp"
#include "parlor/word/guess.hpp"
#include "parlor/word/secrets.hpp"

namespace parlor::wordmask {

word::Alphabet read_alphabet(cli::Arguments& args);
std::string read_blank(cli::Tool& tool);

/// For the modes in which a game can always be lost.
std::size_t read_lives(cli::Arguments& args);

/// The list at `path`, or else the built-in one.
Document read_secrets(const cli::Tool& tool, const std::optional<std::string>& path);

/// Every use of the options in `names`, in the order given.
std::vector<word::Guess> read_guesses(cli::Tool& tool, const word::Alphabet& alphabet,
                                      const cli::Names& names);

bool takes_secrets_from_stdin(const cli::Arguments& args);

/// Calls `use` for each operand, and for each line of stdin unless `use_lines` takes them all.
void for_each_secret(cli::Tool& tool, const std::function<void(std::string_view)>& use,
                     const std::function<void(LineReader)>& use_lines = {});

/// Which words the tool may hold as its secret.
struct Pool {
  Pool(cli::Arguments& args, bool is_evil);

  /// Reads the list, into which the entries point.
  std::vector<word::Entry> load(const cli::Tool& tool, const word::Alphabet& alphabet);

  std::optional<std::string> path;
  word::Selection selection;
  std::optional<Document> list;
};

std::vector<std::string_view> texts_of(const std::vector<word::Entry>& entries);

}  // namespace parlor::wordmask
