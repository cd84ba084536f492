#include "parlor/tree/play/engine.hpp"

#include <boost/test/unit_test.hpp>
#include <random>

using namespace parlor::tree;

BOOST_AUTO_TEST_SUITE(engine_test)

BOOST_AUTO_TEST_CASE(the_example_of_the_readme) {
  const Engine engine = Engine::of_sample("things");
  const auto game = engine.new_game();
  const std::vector<NamedAnswer> answers{{std::string(game->step().text), Answer::yes}};
  game->play(Answer::yes);
  const Outlook outlook = engine.after(answers, 3);
  BOOST_TEST(outlook.step.text == game->step().text);
  BOOST_TEST(outlook.top.at(2).text == top_things(*game, 3).at(2).text);
}

BOOST_AUTO_TEST_CASE(named_answers_give_the_same_game) {
  const parlor::Document shared("t.csv", "name,a,a,b\na,y,n,y\nb,n,y,y\nc,n,n,y\nd,n,y,n\n");
  std::mt19937 random(1);
  for (const Engine& engine :
       {Engine::of_sample("hard"), Engine::of_sample("animals"), Engine::of_sample("things"),
        Engine::of_sample("world"), Engine::of(read_document(shared))}) {
    for (int round = 0; round < 5; ++round) {
      std::vector<NamedAnswer> answers;
      for (const auto game = engine.new_game(); !game->step().is_over();) {
        const auto answer = static_cast<Answer>(random() % 5);
        if (!game->accepts(answer)) continue;
        answers.push_back({std::string(game->step().text), answer});
        game->play(answer);
        const Step step = engine.after(answers).step;
        BOOST_TEST(step.text == game->step().text);
        BOOST_TEST(step.asked == game->step().asked);
        BOOST_TEST((step.state == game->step().state));
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
