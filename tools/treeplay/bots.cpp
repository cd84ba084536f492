#include "treeplay/bots.hpp"

#include <sys/stat.h>

#include <filesystem>
#include <tuple>

#include "parlor/io/input.hpp"
#include "parlor/io/limits.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::treeplay {
namespace {

using FileVersion = std::tuple<dev_t, ino_t, off_t, std::filesystem::file_time_type>;

/// Nothing unless it is a regular file, since no other can be read twice.
std::optional<FileVersion> version_of(const std::string& path) {
  struct stat status = {};
  if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  std::error_code ignored;
  return FileVersion{status.st_dev, status.st_ino, status.st_size,
                     std::filesystem::last_write_time(path, ignored)};
}

// A `LineReader` would stop at an overlong line, and let one player's bytes decide the encoding.
void answer_lines(tree::Batch& batch, Output& out) {
  Input input("-");
  std::string buffer(Output::capacity, '\0');
  std::string line;
  const auto answer = [&] {
    out.line(batch.reply(line));
    out.flush();
    line.clear();
  };
  while (const std::size_t size = input.read(buffer)) {
    for (std::string_view rest(buffer.data(), size); !rest.empty();) {
      const bool has_end = contains(rest, '\n');
      line += take_until(rest, '\n').substr(0, limits::line_bytes + 1 - line.size());
      if (has_end) answer();
    }
  }
  if (!line.empty()) answer();
}

}  // namespace

void check_top(const Options& o, bool has_table) {
  if (o.top && !has_table) throw Error("--top is for tables, and this is a tree");
}

cli::Status serve(cli::Tool& tool, const Options& o, const std::string& path,
                  const std::function<tree::Engine()>& load) {
  const auto load_checked = [&] {
    tree::Engine engine = load();
    check_top(o, engine.has_table());
    return engine;
  };
  std::optional<FileVersion> loaded = version_of(path);
  const auto renew = [&]() -> std::optional<tree::Engine> {
    // While an editor has moved the file aside, the game goes on with what was read.
    const std::optional<FileVersion> now = loaded ? version_of(path) : std::nullopt;
    if (!now || now == loaded) return std::nullopt;
    tree::Engine engine = load_checked();
    loaded = now;
    return engine;
  };
  tree::Batch batch(load_checked(), o.top, Phrasebook(o.language()), renew);
  answer_lines(batch, tool.out);
  return cli::Status::done;
}

}  // namespace parlor::treeplay
