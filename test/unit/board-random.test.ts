// Random gestures on the board, held against a tree that chessops keeps and reads back from the text.
import { ChildNode, defaultGame, makePgn } from "chessops/pgn";
import assert from "node:assert/strict";
import { runs, SEED } from "../support/arbitraries";
import { openBoard } from "../support/board";
import { SLIPS } from "../support/damage";
import { game } from "../support/fixtures";
import { seeded } from "../support/games";
import { largeGame } from "../support/large-game";
import { lost, notesByPosition, readByChessops } from "../support/other-reader";

const REMARKS = [
  "Best",
  "A long remark [see Smith] on 100 %of the plans, of which there are a great many in this line",
  "",
];

describe("random editing on the board", () => {
  for (let seed = SEED; seed < SEED + 12; seed++)
    it(`gives the tree that was meant, seed ${seed}`, () => {
      const random = seeded(seed);
      const board = openBoard(seed % 2 ? "" : game("*").replaceAll("\n", "\r\n"));
      const model = defaultGame();
      const path = [model.moves];
      for (let count = 0; count < runs(150); count++) {
        const [node, parent] = [path.at(-1), path.at(-2)];
        const { moves, steps } = board.view();
        const choice = parent ? random(20) : 0;
        if (choice < 11 && moves.length > 0) {
          const { san } = moves[random(Math.min(6, moves.length))];
          assert.ok(board.act({ type: "enter", text: `${san} ` }));
          if (!node.children.some(({ data }) => data.san === san)) node.children.push(new ChildNode({ san }));
          path.push(node.children.find(({ data }) => data.san === san));
        } else if (choice < 14) {
          board.at = steps.previous;
          path.pop();
        } else if (choice < 16) {
          const text = REMARKS[random(REMARKS.length)];
          assert.ok(board.act({ type: "comment", text }));
          node.data.comments = text ? [text] : [];
        } else if (choice < 18) {
          const nag = 1 + random(3);
          assert.ok(board.act({ type: "glyph", nag }));
          node.data.nags = node.data.nags?.includes(nag) ? [] : [nag];
        } else if (choice < 19) board.act({ type: "promote" });
        else {
          assert.ok(board.act({ type: "delete" }));
          parent.children.splice(parent.children.indexOf(path.pop()), 1);
        }
        assert.deepEqual(notesByPosition(board.text), notesByPosition(makePgn(model)), board.text);
      }
      assert.deepEqual(
        board.text.split(/\r?\n/).filter((line) => line.length > 79),
        [],
      );
      assert.equal(/(?<!\r)\n/.test(board.text), seed % 2 === 1);
    });

  for (const [slip, damage] of Object.entries(SLIPS))
    it(`loses nothing of a game with ${slip}`, () => {
      const random = seeded(SEED + slip.length);
      const sound = largeGame(150);
      for (let count = 0; count < runs(25); count++) {
        const board = openBoard(damage(sound, random));
        board.act({ type: "goToMove", id: random(150) });
        const before = readByChessops(board.text);
        const { moves, tools } = board.view();
        if (moves.length > 0) board.act({ type: "play", san: moves[random(moves.length)].san });
        if (tools?.comment !== undefined) board.act({ type: "enter", text: `{${REMARKS[1]}}` });
        const [reply] = board.view().moves;
        // The same move again is a variation that can always be played.
        if (reply) board.type(`${reply.san} ({Or} ${reply.san}) {Back}`);
        for (const action of [{ type: "glyph", nag: 146 }, { type: "promote" }, { type: "newGame" }])
          board.act(action);
        const after = readByChessops(board.text);
        for (const part of ["moves", "words", "tags"])
          assert.deepEqual(lost(before[part].map(String), after[part].map(String)), [], board.text);
      }
    });
});

describe("deleting on the board", () => {
  it("never touches a neighbour, whether or not the games have tags and results", () => {
    const random = seeded(SEED);
    const pick = (...options) => options[random(options.length)];
    const bare = (moves) => `${pick("", '[Event "a"]\n\n')}${moves}${pick("", " 1-0", " *")}\n\n`;
    for (let count = 0; count < runs(200); count++) {
      const [first, last] = [bare("1. a3 a6 2. b3 b6"), bare("1. h3 h6 2. g3 g6")];
      const board = openBoard(first + bare("1. d4 d5 2. c4") + last);
      board.act({ type: "goToGame", index: 1 });
      board.act({ type: "goToMove", id: random(3) });
      for (let step = 0; step < 4; step++)
        board.act(
          pick({ type: "delete" }, { type: "result", result: "0-1" }, { type: "comment", text: "x" }),
        );
      assert.ok(board.text.startsWith(first) && board.text.endsWith(last), board.text);
      assert.equal(board.view().count, 3, board.text);
    }
  });
});
