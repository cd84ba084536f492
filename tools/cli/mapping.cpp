#include "cli/mapping.hpp"

#include <unistd.h>

#include <csignal>
#include <tuple>

#include "parlor/text/escape.hpp"

namespace parlor::cli {
namespace {

/// Made beforehand, since a handler may not allocate.
std::string last_words;

Error shrinking_of(const std::string& path) {
  return Error(Place{path}, "the file shrank while it was read").of_kind(Error::Kind::system);
}

void on_bus_error(int number, siginfo_t* info, void* /*context*/) {
  if (info->si_code == BUS_ADRERR) {
    std::ignore = ::write(STDERR_FILENO, last_words.data(), last_words.size());
    ::_exit(static_cast<int>(Status::trouble));
  }
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

std::optional<Document> map_document(const Tool& tool, const std::string& path) {
  tool.out.flush();  // The handler cannot deliver what earlier files gave.
  last_words = without_overrides(tool.complaint(shrinking_of(path).what()));
  struct sigaction action{};
  action.sa_sigaction = on_bus_error;
  action.sa_flags = SA_SIGINFO;
  ::sigaction(SIGBUS, &action, nullptr);
  return Document::map(path);
}

void check_whole(const Document& document) {
  if (document.has_shrunk()) throw shrinking_of(document.name());
}

}  // namespace parlor::cli
