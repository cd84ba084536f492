"""What is installed works on its own, wherever it is moved."""
import sys
import unittest

from harness import BUILD, ROOT, SANITIZED, TOOLS, ToolTest

JOBS = ("wordmask --random -s 1; treeprint --sample animals -t html | cksum;"
        " treeplay --sample hard -a y; tileset -s 1 --seat east | tileset --shanten")


def files_under(prefix, zsh_folder):
    for tool in TOOLS:
        yield f"{prefix}/bin/{tool}"
        yield f"{prefix}/share/man/man1/{tool}.1"
        yield f"{prefix}/share/bash-completion/completions/{tool}"
        yield f"{prefix}/share/zsh/{zsh_folder}/_{tool}"
        yield f"{prefix}/share/fish/vendor_completions.d/{tool}.fish"
    for name in ("man/man5/parlor-tree.5", "man/man7/parlor.7", "parlor/samples/animals.csv",
                 "parlor/words/english.txt"):
        yield f"{prefix}/share/{name}"


class Install(ToolTest):
    def check_tree(self, prefix, zsh_folder):
        self.assertEqual([name for name in files_under(prefix, zsh_folder)
                          if not (self.folder / name).is_file()], [])
        self.check(f"PATH=$PWD/'{prefix}'/bin:$(dirname $(type -P cksum)); {JOBS}",
                   self.output(JOBS))

    def test_a_moved_prefix_serves_users_and_programs(self):
        self.output(f"DESTDIR=$PWD/stage cmake --install '{BUILD}' --prefix /opt/parlor &&"
                    " mv stage/opt/parlor 'new home'")
        self.check_tree("new home", "site-functions")
        self.output(f"cmake -S '{ROOT}/tests/install/outside' -B out"
                    " -DCMAKE_PREFIX_PATH=\"$PWD/new home\" && cmake --build out")
        self.check("out/outside", "---- -- 15 34 -1\n")
        self.check("cd 'new home/include' && find . -name '*.hpp' -printf '#include <%P>\\n' |"
                   " ${CXX:-c++} -std=c++20 -I. -MM -xc++ - >/dev/null")

    def test_the_debian_package(self):
        if self.run_shell("type dpkg-shlibdeps && test -e /etc/debian_version")[2] != 0:
            self.skipTest("this is no Debian system")
        # For Ninja, cpack packs what is built, and does not build again while other tests run.
        self.output(f"cpack --config '{BUILD}/CPackConfig.cmake' -D CPACK_CMAKE_GENERATOR=Ninja"
                    " 2>&1 && dpkg-deb -x parlor_*.deb root")
        self.check_tree("root/usr", "vendor-completions")
        self.assertRegex(self.output("dpkg-deb -f parlor_*.deb Depends"), r"\blibc6 \(>= ")


if SANITIZED:
    sys.exit(77)
unittest.main()
