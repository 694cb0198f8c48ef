// Words that the lexer takes for a glyph or a number, but that stand where a move is due.
import { endOfMatch } from "../text/scan";
import { textOf } from "../text/span";
import { Lexer } from "./lexer";
import { LOOK_AHEAD } from "./limits";
import { claimedPly, numberOf } from "./move-numbers";
import { plyAfter } from "./semicolons";
import { isComment, isGlyph, type MoveNode, type Token } from "./syntax";

const BLOT = /(?<=[\s.…])\?{3,}(?![?!])/y;
/** A scanner reads b4 as 64, and g3 as 93. */
const SCANNED_PAWN = /[69][1-8](?!\d| ?[.…])/y;

/** Whether a word that could not be read is what is left of a move, and no remark. */
export const isIllegibleMove = (word: string): boolean =>
  /^(?:\?{3,}|(?:[69]|8[a-h]|[KQRBNa-h]?x?\?[a-hx?]{0,2})[1-8][+#]?)$/.test(word);

/** The ply that is claimed next in the same line of play, if a number comes before any move. */
function plyClaimedAfter(text: string, from: number): number | undefined {
  const ahead = text.slice(from, from + LOOK_AHEAD);
  const lexer = new Lexer(ahead);
  let depth = 0;
  for (lexer.section = "moves"; depth >= 0 && lexer.next(); lexer.section = "moves") {
    const token = { kind: lexer.kind, start: lexer.start, end: lexer.end };
    if (token.kind === "open" || token.kind === "close") depth += token.kind === "open" ? 1 : -1;
    else if (depth === 0 && !isComment(token) && token.kind !== "nag")
      return token.kind === "number" ? claimedPly(ahead, token) : undefined;
  }
  return undefined;
}

/** `before` are the tokens so far, `number` is one that still waits for its move, and `last` the line's last move. */
export function standsForMove(
  text: string,
  token: Token,
  before: readonly Token[],
  number: Token | undefined,
  last: MoveNode | undefined,
): boolean {
  if (endOfMatch(isGlyph(token) ? BLOT : SCANNED_PAWN, text, token.start) !== token.end) return false;
  const followsUnread = before.at(-1)?.kind === "unknown" && before.at(-2)?.kind === "number";
  const rowNumber = followsUnread ? before.at(-2) : number;
  // After an unread move, the count from the last number is short.
  const isCounted = last && (last.number || !last.isInDoubt);
  const due = rowNumber ? claimedPly(text, rowNumber) : isCounted ? plyAfter(text, last) : undefined;
  if (due === undefined) return false;
  // In a long game without dots, 64 is a move number after all.
  if (token.kind === "number" && Math.abs(numberOf(text, token) - (due >> 1)) <= 1) return false;
  if (number) return true;
  if (followsUnread && isIllegibleMove(textOf(text, before[before.length - 1]))) return true;
  const ply = followsUnread ? due + 1 : due;
  const next = plyClaimedAfter(text, token.end) ?? ply;
  // White's move would have a number, so there only one missing move is evidence.
  return ply % 2 === 1 ? next > ply : next === ply + 1;
}
