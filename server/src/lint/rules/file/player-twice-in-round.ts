import { BLACK, type Color, WHITE } from "../../../chess/piece";
import { mayBeOnePlayer } from "../../../collection/copies";
import { mix } from "../../../collection/hash";
import { Likeness, likenessOf } from "../../../collection/names";
import {
  areInOneRound,
  areWithinDays,
  DAYS_OF_ROUND,
  hasOnlyYear,
  hasPairedRound,
  subroundOf,
} from "../../../collection/schedule";
import { SeatIndex } from "../../../collection/seat-index";
import { Field, type Seat, SEAT_TAGS, SeatField, type Summary, TextField } from "../../../collection/summary";
import { excerpt } from "../../../text/wording";
import { BY_EVENT, type Clash } from "../../comparing/comparison";
import type { Rule } from "../../rule";

const DISPLAY = /simul|exhib|blind|odds/i;

/** On average. One game with a wrong round shares its board too. */
const GAMES_A_STAGE = 1.5;

/** Namesakes have other ids or other ratings. Two spellings in one round are two people. */
const isOnePlayer = (one: Seat, other: Seat): boolean =>
  one.agreesIn(SeatField.Letters, other) &&
  (one.agreesIn(SeatField.Spelling, other) || likenessOf(one.name, other.name) === Likeness.SameLetters) &&
  !one.differsIn(SeatField.FideId, other) &&
  (one.agreesIn(SeatField.FideId, other) || !one.differsIn(SeatField.Rating, other));

const isDisplay = (game: Summary): boolean => DISPLAY.test(game.textOf(TextField.EventName));
const roundKey = (game: Summary): number => mix(game.get(Field.Event), game.get(Field.Round));

class Rounds {
  private readonly seats = new SeatIndex();
  /** The games that have a subround, by their round. */
  private readonly boards = new SeatIndex();
  private readonly reported = new SeatIndex();
  /** A game of each event whose rounds turned out to be no pairings. */
  private readonly unpaired = new SeatIndex();

  add(game: Summary, report: (clash: Clash) => void): void {
    // After a forfeit, the player who came may be paired again.
    if (!hasPairedRound(game) || !game.knowsBoth || (game.kind === "forfeit" && game.plies === 0)) return;
    if (game.getOf(0, SeatField.Spelling) === game.getOf(1, SeatField.Spelling))
      return this.judgeSelfPlay(game.seat(1), report);
    const round = roundKey(game);
    this.addSeat(game, WHITE, round, report);
    this.addSeat(game, BLACK, round, report);
    if (subroundOf(game) !== "") this.boards.add(round, game, WHITE);
  }

  private addSeat(game: Summary, side: Color, round: number, report: (clash: Clash) => void): void {
    const key = mix(round, game.getOf(side, SeatField.Letters));
    if (this.seats.has(key)) this.judgeNamesake(game.seat(side), key, report);
    else this.seats.add(key, game, side);
  }

  private judgeNamesake(seat: Seat, key: number, report: (clash: Clash) => void): void {
    const earlier = this.seats.find(
      key,
      (other) => areInOneRound(seat.game, other.game) && isOnePlayer(seat, other),
    );
    if (!earlier) this.seats.add(key, seat.game, seat.side);
    // Games with one opponent are a match, or copies.
    else if (earlier.game !== seat.game && !mayBeOnePlayer(seat.opponent, earlier.opponent))
      this.judgeSecond(seat, earlier, key, report);
  }

  /** An engine may play itself all through an event, which gets one finding. */
  private judgeSelfPlay(seat: Seat, report: (clash: Clash) => void): void {
    const { game } = seat;
    const key = mix(game.get(Field.Event), seat.get(SeatField.Letters));
    const isReported = (other: Seat): boolean =>
      areWithinDays(DAYS_OF_ROUND, game, other.game) && isOnePlayer(seat, other);
    if (!isOnePlayer(seat, seat.opponent) || isDisplay(game) || this.reported.find(key, isReported)) return;
    this.reported.add(key, game, seat.side);
    report({ at: "Black", describe: () => `${excerpt(seat.name)} has both White and Black.` });
  }

  private judgeSecond(seat: Seat, earlier: Seat, key: number, report: (clash: Clash) => void): void {
    const { game } = seat;
    const event = game.get(Field.Event);
    // In old knockouts, each match counts its own games from 1. A day or a board would tell.
    if (isDisplay(game) || (hasOnlyYear(game) && subroundOf(game) === "")) return;
    if (this.unpaired.find(event, (other) => areWithinDays(DAYS_OF_ROUND, game, other.game))) return;
    if (
      subroundOf(earlier.game) !== "" &&
      subroundOf(game) !== subroundOf(earlier.game) &&
      this.isStage(earlier.game)
    )
      return;
    const second = this.reported.find(
      key,
      (other) => areInOneRound(game, other.game) && isOnePlayer(seat, other),
    );
    if (second) {
      // A third opponent is no slip: this is a display, or every game has the round that a program filled in.
      if (!mayBeOnePlayer(seat.opponent, second.opponent)) this.unpaired.add(event, game, seat.side);
      return;
    }
    this.reported.add(key, game, seat.side);
    report({
      at: SEAT_TAGS[seat.side],
      earlier,
      describe: (where) =>
        `${excerpt(seat.name)} already plays ${excerpt(earlier.opponent.name)} in round ${game.get(Field.Round)}, on ${where}.`,
    });
  }

  /** Where many games share a round such as "2.1", it is no board, and may be the first game of stage 2. */
  private isStage(game: Summary): boolean {
    const games = this.boards.filter(roundKey(game), (other) => areInOneRound(game, other.game));
    return games.length >= GAMES_A_STAGE * new Set(games.map((other) => subroundOf(other.game))).size;
  }
}

export const playerTwiceInRound: Rule = {
  name: "player-twice-in-round",
  level: "warning",
  finds:
    "A player with two opponents in one round of one event, or on both sides of a game. [Matches and displays](tournaments.md#rules) are not reported.",
  example:
    '[Event "Open"]\n[Round "2.1"]\n[White "Berg"]\n[Black "Holt"]\n\n1-0\n\n[Event "Open"]\n[Round "2.2"]\n[White "Lund"]\n[Black "Berg"]\n\n1-0',
  comparison: {
    grouping: BY_EVENT,
    related: "The other game.",
    start: () => new Rounds(),
  },
};
