import assert from "node:assert/strict";
import { indexBlock } from "../../server/src/ide";
import { MOST_PLIES } from "../../server/src/scan/layout";
import { finished } from "../../server/src/text/task";
import { runs, SEED } from "../support/arbitraries";
import { from, game } from "../support/fixtures";
import { seeded } from "../support/games";
import { largeGame } from "../support/large-game";
import { expectIndexAgrees, fuzzPagesOnce } from "../support/pages-fuzz";
import { OPEN, WHOLE, workspaceOf } from "../support/workspace";

const CLOSED = "file:///a.pgn";
const START_OF_FILE = { line: 0, character: 0 };

/** The knights go out and back. Each word has its number. */
const shuffle = (plyCount) =>
  Array.from(
    { length: plyCount },
    (_, ply) => `${(ply >> 1) + 1}${ply % 2 ? "..." : "."} ${["Nf3", "Nf6", "Ng1", "Ng8"][ply % 4]}`,
  );

describe("the paged index", () => {
  it("answers as the full analysis of each game does", () => {
    let hintCount = 0;
    for (let round = 0; round < runs(3); round++) hintCount += fuzzPagesOnce(SEED + round);
    assert.ok(hintCount > 0);
  });

  it("does so at the scan's limits of depth and length, and just past them", () => {
    const nested = (depth) =>
      shuffle(depth + 1).reduceRight((inner, word, ply) => {
        const [number] = word.split(" ");
        return `${number} ${ply % 2 ? "e5" : "e4"} (${word} ${inner})`;
      }, "");
    const games = [
      ...[30, 31, 32].map(nested),
      ...[MOST_PLIES, MOST_PLIES + 1].map((plyCount) => shuffle(plyCount).join("\n")),
    ];
    const closed = games.map((moves) => game(`${moves} *`)).join("");
    expectIndexAgrees(game("1. Nf3 Nf6 (1... e5) *") + game("1. e4 *"), closed, seeded(SEED));
  });

  it("looks for the ends of 300 lines at once", () => {
    const pawnMoves = (...ranks) => [..."abcdefgh"].flatMap((file) => ranks.map((rank) => file + rank));
    const replies = [...pawnMoves(5, 6), "Na6", "Nc6", "Nf6", "Nh6"];
    const firsts = pawnMoves(3, 4).slice(1);
    const [own, ...others] = replies;
    const open = firsts.map((first) =>
      game(`1. ${first} ${own} ${others.map((reply) => `(1... ${reply})`).join(" ")} *`),
    );
    const closed = firsts.flatMap((first) =>
      replies.map((reply) => game(`1. ${first} ${reply} 2. ${first === "c3" ? "Nf3" : "Nc3"} *`)),
    );
    const { workspace } = workspaceOf(`|${open.join("")}`, { "a.pgn": closed.join("") });
    assert.deepEqual(
      finished(workspace.transpositions(OPEN, WHOLE)).map(({ target }) => target.range.start.line),
      Array.from({ length: 300 }, (_, at) => 10 * at + 8),
    );
  });

  it("keeps the en passant capture of a game's own start", () => {
    const fen = "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3";
    const closed = from(fen, "3. exd6 *") + from(fen.replace("d6", "-"), "3. d4 *");
    const { workspace, at } = workspaceOf("1. e4 a6 2. e5 d5| *", { "a.pgn": closed });
    const { moves } = finished(workspace.explore(OPEN, at));
    assert.deepEqual(moves, [{ san: "exd6", games: 1, white: 0, draws: 0, black: 0 }]);
  });

  it("keeps each search to itself, and to the files as they were", () => {
    const closed = { "a.pgn": game("1. e4 e5 1-0"), "b.pgn": game("1. d4 d5 0-1") + game("1. e4 c5 *") };
    const { workspace, file } = workspaceOf("|1. e4 (1. d4) *", closed);
    const growing = workspace.addClosedFile("file:///c.pgn");
    growing.addPage(indexBlock([game("1. e4 e6 *")], "pgn", {}));
    const ask = () => [5, 12].map((character) => workspace.explore(OPEN, { line: 0, character }));
    const expected = ask().map(finished);
    const tasks = ask();
    const step = () => tasks.map((task) => task.next());
    step();
    growing.keepPages(0);
    growing.addPage(indexBlock([game("1. e4 a6 *"), game("1. d4 a6 *")], "pgn", {}));
    workspace.removeClosedFile("file:///b.pgn");
    file.edit(WHOLE, "");
    step();
    assert.deepEqual(tasks.map(finished), expected);
    assert.deepEqual(
      expected.map(({ gameCount }) => gameCount),
      [3, 1],
    );
  });

  it("finds the entry at a place, among the pages that are kept", () => {
    const index = workspaceOf("|").workspace.addClosedFile(CLOSED);
    assert.equal(index.entryAt(START_OF_FILE), undefined);
    for (const block of [["1. e4 *\n", "1. d4 * "], [], ["1. c4 * ", "1. f4 *\n"]])
      index.addPage(indexBlock(block, "pgn", {}));
    const at = { line: 1, character: 19 };
    assert.deepEqual(index.entryAt(at), {
      page: 2,
      indexInPage: 1,
      index: 3,
      origin: { ...at, character: 16 },
    });
    index.keepPages(1);
    assert.deepEqual(index.entryAt(at), {
      page: 0,
      indexInPage: 1,
      index: 1,
      origin: { ...at, character: 0 },
    });
  });

  it("reads a page at any offset of a buffer, and refuses one of the wrong size", () => {
    const page = indexBlock([game("1. e4 e5 *")], "pgn", {});
    const { workspace, at } = workspaceOf("1. e4| *");
    const index = workspace.addClosedFile(CLOSED);
    index.addPage(Buffer.concat([Buffer.alloc(1), page]).subarray(1));
    for (const length of [0, 10, page.length - 4])
      assert.throws(() => index.addPage(page.subarray(0, length)), /damaged/);
    assert.equal(finished(workspace.references(OPEN, at, 0)).count, 2);
  });

  it("takes under four bytes for a move", () => {
    const sizeOf = (moveCount) => indexBlock([largeGame(moveCount)], "pgn", {}).length;
    assert.ok(sizeOf(60) - sizeOf(10) < 4 * 50);
  });
});
