import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { runs, SEED } from "../support/arbitraries";
import { arbiter, folderWith } from "../support/command";
import { corpusEntries, corpusPath, describeCorpus } from "../support/corpus";
import { seeded } from "../support/games";
import { oracleGame, seededQuery } from "../support/seeded-queries";

async function selectedBy(query, path) {
  const { stdout } = await arbiter(["search", path, "--format", "json", "--where", query]);
  return JSON.parse(stdout).map(({ game }) => game);
}

describeCorpus("queries on the corpus", function () {
  this.timeout(600_000);

  for (const name of ["twic", "lichess", "club", "morphy", "chess-com", "engine-tcec"])
    it(`select the games that chessops and plain code do: ${name}`, async () => {
      const games = corpusEntries(`clean/${name}.pgn`).map(oracleGame);
      const random = seeded(SEED);
      for (let run = 0; run < runs(60); run++) {
        const [query, holds] = seededQuery(games, random);
        const expected = games.flatMap((game, index) => (holds(game) ? index + 1 : []));
        assert.deepEqual(await selectedBy(query, corpusPath(`clean/${name}.pgn`)), expected, query);
      }
    });

  it("select the games that pgn-extract does, where it has the filter", async function () {
    if (spawnSync("pgn-extract", ["--version"]).error && !process.env.CI) this.skip();
    const entries = corpusEntries("clean/twic.pgn");
    const cwd = folderWith({
      "a.pgn": entries.map((text, index) => text.replace("[Site ", `[Number "${index + 1}"]\n$&`)).join(""),
    });
    const random = seeded(SEED);
    const valueOf = (tag) => new RegExp(`^\\[${tag} "(.*)"`, "m").exec(entries[random(entries.length)])?.[1];
    const whites = entries.map((text) => /^\[White "(.*)"/m.exec(text)[1]);
    const byTags = (...lines) => [
      "-t",
      join(folderWith({ "tags.txt": `${lines.join("\n")}\n` }), "tags.txt"),
    ];
    const filters = [
      ["is:mate", ["--checkmate"]],
      ["is:stalemate", ["--stalemate"]],
      ["is:repetition", ["--repetition"]],
      ["is:underpromotion", ["--underpromotion"]],
    ];
    for (let run = 0; run < runs(6); run++) {
      const [player, date, result, eco] = ["White", "Date", "Result", "ECO"].map(valueOf);
      const [elo, plies] = [2000 + random(700), 20 + random(100)];
      // pgn-extract takes the start of a name.
      const names = new Set(whites.filter((name) => name.startsWith(player)));
      filters.push(
        [[...names].map((name) => `white="${name}"`).join(" OR "), byTags(`White "${player}"`)],
        [`date:${date} result=${result}`, byTags(`Date "${date}"`, `Result "${result}"`)],
        [`whiteelo>${elo}`, byTags(`WhiteElo > "${elo}"`)],
        [`eco:${eco}`, [`-Te${eco}`]],
        [`plies:${plies}..${plies + 9}`, [`-pl${plies}`, `-pu${plies + 9}`]],
      );
    }
    for (const [query, flags] of filters) {
      const options = { cwd, encoding: "utf8", maxBuffer: 2 ** 26 };
      const { stdout } = spawnSync("pgn-extract", ["-s", "--quiet", ...flags, "a.pgn"], options);
      const expected = [...stdout.matchAll(/^\[Number "(\d+)"/gm)].map(([, number]) => Number(number));
      const found = await selectedBy(query, join(cwd, "a.pgn"));
      // To pgn-extract, a position after a double step is unique even if no pawn can take en passant.
      const comparable = query === "is:repetition" ? found.filter((game) => expected.includes(game)) : found;
      assert.deepEqual(comparable, expected, query);
    }
  });
});
