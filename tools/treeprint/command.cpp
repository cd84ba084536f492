#include "treeprint/command.hpp"

#include "parlor/io/phrasebook.hpp"

namespace parlor::treeprint {

cli::Command command(Options& o) {
  using namespace cli;
  const auto glob = [](const Setting& setting) { return setting.text(); };
  return {
      .name = "treeprint",
      .usage = {"[OPTION]... [FILE]", "--stats | --check [OPTION]... [FILE]...",
                "--diff [OPTION]... OLD NEW"},
      .summary =
          "Draw, add up, compare, convert or check a tree: paths, another program's drawing, JSON, "
          "YAML, TOML, XML, "
          "Markdown, a table of parents, yes/no questions, or a table of things and answers. "
          "With no FILE, or with -, read stdin.",
      .takes_files = true,
      .groups =
          {tree_input_options(o),
           {"Documents, sheets, graphs and paths",
            {{"--plain", "", "read an outline or a diagram as a plain tree", flag(o.plain)},
             {"--data", "", "show a JSON, YAML or TOML document whole", flag(o.data)},
             {"--label", "KEYS", "the keys or columns that give a node's text", text(o.label)},
             {"--children", "KEY", "the key that holds a node's children", text(o.children)},
             {"--id", "KEY", "the column of ids in a parent table", text(o.id)},
             {"--parent", "KEY", "its column of parents", text(o.parent)},
             {"--value", "KEY", "the key or column that holds a node's number", text(o.value)},
             {"--group", "KEYS", "make a level of each of these columns", text(o.group)},
             {"--reverse", "", "turn a graph round, to show who needs a thing", flag(o.reverse)},
             {"--root", "NAME", "start a graph at NAME", text(o.root)},
             {"--separator", "TEXT", "split paths, and join chains, at TEXT", text(o.separator)},
             {"-0,--null", "", "read paths that end in NUL", flag(o.null)}}},
           {"Choosing, adding up and sorting",
            {{"--exclude", "GLOB", "leave out what matches, and all under it",
              each(o.exclude, glob)},
             {"--only", "GLOB", "keep only what matches, and the ways down to it",
              each(o.only, glob)},
             {"--sum", "", "add up the values, or else count the leaves", flag(o.sum)},
             {"--human", "", "show values like 1.5K", flag(o.human)},
             {"--sort", "", "sort siblings by their bytes", flag(o.sort)},
             {"--sort-by", "KEYS", "sort siblings by value, name or folders", text(o.sort_by)}}},
           {"Showing",
            {{"--style", "STYLE", "the guides", choice(o.style, tree::style_names)},
             {"-L,--depth", "N", "draw N levels below the root", number(o.depth)},
             {"--at", "PATH", "take only the subtree at yny or a/b", text(o.at)},
             {"--find", "TEXT", "draw only the ways down to TEXT", text(o.find)},
             {"--under", "", "with --find, draw what is under a match too", flag(o.under)},
             {"--siblings", "N", "draw N children of a node, and count the rest",
              number(o.siblings)},
             {"--chains", "", "join a node to its only child, as a/b/c", flag(o.chains)},
             {"--bars", "", "add up, and give each row a bar and a percentage", flag(o.bars)},
             color_option(o.color)}},
           {"Converting",
            {{"-t,--to", "FORMAT", "the format of the output",
              one_of(o.to, tree::writable_formats())},
             {"--json", "", "write JSON on one line", flag(o.json)},
             {"--guide", "", "read the input as a guide, and make the page walk it", flag(o.guide)},
             {"--title", "TEXT", "name the html page", text(o.title)},
             {"--lang", "CODE", "the language of the html page",
              one_of(o.lang, Phrasebook::codes())},
             {"-o,--output", "FILE", "write FILE, whole or not at all", filled_bytes(o.output)}}},
           {"Measuring, comparing and checking",
            {{"--stats", "", "count the nodes and the depth", flag(o.stats)},
             {"--explain", "", "list the formats that the input could be in, and why",
              flag(o.explain)},
             {"--diff", "", "draw what differs between two files, and exit 1 if any does",
              flag(o.diff)},
             {"--check", "", "report faults in a question tree or a guide, and exit 1 if any",
              flag(o.check)},
             {"--ignore", "KIND", "drop a kind of fault", choice(o.ignore, tree::fault_names)},
             {"--limit", "N",
              "the questions in a game, for --check and html (default 20; 0 for any)",
              number(o.limit)}}},
           general_options()},
      .examples = {"git ls-files | treeprint -L 2", "du -a | treeprint --bars --sort-by value -L 2",
                   "treeprint --diff old.json new.yaml", "ps -ef | treeprint --find ssh",
                   "treeprint package.json",
                   R"(echo '{Q: "Is it big?", Y: "a bus", N: "a key"}' | treeprint)",
                   "treeprint -t dot animals.txt | dot -Tsvg > animals.svg",
                   "treeprint -t html --sample world -o game.html",
                   "treeprint --check homework/*.txt"},
      .advice = tree_advice(),
  };
}

}  // namespace parlor::treeprint
