// What one game says about its event: who met whom, when, and how it ended.
import { type GameHead, hasMoves } from "../game/game";
import { markedResult, taggedResult } from "../game/outcome";
import { describeConflict } from "../pgn/conflicts";
import { knownValue } from "../pgn/header";
import { DOUBLE_FORFEIT, isForfeit, isUnknownResult, meaningOfResult } from "../pgn/results";
import { isUnclearTag, type Tag, tagNamed } from "../pgn/syntax";
import { textOf } from "../text/span";
import { quote } from "../text/wording";
import { BYE } from "./byes";
import { NOBODY } from "./names";
import { monthOf, yearOf } from "./occasions";
import { Field, type Summary } from "./summary";

export interface Seat {
  name: string;
  fideId: string | undefined;
  rating: number | undefined;
}

/** Why a game cannot be counted, and the offset to point at. */
export interface PairingFault {
  reason: string;
  at: number;
}

export interface Pairing {
  /** Empty if it is not known, as are `site` and `eventType`. */
  event: string;
  site: string;
  eventType: string;
  eventRounds: number | undefined;
  /** As 20240309, with 00 for an unknown month or day, or 0. It is the event's own date where the game has one. */
  date: number;
  round: number | undefined;
  /** White and Black. An unknown player and a bye have no seat. */
  seats: [Seat | undefined, Seat | undefined];
  /** Undefined while the game is unfinished, and where it has a fault. */
  points: readonly [number, number] | undefined;
  kind: "game" | "forfeit" | "bye";
  fault: PairingFault | undefined;
  summary: Summary;
  /** The game silences `duplicate-game`, so it is never taken for a copy. */
  isUnique: boolean;
}

const POINTS = new Map<string | undefined, Pairing["points"]>([
  ["1-0", [1, 0]],
  ["0-1", [0, 1]],
  ["1/2-1/2", [0.5, 0.5]],
  ["1/2-0", [0.5, 0]],
  ["0-1/2", [0, 0.5]],
  ["3/4-1/4", [0.75, 0.25]],
  ["1/4-3/4", [0.25, 0.75]],
  [DOUBLE_FORFEIT, [0, 0]],
]);
const NEEDED_TAGS = new Set(["Event", "White", "Black", "Result"]);
/** Lichess writes a game's own title where a broadcast's name belongs. */
export const BROADCAST_TITLE = /^(?:Round|Game) (\d{1,4})\b[^:]*: .+ - /;
const UNPLAYED = /\b(?:forfeit|forfait|default|unplayed|not played|walk.?over|no.?show|kampflos)/i;
const ON_TIME = /\b(?:time|flag|clock)/i;
/** In half-moves. Some programs give a bye a few moves, since others cannot read a game without any. */
const LONGEST_BYE = 4;

/** Whether the tags of a game without moves say that it was not played. */
export const isUnplayed = (result: string, termination: string): boolean =>
  meaningOfResult(result) === DOUBLE_FORFEIT ||
  isForfeit(result) ||
  (UNPLAYED.test(termination) && !ON_TIME.test(termination));

/** Gives the string to store, for a caller that must not hold on to the game's text. */
export type Keep = (text: string) => string;

function seatOf(tags: Tag[], side: string, plies: number, keep: Keep): Seat | "bye" | undefined {
  const tag = tagNamed({ tags }, side);
  if (tag && isUnclearTag(tag)) return undefined;
  const name = knownValue(tags, side);
  if (!name) return plies === 0 && /^\s*-+\s*$/.test(tag?.value ?? "") ? "bye" : undefined;
  if (NOBODY.test(name)) return undefined;
  const id = /^0*([1-9]\d*)$/.exec(knownValue(tags, `${side}FideId`) ?? "")?.[1];
  if (plies <= LONGEST_BYE && !id && BYE.test(name)) return "bye";
  const rating = /^[1-9]\d{2,3}$/.exec(knownValue(tags, `${side}Elo`) ?? "");
  return { name: keep(name), fideId: id && keep(id), rating: rating ? Number(rating[0]) : undefined };
}

/** The event's own date comes first, since a league's games lie months apart. */
function dateOf(summary: Summary): number {
  const dates = [summary.get(Field.EventDate), summary.get(Field.Date)].filter(
    (date) => yearOf(date) >= 1000,
  );
  return dates.find((date) => monthOf(date) >= 1 && monthOf(date) <= 12) ?? 10_000 * yearOf(dates.at(0) ?? 0);
}

function faultInText(game: GameHead): PairingFault | undefined {
  const conflict = hasMoves(game) ? game.syntax.conflicts.at(0) : undefined;
  if (conflict) return { reason: describeConflict(conflict), at: conflict.start };
  const fault = game.syntax.tags.find((tag) => isUnclearTag(tag) && NEEDED_TAGS.has(tag.name))?.fault;
  return fault && { reason: fault.message, at: fault.start };
}

/** An asterisk gives no result, so it yields to a result in the other place. */
function pointsOf(game: GameHead): Pairing["points"] | PairingFault {
  const [tagged, marked] = [taggedResult(game), markedResult(game)];
  const tag = tagNamed(game.syntax, "Result");
  const at = tag?.start ?? 0;
  if (POINTS.has(tagged) && POINTS.has(marked) && tagged !== marked)
    return { reason: `The game ends with ${marked}, but its Result tag says ${tagged}.`, at };
  const points = POINTS.get(tagged) ?? POINTS.get(marked);
  if (points || tagged || !tag || isUnknownResult(tag.value)) return points;
  return { reason: `${quote(tag.value)} is not a result.`, at };
}

/** FIDE counts a game as played once both have moved, whatever ended it. Only a result such as +/- says otherwise. */
function isForfeited({ syntax }: GameHead, plies: number): boolean {
  const { tags, text, result } = syntax;
  const termination = knownValue(tags, "Termination") ?? "";
  return [tagNamed(syntax, "Result")?.value ?? "", result ? textOf(text, result) : ""].some((written) =>
    plies < 2 ? isUnplayed(written, termination) : isForfeit(written),
  );
}

/** With its section. Empty if it is not known. */
export function eventNameOf(tags: Tag[]): string {
  const event = knownValue(tags, "Event");
  const name = !event || BROADCAST_TITLE.test(event) ? knownValue(tags, "BroadcastName") : event;
  return [name, knownValue(tags, "Section")].filter(Boolean).join(", ");
}

/** Undefined for a game that names neither player, unless a fault may hide their names. */
export function readPairing(game: GameHead, summary: Summary, keep: Keep): Pairing | undefined {
  const { tags } = game.syntax;
  const value = (name: string): string => knownValue(tags, name) ?? "";
  const plies = hasMoves(game) ? game.syntax.mainLine.moves.length : (game.plyCount ?? 0);
  const sides = [seatOf(tags, "White", plies, keep), seatOf(tags, "Black", plies, keep)];
  const [white, black] = sides.map((side) => (side === "bye" ? undefined : side));
  const textFault = faultInText(game);
  if (!white && !black && !textFault) return undefined;

  const result = textFault ?? pointsOf(game);
  const [points, fault] = result && "reason" in result ? [undefined, result] : [result, undefined];
  const round =
    /^(?:(?:r|rd|round|runde|ronde|ronda)\.? ?)?(\d{1,4})(?!\d)/i.exec(value("Round")) ??
    BROADCAST_TITLE.exec(value("Event"));
  const isBye = sides.includes("bye") || (!(white && black) && BYE.test(value("Termination")));
  const site = value("Site");
  return {
    event: keep(eventNameOf(tags)),
    // An address is that of one game, not of a venue.
    site: site.includes("://") ? "" : keep(site),
    eventType: keep(value("EventType")),
    eventRounds: Number(/^\d{1,4}$/.exec(value("EventRounds"))?.[0]) || undefined,
    date: dateOf(summary),
    round: Number(round?.[1]) || undefined,
    seats: [white, black],
    points,
    kind: isBye ? "bye" : isForfeited(game, plies) ? "forfeit" : "game",
    fault: fault && { reason: keep(fault.reason), at: fault.at },
    summary,
    isUnique: false,
  };
}

/** "Berg – Holt" */
export const playersIn = ({ seats, kind }: Pairing): string =>
  seats.map((seat) => seat?.name ?? (kind === "bye" ? "bye" : "?")).join(" – ");
