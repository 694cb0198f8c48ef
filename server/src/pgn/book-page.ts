// Tells a book's games from the moves that its prose cites: they are the best chain of moves whose numbers follow on.
import { type NumberedMoves, numberedMovesIn, WEIGHTS } from "./book-moves";

export const FIRST_PLY = 2;
/** A row may be lost or misnumbered, and the game go on after it. */
const WIDEST_GAP = 12;
const COSTS = { gap: 9, afterEnd: 15, nextGame: 25 };

interface Link {
  moves: NumberedMoves;
  index: number;
  score: number;
  previous: Link | undefined;
  startsGame: boolean;
}

const plyAfter = ({ ply, count }: NumberedMoves): number => ply + count;

function bestChain(found: NumberedMoves[], firstPly: number): Link[] {
  /** By the ply that comes next. */
  const ends = new Map<number, Link>();
  let best: Link | undefined;
  let waiting: Link[] = [];
  const admit = (): void => {
    for (const link of waiting) {
      const next = plyAfter(link.moves);
      if (link.score > (ends.get(next)?.score ?? -Infinity)) ends.set(next, link);
      if (link.score > (best?.score ?? -Infinity)) best = link;
    }
    waiting = [];
  };
  found.forEach((moves, index) => {
    // Two readings of one number are rivals, and neither can follow the other.
    if (moves.start !== found[index - 1]?.start) admit();
    const worth = moves.weight * (1 + moves.count / 100);
    let link: Link | undefined;
    const offer = (previous: Link | undefined, cost: number, startsGame = false): void => {
      const score = (previous?.score ?? 0) + worth - cost;
      if (!link || score > link.score) link = { moves, index, score, previous, startsGame };
    };
    for (let gap = 0; gap <= (moves.weight >= WEIGHTS.row ? WIDEST_GAP : 0); gap++) {
      const previous = ends.get(moves.ply - gap);
      if (previous)
        offer(previous, (gap > 0 ? COSTS.gap : 0) + (previous.moves.endsGame ? COSTS.afterEnd : 0));
    }
    if (moves.ply === firstPly) offer(undefined, 0, true);
    const leastWeight = best?.moves.endsGame ? WEIGHTS.opensSentence : WEIGHTS.opensParagraph;
    if (best && moves.ply === FIRST_PLY && moves.weight >= leastWeight)
      offer(best, best.moves.endsGame ? 0 : COSTS.nextGame, true);
    if (link) waiting.push(link);
  });
  admit();
  const chain: Link[] = [];
  for (let link: Link | undefined = best; link; link = link.previous) chain.push(link);
  return chain.reverse();
}

/** The rows in a gap are misnumbered ones. Of two readings of a row, the later is the longer. */
function rowsBetween(found: NumberedMoves[], { previous, index, moves }: Link): NumberedMoves[] {
  if (!previous || plyAfter(previous.moves) === moves.ply) return [];
  return found
    .slice(previous.index + 1, index)
    .filter(({ start, end }) => start >= previous.moves.end && end <= moves.start)
    .filter((row, at, rows) => row.weight === WEIGHTS.rowApart && row.start !== rows[at + 1]?.start);
}

/** What a closing note says would have followed is set less boldly than the game. */
function withoutSequel(game: NumberedMoves[]): NumberedMoves[] {
  const usual = game.map(({ weight }) => weight).sort((a, b) => a - b)[game.length >> 1];
  const least = usual >= WEIGHTS.row ? WEIGHTS.row : Math.min(usual, WEIGHTS.opensSentence);
  return game.slice(0, game.findLastIndex(({ weight, endsGame }) => weight >= least || endsGame) + 1);
}

/** The games of the text from an offset on. The first starts at `firstPly`. */
export function gamesOnPage(text: string, from: number, firstPly: number): NumberedMoves[][] {
  const found = numberedMovesIn(text, from);
  const games: NumberedMoves[][] = [];
  for (const link of bestChain(found, firstPly)) {
    if (link.startsGame) games.push([]);
    for (const moves of [...(link.startsGame ? [] : rowsBetween(found, link)), link.moves])
      games[games.length - 1].push(moves);
  }
  return games.map(withoutSequel).filter((game) => game.length > 0);
}
