// What one game says about its event: who met whom, when, and how it ended.
import { knownValue, readTags } from "../pgn/header";
import { parseGame } from "../pgn/parser";
import { DOUBLE_FORFEIT, isForfeit, isUnknownResult, meaningOfResult } from "../pgn/results";
import { type Tag, tagNamed } from "../pgn/syntax";
import { textOf } from "../text/span";
import { quote } from "../text/wording";
import { BYE, NOBODY } from "./names";

export interface Seat {
  name: string;
  fideId: string | undefined;
  rating: number | undefined;
}

export interface Pairing {
  /** Empty if it is not known, as is `site`. */
  event: string;
  site: string;
  year: number | undefined;
  month: number | undefined;
  round: number | undefined;
  /** White and Black. An unknown player and a bye have no seat. */
  seats: [Seat | undefined, Seat | undefined];
  /** Undefined while the game is unfinished. */
  points: readonly [number, number] | undefined;
  kind: "game" | "forfeit" | "bye";
}

/** Why a game cannot be counted, and the offset to point at. */
export interface PairingFault {
  reason: string;
  at: number;
}

const POINTS = new Map<string | undefined, Pairing["points"]>([
  ["1-0", [1, 0]],
  ["0-1", [0, 1]],
  ["1/2-1/2", [0.5, 0.5]],
  ["3/4-1/4", [0.75, 0.25]],
  ["1/4-3/4", [0.25, 0.75]],
  [DOUBLE_FORFEIT, [0, 0]],
]);
const NEEDED_TAGS = new Set(["Event", "White", "Black", "Result"]);
/** Lichess writes a game's own title where a broadcast's name belongs. */
export const BROADCAST_TITLE = /^(?:Round|Game) (\d{1,4})\b[^:]*: .+ - /;
const UNPLAYED = /^(?:forfeit|default|unplayed|walkover|no.?show)/i;

export const isUnplayed = (result: string, termination: string): boolean =>
  meaningOfResult(result) === DOUBLE_FORFEIT || isForfeit(result) || UNPLAYED.test(termination);

/** Gives the string to store, for a caller that must not hold on to the game's text. */
type Keep = (text: string) => string;

function seatOf(tags: Tag[], side: string, keep: Keep): Seat | undefined {
  const name = knownValue(tags, side);
  if (!name || BYE.test(name) || NOBODY.test(name)) return undefined;
  const id = /^0*([1-9]\d*)$/.exec(knownValue(tags, `${side}FideId`) ?? "")?.[1];
  const rating = /^[1-9]\d{2,3}$/.exec(knownValue(tags, `${side}Elo`) ?? "");
  return { name: keep(name), fideId: id && keep(id), rating: rating ? Number(rating[0]) : undefined };
}

/** The event's own date comes first, since a league's games lie months apart. */
function dateOf(tags: Tag[]): Pick<Pairing, "year" | "month"> {
  let year: number | undefined;
  for (const name of ["EventDate", "Date", "UTCDate"]) {
    const date = /^([12]\d{3})(?:[-./](0?[1-9]|1[0-2])\b)?/.exec(tagNamed({ tags }, name)?.value ?? "");
    if (date?.[2]) return { year: Number(date[1]), month: Number(date[2]) };
    if (date) year ??= Number(date[1]);
  }
  return { year, month: undefined };
}

/** The moves are parsed only where the tag gives no points. */
function writtenResult(text: string, tag: Tag | undefined): string {
  if (tag && POINTS.has(meaningOfResult(tag.value))) return tag.value;
  const { result } = parseGame(text);
  const marker = result ? textOf(text, result) : "*";
  return marker === "*" && tag && !isUnknownResult(tag.value) ? tag.value : marker;
}

/** Undefined for a game that names neither player. */
export function readPairing(text: string, keep: Keep = (same) => same): Pairing | PairingFault | undefined {
  const tags = readTags(text);
  const fault = tags.find(({ name, fault }) => fault && !fault.isClear && NEEDED_TAGS.has(name))?.fault;
  if (fault) return { reason: fault.message, at: fault.start };
  const seats: Pairing["seats"] = [seatOf(tags, "White", keep), seatOf(tags, "Black", keep)];
  if (!seats[0] && !seats[1]) return undefined;
  const resultTag = tagNamed({ tags }, "Result");
  const written = writtenResult(text, resultTag);
  const result = meaningOfResult(written);
  if (!result) return { reason: `${quote(written)} is not a result.`, at: resultTag?.start ?? 0 };

  const value = (name: string): string => knownValue(tags, name) ?? "";
  const [event, site] = [value("Event"), value("Site")];
  const title = BROADCAST_TITLE.exec(event);
  const name = title || !event ? value("BroadcastName") : event;
  const round = /^\d{1,4}(?!\d)/.exec(value("Round"))?.[0] ?? title?.[1];
  const isBye = seats.includes(undefined) && (BYE.test(value("White")) || BYE.test(value("Black")));
  return {
    event: keep([name, value("Section")].filter(Boolean).join(", ")),
    // An address is that of one game, not of a venue.
    site: site.includes("://") ? "" : keep(site),
    ...dateOf(tags),
    round: round === undefined ? undefined : Number(round),
    seats,
    points: POINTS.get(result),
    kind: isBye ? "bye" : isUnplayed(written, value("Termination")) ? "forfeit" : "game",
  };
}
