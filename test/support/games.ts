import { readFen, startPosition } from "../../server/src/chess/fen/fen";
import { legalMoves } from "../../server/src/chess/movegen";
import type { Position } from "../../server/src/chess/position";
import { standard } from "../../server/src/chess/variants/standard";

/** A seeded generator of whole numbers below a limit. */
export function seeded(seed: number): (limit: number) => number {
  let state = Math.imul(seed + 1, 2654435761) >>> 0;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

export const positionOf = (fen: string, variant = standard) => readFen(variant, fen).position;

/** Each position of a random game, with the move played in it. The last has none. */
export function* randomGame(seed: number, variant = standard, plies = 160, start = startPosition(variant)) {
  const random = seeded(seed);
  let position = start;
  for (let ply = 0; ; ply++) {
    const moves = legalMoves(position);
    const move = ply < plies ? moves[random(moves.length)] : undefined;
    yield { position, moves, move };
    if (move === undefined) return;
    position = position.after(move);
  }
}

export function perft(position: Position, depth: number): number {
  const moves = legalMoves(position);
  return depth === 1
    ? moves.length
    : moves.reduce((sum, move) => sum + perft(position.after(move), depth - 1), 0);
}

/** The cases of a scalachess .perft file. */
export function perftCases(text: string) {
  return text
    .split(/^id /m)
    .slice(1)
    .map((block) => ({
      id: block.split("\n")[0].trim(),
      fen: /^epd (.*)$/m.exec(block)?.[1],
      counts: [...block.matchAll(/^perft (\d+) (\d+)/gm)].map(([, depth, nodes]) => [
        Number(depth),
        Number(nodes),
      ]),
    }));
}
