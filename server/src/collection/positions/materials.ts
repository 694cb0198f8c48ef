// The materials that a main line passes through, for a game whose moves the index cannot pack.
import { COLORS, type Piece, pieceOf, ROLES } from "../../chess/piece";
import type { Game } from "../../game/game";
import { wasPlayed } from "../../game/walk";
import { cached } from "../../text/cached";
import type { Material } from "../material";
import type { ByteColumn } from "./columns";

/** A material is a byte for each of these: how many are on the board. */
const PIECES = COLORS.flatMap((color) => ROLES.map((role) => pieceOf(color, role)));
const BY_PIECE = new Uint8Array(256);

function countsOf(pieces: ArrayLike<Piece>): number[] {
  for (const piece of PIECES) BY_PIECE[piece] = 0;
  for (let at = 0; at < pieces.length; at++) BY_PIECE[pieces[at]]++;
  return PIECES.map((piece) => BY_PIECE[piece]);
}

export function writeMaterials(column: ByteColumn, { syntax, replay }: Game): void {
  if (!replay) return;
  const position = replay.start.clone();
  let last = countsOf(position.board);
  column.append(last);
  for (const node of syntax.mainLine.moves) {
    if (!wasPlayed(replay, node)) break;
    position.play(replay.moves[node.index]);
    const counts = countsOf(position.board);
    if (counts.some((count, at) => count !== last[at])) column.append((last = counts));
  }
}

const wantedCountsOf = cached((material: Material) =>
  material.map((pieces) => PIECES.map((piece) => pieces.filter((other) => other === piece).length)),
);

export function isAmong(material: Material, written: Uint8Array): boolean {
  for (const counts of wantedCountsOf(material))
    for (let from = 0; from < written.length; from += PIECES.length)
      if (counts.every((count, at) => count === written[from + at])) return true;
  return false;
}
