// Holds the index, with its packing and finding in raw memory, against the full analysis of each game.
import assert from "node:assert/strict";
import { writeFen } from "../../server/src/chess/fen/fen";
import { headerOf } from "../../server/src/collection/header";
import { findMaterial, readMaterial } from "../../server/src/collection/material";
import { Page } from "../../server/src/collection/positions/page";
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
import { split } from "./fixtures";
import { seeded } from "./games";
import { relatedGames } from "./related-games";
import { OPEN, WHOLE, workspaceOf } from "./workspace";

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
    const moves = new Map(syntax.moves.map((node) => [node.start, node]));
    for (let index = 0; index < list.count; index++) {
      const start = lines.placeOf(list.startOf(index));
      const length = Math.min(127, list.endOf(index) - list.startOf(index));
      const move = index > 0 && moves.get(list.startOf(index));
      const parent = nodes[list.parentOf(index)];
      nodes.push({
        owner,
        parent,
        children: [],
        key: list.keys[index],
        isMainLine: list.isMainLine(index),
        endsLine: move && move === move.line.moves.at(-1),
        location: { uri, range: { start, end: { ...start, character: start.character + length } } },
        // The end of a game that is cut short may be the start of the next.
        cursor: lines.placeOf(Math.min(list.startOf(index) + length, entry.length - 1)),
        position: move && wasPlayed(replay, move) && (() => positionAfter(replay, move)),
      });
      parent?.children.push(nodes[index]);
    }
    return nodes;
  });
}

const ownersOf = (nodes) => [...new Set(nodes.map(({ owner }) => owner))];

function pathTo(last) {
  const path = [];
  for (let node = last; node; node = node.parent) path.push(node);
  return path;
}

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
  const path = pathTo(own);
  const going = found.filter((node) => node.children.length > 0 && !path.includes(node));
  const tiers = [
    ({ owner }) => owner === own.owner,
    ({ owner }) => owner.header.result === "*" && owner.uri === OPEN,
    ({ owner }) => owner.header.result === "*",
    () => true,
  ];
  const tier = tiers.findIndex((test) => going.some(test));
  const places = tier < 0 ? [] : going.filter(tiers[tier]);
  const isSameOrder = (node) => pathTo(node).every(({ key }, back) => key === (path[back]?.key ?? key));
  return { places, isHinted: places.length > 0 && !(tier === 3 && places.some(isSameOrder)) };
}

/** The materials that some of the games pass through, in any line, are looked for in the main line of each. */
function expectMaterials(entries, random) {
  const games = entries.map((entry) => analyzeGame(entry, {}));
  const page = new Page(indexBlock(entries, "pgn", {}));
  for (const { syntax, replay } of games.filter(() => random(8) === 0)) {
    const node = syntax.moves[random(syntax.moves.length)];
    if (!node || !replay || !wasPlayed(replay, node)) continue;
    const [board] = writeFen(positionAfter(replay, node)).split(/[ []/);
    const material = readMaterial(`${board.replace(/[^A-Z]/g, "")}v${board.replace(/[^a-z]/g, "")}`);
    assert.deepEqual(
      games.map((_, entry) => page.reachesMaterial(entry, material)),
      games.map((game) => findMaterial(game, {}, material, false) !== undefined),
      board,
    );
  }
}

/** Takes the texts of an open file and a closed one. Gives the number of hints. */
export function expectIndexAgrees(open, closed, random) {
  const { workspace } = workspaceOf(`|${open}`);
  const index = workspace.addClosedFile(CLOSED);
  for (const entries = split(closed); entries.length > 0;)
    index.addPage(indexBlock(entries.splice(0, random(30)), "pgn", {}));
  const whole = workspaceOf(`|${open}`).workspace;
  whole.addClosedFile(CLOSED).addPage(indexBlock(bytesOf(closed), "pgn", {}));

  expectMaterials(split(closed), random);

  const nodes = [...nodesOf(OPEN, open), ...nodesOf(CLOSED, closed)];
  const hints = finished(workspace.transpositions(OPEN, WHOLE));
  assert.deepEqual(finished(whole.transpositions(OPEN, WHOLE)), hints);
  const hinted = [];
  for (const own of nodes.filter(({ owner, position }) => owner.uri === OPEN && position)) {
    const at = own.cursor;
    const found = nodes.filter(({ key }) => key === own.key);
    if (!own.endsLine && random(6) > 0) continue;
    const name = writeFen(own.position());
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
  const otherCounts = hints.map(({ tooltip }) =>
    Number(/in (\d+) other/.exec(tooltip.replaceAll(",", ""))?.[1] ?? 0),
  );
  assert.deepEqual(sorted(otherCounts), sorted(hinted));
  return hints.length;
}

/** Gives the number of hints. */
export function fuzzPagesOnce(seed) {
  const random = seeded(seed);
  const games = relatedGames(random, 80);
  const isOpen = games.map(() => random(8) === 0);
  const [open, closed] = [true, false].map((side) => games.filter((_, at) => isOpen[at] === side).join(""));
  try {
    return expectIndexAgrees(open, closed, random);
  } catch (error) {
    throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
  }
}
