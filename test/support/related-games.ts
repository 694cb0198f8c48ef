// Random games that have much in common, as those of a database do, written in all the ways that move a move's place.
import { startPosition, writeFen } from "../../server/src/chess/fen/fen";
import { CASTLING, EN_PASSANT, kindOf, newRoleOf } from "../../server/src/chess/move";
import { legalMoves } from "../../server/src/chess/movegen";
import { moveNumberOf, writeSan } from "../../server/src/chess/notation/san";
import { writeUci } from "../../server/src/chess/notation/uci";
import { variantNamed } from "../../server/src/chess/variants/registry";
import { SLIPS } from "./damage";
import { game } from "./fixtures";
import { positionOf } from "./games";

const STARTS = [
  ...Array(5).fill([]),
  ["r3k2r/pP1p2Pp/8/2P1p3/1p2P3/8/Pp1P2pP/R3K2R w KQkq - 0 20"],
  ["4k3/1P1p4/8/2P2pP1/8/8/4P1p1/4K3 w - f6 0 40"],
  ["1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 b GBgb - 0 1", "Chess960"],
  [undefined, "Atomic"],
  [undefined, "Crazyhouse"],
];
/** Knights go out and back, and pawns come to one square in one step or two. */
const FAVOURITES = new Set("e2e3 e2e4 e3e4 d2d4 e7e6 e7e5 e6e5 d7d5 g1f3 f3g1 g8f6 f6g8".split(" "));
const GAPS = [...Array(20).fill(" "), "\n", "\n  ", " {é 😀} ", " $1 ", ` {${"long ".repeat(40)}\nnote} `];

/** `random` is a seeded generator. The games of one call share their first moves, and some start from within others. */
export function relatedGames(random, count) {
  const pick = (items) => items[random(items.length)];
  const reached = [];

  function choose(position, taken) {
    const moves = legalMoves(position).filter((move) => !taken.includes(move));
    const liked = [
      (move) => kindOf(move) === EN_PASSANT || kindOf(move) === CASTLING || newRoleOf(move) > 0,
      (move) => position.moveNumber > 4 && position.capturedBy(move) > 0,
      (move) => position.moveNumber < 8 && FAVOURITES.has(writeUci(position, move)),
    ].flatMap((test) => (random(8) > 0 ? moves.filter(test) : []));
    return pick(liked.length > 0 ? liked : moves);
  }

  function lineFrom({ start, path, position }, length, forks, taken, model = []) {
    let text = "";
    const played = [...path];
    for (let ply = 0; ply < length; ply++) {
      const own = ply === 0 ? taken : [];
      const move = model[ply] ?? choose(position, own);
      if (move === undefined) break;
      own.push(move);
      text += `${moveNumberOf(position)} ${writeSan(position, move)}${pick(GAPS)}`;
      while (forks > 0 && random(10) === 0) {
        const variation = lineFrom({ start, path: played, position }, 1 + random(6), forks - 1, own);
        if (variation) text += `(${variation}) `;
      }
      played.push(move);
      position = position.after(move);
      reached.push({ start, path: [...played], position });
    }
    return text;
  }

  function nextStart() {
    const earlier = random(3) > 0 ? reached[random(1 + random(reached.length))] : undefined;
    if (earlier && random(5) > 0) return { start: earlier.start, model: earlier.path };
    const [fen, name] = earlier ? [writeFen(earlier.position), earlier.start.name] : pick(STARTS);
    const variant = variantNamed(name ?? "Standard");
    return { start: { fen, name, position: fen ? positionOf(fen, variant) : startPosition(variant) } };
  }

  return Array.from({ length: count }, (_, number) => {
    const { start, model } = nextStart();
    const length = (model?.length ?? 1) + pick([0, 0, 0, 2, 3, 4, 8, 50]);
    const moves = lineFrom(
      { start, path: [], position: start.position },
      length,
      pick([0, 0, 0, 2]),
      [],
      model,
    );
    const text = game(moves + pick(["*", "*", "1-0", "0-1", "1/2-1/2"]), {
      White: `Réti ${number}`,
      Date: pick(["????.??.??", "1924.??.??", "1924.04.05", `${1900 + random(100)}.01.01`]),
      Variant: start.name ?? null,
      SetUp: start.fen ? "1" : null,
      FEN: start.fen ?? null,
    });
    const layouts = [
      () => text.replaceAll("\n", "\r\n"),
      () => text.replaceAll("\n", " "),
      () => pick(Object.values(SLIPS))(text, random).toWellFormed(),
    ];
    return layouts[random(8)]?.() ?? text;
  });
}
