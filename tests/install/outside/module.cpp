#include <parlor/tree/read.hpp>

extern "C" int nodes() {
  return static_cast<int>(parlor::tree::read_tree(parlor::tree::sample("easy")).size());
}
