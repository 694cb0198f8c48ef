import { moveNumberOf } from "../chess/notation/san";
import { BLACK, WHITE } from "../chess/piece";
import type { Position } from "../chess/position";
import { numberOf } from "../pgn/move-numbers";
import { type GameSyntax, isGlyph, type LoneNumber, type MoveNode, type Token } from "../pgn/syntax";
import { textOf } from "../text/span";

/**
 * Whether anything but glyphs parts `tokens[index]` from the move before it, so that a move of Black there needs its
 * number. In the strict export format, glyphs count too.
 */
export function isInterrupted(
  tokens: readonly Pick<Token, "kind">[],
  index: number,
  isStrict = false,
): boolean {
  for (let at = index - 1; at >= 0; at--) {
    const { kind } = tokens[at];
    if (kind === "move") return false;
    const isPassedOver =
      kind === "number" || kind === "dots" || kind === "space" || (!isStrict && isGlyph(tokens[at]));
    if (!isPassedOver) break;
  }
  return true;
}

/** Black's move may have dots alone, as in `1. e4 ... e5`. */
export const numberOrDots = ({ tokens }: GameSyntax, { number, tokenIndex }: MoveNode): Token | undefined =>
  number ?? (tokens[tokenIndex - 1]?.kind === "dots" ? tokens[tokenIndex - 1] : undefined);

export const atPly = (ply: number): Pick<Position, "moveNumber" | "turn"> => ({
  moveNumber: Math.floor(ply / 2),
  turn: ply % 2 === 0 ? WHITE : BLACK,
});

/** What to write before a move: White's number always, and Black's only after an interruption. */
export function numberDue(position: Pick<Position, "moveNumber" | "turn">, followsBreak: boolean): string {
  return position.turn === WHITE || followsBreak ? `${moveNumberOf(position)} ` : "";
}

/** The ply before each move, by `MoveNode.index`. It is counted, so it holds past an illegal move too. */
export function pliesOf({ moves }: GameSyntax, start: Position): number[] {
  const plies: number[] = [];
  for (const { index, line, ply } of moves)
    plies[index] = (line.replaces ? plies[line.replaces.index] : start.ply) + ply;
  return plies;
}

/** Gives the ply that is due where a number without a move stands. */
export function plyOfLone(syntax: GameSyntax, start: Position): (lone: LoneNumber) => number {
  const plies = syntax.loneNumbers.length > 0 ? pliesOf(syntax, start) : [];
  return ({ line, ply }) => (line.replaces ? plies[line.replaces.index] : start.ply) + ply;
}

/** The numbers with no move of their own that are no spare move numbers: a year, or an unread move. */
export function strayNumbers(syntax: GameSyntax, start: Position): Token[] {
  const plyOf = plyOfLone(syntax, start);
  return syntax.loneNumbers.flatMap((lone) => {
    const { token } = lone;
    const due = plyOf(lone) >> 1;
    const isSpare = /^\d{1,3}\./.test(textOf(syntax.text, token)) || numberOf(syntax.text, token) === due;
    return isSpare ? [] : token;
  });
}

/** Two or more move numbers with nothing between them. */
export interface NumberRun {
  /** Each with the dots that stand apart from it, as in `3. ...`. */
  numbers: Token[];
  first: LoneNumber;
  /** They are all the same number, whatever their dots. */
  isRepeat: boolean;
}

export function numberRuns({ text, tokens, loneNumbers }: GameSyntax): NumberRun[] {
  if (loneNumbers.length === 0) return [];
  const lone = new Map(loneNumbers.map((number) => [number.token, number]));
  const runs: NumberRun[] = [];
  let run: NumberRun | undefined;
  for (const token of tokens) {
    const first = lone.get(token);
    if (!run) run = first && { numbers: [{ ...token }], first, isRepeat: true };
    else if (token.kind === "number") {
      run.isRepeat &&= numberOf(text, token) === numberOf(text, run.first.token);
      if (run.numbers.push({ ...token }) === 2) runs.push(run);
    } else if (token.kind === "dots") run.numbers[run.numbers.length - 1].end = token.end;
    else if (token.kind !== "space") run = undefined;
  }
  return runs;
}

export function numbererOf(
  syntax: GameSyntax,
  start: Position,
): (node: MoveNode, followsBreak: boolean) => string {
  const plies = pliesOf(syntax, start);
  return ({ index }, followsBreak) => numberDue(atPly(plies[index]), followsBreak);
}
