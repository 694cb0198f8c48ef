import assert from "node:assert/strict";
import { analyzeGame } from "../../server/src/game/game";
import { ExtendedGame, TreeMerger } from "../../server/src/tree/merge";
import { gameTreeOf } from "../../server/src/tree/tree";
import { writeGame } from "../../server/src/tree/write-game";
import { runs, SEED } from "../support/arbitraries";
import { seeded } from "../support/games";
import { notesLost } from "../support/placed-notes";

/** By ply, three moves that are legal after any of the others. So few make games meet and part all the time. */
const MOVES = ["e4 d4 c4", "a6 b6 h6", "Nf3 Nc3 g3", "Nf6 Nc6 g6"].map((moves) => moves.split(" "));
const COMMENTS = ["{Worse is}", "{or}", "{Good.}", "{Bad.}", "{[%eval 0.3]}", "{Sharp. [%eval -1]}"];

/** `unplayed` are the moves that may start it. With `repeats`, a variation may start as an alternative does. */
function randomLine(random, repeats, firstPly = 0, depth = 0, unplayed = [...MOVES[0]]) {
  const maybe = (items, odds) => (random(odds) === 0 ? items[random(items.length)] : "");
  const words = [maybe(COMMENTS, 3)];
  for (let ply = firstPly; ply < MOVES.length && (ply === firstPly || random(5) > 0); ply++) {
    const moves = ply === firstPly ? unplayed : [...MOVES[ply]];
    const index = random(moves.length);
    words.push(`${1 + (ply >> 1)}${ply % 2 ? "..." : "."}`, moves[index]);
    if (!repeats) moves.splice(index, 1);
    words.push(maybe(["$1", "$2", "$14"], 5), maybe(COMMENTS, 3));
    while (depth < 2 && moves.length > 0 && random(4) === 0)
      words.push(`(${randomLine(random, repeats, ply, depth + 1, moves)})`, maybe(COMMENTS, 3));
  }
  return words.join(" ");
}

const treeOf = (text) => gameTreeOf(analyzeGame(text, {}));

function merged(texts) {
  const merger = new TreeMerger();
  for (const text of texts) merger.add(treeOf(text));
  return writeGame(merger.finish()[0]);
}

function extended(target, source) {
  const game = new ExtendedGame(treeOf(target));
  game.add(treeOf(source));
  return writeGame(game.tree);
}

describe("merging random games with notes in every place", () => {
  const eachTrio =
    (test, repeats = false) =>
    () => {
      const random = seeded(SEED);
      for (let run = 0; run < runs(300); run++)
        test([0, 1, 2].map(() => `[Event "?"]\n\n${randomLine(random, repeats)} *`));
    };
  const story = (texts, result) => `\n${texts.join("\n")}\ngave\n${result}`;

  it(
    "leaves each note beside its move, on its side",
    eachTrio((texts) => {
      for (const result of [merged(texts), texts.reduce(extended)])
        assert.deepEqual(notesLost(texts, [result]), [], story(texts, result));
    }, true),
  );
  it(
    "changes nothing when the output is merged again",
    eachTrio((texts) => assert.equal(merged([merged(texts)]), merged(texts), story(texts, merged(texts)))),
  );
  it(
    "adds nothing when a game is merged into another a second time",
    eachTrio(([target, source]) => {
      const once = extended(target, source);
      assert.equal(extended(once, source), once, story([target, source], once));
    }),
  );
});
