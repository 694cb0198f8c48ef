import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readGames, where } from "../../server/src";
import { fieldValueOf, tagNamesOf } from "../../server/src/collection/query/values";
import { analyzeGame } from "../../server/src/game/game";
import { openChessFile } from "../../server/src/ide";
import { finished } from "../../server/src/text/task";
import { runs, SEED } from "../support/arbitraries";
import { arbiter } from "../support/command";
import { corpusEntries, corpusFiles, describeCorpus } from "../support/corpus";
import { SLIPS } from "../support/damage";
import { from, game, split } from "../support/fixtures";
import { analysedFile, closedFile, listOf } from "../support/game-lists";
import { seeded } from "../support/games";
import { relatedGames } from "../support/related-games";
import { oracleGame, seededQuery } from "../support/seeded-queries";
import { OPEN, workspaceOf } from "../support/workspace";

const FIXED = [
  ...["mate", "stalemate", "repetition", "underpromotion", "annotated", "unfinished", "faulty"].map(
    (fact) => `is:${fact}`,
  ),
  ...[
    "",
    "result:1-0",
    "elo>=2400",
    "-whiteelo<2300",
    "plies>80",
    "plies<=5",
    "date>=2010.06",
    "eco:B00..C49",
  ],
  ...["opening:sicilian", "round:1..4", "speed:blitz", "site:?", "annotator:*", "tal OR club", "loser:a"],
  ...[
    'moves:"1. e4"',
    '-moves:"1. d4 d5"',
    'moves:"1. e4" -moves:"1. e4 e5"',
    "material:KRPvKR",
    "material:KRNvKR",
  ],
  ...["material:KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPP", "material:KRRvKR", "material:KRvK"],
];

const ODD = [
  game("1. f3 {Weak} e5 (1... d5 2. e4 dxe4) 2. g4 Qh4# 0-1", {
    White: "Tal, Mikhail",
    TimeControl: "180+2",
  }),
  game("1. d4 (1. e4 d5 2. exd5) 1... d5 *", { Date: null, UTCDate: "2021.07.01", Opening: "Own name" }),
  game("1. e4 d5 2. exd5 1-0", { Variant: "Atomic", Annotator: "Réti", annotator: "Other" }),
  game("1. e4 d5 2. exd5 Ke3 1-0", { Event: "Round 3: A - B", Round: "?", Foo: "?", foo: " x " }),
  from("7k/P7/8/8/8/8/r7/KR6 w - - 0 1", "1. a8=N (1. a8=R+ Rxa8+) 1... Kg7 2. Kxa2 *"),
  from("7k/P7/8/8/8/8/r7/KR6 w - - 0 1", "1. a8=R+ Rxa8+ 2. Zz9 *"),
  game("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2", { WhiteElo: "2700", BlackElo: "2450" }),
].join("");

function damagedGames() {
  const random = seeded(SEED);
  const damaged = Object.values(SLIPS).map((slip) => `${slip(ODD, random)}\n\n`);
  return [ODD, readFileSync("examples/mistakes.pgn", "utf8"), ...damaged, ...relatedGames(random, 30)].join(
    "\n",
  );
}

/** Gives how many of the queries select some games but not all. */
async function expectSameGames(text, queries, configuration = {}) {
  const files = [closedFile, analysedFile].map((make) => make(text, "a.pgn", configuration));
  const flags = configuration.variant ? ["--variant", configuration.variant] : [];
  const games = readGames(text, configuration);
  const all = listOf(files[0]).numbers;
  let telling = 0;
  for (const query of queries) {
    const args = ["search", "--format", "json", `--where=${query || "result:* OR -result:*"}`, ...flags, "-"];
    const { stdout, stderr, status } = await arbiter(args, { input: text });
    assert.notEqual(status, 2, `${query}: ${stderr}`);
    const expected = JSON.parse(stdout).map(({ game }) => game);
    for (const file of files)
      assert.deepEqual(listOf(file, query, { configuration }).numbers, expected, query);
    const isMatch = where(query, configuration);
    assert.deepEqual(
      all.filter((_, at) => isMatch(games[at])),
      expected,
      query,
    );
    if (expected.length > 0 && expected.length < all.length) telling++;
  }
  return telling;
}

function expectSameValues(text) {
  for (const { page, from: first, to, shift } of closedFile(text).parts)
    for (let entry = first; entry < to; entry++) {
      const analysed = analyzeGame(split(text)[shift + entry], {});
      const names = tagNamesOf(analysed).filter((name) => /^\w+$/.test(name));
      for (const field of [...names, "result", "date", "round", "eco", "opening", "none"].map((name) =>
        name.toLowerCase(),
      ))
        assert.equal(page.valueAt(entry, field), fieldValueOf(analysed, field), field);
    }
}

/** As the editor lists them for each game alone. */
function expectSameFindings(text, configuration) {
  const entries = split(text);
  for (const make of [closedFile, analysedFile])
    for (const { number, findings } of listOf(make(text, "a.pgn", configuration)).rows) {
      const file = openChessFile(entries[number - 1], { language: "pgn" });
      file.configure(configuration);
      const own = file.model.lint(file.model.document.entries[0]);
      assert.equal(findings, own.filter(({ severity }) => severity !== "hint").length, entries[number - 1]);
    }
}

const CONFIGURATIONS = [
  {},
  { preset: "strict" },
  { rules: { "illegal-move": "off", "missing-roster-tag": "hint", "wrong-eco": "error" } },
];

describe("the index's pages", () => {
  it("give a query the games of the command and of the library, damaged ones too", async () =>
    assert.ok((await expectSameGames(damagedGames(), FIXED)) > 20));

  it("do so in a file's own variant", async () => {
    const text = game("1. Nf3 a6 2. Ne5 a5 3. Nxf7 1-0") + game("1. e4 1-0");
    const queries = ['moves:"1. Nf3 a6 2. Ne5"', "material:KQRRBBNPPPPPPPPvQRRBNPPPPPPP"];
    assert.equal(await expectSameGames(text, queries, { variant: "Atomic" }), 2);
  });

  it("have the value of every tag", () => expectSameValues(damagedGames()));

  it("hold more distinct values than fit in two bytes", () => {
    const tags = (number) =>
      Array.from({ length: 70 }, (_, tag) => `[T${tag} "v${number}x${tag}"]\n`).join("");
    const text = Array.from({ length: 1000 }, (_, number) => `${tags(number)}\n1. e4 *\n\n`).join("");
    assert.deepEqual(listOf(closedFile(text, "a.pgn", {}, Infinity), "t69:v999x69").numbers, [1000]);
  });

  it("count a game's errors and warnings under its file's settings", () => {
    for (const configuration of CONFIGURATIONS) expectSameFindings(damagedGames(), configuration);
  });
});

describe("the explorer with a query", () => {
  const closed = {
    "a.pgn":
      game("1. e4 c5 0-1", { Black: "So, Wesley" }) +
      game("1. e4 e5 (1... e6) 1-0", { Black: "So, Wesley" }) +
      game("1. e4 c5 1-0", { White: "So, Wesley" }) +
      game("1. e4 d5 1-0", { Black: "Sokolov, Ivan" }) +
      game("1. d4 d5 1-0", { Black: "Sok, Ann" }),
    "b.fen": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n",
  };
  function explored(query) {
    const { workspace, at } = workspaceOf("1. e4| a6 *", closed);
    const { moves, gameCount, mistake } = finished(workspace.explore(OPEN, at, query));
    const sans = moves.map(({ san, games, white, black }) => `${san} ${games} +${white} -${black}`);
    return { sans, gameCount, ...(mistake && { mistake }) };
  }

  it("gives one player's tree with one colour", () => {
    assert.deepEqual(explored("black:so"), {
      sans: ["c5 1 +0 -1", "e5 1 +1 -0", "e6 1 +0 -0"],
      gameCount: 2,
    });
    assert.deepEqual(explored('moves:"1. e4 c5" result:1-0'), { sans: ["c5 1 +1 -0"], gameCount: 1 });
    assert.deepEqual([explored("").gameCount, explored("-black:so").gameCount], [5, 2]);
  });

  it("lets the last word go on only if no game of the workspace has it whole", () => {
    assert.deepEqual(explored("black:soko"), { sans: ["d5 1 +1 -0"], gameCount: 1 });
    assert.deepEqual(explored("black:sok"), { sans: [], gameCount: 0 });
  });

  it("gives a mistake's place, and names a field that no game has", () => {
    const { mistake, ...rest } = explored("black:so date>soon");
    assert.deepEqual([mistake.start, mistake.end, rest], [14, 18, { sans: [], gameCount: 0 }]);
    assert.deepEqual(explored("so blak:so").mistake, {
      message: 'No game has a tag named "blak". Did you mean "black"?',
      start: 3,
      end: 7,
    });
  });
});

describeCorpus("the index's pages of public files", () => {
  it("give seeded queries the games of the command, the library and chessops", async () => {
    const random = seeded(SEED);
    const entries = corpusFiles("clean").flatMap((name) => corpusEntries(name).slice(0, 25));
    const sound = entries.filter((text) => text.includes("[") && !/\bZ0\b| -- /.test(text));
    const text = sound.map((entry) => `${entry.trim()}\n\n`).join("");
    const [models, file] = [sound.map(oracleGame), closedFile(text)];
    const queries = Array.from({ length: runs(100) }, () => seededQuery(models, random));
    for (const [query, holds] of queries) {
      const expected = models.flatMap((model, at) => (holds(model) ? at + 1 : []));
      assert.deepEqual(listOf(file, query).numbers, expected, query);
    }
    const some = queries.slice(0, runs(25)).map(([query]) => query);
    assert.ok((await expectSameGames(text, some)) > 0);
  });

  for (const name of [...corpusFiles("clean"), ...corpusFiles("messy")])
    it(`have the values, findings and facts of ${name}`, async () => {
      const text = corpusEntries(name).slice(0, 15).join("");
      expectSameValues(text);
      for (const configuration of CONFIGURATIONS) expectSameFindings(text, configuration);
      await expectSameGames(text, FIXED.slice(0, 8));
    });
});
