import { shortResult } from "../../collection/titles";
import { commentText, leadingCommentText } from "../../edit/comments";
import { writtenResults } from "../../edit/result";
import { rosterOf } from "../../edit/roster";
import { moveAfter } from "../../game/branches";
import type { Game } from "../../game/game";
import { resultsOf } from "../../game/outcome";
import { claimableDraw, finalEnding } from "../../game/verdict";
import { nagsIn } from "../../pgn/annotations/notes";
import type { EditTools, ResultOffer } from "../../protocol";
import type { PreviewPlace } from "./place";

function resultOffers(game: Game): ResultOffer[] {
  const written = writtenResults(game);
  const ending = finalEnding(game) ?? claimableDraw(game);
  return resultsOf(game).map((result) => ({
    result,
    label: shortResult(result),
    isRecorded: (written.length > 0 ? written : ["*"]).every((other) => other === result),
    cause: ending?.result === result ? ending.cause : undefined,
  }));
}

/** What can be done to the game at a place. Undefined where its text is too broken. */
export function toolsAt(game: Game, { node, faulty, isEditable }: PreviewPlace): EditTools | undefined {
  const { syntax } = game;
  if (!isEditable && !faulty) return undefined;
  const move = faulty ?? node;
  const isLast = !moveAfter(syntax, move);
  return {
    replaces: faulty?.index,
    canTakeBack: move !== undefined && isLast,
    canPromote: !faulty && node?.line.replaces !== undefined,
    comment: faulty ? undefined : commentText(syntax, node),
    leadingComment: faulty || !node ? undefined : leadingCommentText(syntax, node),
    tags: faulty ? undefined : rosterOf(game),
    nags: move ? nagsIn(syntax.text, [...move.leadingNotes, ...move.notes]) : [],
    results: isLast && !faulty && !move?.line.depth ? resultOffers(game) : [],
  };
}
