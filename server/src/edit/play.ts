import type { Move } from "../chess/move";
import { writeSan } from "../chess/notation/san";
import { WHITE } from "../chess/piece";
import type { Position } from "../chess/position";
import { alternativesTo, moveAfter } from "../game/branches";
import type { Game } from "../game/game";
import { isInterrupted, numberDue } from "../game/numbering";
import type { Replay } from "../game/replay";
import { positionAfter } from "../game/walk";
import { lastTokenOf } from "../pgn/annotations/notes";
import { type GameSyntax, isMovetext, type Line, type MoveNode, previousMove, tagNamed } from "../pgn/syntax";
import { replaceWord } from "../text/edits";
import { startOfLine } from "../text/lines";
import { type Edit, replace } from "../text/span";
import { type EditsAndCursor, insertAfter, insertAtStart, numberResumed } from "./insert";
import { addLine, writeLine, writtenAfter } from "./lines";
import { variationMerger } from "./merge-variation";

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

/** A new variation on `node`, after those that it has, even if one of them starts with the same move. */
export function startVariation(
  syntax: GameSyntax,
  replay: Replay,
  node: MoveNode,
  move: Move,
): EditsAndCursor {
  const position = positionAfter(replay, previousMove(node));
  const edit = insertAfter(syntax, lastTokenOf(node), `(${writeLine(position, [move], replay.language)})`);
  return {
    edits: [edit, ...numberResumed(moveAfter(syntax, node), position.after(move))],
    cursor: edit.start + edit.text.lastIndexOf(")"),
  };
}

/** Another variation from the same position with the same moves, as far as the shorter of the two goes. */
function repeatOf(replay: Replay, { moves }: Line): MoveNode | undefined {
  const isSame = ({ index }: MoveNode, ply: number): boolean =>
    ply >= moves.length || replay.moves[index] === replay.moves[moves[ply].index];
  // A variation that repeats the move that it hangs on does so on purpose.
  const isApart = ({ line: { open, close } }: MoveNode): boolean =>
    open !== undefined && close !== undefined && (moves[0].start < open.start || close.end <= moves[0].start);
  return alternativesTo(moves[0]).find(
    (other) => other.ply === 0 && isApart(other) && other.line.moves.every(isSame),
  );
}

/**
 * Merges the last of `lines` that only repeats or continues another variation. They are inside the variations of
 * `node`, and by default all that are. The cursor is on `node`.
 */
export function mergeRepeat(game: Game, node: MoveNode, lines?: Line[]): EditsAndCursor | undefined {
  const { syntax, replay } = game;
  const { end } = lastTokenOf(node);
  const inside =
    lines ?? syntax.variations.filter(({ open }) => open && node.end <= open.start && open.end < end);
  for (const line of inside.toReversed()) {
    const twin = replay && line.moves.length > 0 && repeatOf(replay, line);
    const edits = twin ? variationMerger(game)(twin, line.moves[0]) : [];
    const ahead = edits.filter((edit) => edit.end <= node.start);
    const shift = ahead.reduce((sum, edit) => sum + edit.text.length - (edit.end - edit.start), 0);
    if (edits.length > 0) return { edits, cursor: node.end + shift };
  }
  return undefined;
}
