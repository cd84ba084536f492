// Prints the points of each closed hand on stdin, as @kobalab/majiang-core scores it.
const { Shoupai, Util } = require("@kobalab/majiang-core");

const winds = ["east", "south", "west", "north"];
const suitFirst = (tiles) => tiles.replace(/(\d+)([mpsz])/g, "$2$1");

function pointsOf(line) {
  const [tiles, ...words] = line.split(" ");
  const said = Object.fromEntries(words.map((word) => [...word.split(":"), true]));
  const win = Util.hule(
    Shoupai.fromString(suitFirst(tiles + (said.tsumo ?? ""))),
    said.ron ? `${suitFirst(said.ron)}=` : null,
    Util.hule_param({
      menfeng: winds.indexOf(said.seat),
      lizhi: said.riichi ? 1 : 0,
      baopai: [suitFirst(said.dora)],
    }));
  return win?.defen ?? 0;
}

console.log(require("fs").readFileSync(0, "utf8").trim().split("\n").map(pointsOf).join("\n"));
