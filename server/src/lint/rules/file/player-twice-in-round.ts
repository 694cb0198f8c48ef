import { COLORS } from "../../../chess/piece";
import { mayBeOnePlayer } from "../../../collection/copies";
import { mix } from "../../../collection/hash";
import { Likeness, likenessOf } from "../../../collection/names";
import { areOneEvent, hasOnlyYear, startAtOtherTimes } from "../../../collection/occasions";
import { Seen } from "../../../collection/seen";
import { Field, type Seat, SEAT_TAGS, SeatField, type Summary } from "../../../collection/summary";
import { excerpt } from "../../../text/wording";
import type { Clash, Rule } from "../../rule";

/** A game with a wrong round is a day or two from that round. A weekly event is further from itself. */
const MOST_DAYS = 3;

/** Namesakes have other ids or other ratings. */
const isOnePlayer = (one: Seat, other: Seat): boolean =>
  one.agreesIn(SeatField.Words, other) &&
  !one.differsIn(SeatField.FideId, other) &&
  (one.agreesIn(SeatField.FideId, other) || !one.differsIn(SeatField.Rating, other)) &&
  (one.agreesIn(SeatField.Spelling, other) || likenessOf(one.name, other.name) <= Likeness.Reordered);

const isOneRound = (one: Summary, other: Summary): boolean =>
  one.get(Field.Round) === other.get(Field.Round) &&
  !startAtOtherTimes(one, other) &&
  areOneEvent(one, other, MOST_DAYS);

const roundKey = (game: Summary): number => mix(game.get(Field.Event), game.get(Field.Round));
const boardKey = (game: Summary): number => mix(roundKey(game), game.get(Field.Board));

class Rounds {
  private readonly seats = new Seen();
  private readonly boards = new Seen();
  private readonly reported = new Seen();
  /** A game of each event whose rounds turned out to be no pairings. */
  private readonly unpaired = new Seen();

  judge(game: Summary, report: (clash: Clash) => void): void {
    if (game.get(Field.Round) === 0 || game.get(Field.IsOutsideRounds) !== 0) return;
    if (!game.knows(0) || !game.knows(1)) return;
    const hasOneName = game.getOf(0, SeatField.Words) === game.getOf(1, SeatField.Words);
    if (hasOneName && isOnePlayer(game.seat(0), game.seat(1)))
      return this.judgeSelfPlay(game.seat(1), report);
    const round = roundKey(game);
    for (const side of COLORS) {
      const key = mix(round, game.getOf(side, SeatField.Words));
      if (this.seats.has(key)) this.judgeNamesake(game.seat(side), key, report);
      else this.seats.add(key, game, side);
    }
    if (game.get(Field.Board) !== 0) this.boards.add(boardKey(game), game, 0);
  }

  private judgeNamesake(seat: Seat, key: number, report: (clash: Clash) => void): void {
    const earlier = this.seats.find(
      key,
      (other) => isOneRound(seat.game, other.game) && isOnePlayer(seat, other),
    );
    if (!earlier) this.seats.add(key, seat.game, seat.side);
    // Games with one opponent are a match, or copies.
    else if (!mayBeOnePlayer(seat.opponent, earlier.opponent)) this.judgeSecond(seat, earlier, key, report);
  }

  /** An engine may play itself all through an event, which gets one finding. */
  private judgeSelfPlay(seat: Seat, report: (clash: Clash) => void): void {
    const key = mix(seat.game.get(Field.Event), seat.get(SeatField.Words));
    if (
      this.reported.find(
        key,
        (other) => areOneEvent(seat.game, other.game, MOST_DAYS) && isOnePlayer(seat, other),
      )
    )
      return;
    this.reported.add(key, seat.game, seat.side);
    report({ tag: "Black", describe: () => `${excerpt(seat.name)} has both White and Black.` });
  }

  private judgeSecond(seat: Seat, earlier: Seat, key: number, report: (clash: Clash) => void): void {
    const { game } = seat;
    const event = game.get(Field.Event);
    // In old knockouts, each match counts its own games from 1. A day or a board would tell.
    if (hasOnlyYear(game) && game.get(Field.Board) === 0) return;
    if (this.unpaired.find(event, (other) => areOneEvent(game, other.game, MOST_DAYS))) return;
    if (game.get(Field.Board) !== earlier.game.get(Field.Board) && this.isStage(earlier.game)) return;
    const second = this.reported.find(
      key,
      (other) => isOneRound(game, other.game) && isOnePlayer(seat, other),
    );
    if (second) {
      // A third opponent is no slip: this is a display, or every game has the round that a program filled in.
      if (!mayBeOnePlayer(seat.opponent, second.opponent)) this.unpaired.add(event, game, seat.side);
      return;
    }
    this.reported.add(key, seat.game, seat.side);
    report({
      tag: SEAT_TAGS[seat.side],
      earlier,
      describe: (where) =>
        `${excerpt(seat.name)} already plays ${excerpt(earlier.opponent.name)} in round ${game.get(Field.Round)}, on ${where}.`,
    });
  }

  /** Where other pairs have the same "2.1", it is no board, and may be the first game of stage 2. */
  private isStage(game: Summary): boolean {
    const isOtherPair = (other: Seat): boolean =>
      other.game.get(Field.Board) === game.get(Field.Board) &&
      isOneRound(game, other.game) &&
      !mayBeOnePlayer(other, game.seat(0));
    return this.boards.find(boardKey(game), isOtherPair) !== undefined;
  }
}

export const playerTwiceInRound: Rule = {
  name: "player-twice-in-round",
  level: "warning",
  finds:
    "A player with two opponents in one round of one event, or on both sides of a game. [Matches and displays](tournaments.md#rules) are not reported.",
  example:
    '[Event "Open"]\n[Round "2.1"]\n[White "Berg"]\n[Black "Holt"]\n\n1-0\n\n[Event "Open"]\n[Round "2.2"]\n[White "Lund"]\n[Black "Berg"]\n\n1-0',
  tournament: {
    scope: "event",
    related: "The other game.",
    start() {
      const rounds = new Rounds();
      return (game, report) => rounds.judge(game, report);
    },
  },
};
