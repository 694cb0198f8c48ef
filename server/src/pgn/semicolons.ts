// Books part their moves with semicolons, and PGN takes the rest of such a line for a comment.
import { indexAt, textOf } from "../text/span";
import { Lexer } from "./lexer";
import { claimedPly, numberOf } from "./move-numbers";
import { type Line, type MoveNode, previousMove, type Token } from "./syntax";

/** How many moves away a number is looked for. */
const NEAR = 4;

/** A `;` comment, and the line of play that it stands in. */
export interface LineComment {
  token: Token;
  line: Line;
}

/** The tokens of a comment, read as moves, without those in parentheses. */
function mainLineOf(body: string): Token[] {
  const lexer = new Lexer(body);
  const tokens: Token[] = [];
  let depth = 0;
  for (lexer.section = "moves"; lexer.next(); lexer.section = "moves") {
    const { kind, start, end } = lexer;
    if (kind === "open" || kind === "close") depth = Math.max(0, depth + (kind === "open" ? 1 : -1));
    else if (depth === 0 && ["move", "number", "unknown", "result"].includes(kind))
      tokens.push({ kind, start, end });
  }
  return tokens;
}

const surplusOfMoves = (tokens: Token[]): number =>
  tokens.reduce((sum, { kind }) => sum + (kind === "move" ? 1 : kind === "unknown" ? -1 : 0), 0);

/** Whether the first word, a move number, is followed by the next one. A page in one line has more words than moves. */
const countsOn = (body: string, [first, ...rest]: Token[]): boolean =>
  rest.some((word) => word.kind === "number" && numberOf(body, word) === numberOf(body, first) + 1);

/** The ply after a move, counted from the last number. */
export function plyAfter(text: string, last: MoveNode | undefined): number | undefined {
  for (let node = last, count = 1; node && count <= NEAR; node = previousMove(node), count++)
    if (node.number) return claimedPly(text, node.number) + count;
  return undefined;
}

/** The first move of the comment's line that comes after it. */
export function moveAfterComment({ token, line: { moves } }: LineComment): MoveNode | undefined {
  return moves[indexAt(moves, token.start - 1) + 1];
}

/** Whether the game goes on in the comment, where a remark would only cite moves. */
export function continuesGame(text: string, comment: LineComment, hasResult: boolean): boolean {
  const { token, line } = comment;
  const body = textOf(text, token).replace(/[;,]/g, " ");
  const words = mainLineOf(body);
  const next = moveAfterComment(comment);
  if (!next && !hasResult && words.at(-1)?.kind === "result" && surplusOfMoves(words) >= 0) return true;
  if (!words.some(({ kind }) => kind === "move")) return false;

  const ply = next?.ply ?? line.moves.length;
  const last = ply > 0 ? line.moves[ply - 1] : line.replaces && previousMove(line.replaces);
  const due = plyAfter(text, last) ?? (words[0].kind === "number" ? claimedPly(body, words[0]) : undefined);
  const resumes = words.findIndex((word) => word.kind === "number" && claimedPly(body, word) === due);
  const first = words[0].kind === "move" ? 0 : resumes;
  const following = line.moves.slice(ply, ply + NEAR);
  const numbered = following.find((node) => node.number);
  // The next number shows whether moves went missing.
  if (numbered?.number)
    return (
      first >= 0 && due !== undefined && numberOf(text, numbered.number) > (due + numbered.ply - ply) >> 1
    );
  // A book's semicolon touches the move before it. One that stands apart, with words after it, starts a remark.
  const isRemark = first > 0 && /\s/.test(text[token.start - 1]);
  if (!next && !hasResult && !isRemark && resumes >= 0 && countsOn(body, words.slice(resumes))) return true;
  return first >= 0 && !isRemark && following.length < 2 && surplusOfMoves(words.slice(first)) > 0;
}
