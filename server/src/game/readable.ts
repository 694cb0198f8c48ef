// Whether a game can be read with no risk of misreading it. Commands refuse the others.
import { describeConflict } from "../pgn/conflicts";
import { numberOf } from "../pgn/move-numbers";
import type { GameSyntax } from "../pgn/syntax";
import { excerpt } from "../text/wording";
import { doubtfulTags, doubtOf } from "./doubt";
import { explain } from "./explanation";
import type { Game } from "./game";
import { hasSyntaxError } from "./outcome";
import type { Replay } from "./replay";

/** Why a game cannot be read. */
export interface Refusal {
  reason: string;
}

/** Whether the main line has a move 1 past its first two half-moves. Other wrong numbers are slips. */
export const startsOver = ({ text, mainLine }: GameSyntax): boolean =>
  mainLine.moves.some(({ number, ply }) => ply >= 2 && number !== undefined && numberOf(text, number) === 1);

/** Only a rule can say more. */
export const UNREAD: Refusal = { reason: "Part of its text cannot be read." };

/** The replay of a game that cannot be misread. */
export function soundReplayOf(game: Game): Replay | Refusal {
  const { syntax, replay } = game;
  if (syntax.conflicts.length > 0) return { reason: describeConflict(syntax.conflicts[0]) };
  const doubt = doubtOf(game);
  const repeat = doubt.tags && doubtfulTags(syntax).find(({ fault }) => !fault);
  if (repeat) return { reason: `Its ${excerpt(repeat.name)} tag comes twice, so it may be two games.` };
  if (hasSyntaxError(game) || doubt.tags || doubt.moves) return UNREAD;
  if (!replay) return { reason: "Its start position or its variant is not known." };
  if (replay.failures.length > 0) return { reason: explain(replay, replay.failures[0]).text };
  if (replay.wrongNumbers.length > 0 && startsOver(syntax))
    return { reason: "Its move numbers start again at 1, so it may be two games." };
  if (replay.rivals.length > 0) return { reason: "Its piece letters make sense in several languages." };
  return replay;
}
