// A merged repertoire: one game that branches at every depth.
import { startPosition } from "../../server/src/chess/fen/fen";
import { NO_MOVE } from "../../server/src/chess/move";
import { legalMoves } from "../../server/src/chess/movegen";
import type { Position } from "../../server/src/chess/position";
import { standard } from "../../server/src/chess/variants/standard";
import { emptyNode, type TreeNode } from "../../server/src/tree/tree";
import { writeGame } from "../../server/src/tree/write-game";
import { seeded } from "./games";

const COMMENTS = [
  "The main line.",
  "White keeps a small edge, and the plan is the same as before.",
  "Black has equalized.",
  "A rare move that is worth knowing, since the natural reply loses time.",
  "[%csl Gd5][%cal Ge2e4]",
];
const NAGS = [1, 2, 5, 6, 10, 14, 15];
/** In plies. */
const MAIN_LINE_LENGTH = 60;
const DEEPEST_BRANCH = 30;

const TAGS: [string, string][] = [
  ["Event", "Repertoire"],
  ["Site", "?"],
  ["Date", "????.??.??"],
  ["Round", "?"],
  ["White", "?"],
  ["Black", "?"],
  ["Result", "*"],
];

/** A flawless game of exactly this many half-moves, in lines of about a dozen, with some comments and glyphs. */
export function largeGame(moveCount: number, seed = 0): string {
  const random = seeded(seed);
  const start = startPosition(standard);
  const root = emptyNode(NO_MOVE);
  const forks = [{ node: root, position: start, ply: 0 }];
  let count = 0;
  const addLine = (from: TreeNode, before: Position, firstPly: number, length: number): void => {
    let [parent, position] = [from, before];
    for (let ply = firstPly + 1; ply <= firstPly + length && count < moveCount; ply++, count++) {
      const moves = legalMoves(position).filter((move) => !parent.children.some((old) => old.move === move));
      if (moves.length === 0) return;
      const node = emptyNode(moves[random(moves.length)]);
      if (random(20) === 0) node.nags = [NAGS[random(NAGS.length)]];
      if (random(25) === 0) node.comments = [COMMENTS[random(COMMENTS.length)]];
      parent.children.push(node);
      [parent, position] = [node, position.after(node.move)];
      if (ply < DEEPEST_BRANCH && ply < firstPly + length) forks.push({ node, position, ply });
    }
  };
  addLine(root, start, 0, MAIN_LINE_LENGTH);
  while (count < moveCount) {
    // The earlier of two, since a repertoire branches most in the opening.
    const [one, other] = [forks[random(forks.length)], forks[random(forks.length)]];
    const { node, position, ply } = one.ply < other.ply ? one : other;
    addLine(node, position, ply, 4 + random(17));
  }
  return writeGame({ heading: [], tags: TAGS, start, root, result: "*" });
}

/** Spoils the first move of White's past a share of the text: no king gets to h8. `offset` is where it starts. */
export function withIllegalMove(text: string, share = 0.5): { text: string; offset: number } {
  const pattern = /(?<= \d+\. )[QRBN][a-h][1-8](?= )/g;
  pattern.lastIndex = Math.floor(share * text.length);
  const offset = pattern.exec(text)?.index;
  if (offset === undefined) throw new Error("There is no move to spoil.");
  return { text: `${text.slice(0, offset)}Kh8${text.slice(offset + 3)}`, offset };
}
