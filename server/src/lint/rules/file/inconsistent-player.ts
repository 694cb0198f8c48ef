import { COLORS } from "../../../chess/piece";
import { Editions } from "../../../collection/editions";
import { type Alias, Roster } from "../../../collection/players";
import { areAtOtherSites } from "../../../collection/schedule";
import { type Seat, SEAT_TAGS, SeatField, type Summary } from "../../../collection/summary";
import { excerpt } from "../../../text/wording";
import { BY_EVENT, type Clash } from "../../comparing/comparison";
import type { Rule } from "../../rule";

const quoted = ({ name }: Seat): string => `"${excerpt(name, 80)}"`;

function spellingClash(seat: Seat, { seat: earlier, isSure }: Alias): Clash {
  const describe = (where: string): string => {
    if (quoted(seat).normalize() === quoted(earlier).normalize())
      return `${quoted(seat)} has other spaces or characters on ${where}, so programs see two players.`;
    const proof = seat.agreesIn(SeatField.FideId, earlier) ? "with the same FIDE id" : "in the same event";
    return `${quoted(seat)} ${isSure ? "is" : "may be"} ${quoted(earlier)} on ${where}, ${proof}.`;
  };
  return { at: SEAT_TAGS[seat.side], earlier, describe, remedy: "spelling" };
}

const idClash = (seat: Seat, earlier: Seat): Clash => ({
  at: `${SEAT_TAGS[seat.side]}FideId`,
  earlier,
  describe: (where) =>
    `${quoted(seat)} has the FIDE id ${earlier.get(SeatField.FideId)} on ${where}, in the same event.`,
});

/** For the first seat with its spelling and id, so that each is reported once. */
function clashOf(seat: Seat, event: number, roster: Roster): Clash | undefined {
  const isNear = ({ game }: Seat): boolean => !areAtOtherSites(seat.game, game);
  const namesakes = roster.namesakesOf(event, seat);
  if (namesakes.length === 0) {
    const alias = roster.aliasesOf(event, seat).find((one) => isNear(one.seat));
    return alias && spellingClash(seat, alias);
  }
  // Two people with one name have different ratings too.
  const earlier = namesakes.findLast(
    (other) =>
      isNear(other) && seat.differsIn(SeatField.FideId, other) && !seat.differsIn(SeatField.Rating, other),
  );
  return earlier && idClash(seat, earlier);
}

export const inconsistentPlayer: Rule = {
  name: "inconsistent-player",
  level: "warning",
  finds:
    "In one event, one player under [two spellings](tournaments.md#who-is-one-player), or with two FIDE ids. The message says `is` where the standings give the two one row, and otherwise `may be`. Each spelling is reported once.",
  fix: "Choices: write either spelling throughout the event. The more usual one comes first.",
  example:
    '[Event "Open"]\n[Round "1"]\n[White "Berg, Ann"]\n[Black "Holt, Eva"]\n\n1-0\n\n[Event "Open"]\n[Round "2"]\n[White "Lund, Ida"]\n[Black "Ann Berg"]\n\n1-0',
  fixed:
    '[Event "Open"]\n[Round "1"]\n[White "Berg, Ann"]\n[Black "Holt, Eva"]\n\n1-0\n\n[Event "Open"]\n[Round "2"]\n[White "Lund, Ida"]\n[Black "Berg, Ann"]\n\n1-0',
  comparison: {
    grouping: BY_EVENT,
    related: "The same player.",
    start() {
      const [editions, roster] = [new Editions(), new Roster()];
      return (game: Summary, report) => {
        const event = editions.add(game);
        for (const side of COLORS) {
          const seat = game.seat(side);
          const clash = seat.isKnown && roster.add(event, seat) && clashOf(seat, event, roster);
          if (clash) report(clash);
        }
      };
    },
  },
};
