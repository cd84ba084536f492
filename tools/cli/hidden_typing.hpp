// Typing that nobody may see.
#pragma once

namespace parlor::cli {

/// While it lives, the terminal on stdin does not echo; a signal that ends the run restores it too.
class HiddenTyping {
 public:
  HiddenTyping();
  HiddenTyping(const HiddenTyping&) = delete;
  HiddenTyping& operator=(const HiddenTyping&) = delete;
  ~HiddenTyping();

 private:
  bool is_active_;
};

}  // namespace parlor::cli
