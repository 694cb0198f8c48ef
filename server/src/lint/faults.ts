// Why a game or a position cannot be read, and where.
import { hasClearPosition } from "../chess/fen/fen";
import { doubtfulTags, doubtOf } from "../game/doubt";
import { type Game, type GameHead, hasMoves, withMoves } from "../game/game";
import { type Refusal, soundReplayOf, UNREAD } from "../game/readable";
import type { PositionRecord } from "../game/record";
import type { GameSettings } from "../game/settings";
import { describeConflict } from "../pgn/conflicts";
import { firstFaultOf } from "./checklist";
import { Linter } from "./linter";
import type { Finding } from "./rule";
import { malformedTag } from "./rules/tags/malformed-tag";

/** Why an entry cannot be read, and the offset in it to point at. */
export interface Fault {
  reason: string;
  at: number;
}

/** The first illegal move, or else where the doubt begins. */
export function faultOffsetOf(game: GameHead): number {
  const { text } = game.syntax;
  if (hasMoves(game) && game.syntax.conflicts.length > 0) return game.syntax.conflicts[0].start;
  const failure = hasMoves(game)
    ? game.replay?.failures.find(({ isExcused }) => !isExcused)?.node
    : undefined;
  const from = (failure ?? doubtfulTags(game.syntax).at(0) ?? doubtOf(game).moves)?.start ?? 0;
  return from + Math.max(0, text.slice(from).search(/\S/));
}

let linter: Linter | undefined;

/** A refusal with its place, and in the words of `check` where it has none of its own. */
export function faultOfRefusal(game: Game, refusal: Refusal): Fault {
  const at = faultOffsetOf(game);
  linter ??= new Linter({ skipsHints: true, rules: { "missing-roster-tag": "off" } });
  const tagsEnd = game.syntax.tags.at(-1)?.end ?? 0;
  // What a tag's value says never makes a game unreadable.
  const mayBeCause = ({ rule, at: { start, end } }: Finding): boolean =>
    end >= at && (start >= tagsEnd || rule === malformedTag.name);
  const findings = refusal === UNREAD ? linter.lint(game).filter(mayBeCause) : [];
  const cause = findings.find(({ severity }) => severity === "error") ?? findings.at(0);
  return cause ? { reason: cause.message, at: cause.at.start } : { reason: refusal.reason, at };
}

/** A game can be read if it has a tree. The scan has proved that, unless a tag is there twice. */
export function faultOfGame(head: GameHead, settings: GameSettings): Fault | undefined {
  if (head.scanned && !head.scanned.tagNames.hasRepeat) return undefined;
  const game = withMoves(head, settings);
  const replay = soundReplayOf(game);
  return "reason" in replay ? faultOfRefusal(game, replay) : undefined;
}

export function faultOfRecord({ fen, conflicts }: PositionRecord): Fault | undefined {
  if (conflicts) return { reason: describeConflict(conflicts[0]), at: conflicts[0].start };
  if (!fen || hasClearPosition(fen)) return undefined;
  return { reason: firstFaultOf(fen) ?? "It is not a FEN.", at: fen.span.start };
}
