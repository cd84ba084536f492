// Files for the tests that need real ones.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <string>
#include <string_view>

#include "parlor/io/input.hpp"

namespace parlor::test {

/// A fixture that runs its test in a new, empty folder.
class InFolder {
 public:
  InFolder() {
    if (::mkdtemp(folder_.data()) == nullptr) throw system_error(folder_);
    std::filesystem::current_path(folder_);
  }

  InFolder(const InFolder&) = delete;
  InFolder& operator=(const InFolder&) = delete;

  ~InFolder() {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
    std::filesystem::remove_all(folder_, ignored);
  }

  static void put(const std::string& path, std::string_view bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
  }

  static std::string bytes_in(const std::string& path) { return Input(path).read_all(); }

  /// Every name in the folder, hidden ones too, in order and each followed by a space.
  static std::string listing() {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(".")) {
      names.insert(entry.path().filename());
    }
    std::string text;
    for (const std::string& name : names) text += name + ' ';
    return text;
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
  std::string folder_ = std::filesystem::temp_directory_path() / "parlor-XXXXXX";
};

}  // namespace parlor::test
