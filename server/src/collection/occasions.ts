// What the tags of two games say about when and where they were played.
import { areDifferent, Field, type Summary } from "./summary";

/** In days. A league's season fits in, and a yearly event comes no sooner. */
export const LONGEST_EVENT = 270;

export const yearOf = (date: number): number => Math.floor(date / 10_000);
export const monthOf = (date: number): number => Math.floor(date / 100) % 100;
const dayOf = (date: number): number => date % 100;

/** The fewest days that can lie between two dates, near enough, with their unknown parts at their closest. */
function daysBetween(one: number, other: number): number {
  if (one === other || one === 0 || other === 0) return 0;
  const early = Math.min(one, other);
  const late = Math.max(one, other);
  // Events that are known only by their years are not one because New Year lies between them.
  if (monthOf(early) === 0 || monthOf(late) === 0) return yearOf(early) === yearOf(late) ? 0 : 365;
  if (late - early < 32) return dayOf(early) === 0 ? 0 : late - early;
  const last = Date.UTC(yearOf(early), monthOf(early) - 1, dayOf(early) || 31);
  const first = Date.UTC(yearOf(late), monthOf(late) - 1, dayOf(late) || 1);
  return Math.max((first - last) / 86_400_000, monthOf(early) === monthOf(late) ? 0 : 1);
}

export const differIn = (field: Field, one: Summary, other: Summary): boolean =>
  areDifferent(one.get(field), other.get(field));

const differInSameTag = (field: Field.Time | Field.Address, one: Summary, other: Summary): boolean =>
  differIn(field, one, other) && (one.get(field) & 3) === (other.get(field) & 3);

/** As in collections of old games. */
export const hasOnlyYear = (game: Summary): boolean =>
  game.get(Field.Date) !== 0 && monthOf(game.get(Field.Date)) === 0;

export const startAtOtherTimes = (one: Summary, other: Summary): boolean =>
  differInSameTag(Field.Time, one, other);

/** Whether the round, board, start time or address differs. */
export const areScheduledApart = (one: Summary, other: Summary): boolean =>
  differIn(Field.Round, one, other) ||
  differIn(Field.Board, one, other) ||
  differIn(Field.BoardTag, one, other) ||
  startAtOtherTimes(one, other) ||
  differInSameTag(Field.Address, one, other);

export const daysApart = (one: Summary, other: Summary): number =>
  daysBetween(one.get(Field.Date), other.get(Field.Date));

/** Whether a date, round, board, time or address shows that they are two games. */
export const areToldApart = (one: Summary, other: Summary): boolean =>
  areScheduledApart(one, other) || daysApart(one, other) > 0;

export const agreeIn = (field: Field, one: Summary, other: Summary): boolean =>
  one.get(field) !== 0 && one.get(field) === other.get(field);

export const shareDay = (one: Summary, other: Summary): boolean =>
  agreeIn(Field.Date, one, other) && dayOf(one.get(Field.Date)) > 0;

/** Whether both name one event and round, and nothing tells them apart. */
export const shareRound = (one: Summary, other: Summary): boolean =>
  agreeIn(Field.Round, one, other) &&
  agreeIn(Field.Event, one, other) &&
  !areToldApart(one, other) &&
  areOneEvent(one, other, 0);

export const shareBoardAndDay = (one: Summary, other: Summary): boolean =>
  agreeIn(Field.Board, one, other) && shareDay(one, other);

/** Databases spell one event in many ways, but then a site, a round or a day agrees. */
export const mayBeOtherEvents = (one: Summary, other: Summary): boolean =>
  differIn(Field.Event, one, other) &&
  !agreeIn(Field.Site, one, other) &&
  !agreeIn(Field.Round, one, other) &&
  !shareDay(one, other);

/** One name serves many events, so the games must also lie within some days. Typists differ on a site, which counts only without exact dates. */
export function areOneEvent(one: Summary, other: Summary, mostDays: number): boolean {
  if (one.get(Field.Event) !== other.get(Field.Event)) return false;
  const date = one.get(Field.Date);
  const otherDate = other.get(Field.Date);
  return (
    daysBetween(date, otherDate) <= mostDays &&
    daysBetween(one.get(Field.EventDate), other.get(Field.EventDate)) === 0 &&
    ((dayOf(date) > 0 && dayOf(otherDate) > 0) || !differIn(Field.Site, one, other))
  );
}

export type Scope = "event" | "opening";

/** Games with different groups never bear on each other, and 0 takes no part. */
export function groupOf(game: Summary, scope: Scope): number {
  if (scope === "opening") return game.get(Field.Opening);
  // A server's games have accounts and live ratings, and no pairings that anyone typed.
  const isOnline =
    game.get(Field.Round) === 0 && (game.get(Field.Address) !== 0 || game.get(Field.Time) !== 0);
  return isOnline ? 0 : game.get(Field.Event);
}
