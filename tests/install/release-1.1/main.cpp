// A program that uses what release 1.1 added, and must compile unchanged and print expected.txt.
//
// Structs are filled by position and read by name, so that a member which moves is noticed.
#include <iostream>
#include <parlor/tile/score.hpp>
#include <parlor/tile/stack.hpp>

#include "../release/headers.hpp"

namespace {

using namespace parlor;

template <class... Values>
void show(std::string_view label, const Values&... values) {
  std::cout << label << ':';
  ((std::cout << ' ' << values), ...);
  std::cout << '\n';
}

void use_base() {
  show("text", encoding_of("\xe9") == Encoding::windows1252,
       without_overrides(to_utf8(std::u32string{0x61, 0x202E})), decomposed("é").size(),
       plain_form_of(U'Ａ') == U'A', columns_of("語"), is_upper_case(U'É'));
  show("numbers", high_product(1ULL << 63, 6), limits::title_lines, limits::table_columns);

  const std::string records("a\n\0\xe9\0", 5);
  show("records", printable(decode_records(records, "list", {})),
       printable(Document::of_records("list", records).text()));
  try {
    show("binary", Document("list", records).text());
  } catch (const NulError& error) {
    show("nul", error.has_place());
  }

  save_file("saved", [](Output& out) {
    out.write_verbatim("a\t");
    out.write_file("b\r\n");
  });
  const FileLock lock("saved", [] {});
  const Document saved = Document::read("saved");
  saved.shed();
  show("files", printable(saved.bytes()), lock.is_on("saved"), lock.is_on("."),
       Document::map("saved").value_or(saved).bytes().size());
}

void use_words() {
  using namespace word;
  Alphabet alphabet;
  alphabet.keep_apart("ñ");
  const Language language{"xx", U"ñ", false, U"ab", U"cd", true, false};
  show("alphabet", alphabet.letter_of("Ñ"), Alphabet("ko").spelled_out("한"), language.same.size(),
       language.idle_marks.size(), language.has_kana, language.has_jamo, unspaced("a _ c"),
       english_letters);

  const Document list("list", "ox\nfig\nplum\nbanana\n");
  const Word word({}, {Syllable{0, 3, "한"}});
  show("words", select_secrets(list, alphabet, Selection{3, {}, false, 1, 4}).size(),
       word.syllables().front().size, word.syllables().front().text);

  Dictionary dictionary(list, alphabet);
  Codebook codebook(alphabet);
  codebook.clear();
  show("solver", dictionary.list().name(), dictionary.shed_codes(),
       codebook.alphabet().letter_of("ñ"), codebook.bytes() == Codebook(alphabet).bytes());
}

std::string written(const tree::Tree& tree, std::string_view format,
                    const tree::WriteOptions& options = {}) {
  save_file("written", [&](Output& out) { tree::format_named(format).write(tree, options, out); });
  return printable(Document::read("written").text());
}

void show_rows(std::string_view label, const tree::Tree& tree,
               const tree::ViewOptions& options = {}) {
  const tree::View view(tree, options);
  std::string rows;
  std::string buffer;
  view.walk([&](const tree::Row& row) {
    rows +=
        fmt::format("<{} {} {} {}>", row.depth, view.text(row, buffer), row.joined, row.left_out);
  });
  show(label, rows);
}

void use_reading() {
  using namespace tree;
  const Document sizes("sizes", "8K\t./src\n12K\t.\n");
  Reading reading = read_document(sizes);
  show("reading", reading.found.format->name, reading.table() == nullptr,
       std::holds_alternative<Tree>(reading.contents));
  const Tree sized = to_tree(std::move(reading));
  show("sized", sized.text(sized.root()), sized.text(sized.first_child(sized.root())),
       sized.all_texts().find("src (8K)") != std::string_view::npos);
  const Tree apes = read_tree(Document("apes", "(Pan:6.50)Hominini;"));
  show("length", apes.text(apes.first_child(apes.root())));

  const Keys keys{false, {"title"}, "kids", {}, {}};
  show_rows("keys", read_tree(Document("book", R"({"title":"a","kids":[{"title":"b"}]})"), nullptr,
                              ReadOptions{{}, {}, false, keys}));
  const ReadOptions dotted{{}, {}, false, {}, [] {}, ".", true, {}};
  show_rows("separator",
            read_tree(Document::of_records("list", {"a.b\0a.c\0", 8}), &path_format(), dotted));

  const Tree files = read_tree(Document("files", "a/b/c\na/b/d\ne\nf\n"));
  show_rows("under", files, ViewOptions{{}, "b", true});
  show_rows("chains", files, ViewOptions{{}, {}, false, 1, "+"});
}

void use_formats() {
  using namespace tree;
  for (const auto& [name, source] : std::initializer_list<std::pair<std::string_view, Source>>{
           {"json", {"a.json", R"({"Q":"Big?","Y":"bus","N":"key"})"}},
           {"yaml", {"a.yml", "---\nname: a\nchildren: [b]\n"}},
           {"xml", {"a", "<a><b/></a>"}},
           {"markdown", {"a.md", "# a\n## b\n"}},
           {"org", {"a.org", "* a\n** b\n"}},
           {"outline", {"a", "a\n└── b\n"}},
           {"newick", {"a", "(b:1)a;"}},
           {"sexp", {"a", "(a b)"}},
           {"parents", {"a", "id,parent\na,\nb,a\n"}},
           {"pairs", {"a", "a b\n"}},
           {"text", {"a", "Q: Big?\nYG: bus\nNG: key\n"}},
           {"qa", {"a", "Q:Big?\nA:bus\nA:key\n"}},
           {"qa2", {"a", "Q:\nBig?\nA:\nbus\nA:\nkey\n"}},
           {"table", {"a", "name,Big?\nbus,y\nkey,n\n"}},
           {"paths", {"a", "a/b\n"}}}) {
    const Format& format = format_named(name);
    const Tree tree = format.read(source, {});
    show(name, written(tree, "leaves"));

    // A hook that accepts its own format can be called without a check, so it must stay.
    std::vector<std::string_view> accepting;
    if (format.is_marked && format.is_marked(source)) accepting.emplace_back("is_marked");
    if (format.is_plausible && format.is_plausible(source)) accepting.emplace_back("is_plausible");
    if (format.is_named && format.is_named(source)) accepting.emplace_back("is_named");
    if (format.is_bare && format.is_bare(source, tree)) accepting.emplace_back("is_bare");
    show("  accepted by", '[' + join(accepting, " ") + ']');
  }

  const Format& json = format_named("json");
  const Source prose{"a.TXT", "Some words.\n"};
  show("hooks", json.is_marked(prose), json.is_named(prose), has_ending(prose, {".md", ".txt"}),
       format_named("parents").is_asked_for({"a", "me,up\na,\n"}, Keys{false, {}, {}, "me", "up"}),
       path_format().find_start({"a", "Files\n\na/b\na/c\na/d\n"}),
       format_named("table").read_table({"a", "name,Big?\nbus,y\nkey,n\n"}, {}).things.size(),
       json.heeds.data, json.heeds.label, json.heeds.children, json.heeds.parents);
}

void use_own_format() {
  using namespace tree;
  const auto read_words = [](const Source& source, const ReadOptions&) {
    Tree tree(std::string(source.name), Kind::plain);
    for (const auto word : split_words(source.text, " \n")) tree.append(no_node, tree.add(word));
    return tree;
  };
  const Format::Test never = [](const Source&) { return false; };
  const Format own{"words", never,   never,   read_words, nullptr, {},      nullptr,
                   true,    nullptr, nullptr, nullptr,    never,   nullptr, {false, true}};
  const Document document("a.json", "[1, 2]\n");
  show("own", read_document(document, &own).found.format == &own, own.heeds.label,
       recognize(document, &own, {}).format->name);
  show_rows("own rows", read_tree(document, &own));
}

void use_games() {
  using namespace tree;
  const Table rated =
      read_rated_table({"a", "name,Big?,popularity\nbus,5,3\nkey,2,1\n"}, Scale{1, 5});
  const std::vector<Grade>& grades = rated.questions.front().grades;
  show("grades", rated.is_graded, +grades[0], +grades[1], +full_grade, +half_grade,
       rated.popularity[0] / rated.popularity[1]);
  const Table things = *table_in(sample(graded_sample));
  show("things", things.things.size(), things.questions.size(), things.is_graded);

  const TreeFile file(Document("a", "Q:Big?\nA:bus\nQ:Metal?\nA:key\nA:pea\n"));
  TreeGame game(file.tree(), {});
  replay_expecting(game, "nn", "pea");
  const Turn first = game.turns().front();
  show("game", first.step.text, first.answer == Answer::no, game.step().text);
  game.take_last_back();
  show("lessons", game.step().text, file.is_kept_whole(), is_same_thing("Is it a Key?", "key"));
}

void use_walls() {
  using namespace tile;
  std::string ids;
  for (std::size_t id = 0; id < tile_count; ++id) ids += fmt::format("{} ", id);
  const ParsedWall parsed = parse_wall(ids);
  const Stack stack({"front:7z ? 7z", "dora:1m"}, Set::riichi, parsed.reds);
  for (const Wall& wall : {stack(parsed.wall), flip_dead_wall(parsed.wall)}) {
    std::string ends;
    for (const std::size_t at : {0U, 1U, 2U, 3U, 121U, 122U, 130U, 131U, 135U})
      ends += fmt::format("<{}>", wall.tiles()[at].id);
    show("wall", ends);
  }
}

void use_scores() {
  using namespace tile;
  const Hand hand = *parse_simple_hand("19m123456p11s555z");
  show("sanma", shanten_of(hand, Set::sanma).regular, outlook_of(hand, {}, Set::sanma).count,
       discards_of(parse_hand("19m123456p11s5556z"), {}, Set::sanma).front().outlook.count);

  HandLine line = parse_hand_line("123m456p1z ankan:9999s pon:777z tsumo:1z dora:1m honba:1");
  show("line", spell(line.calls.front()), spell(Call{Call::Kind::chi, Tile{0}}), call_names[2],
       spell(*line.winning), line.is_tsumo, line.red_fives, line.dora.size(), line.ura.size(),
       line.seen.size(), line.seat == Seat::south, line.round == Seat::east, line.honba, line.kita);
  const Score open = score_of(line);
  show("score", open.is_complete, open.points, open.han, open.fu, open.limit == Limit::none,
       open.payments.front(), open.payments.back());
  for (const Yaku& yaku : open.yaku) show("  yaku", yaku.name, yaku.han);
  for (const FuPart& part : open.fu_parts) show("  fu", part.name, part.fu, part.tile.has_value());

  line = parse_hand_line("234m567p23s678s55p ron:4s", Set::riichi, Reds{});
  line.circumstances = Circumstances{true, false, true};
  const Score rounded = score_of(line, ScoringRules{true, true, true, false});
  const ScoringRules rules = parse_scoring_rules("no-kuitan,double-yakuman");
  show("rules", score_of(line).points, rounded.points,
       limit_names.at(static_cast<std::size_t>(rounded.limit)), rules.kiriage, rules.kuitan,
       rules.kazoe, rules.double_yakuman);
}

}  // namespace

int main() try {
  for (const auto use : {use_base, use_words, use_reading, use_formats, use_own_format, use_games,
                         use_walls, use_scores}) {
    use();
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
