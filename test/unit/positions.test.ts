import { makeFen } from "chessops/fen";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import assert from "node:assert/strict";
import { readFen, writeFen } from "../../server/src/chess/fen/fen";
import { keyOf } from "../../server/src/chess/key";
import { variantNamed, VARIANTS } from "../../server/src/chess/variants/registry";
import { analyzeGame, hasMoves } from "../../server/src/game/game";
import { PositionList } from "../../server/src/game/position-list";
import { listPositions, readPositions } from "../../server/src/game/positions";
import { from, game, START } from "../support/fixtures";
import { randomGame } from "../support/games";
import { largeGame } from "../support/large-game";

const key = (fen, variant = "Standard") => keyOf(readFen(variantNamed(variant), fen).position);

function rowsOf(list) {
  const rows = Array.from({ length: list.count }, (_, index) => ({
    ...list.spanOf(index),
    key: list.keys[index],
    parent: index > 0 ? list.startOf(list.parentOf(index)) : undefined,
    ply: list.plyOf(index),
    isMainLine: list.isMainLine(index),
  }));
  return rows.sort((a, b) => a.start - b.start);
}

function lastKey(text) {
  const list = new PositionList();
  readPositions(text, {}, list);
  return list.keys[list.count - 1];
}

describe("a position's key", () => {
  it("is the same by any move order", () =>
    assert.equal(lastKey(game("1. e4 e6 2. d4 *")), lastKey(game("1. d4 e6 2. e4 *"))));

  it("has en passant only where the capture is legal", () => {
    for (const [fen, counts] of [
      ["4k3/8/8/8/1p6/8/P7/4K3 w - - 0 1", true],
      ["1k6/8/8/8/1p6/8/P7/1R2K3 w - - 0 1", false],
      ["8/8/8/8/7p/8/P7/4K2k w - - 0 1", false],
    ]) {
      const text = from(fen, "1. a4 *");
      const after = writeFen(analyzeGame(text, {}).replay.end);
      assert.equal(lastKey(text), key(after));
      assert.equal(key(after) !== key(after.replace(" a3 ", " - ")), counts, fen);
    }
  });

  it("tells apart the turn, the rights, the variant, the pockets and the checks", () => {
    const keys = [
      key(START),
      key(START.replace(" w ", " b ")),
      key(START.replace("KQkq", "KQk")),
      key(START, "Atomic"),
      key(START, "Crazyhouse"),
      key(START.replace(" w ", "[N] w "), "Crazyhouse"),
      key(START.replace(" w ", "[n] w "), "Crazyhouse"),
      key(`${START} +1+0`, "Three-check"),
      key(`${START} +0+1`, "Three-check"),
    ];
    assert.equal(new Set(keys).size, keys.length);
    assert.equal(key(START, "Chess960"), key(START));
  });

  for (const variant of VARIANTS)
    it(`survives a FEN in ${variant.name}`, () => {
      for (const { position } of randomGame(1, variant, 80))
        assert.equal(keyOf(readFen(variant, writeFen(position)).position), keyOf(position));
    });
});

describe("a game's positions", () => {
  const text = largeGame(3000);
  const [scanned, replayed] = [new PositionList(), new PositionList()];
  const head = readPositions(text, {}, scanned);
  listPositions(analyzeGame(text, {}), replayed);

  it("are the same by the scan and by the replay", () => {
    assert.ok(!hasMoves(head));
    assert.deepEqual(rowsOf(scanned), rowsOf(replayed));
  });

  it("are as many as chessops tells apart", () => {
    const [{ moves, headers }] = parsePgn(text);
    const pending = [[moves, startingPosition(headers).unwrap()]];
    const fens = new Set();
    for (const [node, position] of pending) {
      fens.add(makeFen(position.toSetup(), { epd: true }));
      for (const child of node.children) {
        const after = position.clone();
        after.play(parseSan(position, child.data.san));
        pending.push([child, after]);
      }
    }
    assert.deepEqual(
      [scanned.count, new Set(rowsOf(scanned).map((row) => row.key)).size],
      [pending.length, fens.size],
    );
  });

  it("can be listed up to a ply", () => {
    const early = rowsOf(replayed).filter(({ ply }) => ply <= 6);
    for (const subject of [head, analyzeGame(text, {})]) {
      const list = new PositionList();
      listPositions(subject, list, 6);
      assert.deepEqual(
        rowsOf(list).filter(({ ply }) => ply <= 6),
        early,
      );
      if (subject !== head) assert.ok(list.count < replayed.count);
    }
  });
});
