#include "check.hpp"
#include "cli/arguments.hpp"

using namespace parlor;

namespace {

enum class Fruit { apple, pear };

/// A small tool with an option of each kind, after it has been given `words`.
struct Grocer {
  explicit Grocer(std::vector<std::string> words) {
    std::vector<char*> argv;
    argv.reserve(words.size());
    for (std::string& word : words) argv.push_back(word.data());
    args = cli::parse(command, argv, warnings.sink());
    args.store();
  }

  cli::Group table() {
    using namespace cli;
    const Names fruits{"apple", "pear"};
    const auto position = [](const Setting& setting) { return setting.position; };
    return {"All",
            {{"-0,--null", "", "a flag", flag(is_null)},
             {"--file", "FILE", "bytes", filled_bytes(file)},
             {"--note", "TEXT", "text", text(note)},
             {"-n,--count", "N", "a number", number(count, 1, 9)},
             {"--start", "N", "a number with no limit yet", number(start)},
             {"--best", "FRUIT", "a choice", choice(best, fruits)},
             {"--buy", "FRUIT", "choices", choice(basket, fruits)},
             {"--left", "", "shares a member", each(turns, position)},
             {"--right", "", "with this", each(turns, position)}}};
  }

  bool is_null = false;
  std::optional<std::string> file;
  std::optional<std::string> note;
  std::optional<std::uint64_t> count;
  cli::LateNumber start;
  Fruit best = Fruit::pear;
  std::vector<Fruit> basket;
  std::vector<std::size_t> turns;

  cli::Command command{"grocer", {"[OPTION]..."}, "Sell.", false, {table()}, {}};
  test::Warnings warnings;
  cli::Arguments args;
};

std::string grocer_error(const std::vector<std::string>& words) {
  return test::error_of([&] { const Grocer grocer(words); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(options_test)

BOOST_AUTO_TEST_CASE(only_given_options_change_their_members) {
  const Grocer grocer({"a", "-0n3", "--file=[x,y]", "--", "--best"});
  BOOST_TEST(grocer.is_null);
  BOOST_TEST(grocer.count.value_or(0) == 3U);
  BOOST_TEST(grocer.file.value_or("") == "[x,y]");
  BOOST_TEST(!grocer.note.has_value());
  BOOST_TEST((grocer.best == Fruit::pear));
  BOOST_TEST((grocer.args.operands == std::vector<std::string>{"a", "--best"}));
}

BOOST_AUTO_TEST_CASE(the_last_use_wins_but_a_vector_keeps_all) {
  const Grocer grocer(
      {"--right", "--buy=pear", "--best=pear", "--left", "--buy=apple", "--best=apple", "--right"});
  BOOST_TEST((grocer.best == Fruit::apple));
  BOOST_TEST((grocer.basket == std::vector{Fruit::pear, Fruit::apple}));
  BOOST_TEST((grocer.turns == std::vector<std::size_t>{0, 3, 6}));
}

BOOST_AUTO_TEST_CASE(an_overridden_number_is_checked_but_not_an_overridden_text) {
  BOOST_TEST(grocer_error({"-n0", "-n1"}) == "--count: '0' is not a whole number of 1 or more");
  BOOST_TEST(grocer_error({"--file=", "--file=x"}) == "no error");
  BOOST_TEST(grocer_error({"--file=x", "--file="}) == "--file cannot be empty");
}

BOOST_AUTO_TEST_CASE(text_is_decoded_and_a_file_name_is_not) {
  const Grocer grocer({"--note=caf\xE9", "--file=th\xE9"});
  BOOST_TEST(grocer.note.value_or("") == "café");
  BOOST_TEST(grocer.file.value_or("") == "th\xE9");
  BOOST_TEST(grocer.warnings.text.find("caf") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_option) {
  BOOST_TEST(grocer_error({"-n", "10"}) == "--count: 10 is over the limit of 9");
  BOOST_TEST(grocer_error({"--best", "fig"}) == "--best: 'fig' is not one of apple, pear");
  BOOST_TEST(grocer_error({"--null=true"}) == "--null takes no value");
  BOOST_TEST(grocer_error({"--note"}) == "--note needs a value; try 'grocer --help'");
  BOOST_TEST(grocer_error({"--counts"}) == "unknown option '--counts'; did you mean --count?");
}

BOOST_AUTO_TEST_CASE(a_late_number_takes_the_limit_of_its_mode) {
  const Grocer grocer({"--start=7", "--start=2"});
  BOOST_TEST(grocer.start.up_to(7).value_or(0) == 2U);
  BOOST_TEST(test::error_of([&] { grocer.start.up_to(6); }) == "--start: 7 is over the limit of 6");
}

BOOST_AUTO_TEST_CASE(a_mode_refuses_the_first_option_that_it_does_not_name) {
  const Grocer o({"-n1", "--best=pear", "-0"});
  const auto refusal = [&](const cli::Members& members, const cli::Members& more) {
    return test::error_of([&] { o.args.allow_only("here", members, more); });
  };
  BOOST_TEST(refusal({&o.count, &o.best}, {&o.is_null, &o.file}) == "no error");
  BOOST_TEST(refusal({&o.count}, {}) == "--best means nothing here");
  BOOST_TEST(refusal({&o.best}, {&o.is_null}) == "--count means nothing here");
}

BOOST_AUTO_TEST_CASE(help_lists_the_choices_of_a_binding) {
  const std::string help = cli::help_text(Grocer({}).command);
  BOOST_TEST(help.find("      --best FRUIT      a choice: apple, pear\n") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
