import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as library from "../../server/src";
import { writeSan } from "../../server/src/chess/notation/san";
import { VARIANTS } from "../../server/src/chess/variants/registry";
import { runs, SEED } from "../support/arbitraries";
import { arbiter, findingsOf } from "../support/command";
import { SLIPS } from "../support/damage";
import { randomGame, seeded } from "../support/games";
import { readByChessops } from "../support/other-reader";
import { played } from "../support/tournament";

const { check, checkFen, fix, format, readGames, renderBoard, walk, writeGame } = library;
const MISTAKES = readFileSync("examples/mistakes.pgn", "utf8");

describe("the library", () => {
  it("exports the promised functions, and no more", () => {
    assert.deepEqual(
      Object.keys(library).sort(),
      "applyEdits check checkFen fix format legalMoves playMove readGames readPosition renderBoard streamGames walk where writeGame".split(
        " ",
      ),
    );
  });

  it("finds what the command finds", async () => {
    const twice = played(
      "Berg",
      "Holt",
      {},
      "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 1-0",
    ).repeat(2);
    for (const input of [`\ufeff${MISTAKES}`, twice, readFileSync("examples/positions.fen", "utf8")]) {
      const findings = check(input, { hints: true, suggest: true });
      assert.notEqual(findings.length, 0);
      for (const finding of findings) delete finding.fix;
      assert.deepEqual(findings, await findingsOf(["--hints", "--suggest", "-"], { input }));
    }
  });

  it("fixes and formats as the command does, with the mark and the line ends of the text", async () => {
    const input = `\ufeff${MISTAKES.replaceAll("\n", "\r\n")}`;
    assert.equal(fix(input), (await arbiter(["check", "--fix", "-"], { input })).stdout);
    assert.equal(
      format(input, { formatStyle: "indented" }),
      (await arbiter(["format", "--style", "indented", "-"], { input })).stdout,
    );
  });

  it("names a wrong option or argument", () => {
    assert.throws(() => check("", { variant: "Atomik" }), /"variant" must be/);
    assert.throws(() => check("", { rule: {} }), /Did you mean "rules"/);
    assert.throws(() => check("", { type: "cbh" }), /"type" must be/);
    assert.throws(() => format("", { format: "text" }), /"format" is no option here/);
    assert.throws(() => check("", { hints: "no" }), /"hints" must be true or false/);
    assert.throws(() => check("", { encoding: "utf8" }), TypeError);
    assert.throws(() => readGames("", { type: "markdown" }), TypeError);
    assert.throws(() => fix(Buffer.from("1. e4")), /must be a string/);
    assert.throws(() => writeGame({ moves: [{ san: "Ke2" }] }), /1\. Ke2 is illegal/);
    assert.throws(() => renderBoard("hello"), /cannot be drawn/);
    assert.throws(() => renderBoard("8/8/8/8/8/8/8/8", { size: '"><script>' }), /"size" must be/);
  });

  it("carries a game that cannot be read through unchanged", async () => {
    const text = '[Event "A"]\n\n1. e4 e5 2. Ke3 {?} *\n\n[Event "B"]\n\n1. d4 *\n\n';
    const games = readGames(text);
    assert.deepEqual(
      games.map(({ tags, error }) => [tags.Event, error?.slice(0, 17)]),
      [
        ["A", "2. Ke3 is illegal"],
        ["B", undefined],
      ],
    );
    assert.equal(games.map(writeGame).join(""), text);
    assert.deepEqual(Object.keys(games[0]), ["tags", "error", "text", "beforeError"]);
    assert.throws(() => [...walk(games[0])], /Ke3 is illegal/);
    const { stdout, stderr, status } = await arbiter(["convert", "--to", "pgn", "-"], {
      input: JSON.stringify(games),
    });
    assert.deepEqual([stdout, status], [text, 1]);
    assert.match(stderr, /Game 1 cannot be read. 2. Ke3 is illegal/);
  });

  it("opens the first released JSON whole", async () => {
    const input = readFileSync("test/unit/released-games.json", "utf8");
    const games = JSON.parse(input);
    const text = games.map(writeGame).join("");
    assert.deepEqual(readGames(text).slice(0, 2), games.slice(0, 2));
    assert.ok(text.endsWith("1. e4 e5 2. Ke3 Nc6 {The rest} 0-1\n\n"));
    assert.equal((await arbiter(["convert", "--to", "pgn", "-"], { input })).stdout, text);
    assert.deepEqual(games.filter(library.where("is:faulty")), [games[2]]);
  });

  it("gives what comes before a game's error, as a game without a result", () => {
    const before = (moves) => {
      const [game] = readGames(`[Result "1-0"]\n[PlyCount "9"]\n\n${moves} 1-0`);
      assert.deepEqual([typeof game.error, game.moves, game.result], ["string", undefined, undefined]);
      const part = writeGame({ ...game.beforeError, isPartial: false });
      return part.replace('[Result "*"]\n\n', "").trim();
    };
    assert.equal(
      before("1. e4 {a} (1. d4) e5 $1 {b} 2. Ke3 {c} (2. Ke2) Nc6"),
      "1. e4 {a} (1. d4) 1... e5 $1 {b} *",
    );
    assert.equal(before("1. e4 (1. d4 d5 (1... f5 2. Ke3)) e5"), "1. e4 (1. d4 d5 (1... f5)) *");
    assert.equal(before("1. e4 ({Worse is} 1. d5) e5"), "1. e4 *");
    assert.equal(before("1. e4 ; a\nKe6"), "1. e4 {a} *");
    assert.equal(before("1. e4 e5, 2. Nf3"), "1. e4 e5 *");
    assert.equal(before("1. e5"), "*");
    assert.equal(before("1. Sf3 d5 2. d4 Lf5 3. Sd2"), "1. Nf3 d5 2. d4 Bf5 *");
    assert.equal(before("1. e4 e5 2. Nf3 {open Nc6"), "1. e4 e5 2. Nf3 *");
    assert.equal(readGames('[FEN "8/8"]\n\n1. e4 *')[0].beforeError, undefined);
  });

  it("does not write the part before an error as if it were the game", async () => {
    const [{ beforeError }] = readGames("1. e4 e5 2. Ke3 Nc6 {A note} 1-0");
    assert.throws(() => writeGame(beforeError), /only the part of a game before its error/);
    const input = JSON.stringify([beforeError]);
    const { stdout, stderr, status } = await arbiter(["convert", "--to", "pgn", "-"], { input });
    assert.deepEqual([stdout, status], ["", 1]);
    assert.match(stderr, /only the part of a game before its error/);
  });

  it("gives only true moves before an error, and loses no text on the way back", async () => {
    const sound =
      '[Event "A"]\n[Result "1-0"]\n\n1. e4 {a} e5 (1... c5 {b} 2. Nf3 (2. c3 d5) d6) 2. Nf3 Nc6 3. Bb5 1-0\n';
    const fensOf = (game) => [...walk(game)].map(({ move }) => move.fen);
    const [whole] = readGames(sound);
    const random = seeded(SEED);
    const words = [...sound.matchAll(/\b[NB]?[a-h][1-8]\b/g)];
    const games = words.map(({ index, 0: word }, count) => {
      const text = `${sound.slice(0, index)}Qa6${sound.slice(index + word.length)}`;
      const [game] = readGames(text);
      assert.deepEqual(fensOf(game.beforeError), fensOf(whole).slice(0, count));
      assert.deepEqual(readByChessops(writeGame(game)), readByChessops(text));
      return game;
    });
    const { stdout } = await arbiter(["convert", "--to", "pgn", "-"], { input: JSON.stringify(games) });
    assert.equal(stdout, games.map(({ text }) => `${text}\n`).join(""));
    for (const slip of Object.values(SLIPS))
      for (let run = 0; run < runs(20); run++)
        for (const { beforeError } of readGames(slip(sound, random)).slice(0, 1)) {
          const fens = beforeError ? fensOf(beforeError) : [];
          assert.deepEqual(fens, fensOf(whole).slice(0, fens.length));
          assert.equal(beforeError?.result ?? "*", "*");
        }
  });

  it("draws arrows and circles, and takes no text of a caller's into the picture", () => {
    const { fen } = library.readPosition();
    const svg = renderBoard(fen, {
      arrows: [
        { from: "e2", to: "e4" },
        { from: "g1", to: "f3", color: "blue" },
      ],
      circles: [{ square: "d5", color: "red" }],
    });
    assert.deepEqual(
      [...svg.matchAll(/class="(arrow|circle)".*?"(#\w{6})"/g)].map(([, kind, ink]) => `${kind} ${ink}`),
      ["circle #c62828", "arrow #15781b", "arrow #0b4fb3"],
    );
    const markup = '"><script>';
    for (const options of [
      { arrows: [{ from: "e2", to: markup }] },
      { arrows: [{ from: "e2", to: "e4", color: markup }] },
      { circles: [{ square: "e9" }] },
      { circles: ["e4"] },
      { circles: [{ square: "e4" }], format: "text" },
    ])
      assert.throws(() => renderBoard(fen, options), TypeError);
    assert.doesNotMatch(
      renderBoard(`${fen} ${markup}`, { arrows: [{ from: "e2", to: "e4", label: markup }] }),
      /script/,
    );
  });

  it("keeps an unreadable game without a result apart from the next", () => {
    const games = ['[Event "A"]\n\n1. e4 e5 2. Ke3\n', "{Intro} 1. d4 *"].flatMap((text) => readGames(text));
    assert.equal(readGames(games.map(writeGame).join("")).length, 2);
    const again = (text) => readGames(text).map(writeGame).join("");
    const closed = again('[Result "1-0"]\n\n1. e4 e5 2. Ke3 {open\n');
    assert.equal(closed, '[Result "1-0"]\n\n1. e4 e5 2. Ke3 {open}\n1-0\n\n');
    assert.equal(again(closed), closed);
  });

  it("writes back odd notes of a game without tags", () => {
    const [back] = readGames(writeGame(readGames("{a} $14 1. e4 $300 e5 *")[0]));
    assert.deepEqual([back.nags, back.comments], [[14], ["a"]]);
    assert.deepEqual([back.moves[0].nags, back.moves[0].comments], [[], ["$300"]]);
  });

  it("takes no player's score for an engine's", async () => {
    const [{ moves }] = readGames("1. e4 {2.5/3 so far} e5 {0.25/12} 2. d4 {0.5/12 3s} *");
    assert.deepEqual(
      moves.map(({ score }) => score !== undefined),
      [false, true, true],
    );
    assert.match(
      (await arbiter(["convert", "--to", "html", "-"], { input: "1. e4 {2.5/3 so far} *" })).stdout,
      /2\.5\/3 so far/,
    );
  });

  it("walks in the order of the text", () => {
    const [game] = readGames("1. e4 (1. d4 d5 (1... f5)) (1. c4) 1... e5 *");
    const steps = [...walk(game)];
    assert.deepEqual(
      steps.map(
        ({ move, ply, depth, startsVariation }) => `${move.san} ${ply} ${depth}${startsVariation ? "(" : ""}`,
      ),
      ["e4 1 0", "d4 1 1(", "d5 2 1", "f5 2 2(", "c4 1 1(", "e5 2 0"],
    );
    assert.deepEqual([steps[3].before, steps[4].before], [steps[1].move.fen, game.fen]);
  });

  for (const variant of VARIANTS)
    it(`writes back a random game of ${variant.name}, from SAN or from UCI`, () => {
      const steps = [...randomGame(3, variant, 80)].flatMap(({ position, move }) =>
        move ? writeSan(position, move) : [],
      );
      const [game] = readGames(`1. ${steps.join(" ")} *`, { variant: variant.name });
      assert.deepEqual([game.error, game.moves.length], [undefined, steps.length]);
      for (const moves of [game.moves, game.moves.map(({ uci }) => ({ uci }))])
        assert.deepEqual(readGames(writeGame({ ...game, moves }))[0].moves, game.moves);
      assert.equal(checkFen(game.moves.at(-1).fen, { variant: variant.name }).verdict, "Legal position");
    });
});
