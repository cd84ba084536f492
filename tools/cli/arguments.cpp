#include "cli/arguments.hpp"

#include <algorithm>
#include <map>

#include "parlor/text/escape.hpp"

namespace parlor::cli {

void Arguments::store() const {
  std::map<const Option*, const Setting*> last_use;
  for (const Setting& setting : settings) last_use[setting.option] = &setting;
  for (const Setting& setting : settings) {
    const Binding& binding = setting.option->binding;
    if (binding.is_last_only && last_use[setting.option] != &setting) continue;
    binding.store(setting);
  }
}

void Arguments::allow_only(std::string_view mode, const Members& members,
                           const Members& more) const {
  for (const Setting& setting : settings) {
    const void* const member = setting.option->binding.member;
    if (std::ranges::count(members, member) + std::ranges::count(more, member) == 0) {
      throw Error("{} means nothing {}", setting.option->name(), mode);
    }
  }
}

bool Arguments::has(const void* member) const {
  return std::ranges::any_of(
      settings, [&](const Setting& setting) { return setting.option->binding.member == member; });
}

void Arguments::refuse_operands(std::size_t most, std::string_view advice) const {
  if (operands.size() > most) throw Error("unexpected {}; {}", quote(operands[most]), advice);
}

}  // namespace parlor::cli
