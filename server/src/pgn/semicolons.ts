// Books part their moves with semicolons, and PGN takes the rest of such a line for a comment.
import { lastPassing, textOf } from "../text/span";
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

interface Contents {
  startsWithMove: boolean;
  isMostlyMoves: boolean;
  firstNumber: number | undefined;
  firstPly: number | undefined;
  endsWithResult: boolean;
}

function contentsOf(written: string): Contents {
  const body = written.replace(/[;,]/g, " ");
  const lexer = new Lexer(body);
  const tokens: Token[] = [];
  for (lexer.section = "moves"; lexer.next(); lexer.section = "moves")
    tokens.push({ kind: lexer.kind, start: lexer.start, end: lexer.end });
  const count = (kind: Token["kind"]): number => tokens.filter((token) => token.kind === kind).length;
  const number = tokens[0]?.kind === "number" ? tokens[0] : undefined;
  return {
    startsWithMove: tokens.slice(number ? 1 : 0).find(({ kind }) => kind !== "dots")?.kind === "move",
    isMostlyMoves: count("move") > count("unknown"),
    firstNumber: number && numberOf(body, number),
    firstPly: number && claimedPly(body, number),
    endsWithResult: tokens.at(-1)?.kind === "result" && count("unknown") <= count("move"),
  };
}

/** The ply after a move, counted from the last number. */
function plyAfter(text: string, last: MoveNode | undefined): number | undefined {
  for (let node = last, count = 1; node && count <= NEAR; node = previousMove(node), count++)
    if (node.number) return claimedPly(text, node.number) + count;
  return undefined;
}

/** The first move of the comment's line that comes after it. */
export function moveAfterComment({ token, line: { moves } }: LineComment): MoveNode | undefined {
  return moves[lastPassing(moves.length, (index) => moves[index].start < token.start) + 1];
}

/** Whether the game goes on in the comment, where a remark would only cite moves. */
export function continuesGame(text: string, comment: LineComment, hasResult: boolean): boolean {
  const { token, line } = comment;
  const contents = contentsOf(textOf(text, token));
  const next = moveAfterComment(comment);
  if (!next && !hasResult && contents.endsWithResult) return true;
  if (!contents.startsWithMove) return false;
  const ply = next?.ply ?? line.moves.length;
  const last = ply > 0 ? line.moves[ply - 1] : line.replaces && previousMove(line.replaces);
  const due = plyAfter(text, last) ?? contents.firstPly;
  const following = line.moves.slice(ply, ply + NEAR);
  const resumed = following.find((node) => node.number);
  // The next number shows whether moves went missing.
  if (resumed?.number)
    return due !== undefined && numberOf(text, resumed.number) > (due + resumed.ply - ply) >> 1;
  const isDue = due === undefined || contents.firstNumber === undefined || contents.firstNumber === due >> 1;
  return following.length < 2 && isDue && contents.isMostlyMoves;
}
