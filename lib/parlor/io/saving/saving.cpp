#include "parlor/io/saving/saving.hpp"

#include <fcntl.h>

#include <utility>

#include "parlor/io/file_lock.hpp"
#include "parlor/io/input.hpp"
#include "parlor/io/saving/draft.hpp"

namespace parlor {
namespace {

constexpr int most_fresh_starts = 20;

bool write_to(int descriptor, const std::string& path, const std::function<bool(Output&)>& write) {
  Output out(descriptor, path);
  if (!write(out)) return false;
  out.flush();
  return true;
}

void fill(Draft& draft, std::string_view bytes, const std::string& path, const Warn& warn) {
  write_all(draft.descriptor(), bytes, path);
  draft.finish(warn);
}

}  // namespace

void save_file(const std::string& path, const std::function<void(Output&)>& write) {
  save_file(path, {}, [&](Output& out) {
    write(out);
    return true;
  });
}

void save_file(const std::string& path, const Notices& notices,
               const std::function<bool(Output&)>& write) {
  if (const auto number = descriptor_named(path)) {
    check_savable(path);
    write_to(*number, path, write);  // Opened afresh, a file would be written at another offset.
  } else if (is_stream(path)) {
    write_to(Descriptor::open(path, O_WRONLY | O_APPEND).number(), path, write);
  } else if (Draft draft(path); write_to(draft.descriptor(), path, write)) {
    draft.finish(notices.warn);
    draft.commit(notices.warn);
  }
}

bool create_file(const std::string& path, std::string_view bytes) {
  if (status_of(path)) return false;
  Draft draft(path);
  fill(draft, bytes, path, {});
  return draft.commit_if_new();
}

void rewrite_file(const std::string& path, const Notices& notices,
                  const std::function<std::optional<Revision>(const std::string&)>& revise) {
  bool has_told = false;
  std::function<void()> on_long_wait;
  if (notices.on_long_wait) {
    on_long_wait = [&] {
      if (!std::exchange(has_told, true)) notices.on_long_wait(path);
    };
  }

  for (int starts = 0; starts < most_fresh_starts; ++starts) {
    const FileLock lock(path, on_long_wait);
    const std::string old = Input(path).read_all();
    const auto revision = revise(old);
    if (!revision) return;

    std::optional<Draft> backup;
    if (revision->holds_less && revision->bytes != old) {
      fill(backup.emplace(path, Draft::Role::backup), old, path, {});
    }
    Draft draft(path);
    fill(draft, revision->bytes, path, notices.warn);
    // Bytes are compared, since two changes may fall within one tick of the file's clock.
    if (Input(path).read_all() != old || !lock.is_on(path)) continue;

    draft.commit(notices.warn);
    if (!backup) return;
    const std::string name = backup->keep();
    if (notices.warn)
      notices.warn({path}, "the new text holds less, so the old is kept as " + name);
    return;
  }
  throw Error(Place{path}, "another program keeps changing the file, so it is left alone");
}

}  // namespace parlor
