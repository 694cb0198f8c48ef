import type { Move } from "../chess/move";
import { writeSan } from "../chess/notation/san";
import { WHITE } from "../chess/piece";
import type { Position } from "../chess/position";
import { moveAfter } from "../game/branches";
import { isInterrupted, numberDue } from "../game/numbering";
import type { Replay } from "../game/replay";
import { positionAfter } from "../game/walk";
import { lastTokenOf } from "../pgn/annotations/notes";
import { type GameSyntax, isMovetext, type Line, type MoveNode, previousMove, tagNamed } from "../pgn/syntax";
import { replaceWord } from "../text/edits";
import { startOfLine } from "../text/lines";
import { type Edit, replace } from "../text/span";
import { type EditsAndCursor, insertAfter, insertAtStart } from "./insert";
import { addLine, writtenAfter } from "./lines";

/** As on a scoresheet: each of the last two moves of White starts a line. */
function hasLinePerMove({ text }: GameSyntax, { moves, depth }: Line): boolean {
  const starts = [moves.at(-4), moves.at(-2)].map((move) => move?.number?.start);
  return depth === 0 && starts.every((start) => start !== undefined && start === startOfLine(text, start));
}

function appendMove(syntax: GameSyntax, node: MoveNode | undefined, position: Position, word: string): Edit {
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
    return insertAfter(syntax, last, number + word, position.turn === WHITE && hasLinePerMove(syntax, line));
  }
  const result = tagNamed(syntax, "Result")?.value.match(/^(?:1-0|0-1|1\/2-1\/2)$/)?.[0] ?? "*";
  return insertAtStart(
    syntax,
    numberDue(position, true) + word + (tokens.some(isMovetext) ? "" : ` ${result}`),
  );
}

/** Plays a legal move after `node`: finds it in the text, or adds it to the line or as a variation. */
export function playMove(
  syntax: GameSyntax,
  replay: Replay,
  node: MoveNode | undefined,
  move: Move,
): EditsAndCursor {
  const written = writtenAfter(syntax, replay, node, move);
  if (written) return { edits: [], cursor: written.end };
  const position = positionAfter(replay, node);
  const word = writeSan(position, move, replay.language);
  const edits = moveAfter(syntax, node)
    ? addLine(syntax, replay, node, [move])
    : [appendMove(syntax, node, position, word)];
  return { edits, cursor: edits[0].start + edits[0].text.lastIndexOf(word) + word.length };
}

/** Writes a legal move over another. Its notes and the moves after it stay. */
export function replaceMove({ text }: GameSyntax, replay: Replay, old: MoveNode, move: Move): EditsAndCursor {
  const word = writeSan(positionAfter(replay, previousMove(old)), move, replay.language);
  const edit = replaceWord(text, old, word);
  return { edits: [edit], cursor: edit.start + edit.text.trimEnd().length };
}
