import { startPosition } from "../chess/fen/fen";
import { NO_SQUARE } from "../chess/geometry";
import { type Reason, whyIllegal } from "../chess/illegal/why-illegal";
import { CASTLING, fromOf, kindOf, NO_MOVE, NULL_MOVE, toOf } from "../chess/move";
import { endingOf } from "../chess/movegen";
import { moveNumberOf, writeSan } from "../chess/notation/san";
import { findMove } from "../chess/notation/written-move";
import { COLOR_NAMES, EMPTY, opposite, WHITE } from "../chess/piece";
import { isBlacksNumber, numberOf } from "../pgn/move-numbers";
import { type MoveNode, pathTo, previousMove } from "../pgn/syntax";
import { textOf } from "../text/span";
import { excerpt, listOf } from "../text/wording";
import type { Failure, Replay } from "./replay";
import { citeMove, movesUpTo, walk } from "./walk";

interface Explanation extends Reason {
  /** An earlier move that is part of the reason. */
  cause?: { node: MoveNode; text: string };
}

function explainLostRight(replay: Replay, node: MoveNode, reason: Reason, right: number): Explanation {
  if (replay.start.castlingRooks[right] === NO_SQUARE)
    return { text: `${reason.text} in the FEN that this line starts from` };
  for (const { node: step, move, before, after: position } of walk(movesUpTo(replay, previousMove(node)))) {
    const rook = before.castlingRooks[right];
    if (position.castlingRooks[right] !== NO_SQUARE) continue;
    const home = position.geometry.nameOf(rook);
    let text = "the king has already moved";
    if (kindOf(move) === CASTLING) text = "the king has already moved, by castling";
    else if (fromOf(move) === rook) text = `the rook from ${home} has already moved`;
    else if (position.board[rook] === EMPTY && position.variant.limits.kingsExplode)
      text = `the rook on ${home} has exploded`;
    else if (position.turn === right >> 1) text = `the rook on ${home} was captured`;
    return {
      text: `${text} (${citeMove(replay, step)})`,
      cause: { node: step, text: "The right to castle was lost here." },
    };
  }
  return reason;
}

function explainPassedPawn(replay: Replay, node: MoveNode, reason: Reason): Explanation {
  const arrival = pathTo(previousMove(node)).findLast(
    (step) => toOf(replay.moves[step.index]) === reason.passedPawn,
  );
  if (arrival && arrival === previousMove(node))
    return { ...reason, text: `${reason.text}, and the last move allows no capture en passant` };
  const text = `${reason.text}, and a pawn can be taken en passant only straight after its double step`;
  return { ...reason, text, cause: arrival && { node: arrival, text: "The pawn arrived here." } };
}

/** Whether a set-up position's first move is one that the other side could play, so that the FEN may be at fault. */
export function suggestsOtherTurn({ start }: Replay, { node, position, written }: Failure): boolean {
  if (!written || previousMove(node) || node.line.replaces || start === startPosition(start.variant))
    return false;
  return !position.inCheck && findMove(position.after(NULL_MOVE), written) !== NO_MOVE;
}

/** A move that the other side could play, under the other side's number, points to a move left out. */
function turnHint(replay: Replay, failure: Failure): string {
  const { node, position, written } = failure;
  if (suggestsOtherTurn(replay, failure))
    return `. ${COLOR_NAMES[opposite(position.turn)]} could play it, but the FEN gives ${COLOR_NAMES[position.turn]} the move`;
  if (!node.number || !written) return "";
  const isBlacks = isBlacksNumber(replay.text, node.number);
  const isForOtherSide =
    position.turn === WHITE
      ? isBlacks
      : !isBlacks && numberOf(replay.text, node.number) !== position.moveNumber;
  if (!isForOtherSide || (!isBlacks && findMove(position.after(NULL_MOVE), written) === NO_MOVE)) return "";
  const mover = COLOR_NAMES[position.turn];
  const replaced = node.ply === 0 ? node.line.replaces : undefined;
  if (!previousMove(node) && !replaced)
    return `. Its number is ${COLOR_NAMES[opposite(position.turn)]}'s, but ${mover} moves first in this game`;
  if (!replaced)
    return `. It is ${mover}'s turn, not ${COLOR_NAMES[opposite(position.turn)]}'s: is a move missing?`;
  return `. It is ${mover}'s turn, since a variation stands in for the move before it (${excerpt(textOf(replay.text, replaced))})`;
}

function reasonFor(replay: Replay, failure: Failure): Explanation {
  const { node, position, written } = failure;
  const ending = endingOf(position);
  const last = previousMove(node);
  if (ending && !last) return { text: `the game starts from ${ending.cause}` };
  if (ending && last) {
    const number = position.turn === WHITE ? position.moveNumber - 1 : position.moveNumber;
    return {
      text: `the game ended in ${ending.cause} on move ${number}`,
      cause: { node: last, text: "The game ended here." },
    };
  }
  if (!written) return { text: failure.badSpelling ?? "it cannot be read" };
  const reason = whyIllegal(position, written);
  if (reason.lostRight !== undefined) return explainLostRight(replay, node, reason, reason.lostRight);
  if (reason.passedPawn !== undefined) return explainPassedPawn(replay, node, reason);
  return { ...reason, text: reason.text + turnHint(replay, failure) };
}

export const isAmbiguous = (failure: Failure): boolean => failure.candidates.length > 1;
export const isUnreadable = (failure: Failure): boolean =>
  !failure.written && failure.badSpelling === undefined;

/** Why a line stops, as a whole sentence. */
export function explain(replay: Replay, failure: Failure): Explanation {
  const { node, position, candidates } = failure;
  const word = excerpt(textOf(replay.text, node));
  const cited = node.line.isOperand ? word : `${moveNumberOf(position)} ${word}`;
  if (failure.isExcused)
    return {
      text: `The moves cannot be followed from ${word} on, because of a fault in the text around them.`,
    };
  if (isAmbiguous(failure)) {
    const sans = candidates.map((move) => writeSan(position, move));
    return {
      text: `${cited} is ambiguous: it can mean ${listOf(sans, "or")}.`,
      squares: candidates.map(fromOf),
    };
  }
  if (isUnreadable(failure)) return { text: `"${word}" is not a move.` };
  const reason = reasonFor(replay, failure);
  const language =
    replay.language.code === "en" ? "" : ` (The piece letters are read as ${replay.language.name}.)`;
  return {
    ...reason,
    text: `${cited} is illegal: ${reason.text}${reason.text.endsWith("?") ? "" : "."}${language}`,
  };
}
