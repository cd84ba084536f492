#include "parlor/word/round_json.hpp"

#include <nlohmann/json.hpp>

#include "parlor/io/error.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/word/hints.hpp"
#include "parlor/word/mask.hpp"

namespace parlor::word {
namespace {

void read_guesses(const nlohmann::json& guesses, const Alphabet& alphabet, Clue& clue) {
  for (const nlohmann::json& turn : guesses.get_ref<const nlohmann::json::array_t&>()) {
    const auto text = turn.at("guess").get<std::string>();
    const auto result = turn.value("result", "miss");
    if (result != "hit" && result != "miss") continue;
    const Guess guess = typed_guess(text, alphabet);
    if (guess.kind == Guess::Kind::letter) {
      clue.tried.push_back(guess.letters.front());
    } else if (result == "miss") {
      clue.wrong_words.push_back(text);
    }
  }
}

}  // namespace

JsonObject round_json(const Round& round, const std::string& blank, bool is_revealed) {
  const auto turn_json = [](const Turn& turn) {
    JsonObject object;
    object.add("guess", turn.guess.text).add("result", name_in(result_names, turn.result));
    return object.json();
  };
  JsonObject object;
  object.add("mask", render(round.word(), {blank}))
      .add("hidden", json_array(hidden_slots(round.word())))
      .add("status", name_in(status_names, round.status()))
      .add("misses", round.misses())
      .add("lives", round.lives_left())
      .add("guesses", json_array(round.turns(), turn_json));
  if (is_revealed || round.status() != Status::playing) {
    object.add("secret", spelling(round.word()));
  }
  return object;
}

Clue clue_from_json(std::string_view line, const Alphabet& alphabet, Clue known) {
  try {
    const auto json = nlohmann::json::parse(line);
    const auto has = [&](const char* key) { return json.contains(key) && !json[key].is_null(); };
    known.mask = json.at("mask").get<std::string>();
    if (has("hidden")) known.hidden = json["hidden"].get<std::vector<std::size_t>>();
    if (has("guesses")) read_guesses(json["guesses"], alphabet, known);
    if (has("lives")) {
      known.lives = json["lives"].get<std::size_t>();
      known.misses = 0;
    } else if (has("misses")) {
      known.misses = json["misses"].get<std::size_t>();
    }
    return known;
  } catch (const nlohmann::json::exception&) {
    throw Error("this is not the JSON of a round").with(hint::json_of_round);
  }
}

}  // namespace parlor::word
