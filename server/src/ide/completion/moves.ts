import { endingOf, legalMoves } from "../../chess/movegen";
import { ENGLISH, inLanguage } from "../../chess/notation/languages";
import { writeSan } from "../../chess/notation/san";
import type { Game } from "../../game/game";
import { isInterrupted, numberDue } from "../../game/numbering";
import { resultsOf } from "../../game/outcome";
import { positionAfter, wasPlayed } from "../../game/walk";
import { NAG_MEANINGS, signOfNag } from "../../pgn/annotations/glyphs";
import { lastPlayedAt, placeAfterToken, tokenIndexAt } from "../../pgn/cursor";
import { type Span, textOf } from "../../text/span";
import type { Completion, Completions } from "./item";

/** Found by number or by meaning: $14 and $slightly both lead to it. */
export function glyphs(at: Span): Completions {
  const items = NAG_MEANINGS.map((meaning, nag): Completion => {
    return { kind: "glyph", label: `$${nag} ${meaning}`, detail: signOfNag(nag), text: `$${nag}` };
  });
  return { at, items: items.slice(1) };
}

/** The legal moves at a word, and the results where one is being typed or is due. */
export function movesAndResults(game: Game, at: Span): Completions {
  const { syntax, replay } = game;
  const index = tokenIndexAt(syntax, at.start - 1);
  const { after, instead } = placeAfterToken(syntax, index);
  const last = lastPlayedAt({ after, instead });
  const position = replay && (!last || wasPlayed(replay, last)) ? positionAfter(replay, last) : undefined;

  const before = syntax.tokens[index]?.kind;
  const isNumbered = before === "number" || before === "dots";
  const space = /[\s(.]/.test(syntax.text[at.start - 1] ?? " ") ? "" : " ";
  const number = position && !isNumbered ? numberDue(position, isInterrupted(syntax.tokens, index + 1)) : "";
  const sans = position
    ? legalMoves(position)
        .map((move) => writeSan(position, move))
        .sort()
    : [];
  const items = sans.map((san): Completion => ({
    kind: "move",
    label: san,
    text: space + number + inLanguage(san, replay?.language ?? ENGLISH),
  }));

  const isAtEnd =
    !instead &&
    after === syntax.mainLine.moves.at(-1) &&
    (!syntax.result || syntax.result.start === at.start);
  const ending = position && sans.length === 0 ? endingOf(position) : undefined;
  const results = ending
    ? [ending.result]
    : /^[01*]/.test(textOf(syntax.text, at)) && !isNumbered
      ? resultsOf(game)
      : [];
  for (const result of isAtEnd ? results : [])
    items.push({ kind: "result", label: result, text: space + result });
  return { at, items, isPartial: at.start === at.end };
}
