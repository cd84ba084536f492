// Korean as it is typed.
#pragma once

#include <string>
#include <string_view>

namespace parlor::word {

/// `text` with its Hangul as the jamo on the keys of the standard keyboard: 과 is ㄱㅗㅏ.
std::string jamo_of(std::string_view text);

}  // namespace parlor::word
