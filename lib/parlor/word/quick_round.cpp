#include "parlor/word/quick_round.hpp"

#include <map>
#include <set>
#include <utility>

#include "parlor/text/json_writer.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor::word {
namespace {

/// Stands for any byte that is not ASCII, or that would need escaping.
constexpr std::uint64_t unusual_byte = std::uint64_t{1} << 63;

void write_count(std::size_t count, Output& out) {
  constexpr std::size_t most_digits = 20;
  char* const start = out.reserve(most_digits);
  out.commit(std::to_chars(start, start + most_digits, count).ptr);
}

}  // namespace

QuickRound::QuickRound(const std::vector<Guess>& guesses, const Alphabet& alphabet,
                       std::optional<std::size_t> lives, MaskStyle style)
    : lives_(lives), style_(std::move(style)), json_blank_(json_string(style_.blank)) {
  json_blank_ = json_blank_.substr(1, json_blank_.size() - 2);
  std::map<Letter, LetterSet> bits{{"", 0}};
  by_byte_.fill(unusual_byte);
  for (char c = ' '; c <= '~'; ++c) {
    if (c == '"' || c == '\\') continue;
    by_byte_.at(byte_of(c)) =
        bits.emplace(alphabet.letter_of({&c, 1}), LetterSet{1} << bits.size()).first->second;
  }
  std::set<Letter> tried;
  for (const Guess& guess : guesses) {
    const Letter& letter = guess.letters.at(0);
    QuickTurn turn{bits[letter], !tried.insert(letter).second, {}};
    for (std::size_t result = 0; result < result_names.size(); ++result) {
      turn.json.at(result) =
          JsonObject().add("guess", guess.text).add("result", result_names.at(result)).json().text;
    }
    turns_.push_back(std::move(turn));
  }
}

bool QuickRound::play(std::string_view secret) {
  LetterSet hidden = 0;
  for (const char c : secret) hidden |= by_byte_[byte_of(c)];
  if ((hidden & unusual_byte) != 0) return false;
  secret_ = secret;
  misses_ = 0;
  for (QuickTurn& turn : turns_) {
    if (hidden == 0 || misses_ == lives_) {
      turn.result = Result::late;
    } else if (turn.is_repeat) {
      turn.result = Result::repeat;
    } else {
      turn.result = (hidden & turn.letter) != 0 ? Result::hit : Result::miss;
      misses_ += turn.result == Result::miss ? 1 : 0;
      hidden &= ~turn.letter;
    }
  }
  hidden_ = hidden;
  return true;
}

void QuickRound::write_slots(bool is_spaced, std::string_view blank, Output& out) const {
  if (!is_spaced && blank.size() == 1 && secret_.size() <= Output::capacity) {
    char* next = out.reserve(secret_.size());
    for (const char c : secret_) *next++ = is_hidden(c) ? blank.front() : c;
    return out.commit(next);
  }
  for (const char& c : secret_) {
    if (is_spaced && &c != secret_.data()) out.put(' ');
    out.write(is_hidden(c) ? blank : std::string_view(&c, 1));
  }
}

void QuickRound::write_mask(Output& out) const {
  write_slots(style_.is_spaced, style_.blank, out);
  out.put('\n');
}

void QuickRound::write_json(Output& out) const {
  Status status = misses_ == lives_ ? Status::lost : Status::playing;
  if (is_solved()) status = Status::won;
  out.write(R"({"mask":")");
  write_slots(false, json_blank_, out);
  out.write(R"(","hidden":[)");
  bool is_first = true;
  for (std::size_t slot = 0; slot < secret_.size(); ++slot) {
    if (!is_hidden(secret_[slot])) continue;
    if (!std::exchange(is_first, false)) out.put(',');
    write_count(slot, out);
  }
  out.write(R"(],"status":")");
  out.write(name_in(status_names, status));
  out.write(R"(","misses":)");
  write_count(misses_, out);
  out.write(R"(,"lives":)");
  lives_ ? write_count(*lives_ - misses_, out) : out.write("null");
  out.write(R"(,"guesses":[)");
  for (const QuickTurn& turn : turns_) {
    if (&turn != turns_.data()) out.put(',');
    out.write(name_in(turn.json, turn.result));
  }
  if (status == Status::playing) return out.line("]}");
  out.write(R"(],"secret":")");
  out.write(secret_);
  out.line(R"("})");
}

}  // namespace parlor::word
