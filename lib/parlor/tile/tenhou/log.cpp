#include "parlor/tile/tenhou/log.hpp"

#include <limits>
#include <utility>

#include "parlor/io/document.hpp"
#include "parlor/io/gzip.hpp"
#include "parlor/io/xml.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::tile::tenhou {
namespace {

using xml::Element;

constexpr std::string_view winds = "ESWN";

// Bits of <GO type> and of <N m>.
constexpr std::uint32_t no_reds_bit = 0x02;
constexpr std::uint32_t sanma_bit = 0x10;
constexpr std::uint32_t chi_or_pon_bits = 0x0C;

Numbers parse_numbers(std::string_view text) {
  Numbers numbers;
  for (const std::string_view word : split_words(text, ", ")) {
    const auto number = parse_number(word);
    if (!number || *number > std::numeric_limits<std::uint32_t>::max()) {
      throw Error("the log has {} where a number belongs", quote(word));
    }
    numbers.push_back(static_cast<std::uint32_t>(*number));
  }
  return numbers;
}

Numbers numbers_in(const Element& element, std::string_view attribute) {
  return parse_numbers(element.find(attribute).value_or(""));
}

Numbers numbers_in(const Element& element, std::string_view attribute, std::size_t count) {
  Numbers numbers = numbers_in(element, attribute);
  if (numbers.size() != count) {
    throw Error("<{}> needs {} in {}", element.name, count_of(count, "number"), attribute);
  }
  return numbers;
}

class Reader {
 public:
  void read(const Element& element) {
    const std::string_view name = element.name;
    if (!std::exchange(has_root_, true) && name != "mjloggm") {
      throw Error("not an mjlog, which starts with <mjloggm>");
    }
    if (name == "SHUFFLE") {
      read_seed(element.find("seed").value_or(""));
    } else if (name == "GO") {
      read_rules(numbers_in(element, "type", 1).front());
    } else if (name == "INIT") {
      start_round(element);
    } else if (name.size() > 1 && contains("TUVW", name[0]) && is_digit(name[1])) {
      const bool is_replacement = std::exchange(is_replacement_due_, false);
      Numbers& draws = is_replacement ? round().replacement_draws : round().live_draws;
      draws.push_back(parse_numbers(name.substr(1)).front());
    } else if (name == "N") {
      is_replacement_due_ = (numbers_in(element, "m", 1).front() & chi_or_pon_bits) == 0;
    } else if (name == "DORA") {
      round().dora.push_back(numbers_in(element, "hai", 1).front());
    } else if (name == "AGARI") {
      round().dora_at_wins.push_back(numbers_in(element, "doraHai"));
      round().ura_at_wins.push_back(numbers_in(element, "doraHaiUra"));
    }
  }

  Log finish(std::string_view name) && {
    if (!has_seed_) throw Error(Place{name}, "the log has no seed, so its walls cannot be rebuilt");
    if (log_.rounds.empty()) throw Error(Place{name}, "the log has no rounds");
    return std::move(log_);
  }

 private:
  Round& round() {
    if (log_.rounds.empty()) throw Error("the log has a move before its first <INIT>");
    return log_.rounds.back();
  }

  void read_seed(std::string_view text) {
    if (text.empty()) return;
    if (std::exchange(has_seed_, true)) throw Error("the log has a second seed");
    log_.seed = parse_seed(text);
  }

  void read_rules(std::uint32_t type) {
    if (!log_.rounds.empty()) throw Error("the log has a <GO> after its first round");
    has_rules_ = true;
    log_.set = (type & sanma_bit) != 0 ? Set::sanma : Set::riichi;
    log_.reds = (type & no_reds_bit) != 0 ? Reds{} : online_reds;
  }

  void start_round(const Element& element) {
    if (!has_rules_) throw Error("the log has no <GO> to give its rules");
    const Numbers head = numbers_in(element, "seed", 6);
    Round round{.number = head[0],
                .honba = head[1],
                .dealer = numbers_in(element, "oya", 1).front(),
                .dice = {head[3] + 1, head[4] + 1},
                .dora = {head[5]}};
    if (round.number >= 4 * winds.size() || round.dealer >= seat_count(log_.set)) {
      throw Error("<INIT> has a round or a dealer that no game has");
    }
    for (std::size_t seat = 0; seat < round.hands.size(); ++seat) {
      round.hands.at(seat) = numbers_in(element, "hai" + std::to_string(seat));
    }
    log_.rounds.push_back(std::move(round));
    is_replacement_due_ = false;
  }

  Log log_;
  bool has_root_ = false;
  bool has_seed_ = false;
  bool has_rules_ = false;
  bool is_replacement_due_ = false;
};

}  // namespace

std::string Round::name() const { return winds.at(number / 4) + std::to_string(number % 4 + 1); }

Log parse_log(const std::string& name, std::string bytes, const Warn& warn) {
  const Document document(name, gunzip(std::move(bytes), name), warn);
  if (document.text().empty()) throw Error(Place{name}, "the input is empty");
  Reader reader;
  std::size_t depth = 0;
  const auto start = [&](const Element& element, Place place) {
    try {
      if (++depth > 2) throw Error("not an mjlog, whose tags are not nested");
      reader.read(element);
    } catch (const Error& error) {
      throw error.at(place);
    }
  };
  if (const auto fault = xml::parse(document.text(), {name, 1}, {start, [&] { --depth; }})) {
    if (fault->is_cut_short) throw Error(fault->place, "the log is cut short");
    throw Error(fault->place, "not an mjlog, which is XML: {}", fault->reason).of_kind(fault->kind);
  }
  return std::move(reader).finish(name);
}

}  // namespace parlor::tile::tenhou
