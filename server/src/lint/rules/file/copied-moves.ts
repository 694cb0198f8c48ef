import { DRAW } from "../../../chess/variant";
import { mayBeOnePlayer } from "../../../collection/copies";
import { SeatIndex } from "../../../collection/seat-index";
import { Field, type Seat, type Summary } from "../../../collection/summary";
import { countOf, excerpt } from "../../../text/wording";
import { BY_OPENING, type Clash } from "../../comparing/comparison";
import type { Rule } from "../../rule";

const FEWEST_PLIES = 40;
/** Well-known drawing lines are played again and again, and some run past move 20. */
const FEWEST_PLIES_OF_DRAW = 60;

const isLong = (game: Summary): boolean =>
  game.plies >= (game.result === DRAW ? FEWEST_PLIES_OF_DRAW : FEWEST_PLIES);

/** Apart from the judge, so that a finding does not keep all the games that were seen. */
const clashWith = (earlier: Seat): Clash => ({
  at: "White",
  earlier,
  describe: (where) =>
    `All ${countOf(earlier.game.plies, "half-move")} are those of ${excerpt(earlier.name)} – ${excerpt(earlier.opponent.name)} on ${where}.`,
});

export const copiedMoves: Rule = {
  name: "copied-moves",
  level: "hint",
  finds:
    "The whole main line of an earlier game, under other players. It must have 20 moves, or 30 if it is drawn.",
  example:
    '[Event "Open"]\n[Round "1"]\n[White "Berg"]\n[Black "Holt"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. b4 Bxb4 5. c3 Ba5 6. d4 exd4 7. O-O d3 8. Qb3 Qf6\n9. e5 Qg6 10. Re1 Nge7 11. Ba3 b5 12. Qxb5 Rb8 13. Qa4 Bb6 14. Nbd2 Bb7 15. Ne4 Qf5\n16. Bxd3 Qh5 17. Nf6+ gxf6 18. exf6 Rg8 19. Rad1 Qxf3 20. Rxe7+ Nxe7 1-0\n\n[Event "Open"]\n[Round "1"]\n[White "Lund"]\n[Black "Dahl"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. b4 Bxb4 5. c3 Ba5 6. d4 exd4 7. O-O d3 8. Qb3 Qf6\n9. e5 Qg6 10. Re1 Nge7 11. Ba3 b5 12. Qxb5 Rb8 13. Qa4 Bb6 14. Nbd2 Bb7 15. Ne4 Qf5\n16. Bxd3 Qh5 17. Nf6+ gxf6 18. exf6 Rg8 19. Rad1 Qxf3 20. Rxe7+ Nxe7 1-0',
  comparison: {
    grouping: BY_OPENING,
    related: "The same moves.",
    start() {
      const seen = new SeatIndex();
      return {
        add(game: Summary, report) {
          const [white, black] = [game.seat(0), game.seat(1)];
          if (!isLong(game) || !white.isKnown || !black.isKnown) return;
          const [key, plies] = [game.get(Field.Line), game.plies];
          const hasMoves = (other: Seat): boolean =>
            other.game.plies === plies && other.game.sharesLineWith(game);
          const hasPlayers = (other: Seat): boolean =>
            mayBeOnePlayer(white, other) && mayBeOnePlayer(black, other.opponent);
          const earlier = seen.find(key, hasMoves);
          // A repeat of these players' own game is for duplicate-game to judge.
          if (earlier && seen.find(key, (other) => hasMoves(other) && hasPlayers(other))) return;
          seen.add(key, game, 0);
          if (earlier) report(clashWith(earlier));
        },
      };
    },
  },
};
