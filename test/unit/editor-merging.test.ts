import assert from "node:assert/strict";
import { openChessFile } from "../../server/src/ide";
import { SLIPS } from "../support/damage";
import { from, game, split } from "../support/fixtures";
import { seeded } from "../support/games";
import { largeGame } from "../support/large-game";
import { finish, textAfter } from "../support/marked-file";
import { notesByPosition, readByChessops } from "../support/other-reader";
import { WHOLE } from "../support/workspace";

const open = (text) => openChessFile(text, { language: "pgn" });

/** The text of the file that changes, or the refusal. */
function merged(source, target, range = WHOLE) {
  const [{ edits, refusal }] = finish(
    open(source).merge(range, target === undefined ? undefined : open(target)),
  );
  return refusal ?? textAfter(target ?? source, edits);
}

describe("merging the selected games", () => {
  it("replaces them by one, and leaves the others and the line ends alone", () => {
    const crlf = (text) => text.replaceAll("\n", "\r\n");
    const [before, after] = [game("1. c4  *"), game("1.d4 *")];
    const text = crlf(before + game("1. e4 {Best} e5! *") + game("1. e4 c5 *") + after);
    const range = { start: { line: 12, character: 3 }, end: { line: 22, character: 0 } };
    assert.equal(
      merged(text, undefined, range),
      crlf(before + game("1. e4 {Best} 1... e5 $1 (1... c5) *") + after),
    );
  });

  it("keeps in a comment the tags that the games did not share", () => {
    const text = merged(
      game("1. e4 e5 1-0", { White: "Tal", WhiteElo: "2700" }) + game("1. e4 c5 0-1", { White: "Petrosian" }),
    );
    const { words } = readByChessops(text);
    for (const word of ["Tal", "2700", "1-0", "Petrosian", "0-1"])
      assert.ok(words.join(" ").includes(word), word);
  });

  it("keeps a result that only the tag has", () =>
    assert.match(
      merged(game("1. e4 *", { Result: "+/-" }) + game("1. d4 *")),
      /1\. e4 \{\+\/-\} \(1\. d4\) \*/,
    ));

  it("writes the letters that the file is set to", () => {
    const text = ["a5", "a6"]
      .map((move) => from("4k3/p7/8/8/8/8/8/4K2R w - - 0 1", `1. Tf1 ${move} *`))
      .join("");
    const file = open(text);
    file.configure({ pieceLetters: "French" });
    assert.match(textAfter(text, finish(file.merge(WHOLE))[0].edits), /1\. Tf1 a5 \(1\.\.\. a6\)/);
  });

  it("does not make one game of two lines", () =>
    assert.match(
      merged(game("1. e4 e5 2. Nf3 Nc6\n1. d4 d5 2. c4 Nf6 *") + game("1. c4 *")),
      /start again at 1/,
    ));

  it("is refused for one game, a broken one, or one with a line for another program", () => {
    assert.match(merged(game("1. e4 *")), /two or more/);
    assert.match(merged(game("1. e4 *") + game("1. e5 *")), /^Game 2 cannot be merged\. 1\. e5 is illegal/);
    assert.match(merged(game("1. e4 *") + game("1. d4\n%secret\n*")), /% line/);
  });

  for (const [slip, damage] of Object.entries(SLIPS))
    it(`refuses or loses no word with ${slip}`, () => {
      const random = seeded(slip.length);
      for (let count = 0; count < 15; count++) {
        const text = largeGame(80, 1) + damage(largeGame(80, 2), random);
        const result = merged(text);
        if (/^(?:Game \d+ cannot|Select two)/.test(result)) continue;
        const [before, after] = [readByChessops(text), readByChessops(result)];
        assert.deepEqual(
          before.words.filter((word) => !after.words.includes(word)),
          [],
          text,
        );
        assert.deepEqual(notesByPosition(largeGame(80, 1)).length <= notesByPosition(result).length, true);
      }
    });
});

describe("merging a game into another file", () => {
  const [french, caro, model] = [
    game("1. e4 e6 2. d4 *", { Round: "1" }),
    game("1. e4 c6 *", { Round: "2" }),
    game("1. e4 c6 2. c4 d5 1-0"),
  ];

  it("adds its lines to the unfinished game that follows it furthest", () => {
    const games = split(merged(game("1. e4 c6 2. c4 {Rare} *", { Round: "2" }), french + caro + model));
    assert.deepEqual(games, [french, game("1. e4 c6 2. c4 {Rare} *", { Round: "2" }), model]);
  });

  it("appends it where none fits, and starts an empty file", () => {
    for (const source of [game("1. d4 *"), from("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "1. Ra2 *")])
      assert.equal(merged(source, french + caro), `${french}${caro}${source.trimEnd()}\n`);
    assert.equal(merged(french, ""), `${french.trimEnd()}\n`);
  });

  it("says so if there is nothing new, or the other game is broken", () => {
    assert.match(merged(french, french + caro), /has all of this already/);
    assert.match(merged(french, game("1. e4 e6 2. d5 *")), /^In the other file: Game 1 cannot be merged/);
  });
});
