import assert from "node:assert/strict";
import { writeFen } from "../../server/src/chess/fen/fen";
import { headerOf } from "../../server/src/collection/header";
import { sansFrom } from "../../server/src/collection/positions/move-counts";
import { titleOf } from "../../server/src/collection/titles";
import { analyzeGame } from "../../server/src/game/game";
import { markedResult } from "../../server/src/game/outcome";
import { PositionList } from "../../server/src/game/position-list";
import { listPositions } from "../../server/src/game/positions";
import { positionAfter, wasPlayed } from "../../server/src/game/walk";
import { indexBlock } from "../../server/src/ide";
import { LineTable, placeAfter } from "../../server/src/text/lines";
import { finished } from "../../server/src/text/task";
import { runs, SEED } from "../support/arbitraries";
import { from, game, split } from "../support/fixtures";
import { seeded } from "../support/games";
import { largeGame } from "../support/large-game";
import { relatedGames } from "../support/related-games";
import { OPEN, WHOLE, workspaceOf } from "../support/workspace";

const CLOSED = "file:///a.pgn";
const START_OF_FILE = { line: 0, character: 0 };
const bytesOf = (text) => new TextEncoder().encode(text);
const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();

/** Every position of a file, from the full analysis of each game. */
function nodesOf(uri, text) {
  let origin = START_OF_FILE;
  return split(text).flatMap((entry) => {
    const [analysis, list, lines] = [
      analyzeGame(entry, {}),
      new PositionList(),
      new LineTable(entry, origin),
    ];
    const { syntax, replay } = analysis;
    const owner = { uri, header: headerOf(syntax.tags, markedResult(analysis)) };
    origin = placeAfter(origin, entry);
    listPositions(analysis, list);
    const nodes = [];
    for (let index = 0; index < list.count; index++) {
      const start = lines.placeOf(list.startOf(index));
      const length = Math.min(127, list.endOf(index) - list.startOf(index));
      const move = index > 0 && syntax.moves.find((node) => node.start === list.startOf(index));
      const parent = nodes[list.parentOf(index)];
      nodes.push({
        owner,
        parent,
        children: [],
        key: list.keys[index],
        isMainLine: list.isMainLine(index),
        endsLine: move && move === move.line.moves.at(-1),
        location: { uri, range: { start, end: { ...start, character: start.character + length } } },
        position: move && wasPlayed(replay, move) && (() => positionAfter(replay, move)),
      });
      parent?.children.push(nodes[index]);
    }
    return nodes;
  });
}

const ownersOf = (nodes) => [...new Set(nodes.map(({ owner }) => owner))];
const pathTo = (node) => (node ? [node, ...pathTo(node.parent)] : []);

function expectedView(own, found) {
  const steps = found.flatMap(({ children }) => children);
  const moves = [...sansFrom(own.position())].map(([key, san]) => {
    const same = steps.filter((step) => step.key === key);
    const results = ownersOf(same.filter(({ isMainLine }) => isMainLine)).map(({ header }) => header.result);
    const [white, draws, black] = ["1-0", "1/2-1/2", "0-1"].map(
      (result) => results.filter((other) => other === result).length,
    );
    return { san, games: ownersOf(same).length, white, draws, black };
  });
  const rankOf = ({ header }) => `${Number(header.result === "*")}${header.dateText}`;
  const others = ownersOf(found)
    .filter((owner) => owner !== own.owner)
    .sort((a, b) => Number(rankOf(a) < rankOf(b)) - Number(rankOf(a) > rankOf(b)));
  return {
    moves: moves
      .filter(({ games }) => games > 0)
      .sort((a, b) => b.games - a.games || (a.san < b.san ? -1 : 1)),
    games: others.slice(0, 30).map(({ uri, header }) => [uri, titleOf(header)]),
    gameCount: others.length,
  };
}

function expectedContinuations(own, found) {
  const going = found.filter((node) => node.children.length > 0 && !pathTo(own).includes(node));
  const tiers = [
    ({ owner }) => owner === own.owner,
    ({ owner }) => owner.header.result === "*" && owner.uri === OPEN,
    ({ owner }) => owner.header.result === "*",
    () => true,
  ];
  const tier = tiers.findIndex((test) => going.some(test));
  const places = tier < 0 ? [] : going.filter(tiers[tier]);
  const isSameOrder = (node) =>
    pathTo(node).every(({ key }, back) => key === (pathTo(own)[back]?.key ?? key));
  return { places, isHinted: places.length > 0 && !(tier === 3 && places.some(isSameOrder)) };
}

describe("the paged index", () => {
  it("answers as the full analysis of each game does", () => {
    const random = seeded(SEED);
    let hintCount = 0;
    for (let round = 0; round < runs(3); round++) {
      const games = relatedGames(random, 80);
      const isOpen = games.map(() => random(8) === 0);
      const [open, closed] = [true, false].map((side) =>
        games.filter((_, at) => isOpen[at] === side).join(""),
      );
      const { workspace } = workspaceOf(`|${open}`);
      const index = workspace.addClosedFile(CLOSED);
      for (const entries = split(closed); entries.length > 0;)
        index.addPage(indexBlock(entries.splice(0, random(30)), "pgn", {}));
      const whole = workspaceOf(`|${open}`).workspace;
      whole.addClosedFile(CLOSED).addPage(indexBlock(bytesOf(closed), "pgn", {}));

      const nodes = [...nodesOf(OPEN, open), ...nodesOf(CLOSED, closed)];
      const hints = finished(workspace.transpositions(OPEN, WHOLE));
      assert.deepEqual(finished(whole.transpositions(OPEN, WHOLE)), hints);
      const hinted = [];
      for (const own of nodes.filter(({ owner, position }) => owner.uri === OPEN && position)) {
        const at = own.location.range.end;
        const found = nodes.filter(({ key }) => key === own.key);
        const name = `${writeFen(own.position())} in round ${round}`;
        if (!own.endsLine && random(6) > 0) continue;
        for (const asked of [workspace, whole]) {
          const { locations } = finished(asked.references(OPEN, at, Infinity));
          assert.deepEqual(sorted(locations), sorted(found.map(({ location }) => location)), name);
        }
        const view = finished(workspace.explore(OPEN, at));
        const games = view.games.map(({ uri, title }) => [uri, title]);
        assert.deepEqual({ ...view, games }, expectedView(own, found), name);
        if (!own.endsLine) continue;
        const { places, isHinted } = expectedContinuations(own, found);
        const locations = finished(workspace.continuations(OPEN, at, Infinity));
        assert.deepEqual(sorted(locations), sorted(places.map(({ location }) => location)), name);
        if (isHinted && (!own.isMainLine || own.owner.header.result === "*")) hinted.push(places.length - 1);
      }
      const otherCounts = hints.map(({ tooltip }) => Number(/in (\d+) other/.exec(tooltip)?.[1] ?? 0));
      assert.deepEqual(sorted(otherCounts), sorted(hinted), `round ${round}`);
      hintCount += hints.length;
    }
    assert.ok(hintCount > 0);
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
