import type { ClaimedRight } from "../../../chess/fen/castling";
import type { Square } from "../../../chess/geometry";
import { COLOR_NAMES, KING, pieceOf, ROLE_NAMES, ROOK } from "../../../chess/piece";
import type { Position } from "../../../chess/position";
import { across, replace } from "../../../text/span";
import { capitalized, listOf } from "../../../text/wording";
import { choice, type FenRule, SKIPPED } from "../../rule";

/** What a right needs and does not have. */
function needsOf(
  { board, geometry }: Position,
  { color, king, rook }: ClaimedRight,
): { text: string; squares: Square[] } {
  const absent = [
    [KING, king],
    [ROOK, rook],
  ].filter(([role, square]) => board[square] !== pieceOf(color, role));
  const pieces = absent.map(
    ([role, square]) =>
      `${ROLE_NAMES[role]} on ${square ? geometry.nameOf(square) : role === KING ? "the back rank" : "that wing"}`,
  );
  return {
    text: `${COLOR_NAMES[color]}'s ${listOf(pieces)}`,
    squares: absent.map(([, square]) => square).filter(Boolean),
  };
}

export const fenCastlingRights: FenRule = {
  name: "fen-castling-rights",
  level: "error",
  passes: "Each castling right has its king and rook at home",
  finds: "A castling right whose king or rook is not on its home square. Engines can crash on it.",
  fix: "Choice: drop the right.",
  example: "4k3/8/8/8/8/8/8/4K2R w KQ - 0 1",
  fixed: "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
  checkFen({ position, rights, fields: { castling } }) {
    if (!position || !castling || (rights.length === 0 && castling.text !== "-")) return SKIPPED;
    const stale = rights.filter((right) => !right.isPossible);
    if (stale.length === 0) return undefined;
    const letters = [...new Set(stale.map((right) => right.text))];
    const needs = new Map(stale.map((right) => [right.text, needsOf(position, right)]));
    const kept = [...castling.text].filter((letter) => !letters.includes(letter)).join("") || "-";
    return {
      at: across(stale),
      message: `${capitalized([...needs].map(([letter, { text }]) => `castling right ${letter} needs ${text}`).join("; "))}.`,
      squares: [...new Set([...needs.values()].flatMap(({ squares }) => squares))],
      spoils: "castling",
      fixes: () => [
        choice(
          `Drop the castling right${letters.length > 1 ? "s" : ""} ${listOf(letters)}`,
          replace(castling, kept),
        ),
      ],
    };
  },
};
