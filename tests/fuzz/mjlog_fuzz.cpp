// Reading a Tenhou log, gzipped or plain, rebuilding its walls and checking it against them.
#include "fuzz.hpp"
#include "parlor/tile/hand/hand.hpp"
#include "parlor/tile/tenhou/verify.hpp"

using namespace parlor;
using namespace parlor::fuzz;
using namespace parlor::tile;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes = bytes_of(data, size);
  const auto log = attempt([&] { return tenhou::parse_log("f", bytes, ignore_warning); });
  if (!log) return 0;
  for (const std::string& mismatch : tenhou::find_mismatches(*log)) {
    require(mismatch.find('\n') == std::string::npos, "a mismatch is one line");
  }
  const Wall wall = tenhou::Shuffler(log->seed, log->set).next();
  require(Hand(wall.tiles()).size() == size_of(log->set), "a wall holds its whole set");
  return 0;
}
