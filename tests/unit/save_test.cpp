#include "parlor/io/save.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "check.hpp"
#include "folder.hpp"

using namespace parlor;
namespace fs = std::filesystem;

namespace {

void save(const std::string& path, std::string_view text) {
  save_file(path, [&](Output& out) { out.write(text); });
}

void fail_midway(Output& out) {
  out.write("half");
  out.flush();
  throw Error("no more");
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(save_test, test::InFolder)

BOOST_AUTO_TEST_CASE(the_old_file_stands_until_the_new_one_is_whole) {
  put("f", "the old text");
  save_file("f", [](Output& out) {
    out.write("new");
    out.flush();
    BOOST_TEST(bytes_in("f") == "the old text");
  });
  BOOST_TEST(bytes_in("f") == "new");
  BOOST_TEST(listing() == "f ");
}

BOOST_AUTO_TEST_CASE(a_writer_that_throws_changes_nothing) {
  put("f", "old");
  BOOST_TEST(test::error_of([] { save_file("f", fail_midway); }) == "no more");
  BOOST_TEST(test::error_of([] { save_file("new", fail_midway); }) == "no more");
  BOOST_TEST(bytes_in("f") == "old");
  BOOST_TEST(listing() == "f ");
}

BOOST_AUTO_TEST_CASE(a_failed_rename_leaves_no_draft) {
  const auto block = [](Output&) { fs::create_directory("f"); };
  BOOST_TEST(test::error_of([&] { save_file("f", block); }) == "f: Is a directory");
  BOOST_TEST(listing() == "f ");
}

BOOST_AUTO_TEST_CASE(an_old_file_keeps_its_mode_and_a_new_one_obeys_the_umask) {
  put("old", "");
  fs::permissions("old", fs::perms{0705});
  const mode_t before = ::umask(027);
  save("old", "x");
  save("new", "x");
  ::umask(before);
  BOOST_CHECK(fs::status("old").permissions() == fs::perms{0705});
  BOOST_CHECK(fs::status("new").permissions() == fs::perms{0640});
}

BOOST_AUTO_TEST_CASE(each_link_of_a_chain_is_followed_from_its_own_folder) {
  fs::create_directory("sub");
  put("sub/real", "old");
  fs::create_symlink("real", "sub/near");
  fs::create_symlink("sub/near", "far");
  save("far", "new");
  BOOST_TEST(bytes_in("sub/real") == "new");
  BOOST_TEST((fs::is_symlink("far") && fs::is_symlink("sub/near")));
  BOOST_TEST(listing() == "far sub ");
}

BOOST_AUTO_TEST_CASE(a_dangling_link_gets_its_target_and_a_loop_is_refused) {
  fs::create_symlink("real", "link");
  save("link", "new");
  BOOST_TEST(fs::is_symlink("link"));
  BOOST_TEST(bytes_in("real") == "new");
  fs::create_symlink("loop", "loop");
  BOOST_TEST(test::error_of([] { save("loop", ""); }).starts_with("loop: "));
}

BOOST_AUTO_TEST_CASE(a_pipe_is_written_to_and_stays_one) {
  BOOST_REQUIRE(::mkfifo("pipe", 0600) == 0);
  const Descriptor reader = Descriptor::open("pipe", O_RDONLY | O_NONBLOCK);
  save("pipe", "text");
  std::string arrived(16, '\0');
  arrived.resize(read_some(reader.number(), arrived, "pipe"));
  BOOST_TEST(arrived == "text");
  BOOST_TEST(fs::is_fifo("pipe"));
}

BOOST_AUTO_TEST_CASE(a_file_named_by_its_descriptor_is_written_where_that_stands) {
  put("log", "");
  const Descriptor log = Descriptor::open("log", O_WRONLY);
  write_all(log.number(), "first ", "log");
  save("/dev/fd/" + std::to_string(log.number()), "second");
  write_all(log.number(), " third", "log");
  BOOST_TEST(bytes_in("log") == "first second third");
}

BOOST_AUTO_TEST_CASE(a_trial_names_the_obstacle_and_changes_nothing) {
  put("f", "old");
  check_savable("f");
  check_savable("new");
  BOOST_TEST(test::error_of([] { check_savable("."); }) == ".: this is a folder");
  BOOST_TEST(test::error_of([] { check_savable("no/f"); }) == "no/f: No such file or directory");
  BOOST_TEST(bytes_in("f") == "old");
  BOOST_TEST(listing() == "f ");
}

BOOST_AUTO_TEST_SUITE_END()
