import assert from "node:assert/strict";
import { openChessFile } from "../../server/src/ide";
import { finished } from "../../server/src/text/task";
import { runs } from "../support/arbitraries";
import { SLIPS } from "../support/damage";
import { from, game, split } from "../support/fixtures";
import { seeded } from "../support/games";
import { largeGame } from "../support/large-game";
import { textAfter } from "../support/marked-file";
import { notesByPosition, readByChessops } from "../support/other-reader";
import { WHOLE } from "../support/workspace";

const open = (text) => openChessFile(text, { language: "pgn" });

/** The text of the file that changes, or the refusal. */
function merged(source, target, range = WHOLE, picked = undefined) {
  const { games } = open(source);
  const { edits, refusal, choices } = finished(
    target === undefined ? games.merge(range) : games.mergeInto(range, open(target).model, picked),
  );
  return refusal ?? choices ?? textAfter(target ?? source, edits);
}

/** A cursor in each of these games, which have ten lines each. */
const cursorsIn = (...games) =>
  games.map((index) => ({ line: 10 * index + 1, character: 2 })).map((start) => ({ start, end: start }));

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

  it("takes every selection, and leaves the games between them", () => {
    const [e4, d4, c4, b3] = ["e4", "d4", "c4", "b3"].map((move) => game(`1. ${move} *`));
    assert.equal(merged(e4 + d4 + c4 + b3, undefined, cursorsIn(2, 0)), game("1. e4 (1. c4) *") + d4 + b3);
  });

  it("does not let the games around a selection run together", () => {
    const text = `${game("1. e4 *")}[Event "Tags alone"]\n\n${game("1. c4 *")}1. d4 d5 *\n`;
    const ranges = [1, 14].map((line) => ({ start: { line, character: 1 }, end: { line, character: 1 } }));
    assert.match(merged(text, undefined, ranges), /would run into the next game/);
  });

  it("says which glyphs disagree", () => {
    const { notice } = finished(open(game("1. d4! *") + game("1. d4? *")).games.merge(WHOLE));
    assert.match(notice, /^1\. d4 has "good move \(\$1\)" and also "mistake \(\$2\)"/);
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
    assert.match(textAfter(text, finished(file.games.merge(WHOLE)).edits), /1\. Tf1 a5 \(1\.\.\. a6\)/);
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
      for (let count = 0; count < runs(15); count++) {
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
  const chapter = (movetext, Event) => game(movetext, { Event, White: "?", Black: "?" });
  const [french, caro] = [
    chapter("1. e4 e6 2. d4 (2. d3) *", "French"),
    chapter("1. e4 c6 (1... d5) *", "Caro"),
  ];
  const model = game("1. e4 c6 2. c4 d5 1-0");
  const START = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7";
  const adjourned = game(`${START} *`, { White: "Berg", Black: "Holt" });
  const other = game(`${START} 6. Re1 1-0`, { White: "Lund", Black: "Dahl" });

  it("adds its lines to the tree that follows it furthest", () => {
    const games = split(merged(chapter("1. e4 c6 2. c4 {Rare} *", "Caro"), french + caro + model));
    assert.deepEqual(games, [french, chapter("1. e4 c6 (1... d5) 2. c4 {Rare} *", "Caro"), model]);
  });

  it("asks before it extends an unfinished game that is not plainly a tree", () => {
    assert.deepEqual(merged(other, french + adjourned), [
      { game: 1, title: "Berg – Holt", detail: "Game 2, unfinished, with 10 half-moves in common" },
      { game: 0, title: "French", detail: "Game 1, unfinished, with 1 half-move in common" },
    ]);
    assert.equal(merged(other, adjourned, WHOLE, "end"), `${adjourned}${other.trimEnd()}\n`);
    assert.match(merged(other, adjourned, WHOLE, 0), /"Berg"[^]*Be7 6\. Re1\s\{Lund - Dahl, 1-0\} \*/);
  });

  it("asks before it puts another opening into a chapter", () =>
    assert.deepEqual(
      merged(game("1. e4 c5 1-0"), french + model).map(({ title }) => title),
      ["French"],
    ));

  it("sends to the picked game only those that it asked about", () => {
    const queens = chapter("1. d4 d5 (1... f5) *", "Queen's pawn");
    const games = split(
      merged(other + game("1. d4 e6 1-0") + game("1. c4 1-0"), adjourned + queens, WHOLE, 0),
    );
    assert.deepEqual(
      games.map((text) => ["Re1", "e6", "c4"].filter((move) => text.includes(move))),
      [["Re1"], ["e6"], ["c4"]],
    );
  });

  it("names the tags that a tree cannot take, and carries a title to a copy", () => {
    const rated = game("1. e4 e6 2. c4 1-0", { WhiteElo: "2100" });
    assert.match(
      finished(open(rated).games.mergeInto(WHOLE, open(french).model)).notice,
      /no place for the WhiteElo tag/,
    );
    const once = merged(`{A fine game}\n${other}`, other);
    assert.equal(once, `;A fine game\n\n${other}`);
    assert.match(merged(`{A fine game}\n${other}`, once), /already/);
  });

  it("finishes an adjourned game with its own moves, and keeps its notes", () => {
    const finished = game(`${START} 6. Re1 1-0`, { White: "Berg", Black: "Holt" });
    const text = merged(finished, adjourned.replace("Be7", "Be7 {Sealed}") + model);
    assert.equal(text, finished.replace("Be7", "Be7 {Sealed}") + model);
  });

  it("appends it where none fits, and starts an empty file", () => {
    for (const source of [game("1. d4 *"), from("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "1. Ra2 *")])
      assert.equal(merged(source, french + caro), `${french}${caro}${source.trimEnd()}\n`);
    assert.equal(merged(french, ""), `${french.trimEnd()}\n`);
  });

  it("appends no game twice, long or short", () => {
    for (const source of [other, model]) {
      const once = merged(source + source, game("1. d4 1-0"));
      assert.equal(once, `${game("1. d4 1-0")}${source.trimEnd()}\n`);
      assert.match(merged(source, once), /has all of this already/);
      assert.equal(split(merged(source.replace("e4", "e4 {New}"), once)).length, 2);
    }
  });

  it("tells puzzles with the same tags apart", () => {
    const [one, two] = ["R3K3", "4K2R"].map((rank) => from(`4k3/8/8/8/8/8/8/${rank} w - - 0 1`, "1-0"));
    assert.equal(split(merged(one, two)).length, 2);
  });

  it("takes every selection", () => {
    const games = ["e4", "d4", "c4"].map((move) => game(`1. ${move} 1-0`));
    assert.equal(merged(games.join(""), "", cursorsIn(2, 0)), `${games[0]}${games[2].trimEnd()}\n`);
  });

  it("says so if there is nothing new, or the other game is broken", () => {
    assert.match(merged(french, french + caro), /has all of this already/);
    assert.match(merged(chapter("1. e4 e6 *", "French"), french.replace("d4 (", "d4  (")), /already/);
    assert.match(
      merged(french, chapter("1. e4 e6 (1... c6) 2. d5 *", "X")),
      /^In the other file: Game 1 cannot be merged/,
    );
  });
});
