import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readGames, streamGames, where } from "../../server/src";
import { runs, SEED } from "../support/arbitraries";
import { arbiter } from "../support/command";
import { corpusEntries, corpusFiles, describeCorpus } from "../support/corpus";
import { SLIPS } from "../support/damage";
import { seeded } from "../support/games";

const FIXED_TERMS = [
  ..."mate stalemate repetition underpromotion annotated unfinished faulty"
    .split(" ")
    .map((it) => `is:${it}`),
  ..."result:1-0 result:1/2-1/2 elo>=2400 whiteelo<2300 plies>80 plies<=5 date>=2010.06 date:1850..2005".split(
    " ",
  ),
  ..."eco:B00..C49 opening:sicilian round:1..4 speed:blitz speed:classical material:KRPvKR".split(" "),
];

/** Its terms come from the games, so that most queries select some. */
function randomQuery(random, games) {
  const pick = (items) => items[random(items.length)];
  function term() {
    const { tags, moves = [], variant } = pick(games);
    const wordOf = (value) => pick(value?.match(/\p{L}{3,}/gu) ?? ["nobody"]);
    const name = pick([...Object.keys(tags).filter((tag) => /^\w+$/.test(tag)), "Event"]);
    return pick([
      pick(FIXED_TERMS),
      pick(FIXED_TERMS),
      `${pick(["player", "winner", "loser"])}:${wordOf(tags.White)}`,
      /^(?:FEN|ECO|Result|Round|Moves)$|Elo$|Date$/i.test(name)
        ? wordOf(tags.Event)
        : `${name}:${wordOf(tags[name])}`,
      variant === "Standard" && moves.length > 0 ? `fen:"${pick(moves.slice(0, 8)).fen}"` : "is:faulty",
    ]);
  }
  return pick([term(), `-${term()}`, `${term()} OR ${term()}`, `(${term()} OR ${term()}) -${term()}`]);
}

/** Gives how many of the queries select some games but not all. */
async function expectSameGames(text, queries, options = {}) {
  const games = readGames(text, options);
  const loaded = JSON.parse(JSON.stringify(games));
  const flags = options.variant ? ["--variant", options.variant] : [];
  const essence = ({ tags, moves, text: own }) => own ?? JSON.stringify([tags, moves]);
  let telling = 0;
  for (const query of queries(games)) {
    const args = ["convert", "--to", "json", `--where=${query}`, ...flags, "-"];
    const { stdout, stderr, status } = await arbiter(args, { input: text });
    assert.notEqual(status, 2, `${query}: ${stderr}`);
    const expected = JSON.parse(stdout).map(essence);
    const streamed = [];
    for await (const game of streamGames([text], { ...options, where: query })) streamed.push(game);
    for (const found of [
      loaded.filter(where(query, options)),
      readGames(text, { ...options, where: query }),
      streamed,
    ])
      assert.deepEqual(found.map(essence), expected, query);
    if (expected.length > 0 && expected.length < games.length) telling++;
  }
  return telling;
}

const seededQueries = (count) => (games) => {
  const random = seeded(SEED);
  return Array.from({ length: count }, () => randomQuery(random, games));
};

const SOUND = `[Event "Riga"]
[White "Tal, Mikhail"]
[Black "Réti, Richard"]
[Result "0-1"]

1. f3 {Weak} e5 (1... d5 2. Sc3) 2. g4 Dh4# 0-1

[White "So, Wesley"]
[Result "1-0"]
[UTCDate "2021.07.01"]

1. e4 {[%clk 0:03:00]} c5 2. Nf3 d6 *

[Result "1-0"]

1. f3 e5 2. g4 Qh4# 1-0

1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2

[FEN "7k/P7/8/8/8/8/r7/KR6 w - - 0 1"]

1. a8=N *

[White "Tal, Mikhail"]

1. e4 c5 2. Ke3 1-0

`;

describe("the library's queries", () => {
  it("select the games of --where, in damaged files too", async () => {
    const random = seeded(SEED);
    const damaged = Object.values(SLIPS).map((slip) => `${slip(SOUND, random)}\n\n`);
    const text = [SOUND, readFileSync("examples/mistakes.pgn", "utf8"), ...damaged].join("\n");
    assert.ok((await expectSameGames(text, () => FIXED_TERMS)) > 10);
    await expectSameGames(text, seededQueries(runs(20)));
  });

  it("read positions and games in the given variant", async () => {
    const text = '[White "A"]\n\n1. Nf3 a6 2. Ne5 a5 3. Nxf7 1-0\n\n[White "B"]\n\n1. e4 1-0\n';
    const queries = () => ['moves:"1. Nf3 a6 2. Ne5 a5 3. Nxf7"', "plies:5", "variant:atomic"];
    assert.equal(await expectSameGames(text, queries, { variant: "Atomic" }), 2);
  });

  it("judge a game as it is now, whoever made it", () => {
    const game = { tags: { White: "Tal", WhiteElo: 2705 }, moves: [{ uci: "e2e4" }] };
    const isMatch = where("white:tal whiteelo>2700 opening:sicilian");
    assert.equal(isMatch(game), false);
    game.moves.push({ uci: "c7c5" });
    assert.equal(isMatch(game), true);
    assert.equal(where("plies:2")(readGames("1. e4 c5 2. Ke3 *")[0].beforeError), true);
    assert.equal(where("")({ moves: [] }), true);
  });

  it("refuse a misspelt field, unless it is said to be a tag", () => {
    const text = '[Year "1960"]\n[WhiteRD "50"]\n\n1. e4 *\n';
    assert.throws(() => where("tal plyer:tal"), {
      name: "SyntaxError",
      message: /mean "player"/,
      start: 4,
      end: 9,
    });
    assert.throws(() => streamGames([], { where: "anotator:nunn" }), /mean "Annotator"/);
    assert.throws(() => readGames(text, { where: "year:1960" }), /mean "date"/);
    const games = readGames(text, { where: "year:1960 whiterd<60 -time:*", tags: ["Year"] });
    assert.deepEqual(games.map(where("YEAR:1960", { tags: ["Year"] })), [true]);
  });

  it("name a mistake with its place, and what is no game", () => {
    const query = "white:tal is:matt";
    for (const use of [
      () => where(query),
      () => readGames("", { where: query }),
      () => streamGames([], { where: query }),
    ])
      assert.throws(
        use,
        (error) => error instanceof SyntaxError && /matt$/.test(query.slice(error.start, error.end)),
      );
    assert.throws(() => where(3), TypeError);
    assert.throws(() => readGames("", { where: where("tal") }), /"where" must be a query/);
    for (const wrong of [undefined, "1. e4", {}, { moves: [], tags: { White: "A\n" } }])
      assert.throws(() => where("tal")(wrong), TypeError);
    assert.throws(() => where("is:mate")({ moves: [{ san: "e5" }] }), /e5 is illegal/);
  });
});

describeCorpus("the library's queries on public files", () => {
  for (const name of [...corpusFiles("clean"), ...corpusFiles("messy")])
    it(`select the games of --where in ${name}`, async () => {
      const text = corpusEntries(name).slice(0, 20).join("");
      await expectSameGames(text, (games) => [...FIXED_TERMS, ...seededQueries(runs(10))(games)]);
    });
});
