// A program written against release 1.0, which must compile unchanged and print expected.txt.
//
// Structs are filled by position and read by name, so that a member which moves is noticed.
// It is one file because reading the headers is most of the cost of compiling it.
#include <fcntl.h>

#include <iostream>

#include "headers.hpp"

namespace {

using namespace parlor;

template <class... Values>
void show(std::string_view label, const Values&... values) {
  std::cout << label << ':';
  ((std::cout << ' ' << values), ...);
  std::cout << '\n';
}

void use_text() {
  show("strings", trim(" a "), trim_left(" b"), trim_right("c "), ascii_lower("ABC"),
       equals_any_case("a", "A"), join(split_words("a,b c", ", "), "+"),
       replace_all("a-b", '-', "--"), *parse_number("ff", 16), count_of(2, "word"));
  show("escape", is_printable("\t"), printable("a\tb"), quote("a"), json_string("\"\n"),
       shell_word("it's"), color::Painter{true}(color::red, "a").size());
  show("json",
       JsonObject().add("a", RawJson{"[]"}).add("b", json_array(std::array{1, 2})).json().text);

  std::string_view text = "e\u0301ß";
  const std::string_view cluster = take_cluster(text);
  show("unicode", to_utf8(compose(cluster)), caseless("ÉA") == caseless("éa"), is_letter(U'ß'),
       stands_alone(U'a'), is_ignorable(U'\u200d'),
       to_utf8(std::u32string{fold_case(U'Σ'), base_of(U'é')}));
  std::string appended;
  append_utf8(appended, take_code_point(text));
  show("utf8", appended, first_code_point("€").size, ascii_prefix("aé"), is_utf8("\xe9"),
       CodePoint{U'a', 1}.size);

  std::string_view bytes = "\xff\xfe\xac\x20";
  const Encoding encoding = take_bom(bytes);
  std::string decoded;
  append_decoded(decoded, bytes, encoding);
  append_decoded(decoded, "\xe9", Encoding::windows1252);
  show("encoding", decoded, unit_size(encoding), unit_at(bytes, 0, encoding) == U'€',
       is_partial_bom("\xef"), find_line_end("a\r", Encoding::utf8),
       encode("€\u0081", Encoding::windows1252) == "\x80\x81",
       encode("Ω", Encoding::windows1252).has_value(), append_decoded(decoded, "a", encoding));

  const std::string_view whole = "a\n\n  b";
  Lines lines(whole);
  lines.next();
  const std::string_view line = *lines.next_filled();
  show("lines", lines.number(), part_before(whole, line).size(), indent_at(whole, line).size(),
       count_byte(whole, '\n'), find_byte(whole, [](auto byte) { return byte == 'b'; }));
}

void use_io() {
  std::size_t warned_at = 0;
  const Warn warn = [&](Place place, std::string_view) { warned_at = place.line; };
  const Document document("menu", "tea\r\ncaf\xe9\r\n", warn);
  show("document", document.name(), printable(document.text()), warned_at,
       printable(apply_edit(document, Edit{document.text().substr(0, 3), "thé"})));

  Decoder decoder("stream", {});
  std::string_view bytes = "a\rb";
  const std::string first(decoder.decode(bytes, false));
  show("decoder", printable(first), bytes, decoder.place().line, is_clean("a\r"),
       decoder.encoding() == Encoding::utf8, decode_argument("\x80", {}));

  check_savable("saved");
  save_file("saved", [](Output& out) { out.print("{}\n{}\n", 1, "two"); });
  const FileLock lock("saved");
  std::size_t waits = 0;
  LineReader reader(Input("saved"), warn, [&] { ++waits; });
  reader.for_each([&](std::string_view line) { show("line", reader.place().line, line, waits); });
  std::array<char, 3> buffer{};
  write_all(Descriptor::open("saved", O_WRONLY).number(), "3", "saved");
  show("files", printable(Input("saved").read_all()), Document::read("saved").bytes().size(),
       read_some(Descriptor::open("saved", O_RDONLY).number(), buffer, "saved"),
       is_stream("/dev/null"), gunzip("plain", "name"), resource("samples/easy.txt").size());

  try {
    check_file_size(limits::file_bytes + 1, "big");
  } catch (const Error& error) {
    show("errors", error.has_place(), Error(Place{"file", 3}, "no {}", "good").what(),
         message_prefix({"file"}) + fmt::format("{}", 1), ClosedPipe("pipe").has_place());
  }
}

void use_random() {
  const Key key = derive_key("purpose", "seed");
  std::array<std::uint64_t, words_per_block> words{};
  keystream(key, 1, 2, words);
  show("key", int{key[0]}, words[7], fresh_seed().size());
  show("draws", RandomStream(key).below(1000), take_draw(words[0], 1000), least_fair(1000));
}

void use_words() {
  using namespace word;
  const Alphabet alphabet("es", Accents::fold);
  Word secret = make_word("Ñandú", alphabet);
  const std::size_t revealed = reveal(secret, alphabet.letter_of("U"));
  show("word", revealed, render(secret, MaskStyle{"_", true}), spelling(secret), is_solved(secret),
       join(letters(secret), ","), hidden_slots(secret).size(), languages().front().code,
       render(Word({Slot{"A", "a", true}})), Language{"tr", U"ç", true}.has_dotless_i);

  Round round(make_word("banana"), 3);
  round.play(Guess{Guess::Kind::letter, "A", {"a"}});
  round.play(word_guess("bandit", alphabet));
  const Turn turn{round.turns()[1].guess, round.play(typed_guess("z", alphabet))};
  const std::string json = round_json(round, "-").json().text;
  show("round", turn.guess.text, name_in(result_names, turn.result),
       name_in(status_names, round.status()), *round.lives_left(), json);
  show("gallows", draw_gallows(6, 6).at(2), clue_from_json(json, alphabet, {}).mask);

  Host host({"cat", "cot", "dot"}, alphabet, 6);
  host.play(letter_guesses("a", alphabet).front());
  BulkMasker masker(letter_guesses("a,n", alphabet), alphabet, {});
  show("host", spelling(host.round().word()), host.hint(),
       printable(capture([&](Output& out) { masker.write("banana\nañil\n", out); })));

  const Document list = builtin_words();
  SecretDraw draw(select_secrets(list, alphabet, Selection{5, "animals", true, 2}), "1");
  std::size_t entries = 0;
  for_each_entry(list, [&](const Entry&) { ++entries; });
  show("secrets", draw.next().text, entries, categories_of(list).size(),
       Entry{"cat", "pets", true}.category, read_words("saved").name());
}

void use_solver() {
  using namespace word;
  Dictionary dictionary(Document("list", "cat\ncot\ncut\ndot\nhot\n"), Alphabet());
  Codebook& codebook = dictionary.codebook();
  const Clue clue{"**t", "*", std::nullopt, {"u"}, {"hot"}, false, 4, 1};
  const Pattern pattern(clue, codebook);
  const std::vector<Candidate> words = dictionary.fitting(pattern);
  const std::vector<Tally> tallies = count_letters(words, pattern, codebook);
  show("solver", words.size(), words.back().text, pattern.lives_left(), tallies.front().words,
       codebook.text_of(*best_letter(words, tallies, clue.lives)),
       pattern.fits(Candidate{"dot", codebook.encode("dot")}.codes), Tally{3, 2}.words);
  const Rating rating = Rater(dictionary, default_lives).rate("dot");
  show("rating", rating.is_won, rating.misses, rating.letters, Rating{true, 2, "ab"}.misses);
}

void use_trees() {
  using namespace tree;
  const Document easy = sample(sample_names[0]);
  const Tree tree = read_tree(easy);
  const NodeId cat = find_node(tree, "yyn");
  const Stats stats = measure(tree);
  require_nodes(tree);
  require_questions(tree, "a game");
  show("tree", tree.text(cat), path_to(tree, cat), tree.place(cat).line, stats.nodes, stats.leaves,
       stats.mean_depth(), count_distinct_leaves(tree), count_below(tree, tree.root()),
       find_flaw(tree).has_value(), Stats{7, 4, 2, 8}.mean_depth(), Flaw{1, "odd"}.what);

  Tree plain("mine", Kind::plain);
  for (const auto* text : {"b", "a"}) plain.append(no_node, plain.add(text));
  plain.sort_siblings([&](NodeId a, NodeId b) { return plain.text(a) < plain.text(b); });
  walk(plain, [&](NodeId id, std::size_t depth) { show("walk", plain.text(id), depth); });
  View(tree, ViewOptions{1, "cat"}).walk([&](const tree::Row& row) {
    show("view", tree.text(row.id), row.cut, tree::Row{0, 1, true, false, 3}.cut_note());
  });

  const ReadOptions no_first{Branch::no, {}, true};
  const Tree twice = format_named("qa").read(Source{"twice", "Q:Big?\nA:a\nA:A\n", 5}, no_first);
  require_checkable(twice);
  check(twice, 0, [&](const Finding& found) {
    const Finding copy{found.fault, found.id, found.detail};
    show("finding", name_in(fault_names, copy.fault), twice.place(copy.id).line);
  });
  const WriteOptions ascii{{1}, Style::ascii, false, false, 20, false};
  show("written", printable(capture([&](Output& out) {
         format_named("outline").write(twice, ascii, out);
         format_named("json").write(twice, WriteOptions{{}, Style::unicode, false, true}, out);
       })));

  const auto [format, source] = recognize(easy, nullptr, {});
  const Format mine{"mine",        format->is_marked,
                    nullptr,       format->read,
                    format->write, Format::Takes{true, false, true, false},
                    nullptr,       false};
  show("formats", Recognized{format, source}.format->name, source.first_line,
       read_tree(easy, &mine).size(), mine.takes.compact, mine.is_offered,
       std::ranges::count(formats(), format), std::ranges::count(readable_formats(), "qa2"),
       std::ranges::count(writable_formats(), "dot"));
}

void use_games() {
  using namespace tree;
  const TreeFile file(Document("pets", "Q:Big?\nA:horse\nA:cat\n"));
  TreeGame game(file.tree(), Rules{20, true, false, false});
  replay(game, "n");
  game.play(*parse_answer("No"));
  show("game", name_in(state_names, game.step().state), game.step().text, game.step().asked,
       game.accepts(Answer::yes), lesson_at(file.tree(), game.first_wrong_guess()).path,
       parse_answers("yn?").size(), Step{State::guess, "cat", 1}.is_over());

  const Lesson lesson{"n", "cat", "dog", "Purrs?", Branch::no};
  check_texts(lesson);
  save_file("pets", [&](Output& out) { out.write(file.document().bytes()); });
  show("lesson", find_guess(file.tree(), lesson), with_lesson(file.tree(), lesson).size(),
       find_wrong_turn(file.tree(), lesson).has_value(), file.keeps_format(),
       printable(file.taught(lesson).document().bytes()), file.reread("one", "A:a\n").tree().size(),
       teach_in_place("pets", file, lesson).tree().size());

  const Table table{"mine",
                    {Thing{"hen", 2}, Thing{"bee", 3}},
                    {Question{"Flies?", 1, {false, true}, {false, false}}}};
  TableGame table_game(table, default_limit);
  table_game.play(Answer::no);
  show("table", table_game.step().text, best_tree(table).size(),
       table_in(sample("animals"))->things.size(),
       read_table(Source{"t", "name,Big?\nbus,y\nkey,?\n"}).questions[0].fact(1) == Fact::unknown);
}

std::string spelled(std::span<const tile::Tile> tiles) {
  const tile::Speller speller(tile::Notation::compact, tile::Reds{{1, 1, 1}});
  return capture([&](Output& out) { speller.write(tiles, out); });
}

void use_walls() {
  using namespace tile;
  Wall wall = make_wall(wall_key("1"), 0, Set::sanma);
  const Deal deal(wall, Stacking::usual);
  show("deal", spelled(deal.hand(Seat::west)), spelled(deal.dora()), spelled(deal.ura()),
       spelled(deal.replacements()), deal.live().size(), deal.dead().size(), wall.dice()[0]);
  show("drawn", spell(*wall.draw_back(), Notation::name), spell(Tile{16}, Notation::mjai, true),
       Wall(Set::riichi, tiles_of(Set::riichi), Dice{1, 2}).tiles().size());
  show("classes", spelled(terminals), list(Class::sequences, Set::sanma, Suit::dots).size(),
       parse_reds("1,2,1") == parlor_reds);

  const WallOptions options{Notation::id, online_reds, Set::riichi, Stacking::usual, {}, false,
                            Draws{3, 1},  false,       true};
  show("walls", printable(capture([&](Output& out) {
         WallWriter writer(options, out);
         make_walls(wall_key("1"), 7, 2, Set::riichi, [&](std::uint64_t number, const Wall& made) {
           writer.write(made, JsonObject().add("wall", number));
         });
       })));

  const tenhou::Seed seed{{1, 2, 3}, Stacking::flipped};
  const tenhou::Round round{5, 1, 2, {3, 4}, {}, {5}, {6}, {7}, {{8}}, {{9}}};
  const tenhou::Log log{seed, Set::riichi, online_reds, {round}};
  show("tenhou", spelled(tenhou::Shuffler(seed, log.set).next().tiles().first(5)), round.name(),
       round.honba, round.dealer, round.live_draws[0], round.replacement_draws[0], round.dora[0],
       round.ura_at_wins[0][0], tenhou::find_mismatches(log).size());
  std::string text = "mt19937ar-sha512-n288";
  for (int word = 0; word < 32; ++word) text += ",0000000A.x";
  const std::string xml = "<mjloggm><SHUFFLE seed='" + text +
                          "'/><GO type='1'/><INIT seed='4,0,0,1,2,3' oya='0'/></mjloggm>";
  show("log", tenhou::parse_seed(text).words[0], tenhou::parse_log("log", xml).rounds[0].name());
}

void use_hands() {
  using namespace tile;
  const auto [tiles, reds] = parse_tiles("234m067p23s789s55p");
  Hand hand(ParsedTiles{tiles, reds}.tiles);
  check_size(hand);
  const Outlook outlook = outlook_of(hand, parse_hand("1s"));
  show("hand", reds.any(), shanten_of(hand).least(), *shanten_of(hand).pairs, outlook.shanten,
       spelled(outlook.useful), outlook.count, *Shanten{3, 2, 1}.orphans);
  hand.add(outlook.useful.begin()->kind());
  show("complete", must_discard(hand), join(spell(splits_of(hand).front()), " "),
       spell(discards_of(hand).front().tile), Discard{Tile{0}, Outlook{1, {}, 4}}.outlook.count);
  show("removed", hand.remove(0));
}

}  // namespace

int main() try {
  for (const auto use : {use_text, use_io, use_random, use_words, use_solver, use_trees, use_games,
                         use_walls, use_hands}) {
    use();
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
