import Ajv from "ajv";
import { castlingSide, normalizeMove } from "chessops/chess";
import { makeFen, parseFen } from "chessops/fen";
import { parseComment, parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { kingCastlesTo, makeUci } from "chessops/util";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { arbiter, folderWith, spawnArbiter } from "../support/command";
import { corpusFiles, corpusPath, corpusText, describeCorpus } from "../support/corpus";
import { lost, readByChessops } from "../support/other-reader";

const run = (input, ...args) => arbiter(["convert", ...args, "-"], { input });
const linesOf = async (input, ...args) => (await run(input, ...args)).stdout.split("\n").slice(0, -1);
const jsonOf = async (input, ...args) => JSON.parse((await run(input, "--to", "json", ...args)).stdout);
const pgnOf = (games) => run(JSON.stringify(games), "--to", "pgn");

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const FRENCH = "rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq -";
const TRANSPOSING = "1. e4 e6 2. d4 d5 1-0\n\n1. d4 e6 2. e4 c5 0-1\n\n1. c4 *\n";
const ANNOTATED = `; Round one
[Event "A \\"quoted\\" name"]
[Result "1-0"]

{Intro} 1. e4! {[%clk 0:03:00] [%eval 0.25]} ({Or} 1. d4 d5 (1... Nf6 $14) 2. c4) 1... e5 {[%eval #-3]} 2. -- 1-0
`;

describe("convert to lines", () => {
  it("gives each game's last position, or that at a ply", async () => {
    assert.equal((await linesOf(TRANSPOSING, "--to", "fen")).length, 3);
    const { stdout, stderr, status } = await run(TRANSPOSING, "--to", "fen", "--ply", "3");
    assert.equal(stdout, `${FRENCH} 0 2\n${FRENCH} 0 2\n`);
    assert.deepEqual([stderr, status], ["Left out 1 game shorter than 3 half-moves.\n", 0]);
    assert.deepEqual(await linesOf("1. e4 *", "--to", "fen", "--ply", "0"), [START]);
  });

  it("gives every position with --ply all, and each once with --unique", async () => {
    assert.equal((await linesOf(TRANSPOSING, "--to", "epd", "--ply", "all")).length, 12);
    const book = await linesOf(TRANSPOSING, "--to", "epd", "--ply", "all", "--unique");
    assert.deepEqual([book.length, new Set(book).size, book[3]], [9, 9, FRENCH]);
  });

  it("writes the en passant square only where the capture is legal", async () => {
    assert.match((await linesOf("1. e4 a6 2. e5 d5 *", "--to", "epd"))[0], / d6$/);
    assert.match(
      (await linesOf('[FEN "4k3/3p4/8/K3P2r/8/8/8/8 b - - 0 1"]\n\n1... d5 *', "--to", "epd"))[0],
      / -$/,
    );
  });

  it("writes a line of UCI for each game, and says if one needs its FEN", async () => {
    const setUp = '[FEN "4k3/P7/8/8/8/8/8/4K2R w K - 0 1"]\n\n1. O-O -- 2. a8=Q+ *\n\n[Event "?"]\n\n*\n';
    const { stdout, stderr } = await run(setUp, "--to", "uci");
    assert.equal(stdout, "e1g1 0000 a7a8q\n\n");
    assert.match(stderr, /^1 game began from a FEN/);
    assert.deepEqual(await linesOf(TRANSPOSING, "--to", "uci", "--ply", "3", "--unique"), ["e2e4 e7e6 d2d4"]);
  });

  it("turns EPD into FEN and back, and keeps operations where it can", async () => {
    const epd = `# A suite\n${FRENCH} bm d5; hmvc 4; fmvn 9;\n`;
    assert.deepEqual(await linesOf(epd, "--to", "fen"), [`${FRENCH} 4 9`]);
    assert.deepEqual(await linesOf(epd, "--to", "epd"), [`${FRENCH} bm d5; hmvc 4; fmvn 9;`]);
    assert.deepEqual(await linesOf(`${FRENCH} 4 9\n`, "--to", "epd"), [FRENCH]);
  });

  it("names a game that cannot be read, and writes no position of it", async () => {
    const { stdout, stderr, status } = await run("1. e4 e5 2. Ke3 *\n\n1. d4 *\n", "--to", "uci");
    assert.deepEqual([stdout, status], ["d2d4\n", 1]);
    assert.match(stderr, /^-:1:13: Game 1 cannot be read\. 2\. Ke3 is illegal/);
  });
});

describe("convert to a book in PGN", () => {
  it("cuts games, takes the results of those it cuts, and copies what it cannot read", async () => {
    const broken = '[Event "B"]\n\n1. e5 *\n\n';
    const whole =
      '[Result "1-0"]\n[PlyCount "4"]\n\n1. e4 e6 (1... c5 2. Nf3 d6) 2. d4 {kept} d5 {cut} 1-0\n\n';
    const twin = '[Event "T"]\n\n1. d4 e6 2. e4 *\n\n';
    assert.equal(
      (await run(whole + twin + broken, "--to", "pgn", "--ply", "3", "--unique")).stdout,
      `[Result "*"]\n\n1. e4 e6 (1... c5 2. Nf3) 2. d4 {kept} *\n\n${broken}`,
    );
  });
});

describe("convert to JSON", () => {
  const fitsSchema = new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync("server/games.schema.json", "utf8")),
  );

  it("has the tags and the tree, with clocks and scores", async () => {
    const games = await jsonOf(ANNOTATED);
    assert.ok(fitsSchema(games), JSON.stringify(fitsSchema.errors));
    const [{ moves, ...game }] = games;
    assert.deepEqual(game, {
      tags: { Event: 'A "quoted" name', Result: "1-0" },
      heading: ["Round one"],
      variant: "Standard",
      fen: START,
      nags: [],
      comments: ["Intro"],
      result: "1-0",
    });
    const { variations, ...first } = moves[0];
    assert.deepEqual(first, {
      san: "e4",
      uci: "e2e4",
      fen: "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
      nags: [1],
      comments: ["[%clk 0:03:00] [%eval 0.25]"],
      clock: 180,
      score: { pawns: 0.25 },
    });
    assert.deepEqual(
      [variations[0].map(({ san }) => san), variations[0][0].commentsBefore],
      [["d4", "d5", "c4"], ["Or"]],
    );
    assert.deepEqual(variations[0][1].variations[0][0].nags, [14]);
    assert.deepEqual([moves[1].score, moves[2].uci], [{ mate: -3 }, "0000"]);
  });

  it("is an empty array without games, and holds no control character", async () => {
    assert.deepEqual(await jsonOf(""), []);
    assert.doesNotMatch((await run("1. e4 {a\u009b\u202eb} *", "--to", "json")).stdout, /[\u009b\u202e]/);
  });

  for (const [what, text, ...flags] of [
    ["notes and variations", ANNOTATED],
    ["a kept illegal move", "1. e4 e5 2. Nf4 {[%illegal g1]} exf4 *"],
    ["a FEN without counters", '[FEN "4k3/8/8/8/8/8/4P3/4K3 b - -"]\n\n23... Kd7 24. e4 *'],
    ["Chess960 that no tag names", '[FEN "rk5r/8/8/8/8/8/8/RK5R w HAha - 0 1"]\n\n1. O-O *'],
    ["a brace in a comment", "1. e4 ; a } b\ne5 *"],
    ["German letters", "1. Sf3 Sf6 *", "--piece-letters", "de"],
    ["a tag named __proto__", '[__proto__ "x"]\n\n1. e4 *'],
  ])
    it(`comes back as the same game, with ${what}`, async () => {
      const games = await jsonOf(text, ...flags);
      assert.equal(games.length, 1);
      assert.deepEqual(await jsonOf((await pgnOf(games)).stdout), games);
    });

  it("names in tags a variant and a start that only the fields give", async () => {
    const fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 9";
    assert.equal(
      (await pgnOf([{ variant: "Atomic", fen, moves: [{ uci: "e8d7" }] }])).stdout,
      `[SetUp "1"]\n[FEN "${fen}"]\n[Variant "Atomic"]\n\n9... Kd7 *\n\n`,
    );
  });

  it("writes clocks and scores that no comment gives", async () => {
    const moves = [
      { san: "e4", clock: 3600, score: { mate: -2 } },
      { san: "e5", clock: 59.5, score: { pawns: -1 }, comments: null },
    ];
    const [game] = parsePgn((await pgnOf([{ moves }])).stdout);
    assert.deepEqual(
      [...game.moves.mainline()]
        .map(({ comments }) => parseComment(comments[0]))
        .map(({ clock, evaluation }) => [clock, evaluation.mate ?? evaluation.pawns]),
      [
        [3600, -2],
        [59.5, -1],
      ],
    );
  });

  it("reads objects line by line or indented, with a byte order mark, from a file of any name", async () => {
    const game = { moves: [{ san: "e4", comments: ['a "{" \\'] }] };
    const folder = folderWith({
      "a.txt": `${JSON.stringify(game)}\n${JSON.stringify(game)}\n`,
      "b.json": `\ufeff${JSON.stringify([game], null, 2).replaceAll("\n", "\r\n")}`,
    });
    const { stdout } = await arbiter([
      "convert",
      "--to",
      "pgn",
      join(folder, "a.txt"),
      join(folder, "b.json"),
    ]);
    assert.equal(stdout, '1. e4 {a "{" \\} *\n\n'.repeat(3));
  });

  for (const [game, reason] of [
    [{ moves: [{ san: "e5" }] }, /1\. e5 is illegal/],
    [{ moves: [{ san: "e4 e5" }] }, /moves\[0\]\.san must be one move/],
    [
      { moves: [{ san: "e4", variations: [[{ san: "d4", nags: ["!"] }]] }] },
      /moves\[0\]\.variations\[0\]\[0\]\.nags must/,
    ],
    [{ moves: [{ san: "1-0" }] }, /cannot be read/],
    [{ tags: { Event: 'a"]\n[B "' }, moves: [] }, /tags must be/],
    [{ tags: {} }, /a list of "moves"/],
  ])
    it(`refuses ${JSON.stringify(game)}, and goes on`, async () => {
      const { stdout, stderr, status } = await pgnOf([game, { moves: [{ san: "d4" }] }]);
      assert.deepEqual([stdout, status], ["1. d4 *\n\n", 1]);
      assert.match(stderr, reason);
    });

  it("says where JSON is cut short", async () => {
    const { stderr, status } = await run('[\n{"moves":[]},\n{"moves":[{"san":"e', "--to", "pgn");
    assert.deepEqual(
      [stderr, status],
      ["-:3:1: Game 2 cannot be read. It is not valid JSON, or is cut short.\n", 1],
    );
  });
});

describe("positions through a pipe", () => {
  it("go from board to fen", async () => {
    const { stdout } = await arbiter(["board", "--format", "fen", "--ply", "3", "-"], { input: TRANSPOSING });
    assert.equal(stdout, `${FRENCH} 0 2\n`);
    for (const input of [stdout, `\ufeff${stdout.trim()}\r\n\r\n`, Buffer.from(`\ufeff${stdout}`, "utf16le")])
      assert.match((await arbiter(["fen", "-"], { input })).stdout, /Legal position\n$/);
  });

  it("are refused by fen unless there is one", async () => {
    for (const input of ["", `${START}\n${START}\n`]) {
      const { stderr, status } = await arbiter(["fen", "-"], { input });
      assert.equal(status, 2);
      assert.match(stderr, /standard input holds (?:no|more than one) FEN/);
    }
  });
});

/** Each game's last FEN and its UCI. */
function replayedByChessops(text) {
  // It would make a game of a title above the first tags.
  return parsePgn(text.replace(/^;.*\s*/, "")).map((game) => {
    const position = startingPosition(game.headers).unwrap();
    const is960 = /960|fischer/i.test(game.headers.get("Variant") ?? "");
    const words = [...game.moves.mainline()].map(({ san }) => {
      const move = normalizeMove(position, parseSan(position, san));
      const wing = castlingSide(position, move);
      const word = makeUci(wing && !is960 ? { ...move, to: kingCastlesTo(position.turn, wing) } : move);
      position.play(move);
      return word;
    });
    return { fen: makeFen(position.toSetup()), uci: words.join(" ") };
  });
}

describeCorpus("convert on the corpus", () => {
  const output = (name, to) =>
    spawnArbiter(["convert", "--to", to, "--threads", "2", corpusPath(name)]).stdout;
  const games = (folder) =>
    corpusFiles(folder).filter((name) => name.endsWith(".pgn") && !name.includes("book"));

  for (const name of [...games("clean"), ...games("variants")])
    it(`agrees with chessops on FEN and UCI in ${name}`, () => {
      const expected = replayedByChessops(corpusText(name));
      // chessops has its own spelling for the checks of three-check, and for pockets.
      const respelt = (fen) => (name.startsWith("clean") ? fen : makeFen(parseFen(fen).unwrap()));
      assert.deepEqual(
        output(name, "fen").trimEnd().split("\n").map(respelt),
        expected.map(({ fen }) => fen),
      );
      assert.deepEqual(
        output(name, "uci").split("\n").slice(0, -1),
        expected.map(({ uci }) => uci),
      );
    });

  const isLarge = (name) => /twic|lichess\.pgn/.test(name);
  for (const name of ["clean", "variants", "repertoires", "hexagonal"]
    .flatMap(games)
    .filter((name) => !isLarge(name)))
    it(`brings ${name} back from JSON`, async () => {
      const json = output(name, "json");
      const back = await run(json, "--to", "pgn");
      assert.equal(back.stderr.split("\n").length - 1, JSON.parse(json).filter(({ error }) => error).length);
      // Long comments are wrapped, and a game that cannot be read gets a result if it has none.
      const unwrapped = (text) => text.replace(/(?:\\n| )+/g, " ").replaceAll(' * "}', ' "}');
      assert.ok(unwrapped((await run(back.stdout, "--to", "json")).stdout) === unwrapped(json));
      if (!name.startsWith("clean")) return;
      const [before, after] = [corpusText(name), back.stdout].map(readByChessops);
      for (const part of ["words", "glyphs"]) assert.deepEqual(lost(before[part], after[part]), []);
      // chessops also makes a Result of the marker, on a line with a bracket.
      const tagsOf = ({ tags }) => tags.filter(([name]) => name !== "Result").map(String);
      assert.deepEqual(lost(tagsOf(before), tagsOf(after)), []);
      assert.equal(after.moves.length, before.moves.length);
    });
});

describe("convert, on damaged input", () => {
  const E4 = '{"moves":[{"san":"e4"}]}';
  const CASES = {
    "a first field that is a number": ['[{"id":1,"moves":[{"san":"e4"}]}]', "e2e4\n", /^$/],
    "an array cut off after a game": [`[\n${E4},\n`, "e2e4\n", /^-:3:1: Game 2 .* cut short before it.\n$/],
    "an array cut off in a game": [`[${E4},{"mo`, "e2e4\n", /^[^\n]*Game 2 .* is cut short.\n$/],
    "a null among the games": [
      `[${E4},null,${E4}]`,
      "e2e4\ne2e4\n",
      /^[^\n]*Game 2 .* must be an object.*\n$/,
    ],
    "a string among the games": [
      `[${E4},"x",${E4},null]`,
      "e2e4\ne2e4\n",
      /^(?:.*must be an object.*\n){2}$/,
    ],
    "a game after the array": [`[${E4}]\n${E4}\n`, "e2e4\ne2e4\n", /^$/],
    "a cut after an illegal game": [`[${E4},{"moves":[{"san":"e5"}]},`, "e2e4\n", /illegal.*\n.*cut short/],
    "a comment like JSON": ['{"score": 1-0 said the paper} 1. e4 *', "e2e4\n", /^$/],
    "a wrong date, which is not the cause": ['[Date "2020.13.45"]\n\n1. e4 ) e5 *', "", /^-:3:7: /],
    "an endless clock": [
      `[${E4},{"moves":[{"san":"e4","clock":1e308}]}]`,
      "e2e4\n",
      /clock must be a number/,
    ],
    "a syntax error": [
      '[Event "A"]\n\n1. e4 (1. d4 e5 *',
      "",
      /^-:3:7: Game 1 cannot be read. This variation/,
    ],
    "a tag with two values": [
      '[Annotator "A"]\n[Annotator "B"]\n\n1. e4 *',
      "",
      /^-:2:1: .* Annotator tag comes twice/,
    ],
  };
  for (const [name, [input, output, message]] of Object.entries(CASES))
    it(`keeps what is whole, and names the rest: ${name}`, async () => {
      const { stdout, stderr, status } = await run(input, "--to", "uci");
      assert.deepEqual([stdout, status], [output, stderr === "" ? 0 : 1]);
      assert.match(stderr, message);
    });
});
