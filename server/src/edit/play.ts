import { legalMoves } from "../chess/movegen";
import { inLanguage } from "../chess/notation/languages";
import { writeSan } from "../chess/notation/san";
import type { Position } from "../chess/position";
import { alternativesTo, moveAfter } from "../game/branches";
import type { Game } from "../game/game";
import { isInterrupted, numberDue } from "../game/numbering";
import { positionAfter } from "../game/walk";
import { lastTokenOf } from "../pgn/annotations/notes";
import { type GameSyntax, isMovetext, type MoveNode, tagNamed } from "../pgn/syntax";
import { type Edit, replace } from "../text/span";
import { type EditsAndCursor, insertAfter, insertAtStart, numberResumed } from "./insert";

function appendMove(
  syntax: GameSyntax,
  node: MoveNode | undefined,
  position: Position,
  word: string,
  lineEnd: string,
): Edit {
  const { tokens } = syntax;
  const last = node && lastTokenOf(node);
  const line = node?.line ?? syntax.mainLine;
  // A number that was typed ahead of its move.
  const number = syntax.loneNumbers.findLast(
    (lone) => lone.line === line && lone.ply === line.moves.length,
  )?.token;
  if (number && number.start >= (node?.variations?.at(-1)?.close?.end ?? 0)) {
    const dots = tokens[tokens.indexOf(number) + 1];
    return replace(
      { start: number.start, end: dots?.kind === "dots" ? dots.end : number.end },
      numberDue(position, true) + word,
    );
  }
  if (last) {
    const number = numberDue(position, isInterrupted(tokens, tokens.indexOf(last) + 1));
    return insertAfter(syntax, last, number + word, lineEnd);
  }
  const result = tagNamed(syntax, "Result")?.value.match(/^(?:1-0|0-1|1\/2-1\/2)$/)?.[0] ?? "*";
  return insertAtStart(
    syntax,
    numberDue(position, true) + word + (tokens.some(isMovetext) ? "" : ` ${result}`),
    lineEnd,
  );
}

/** Plays a move after `node`: finds it in the text, or adds it to the line or as a variation. */
export function playMove(
  { syntax, replay }: Game,
  node: MoveNode | undefined,
  san: string,
  lineEnd: string,
): EditsAndCursor | undefined {
  if (!replay) return undefined;
  const position = positionAfter(replay, node);
  const move = legalMoves(position).find((candidate) => writeSan(position, candidate) === san);
  if (move === undefined) return undefined;

  const next = moveAfter(syntax, node);
  const written = next && alternativesTo(next).find(({ index }) => replay.moves[index] === move);
  if (written) return { edits: [], cursor: written.end };

  const word = inLanguage(san, replay.language);
  const edit = next
    ? insertAfter(syntax, lastTokenOf(next), `(${numberDue(position, true)}${word})`, lineEnd)
    : appendMove(syntax, node, position, word, lineEnd);
  return {
    edits: [edit, ...(next ? numberResumed(moveAfter(syntax, next), position.after(move)) : [])],
    cursor: edit.start + edit.text.lastIndexOf(word) + word.length,
  };
}
