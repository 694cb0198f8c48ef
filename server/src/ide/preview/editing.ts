// What each gesture on the board does to a game.
import type { Move } from "../../chess/move";
import { legalMoves } from "../../chess/movegen";
import { writeSan } from "../../chess/notation/san";
import { toggleShape } from "../../edit/drawings";
import { newRoster, startTags } from "../../edit/new-game";
import { leadingCommentText, setComment, setLeadingComment } from "../../edit/comments";
import { toggleGlyph } from "../../edit/glyphs";
import { addLine } from "../../edit/lines";
import { playMove, replaceMove } from "../../edit/play";
import { promoteVariation } from "../../edit/promote";
import { setResult } from "../../edit/result";
import { rosterOf } from "../../edit/roster";
import { removeRestOfLine, removeVariations } from "../../edit/strip";
import { alternativesTo, moveAfter } from "../../game/branches";
import type { Game } from "../../game/game";
import { hasSyntaxError, resultsOf } from "../../game/outcome";
import { positionAfter } from "../../game/walk";
import { HIGHEST_NAG } from "../../pgn/annotations/glyphs";
import { isGame, type MoveNode, pathTo, previousMove } from "../../pgn/syntax";
import type { EditAction } from "../../protocol";
import { insert, textOf } from "../../text/span";
import type { Draft } from "./draft";
import { type RefusedField, setTags } from "./tag-form";

/** Why nothing was done. Undefined if it was. */
export type Refusal = string | undefined;

export const BROKEN = "Mend the errors in this game's text first.";
const NOT_LEGAL = "That move is not legal here.";
export const NO_MOVE_HERE = "Go to a move first.";

/** Where the text has no game yet, the first gesture starts one. */
export function startGame(draft: Draft): void {
  const { syntax, replay } = draft.game;
  if (isGame(syntax) || !replay) return;
  const tags = newRoster(new Date()) + startTags(replay.start, false).join("\n");
  const at = syntax.text.trimEnd().length;
  const tail = /[\r\n]/.test(syntax.text.slice(at)) ? "" : "\n";
  draft.apply([insert(at, `${at > 0 ? "\n\n" : ""}${tags.trimEnd()}\n\n*${tail}`)]);
}

export function play(draft: Draft, move: Move, replaces: number | undefined): Refusal {
  const { syntax, replay } = draft.game;
  const old: MoveNode | undefined = syntax.moves[replaces ?? -1];
  if (!replay) return BROKEN;
  if (replaces !== undefined && (!old || previousMove(old) !== draft.node))
    return "The move to replace is not here.";
  const twin =
    old && alternativesTo(old).find((other) => other !== old && replay.moves[other.index] === move);
  // Playing the right move before asking to replace the wrong one has left it as a variation.
  const isBare =
    twin &&
    old &&
    twin.index > old.index &&
    twin.line.moves.length === 1 &&
    !twin.variations &&
    twin.notes.length + twin.leadingNotes.length === 0;
  if (twin && !isBare) return "That move is here already, as another line. Promote or delete one of the two.";
  const { edits, cursor } = old
    ? replaceMove(syntax, replay, old, move)
    : playMove(syntax, replay, draft.node, move);
  draft.apply([...edits, ...(twin ? removeVariations(syntax, [twin.line]) : [])], cursor);
  draft.followMainLine();
  return undefined;
}

/** Undefined unless they can be played from the cursor, one after another. */
function movesOf({ game: { replay }, node }: Draft, sans: string[]): Move[] | undefined {
  if (!replay) return undefined;
  const position = positionAfter(replay, node);
  const moves: Move[] = [];
  for (const san of sans) {
    const move = legalMoves(position).find((legal) => writeSan(position, legal) === san);
    if (move === undefined) return undefined;
    moves.push(move);
    position.play(move);
  }
  return moves;
}

/** The cursor stays, and so does the engine's search. */
function line(draft: Draft, sans: string[]): Refusal {
  const { syntax, replay } = draft.game;
  if (!replay || hasSyntaxError(draft.game)) return BROKEN;
  const moves = movesOf(draft, sans);
  if (!moves) return NOT_LEGAL;
  const edits = addLine(syntax, replay, draft.node, moves);
  if (edits.length === 0) return "That line is here already.";
  draft.apply(edits);
  draft.followMainLine();
  return undefined;
}

/** A move on the board of a finished game is analysis. It goes into a variation, which repeats the last move. */
function playOn(draft: Draft, move: Move): Refusal {
  const { game, node } = draft;
  if (!node || !game.replay || hasSyntaxError(game)) return BROKEN;
  const played = game.replay.moves[node.index];
  draft.apply(addLine(game.syntax, game.replay, node, [move]));
  const moves = draft.game.replay?.moves;
  draft.node = alternativesTo(draft.node ?? node).find(
    ({ index }) => index !== node.index && moves?.[index] === played,
  );
  return play(draft, move, undefined);
}

/** The move that the same words lead to, once lines have changed places. */
function sameMoveIn({ syntax }: Game, words: string[]): MoveNode | undefined {
  return words.reduce<MoveNode | undefined>((node, word) => {
    const next = moveAfter(syntax, node);
    return next && alternativesTo(next).find((move) => textOf(syntax.text, move) === word);
  }, undefined);
}

function promote(draft: Draft): Refusal {
  const { game, node } = draft;
  if (!node?.line.replaces) return "This move is not in a variation.";
  const edits = hasSyntaxError(game) ? [] : promoteVariation(game, node.line);
  if (edits.length === 0) return BROKEN;
  const words = pathTo(node).map((move) => textOf(game.syntax.text, move));
  draft.apply(edits);
  draft.node = sameMoveIn(draft.game, words);
  draft.followMainLine();
  return undefined;
}

/** The first of a move's variations takes its place, so that only its own line is lost. */
function deleteMoves(draft: Draft): Refusal {
  const { game, node } = draft;
  if (!node) return NO_MOVE_HERE;
  if (hasSyntaxError(game)) return BROKEN;
  const heir = node.variations?.find(({ moves }) => moves.length > 0);
  let doomed: MoveNode | undefined = node;
  if (heir) {
    const edits = promoteVariation(game, heir);
    if (edits.length === 0) return BROKEN;
    draft.apply(edits);
    const rank = heir.moves[0].variations?.length ?? 0;
    doomed = draft.game.syntax.moves[node.index].variations?.[rank].moves[0];
  }
  if (!doomed) return BROKEN;
  draft.apply(removeRestOfLine(draft.game.syntax, doomed));
  draft.node = previousMove(node);
  draft.followMainLine();
  return undefined;
}

export function glyph(draft: Draft, nag: number): Refusal {
  if (!draft.node) return NO_MOVE_HERE;
  if (!Number.isInteger(nag) || nag < 1 || nag > HIGHEST_NAG) return "There is no such glyph.";
  draft.apply(toggleGlyph(draft.game.syntax, draft.node, nag));
  return undefined;
}

export function result(draft: Draft, value: string): Refusal {
  if (!resultsOf(draft.game).includes(value)) return "This game has no such result.";
  if (hasSyntaxError(draft.game)) return BROKEN;
  draft.apply(setResult(draft.game, value));
  draft.node = draft.game.syntax.mainLine.moves.at(-1);
  draft.stand = "result";
  return undefined;
}

function comment(draft: Draft, text: string, leading: string | undefined): Refusal {
  draft.apply(setComment(draft.game, draft.node, text));
  if (leading === undefined) return undefined;
  const { game, node } = draft;
  if (!node || leadingCommentText(game.syntax, node) === undefined)
    return leading.trim() === ""
      ? undefined
      : "Only the first move of a variation takes a comment before it.";
  draft.apply(setLeadingComment(game.syntax, node, leading));
  return undefined;
}

export function editGame(
  draft: Draft,
  action: Exclude<EditAction, { type: "enter" }>,
): Refusal | RefusedField {
  startGame(draft);
  const { game, node } = draft;
  switch (action.type) {
    case "play": {
      const [move] = movesOf(draft, [action.san]) ?? [];
      if (move === undefined) return NOT_LEGAL;
      const isAfterGame = action.replaces === undefined && draft.isOver;
      return isAfterGame ? playOn(draft, move) : play(draft, move, action.replaces);
    }
    case "line":
      return line(draft, action.sans);
    case "draw": {
      const edits = toggleShape(game, node, action);
      return edits ? void draft.apply(edits) : "There is no such square.";
    }
    case "takeBack":
      return node && moveAfter(game.syntax, node)
        ? "More moves follow this one. Delete removes them too."
        : deleteMoves(draft);
    case "delete":
      return deleteMoves(draft);
    case "promote":
      return promote(draft);
    case "comment":
      return comment(draft, action.text, action.leading);
    case "tags":
      return rosterOf(game) ? setTags(draft, action.values) : BROKEN;
    case "glyph":
      return glyph(draft, action.nag);
    case "result":
      return result(draft, action.result);
  }
}
