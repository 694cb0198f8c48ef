import assert from "node:assert/strict";
import { writeClock } from "../../client/src/ui/preview/clock-text";
import { analyzeGame } from "../../server/src/game/game";
import { clocksAt } from "../../server/src/ide/preview/clocks";
import { treeOf } from "../../server/src/ide/preview/tree";
import { tagNamed } from "../../server/src/pgn/syntax";
import { corpusGames, describeCorpus } from "../support/corpus";
import { from } from "../support/fixtures";

const SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"];

/** A game with one of these comments after each ply. */
const commented = (comments: string[]): string =>
  `${comments.map((comment, ply) => `${ply % 2 ? "" : `${ply / 2 + 1}. `}${SHUFFLE[ply % 4]} {${comment}}`).join(" ")} *`;

const viewOf = (text: string) => treeOf(analyzeGame(text, {}));
const scoresOf = (text: string) =>
  viewOf(text).tree.flatMap((item) => (item.kind === "move" ? [item.evaluation] : []));
const proseIn = (text: string) =>
  viewOf(text).tree.flatMap((item) => (item.kind === "comment" ? item.text : []));

function clocksAfterEach(text: string): (number | null)[][] {
  const game = analyzeGame(text, {});
  return game.syntax.moves.map((node) => clocksAt(game, node));
}

describe("a score with its depth after a slash", () => {
  it("is in pawns, from White's side", () => {
    const operands = ["0.16/16", "-0.5/20", "+1.25 / 18", "0,16/16", "#3/30", "0.30/12/25"];
    const text = commented(operands.map((operand) => `[%eval ${operand}]`));
    assert.deepEqual(scoresOf(text), ["+0.16", "−0.50", "+1.25", "+0.16", "#3", "+0.30"]);
  });
  it("is read without the command too", () => assert.deepEqual(scoresOf(commented(["0.16/16"])), ["+0.16"]));
});

describe("the side of a game's scores", () => {
  const swinging = [100, -110, 120, -130, 140, -150];
  const steady = swinging.map(Math.abs);
  const rising = ["+1.00", "+1.10", "+1.20", "+1.30", "+1.40", "+1.50"];
  for (const [name, write] of Object.entries<(centipawns: number) => string>({
    ChessBase: (centipawns) => `[%eval ${centipawns},18]`,
    ChessGUI: (centipawns) => `(e4) [%eval ${centipawns},18]`,
    cutechess: (centipawns) => `${(centipawns / 100).toFixed(2)}/18 1.5s`,
    "TCEC's ev": (centipawns) => `ev=${(centipawns / 100).toFixed(2)}, d=18,`,
  })) {
    it(`is read from the scores themselves in the form of ${name}`, () => {
      assert.deepEqual(scoresOf(commented(swinging.map(write))), rising);
      assert.deepEqual(scoresOf(commented(steady.map(write))), rising);
    });
    it(`is read from the ups and downs of a level game in the form of ${name}`, () => {
      // Each engine thinks itself a little better off than the other does.
      const level = Array.from(
        { length: 60 },
        (_, ply) => Math.round(15 * Math.sin(ply / 7)) + (ply % 2 ? -20 : 20),
      );
      const shown = scoresOf(commented(level.map((score) => `[%eval ${(score / 100).toFixed(2)}]`)));
      assert.deepEqual(scoresOf(commented(level.map(write))), shown);
      assert.deepEqual(
        scoresOf(commented(level.map((score, ply) => write(ply % 2 ? -score : score)))),
        shown,
      );
    });
  }

  it("is the writer's usual one where the scores show nothing", () => {
    assert.equal(scoresOf(commented(Array(60).fill("+0.10/18 1s"))).at(-1), "−0.10");
    assert.deepEqual(scoresOf(commented(["[%eval 20,9]", "[%eval 10,9]"])), ["+0.20", "+0.10"]);
    assert.deepEqual(scoresOf(commented(["[%eval 20,9]", "(e4) [%eval 10,9]"])), ["+0.20", "−0.10"]);
  });

  it("is not turned by a few blunders in a row", () => {
    const text = commented([-300, 300, -300, 300].map((score) => `[%eval ${score},20]`));
    assert.deepEqual(scoresOf(text), ["−3.00", "+3.00", "−3.00", "+3.00"]);
  });

  it("is always White's for lichess", () => {
    const text = commented(swinging.map((score) => `[%eval ${(score / 100).toFixed(2)}]`));
    assert.deepEqual(scoresOf(text), ["+1.00", "−1.10", "+1.20", "−1.30", "+1.40", "−1.50"]);
  });

  it("holds in variations, and when Black moves first", () => {
    const text = from(
      "4k3/8/8/8/8/8/8/R3K3 b - - 0 1",
      "1... Kd7 {(Ke7) [%eval -#9,20]} (1... Ke7 {[%eval -900,9]}) 2. Ra6 {[%eval #8,20]} *",
    );
    assert.deepEqual(scoresOf(text), ["#9", "+9.00", "#8"]);
  });
});

describe("a mate score", () => {
  for (const [comment, shown] of [
    ["d=9, wv=M7,", "#4"],
    ["d=9, wv=-M8,", "#−4"],
    ["ev=#7, d=9,", "#7"],
    ["+M3/5 0.050s", "#2"],
    ["[%eval 32764,30]", "#3"],
    ["[%eval -32766,1]", "#−1"],
    ["[%eval 327.64,30]", "#3"],
    ["[%eval -M2]", "#−2"],
    ["[%eval 23400,28]", "+234.0"],
  ])
    it(`shows ${comment} as ${shown}`, () => assert.deepEqual(scoresOf(commented([comment])), [shown]));

  it("is for the mover once the mate is on the board, though ChessBase writes it negative", () => {
    const { graph } = viewOf("{[%evp 4,5,29999,-30000]} 1. e4 f6 2. d4 g5 3. Qh5# 1-0");
    assert.deepEqual(
      graph.map(({ label, advantage }) => [label, advantage]),
      [
        ["2... g5  #1", 1],
        ["3. Qh5#", 1],
      ],
    );
  });
});

describe("ChessBase's profile", () => {
  it("scores the main line from the start position on, across line breaks", () => {
    const text = "{[%evp 0,4,19,31,\n32767,-\n13,-29997]} 1. e4 (1. d4) e5 2. f4 d5 3. a3 *";
    assert.deepEqual(scoresOf(text), ["+0.31", undefined, undefined, "−0.13", "#−2", undefined]);
    assert.equal(viewOf(text).graph.length, 3);
  });

  it("gives way to a move's own score", () =>
    assert.deepEqual(scoresOf("{[%evp 0,2,1,2,3]} 1. e4 {[%eval 50,20]} e5 *"), ["+0.50", "+0.03"]));

  it("is passed over if it cannot be read", () =>
    assert.deepEqual(scoresOf("{[%evp 0,1,soon,3]} 1. e4 *"), [undefined]));
});

describe("an engine's comment", () => {
  for (const [comment, prose] of [
    ["(Rb8) [%eval -77,23] [%emt 00:02:50]", ""],
    ["(e7e8R) [%eval #2,9] A slip", "A slip"],
    ["[%eval 25,18] [%emt 0:00:05] (O-O)", ""],
    ['+4.57/15 0.057s, tl=0.611s, n=42103, pv="e2e4 e7e5", White wins', "White wins"],
    ["+0.95/12 0.025s tl=0.995s n=6261", ""],
    ["+1.16/8, 0.004s", ""],
    ["+3.10/20 5s, 3 pawns up", "3 pawns up"],
    ["book, mb=+0+0+0+0+0,", ""],
    ["d=9, tl=500, wv=M1, White mates", "White mates"],
    ["(Nf3)", "(Nf3)"],
    ["[%eval 0.3] (Nf3) is safer", "(Nf3) is safer"],
    ["(forced) [%eval 0.3]", "(forced)"],
  ])
    it(`leaves "${prose}" of ${comment}`, () => assert.equal(proseIn(commented([comment])).join(), prose));

  it("gives no score to a move that had no search", () => {
    const text = commented(["[%eval 0,1]", "d=1, wv=0.00,", "[%eval 0,19]", "d=19, wv=0.00,"]);
    assert.deepEqual(scoresOf(text), [undefined, undefined, "0.00", "0.00"]);
  });

  it("leaves a variation of one move a variation", () => {
    const { tree } = viewOf("1. e4 (1. d4) {(d4) [%eval 20,9]} e5 *");
    assert.deepEqual(
      tree.map(({ kind }) => kind),
      ["move", "open", "move", "close", "move"],
    );
  });
});

describe("a clock", () => {
  for (const [comment, seconds, shown] of [
    ["d=28, tl=1552242, wv=1.36,", 1552.242, "25:52"],
    ["ev=0.41, tl=01:54:31,", 6871, "1:54:31"],
    ["+0.68/20 5.9s, tl=8.766s", 8.766, "0:08.7"],
    ["d=28, tl=-1500, wv=1.36,", -1.5, "−0:01.5"],
    ["[%clk -0:00:05]", -5, "−0:05"],
    ["[%clk -1:01:30]", -3690, "−1:01:30"],
    ["[%clk 0:03:\n05]", 185, "3:05"],
  ] as const) {
    it(`shows ${JSON.stringify(comment)} as ${shown}`, () => {
      assert.deepEqual(clocksAfterEach(commented([comment])), [[seconds, null]]);
      assert.equal(writeClock(seconds), shown);
    });
  }

  it("follows the line that leads to a move, whoever moves first", () => {
    const text = from(
      "4k3/8/8/8/8/8/8/R3K3 b - - 0 1",
      "1... Kd7 {[%clk 50]} 2. Ra6 {[%clk 40]} Ke7 {[%clk 30]} (2... Kc7 3. Rh6 {[%clk 20]}) 3. Rb6 *",
    );
    assert.deepEqual(clocksAfterEach(text), [
      [40, 50],
      [40, 50],
      [40, 30],
      [40, 50],
      [20, 50],
      [40, 30],
    ]);
  });

  it("is found at every move of a very long game that has only two", () => {
    const clocks = clocksAfterEach(
      commented(["[%clk 9]", "[%clk 8]", ...Array<string>(15_000).fill("slow")]),
    );
    assert.deepEqual(clocks.at(-1), [9, 8]);
  });
});

describeCorpus("the scores of real engine games", () => {
  for (const name of [
    "clean/engine-chessgui.pgn",
    "clean/engine-tcec.pgn",
    "variants/chess960-double-tcec.pgn",
  ]) {
    it(`end on the winner's side for both engines, and leave no comments between the moves of ${name}`, () => {
      let decisive = 0;
      for (const game of corpusGames(name)) {
        const { text } = game.syntax;
        const { tree, graph } = treeOf(game);
        const kinds = tree.map(({ kind }) => kind);
        assert.ok(!kinds.slice(kinds.indexOf("move"), kinds.lastIndexOf("move")).includes("comment"), text);
        const winner = { "1-0": 1, "0-1": -1 }[tagNamed(game.syntax, "Result")?.value ?? ""];
        const last = graph.slice(-2).map(({ advantage }) => advantage);
        // A loss on time can come in any position.
        if (!winner || last.length < 2 || last.some((advantage) => Math.abs(advantage) < 0.5)) continue;
        assert.deepEqual(last.map(Math.sign), [winner, winner], text);
        decisive++;
      }
      assert.ok(decisive > 0);
    });
  }
});
