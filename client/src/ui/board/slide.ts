import { type Cell, type Picture, pieceElement } from "./picture";

const SLIDE_MS = 160;
/** More changes than a castling or two make a jump, which is clearer without a swarm of pieces. */
const MOST_SLIDES = 4;

const piecesOnlyIn = ({ cells }: Picture, other: Picture): Cell[] =>
  [...cells.values()].filter(({ name, piece }) => piece && other.cells.get(name)?.piece !== piece);

/** Each piece that has appeared slides from the nearest of its kind that has gone, unless it was carried from there. */
export function slidePieces(board: Element, before: Picture, after: Picture, carriedFrom?: string): void {
  const [gone, arrived] = [piecesOnlyIn(before, after), piecesOnlyIn(after, before)];
  if (arrived.length > MOST_SLIDES || document.body.classList.contains("vscode-reduce-motion")) return;
  for (const to of arrived) {
    const distance = ({ x, y }: Cell): number => Math.hypot(x - to.x, y - to.y);
    const from = gone
      .filter(({ piece }) => piece === to.piece)
      .sort((a, b) => distance(a) - distance(b))
      .at(0);
    if (from) gone.splice(gone.indexOf(from), 1);
    if (from && from.name === carriedFrom) continue;
    const frames = from
      ? { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }
      : { opacity: [0, 1] };
    pieceElement(board, to.name)?.animate(frames, { duration: SLIDE_MS, easing: "ease-out" });
  }
}
