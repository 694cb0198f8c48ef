import { COLORS } from "../../../chess/piece";
import { mix } from "../../../collection/hash";
import { Likeness, likenessOf } from "../../../collection/names";
import { areOneEvent, LONGEST_EVENT } from "../../../collection/occasions";
import { Seen } from "../../../collection/seen";
import { areDifferent, Field, type Seat, SEAT_TAGS, SeatField } from "../../../collection/summary";
import { excerpt } from "../../../text/wording";
import type { Clash, Rule } from "../../rule";

const LOOKED_UP = [SeatField.FideId, SeatField.Words, SeatField.Initials];

const keyOf = (seat: Seat, field: SeatField): number =>
  mix(seat.game.get(Field.Event) + field, seat.get(field));
const inOneEvent = (one: Seat, other: Seat): boolean => areOneEvent(one.game, other.game, LONGEST_EVENT);
const quoted = ({ name }: Seat): string => `"${excerpt(name, 80)}"`;

/** The further apart the spellings are, the more else must agree. Each seat is the first with its spelling. */
function isOnePlayer(seat: Seat, other: Seat): boolean {
  if (seat.agreesIn(SeatField.FideId, other)) return true;
  if (seat.differsIn(SeatField.FideId, other)) return false;
  const hasOtherRating = seat.differsIn(SeatField.Rating, other);
  if (hasOtherRating && !seat.agreesIn(SeatField.Words, other)) return false;
  const likeness = likenessOf(seat.name, other.name);
  if (likeness === Likeness.SameWords) return true;
  if (hasOtherRating || likeness === Likeness.Other) return false;
  if (likeness === Likeness.Reordered) return true;
  // Two who play in one round are two people.
  const inOtherRounds = areDifferent(seat.game.get(Field.Round), other.game.get(Field.Round));
  return inOtherRounds && (likeness === Likeness.Near || seat.agreesIn(SeatField.Rating, other));
}

function spellingClash(seat: Seat, earlier: Seat): Clash {
  const describe = (where: string): string => {
    if (quoted(seat).normalize() === quoted(earlier).normalize())
      return `${quoted(seat)} has other spaces or characters on ${where}, so programs see two players.`;
    const proof = seat.agreesIn(SeatField.FideId, earlier) ? "with the same FIDE id" : "in the same event";
    return `${quoted(seat)} is ${quoted(earlier)} on ${where}, ${proof}.`;
  };
  return { tag: SEAT_TAGS[seat.side], earlier, describe, remedy: "spelling" };
}

/** `seen` has only the first seat with each spelling and id, so each is reported once. */
function judge(seat: Seat, seen: Seen, report: (clash: Clash) => void): void {
  const key = keyOf(seat, SeatField.Spelling);
  const id = seat.get(SeatField.FideId);
  const namesake = seen.find(
    key,
    (other) => seat.agreesIn(SeatField.Spelling, other) && inOneEvent(seat, other),
  );
  if (namesake) {
    if (id === 0 || namesake.get(SeatField.FideId) === id) return;
    if (seen.find(key, (other) => seat.agreesIn(SeatField.FideId, other) && inOneEvent(seat, other))) return;
    if (seat.differsIn(SeatField.FideId, namesake) && !seat.differsIn(SeatField.Rating, namesake))
      report({
        tag: `${SEAT_TAGS[seat.side]}FideId`,
        earlier: namesake,
        describe: (where) =>
          `${quoted(seat)} has the FIDE id ${namesake.get(SeatField.FideId)} on ${where}, in the same event.`,
      });
  }
  let earlier: Seat | undefined;
  for (const field of LOOKED_UP) {
    if (seat.get(field) === 0) continue;
    const fieldKey = keyOf(seat, field);
    if (!namesake)
      earlier ??= seen.find(fieldKey, (other) => isOnePlayer(seat, other) && inOneEvent(seat, other));
    seen.add(fieldKey, seat.game, seat.side);
  }
  seen.add(key, seat.game, seat.side);
  if (earlier) report(spellingClash(seat, earlier));
}

export const inconsistentPlayer: Rule = {
  name: "inconsistent-player",
  level: "warning",
  finds:
    "In one event, one player under [two spellings](tournaments.md#rules), or with two FIDE ids. Each spelling is reported once.",
  fix: "Choices: write either spelling throughout the event. The more usual one comes first.",
  example:
    '[Event "Open"]\n[Round "1"]\n[White "Berg, Ann"]\n[Black "Holt, Eva"]\n\n1-0\n\n[Event "Open"]\n[Round "2"]\n[White "Lund, Ida"]\n[Black "Ann Berg"]\n\n1-0',
  fixed:
    '[Event "Open"]\n[Round "1"]\n[White "Berg, Ann"]\n[Black "Holt, Eva"]\n\n1-0\n\n[Event "Open"]\n[Round "2"]\n[White "Lund, Ida"]\n[Black "Berg, Ann"]\n\n1-0',
  tournament: {
    scope: "event",
    related: "The same player.",
    start() {
      const seen = new Seen();
      return (game, report) => {
        for (const side of COLORS) if (game.seat(side).isKnown) judge(game.seat(side), seen, report);
      };
    },
  },
};
