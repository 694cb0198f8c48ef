import { NO_MOVE } from "../../../chess/move";
import { readSan } from "../../../chess/notation/san";
import { findMove } from "../../../chess/notation/written-move";
import { Position } from "../../../chess/position";
import { spacedNag } from "../../../edit/glyphs";
import type { Game } from "../../../game/game";
import { Replay } from "../../../game/replay";
import { playedMoves, walk, wasPlayed } from "../../../game/walk";
import { meaningOfNag, NAG_OF_SIGN } from "../../../pgn/annotations/glyphs";
import { GameSyntax, type MoveNode, type Token } from "../../../pgn/syntax";
import { cached } from "../../../text/cached";
import { indexAt, replace, textOf } from "../../../text/span";
import { excerpt } from "../../../text/wording";
import { choice, type Fix, type Problem, type Rule, safe, safeIf } from "../../rule";

/** For the moves that follow a sign. One walk serves all the signs of a game. */
const positionsBeforeMoves = cached((replay: Replay, syntax: GameSyntax): Map<MoveNode, Position> => {
  const found = new Map<MoveNode, Position>();
  for (const { node, before } of walk(playedMoves(syntax, replay)))
    if (syntax.tokens[node.tokenIndex - 1]?.kind === "symbol") found.set(node, before);
  return found;
});

/** N and D are piece letters too: of the square that follows, of a promotion, or all that is left of a move. */
function mayBePiece({ syntax, replay }: Game, letter: Token): boolean {
  const { text, moves } = syntax;
  const index = indexAt(moves, letter.start - 1);
  const [last, next]: (MoveNode | undefined)[] = [moves[index], moves[index + 1]];
  if (!replay || !last || !wasPlayed(replay, last)) return true;
  if (!next || (next.number?.start ?? 0) > letter.start)
    return /\d\.+\s*$/.test(text.slice(last.end, letter.start));
  if (next.number || !wasPlayed(replay, next)) return true;
  const position = positionsBeforeMoves(replay, syntax).get(next);
  if (!position) return false;
  const piece = text[letter.start] === "N" ? "N" : "Q";
  const word = piece + textOf(text, next);
  const written = readSan(position.geometry, word, 0, word.length);
  return letter.start > last.end && written !== undefined && findMove(position, written) !== NO_MOVE;
}

/** The = of a8= may be a promotion, and the + of a move that cannot be played may be a check. */
function mayBelongToMove(game: Game, token: Token): boolean {
  const first = game.syntax.text[token.start];
  if (/[ND]/.test(first)) return mayBePiece(game, token);
  return /[+=]/.test(first) && game.replay?.failures.some(({ node }) => node.end === token.start) === true;
}

/** Where Bb5 gives check, Bb5+= is that check with += or with =. Undefined if the sign follows no unmarked check. */
function choicesAfterCheck({ syntax: { text }, replay }: Game, at: Token): Fix[] | undefined {
  const sign = textOf(text, at);
  const move = replay?.misspellings.find(({ node }) => node.end === at.start);
  if (!/^[+=]/.test(sign) || !move?.checkSign || move.written.checkSign) return undefined;
  const nags = [sign, ...(sign === "+=" ? ["="] : [])].flatMap((meant) => NAG_OF_SIGN.get(meant) ?? []);
  return nags.map((nag) =>
    choice(
      `Write ${textOf(text, move.node)}${move.checkSign} $${nag} (${meaningOfNag(nag)})`,
      replace(at, move.checkSign + spacedNag(text, at, nag)),
    ),
  );
}

/** In a file that is read in the wrong encoding, such a space may be the first letter of a word. */
function startsProse({ syntax: { tokens } }: Game, space: Token): boolean {
  return tokens[indexAt(tokens, space.start) + 1]?.kind === "prose";
}

function signProblem(game: Game, at: Token): Problem {
  const { text } = game.syntax;
  const sign = textOf(text, at);
  const nag = NAG_OF_SIGN.get(sign);
  if (nag === undefined)
    return {
      at,
      message: "The standard writes three full stops for an ellipsis.",
      fixes: () => [safe("Write ...", replace(at, "..."))],
    };
  // In a game without moves, +/- is a win by forfeit.
  return {
    at,
    message: `Other programs may not read ${sign} outside a comment. The standard writes $${nag} (${meaningOfNag(nag)}).`,
    fixes: () =>
      choicesAfterCheck(game, at) ?? [
        safeIf(
          game.syntax.moves.length > 0 && !mayBelongToMove(game, at),
          `Write $${nag}`,
          replace(at, spacedNag(text, at, nag)),
        ),
      ],
  };
}

export const nonstandardSymbol: Rule = {
  name: "nonstandard-symbol",
  level: "warning",
  finds:
    "`±`, `+-`, `∞`, `N`, Scid's `D`, `…`, `???`, a no-break space or a number such as `1)`, outside a comment.",
  fix: "Safe: write the NAG or the ASCII form. A choice where the sign may be part of the move.",
  example: "1. e4 f6 ± *",
  fixed: "1. e4 f6 $16 *",
  checkFlaws(game, report) {
    const { text, rareTokens } = game.syntax;
    for (const at of rareTokens) {
      if (at.kind === "symbol" || at.kind === "dots") report(signProblem(game, at));
      if (at.kind === "space")
        report({
          at,
          message: "This looks like a space, but other programs do not read it as one.",
          fixes: () => [safeIf(!startsProse(game, at), "Write an ordinary space", replace(at, " "))],
        });
      if (at.kind !== "suffix") continue;
      const short = text.slice(at.start, at.start + 2);
      report({
        at,
        message: `The standard has ! ? !! ?? !? and ?!, but not ${excerpt(textOf(text, at))}.`,
        fixes: () => [choice(`Write ${short}`, replace(at, short))],
      });
    }
    const numbers = rareTokens.filter((token) => token.kind === "number");
    if (numbers.length === 0) return;
    const edits = numbers.map(({ end }) => replace({ start: end - 1, end }, "."));
    report({
      at: numbers[0],
      message: "Move numbers end with a full stop. Other programs take ) for the end of a variation.",
      fixes: () => [{ ...safe("Write the numbers with full stops"), edits }],
    });
  },
};
