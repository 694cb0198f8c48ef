import { movesAsWritten } from "../../../chess/illegal/as-written";
import { fromOf } from "../../../chess/move";
import { legalMoves } from "../../../chess/movegen";
import { writeSan } from "../../../chess/notation/san";
import { castlingMeantBy } from "../../../chess/notation/written-move";
import { explain, isAmbiguous, isUnreadable, suggestsOtherTurn } from "../../../game/explanation";
import type { Failure } from "../../../game/replay";
import { keptMarkerOf } from "../../../pgn/annotations/markers";
import { nearGlyphs } from "../../../pgn/annotations/notes";
import { insert, replace, spanOf, textOf } from "../../../text/span";
import { editDistance } from "../../../text/wording";
import { choice, type Fix, type Rule } from "../../rule";
import { switchTurn } from "../fen/squares";

const MOST_SUGGESTIONS = 4;
const bare = (san: string): string => san.replace(/[x+#]|=.?/g, "");

/** To each legal move that is at most some slips of the pen away from a word, the nearest first. */
function changesNear({ node, position }: Failure, word: string, mostSlips: number): Fix[] {
  return legalMoves(position)
    .map((move) => writeSan(position, move))
    .map((san) => ({ san, distance: editDistance(bare(san), bare(word)) }))
    .filter(({ distance }) => distance <= mostSlips)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ san }) => choice(`Change to ${san}`, replace(node, san)));
}

/** One fix for each piece that can have been meant. */
function keepAsPlayed(text: string, { node, position, written }: Failure): Fix[] {
  const moves = written ? movesAsWritten(position, written) : [];
  const marker = keptMarkerOf(text, node);
  const { end } = nearGlyphs(node).at(-1) ?? node;
  return moves.map((move) => {
    const origin = moves.length > 1 ? position.geometry.nameOf(fromOf(move)) : "";
    const command = `[%illegal${origin && ` ${origin}`}]`;
    return choice(
      `Keep as played${origin && `, from ${origin}`}`,
      marker ? replace(marker, command) : insert(end, ` {${command}}`),
    );
  });
}

export const illegalMove: Rule = {
  name: "illegal-move",
  level: "error",
  finds:
    "A move that the rules do not allow, with the reason. Its line stops there, and the lines around it go on. Only mate, stalemate or a variant's own ending stops play.",
  fix: "Choice: a [repair](repair.md) of this move or an earlier one, or keep the move as played. In EPD, a similar legal move.",
  example: "1. d4 e6 2. Nc3 Bb4 3. Ne4 *",
  fixed: "1. d4 e6 2. Nc3 Bb4 3. Ne4 {[%illegal]} *",
  checkMoveFlaws({ game, replay, failures }, report) {
    for (const failure of failures) {
      if (isAmbiguous(failure) || isUnreadable(failure)) continue;
      const { text, cause } = explain(replay, failure);
      const related = cause && { ...spanOf(cause.node), message: cause.text };
      const { node, position, written } = failure;
      report({
        at: node,
        message: text,
        related,
        fixes: () => [
          ...changesNear(failure, written ? castlingMeantBy(position, written) : "", 0),
          ...(game?.fen && suggestsOtherTurn(replay, failure) ? switchTurn(game.fen) : []),
          // A game has the repair search for similar moves.
          ...(game ? keepAsPlayed(replay.text, failure) : changesNear(failure, textOf(replay.text, node), 1)),
        ],
      });
    }
  },
};
