import { endingOf, legalMoves } from "../../chess/movegen";
import { pieceLettersOf } from "../../chess/notation/dialects";
import { ENGLISH, inLanguage, type Language, LANGUAGES } from "../../chess/notation/languages";
import { writeSan } from "../../chess/notation/san";
import { type Color, WHITE } from "../../chess/piece";
import { spareMarker } from "../../edit/result";
import { setValue, soundTags } from "../../edit/tags";
import type { Game } from "../../game/game";
import { isInterrupted, numberDue } from "../../game/numbering";
import { resultsOf } from "../../game/outcome";
import { positionAfter, wasPlayed } from "../../game/walk";
import { NAG_MEANINGS, signOfNag } from "../../pgn/annotations/glyphs";
import { lastPlayedAt, placeAfterToken, tokenIndexAt } from "../../pgn/cursor";
import { type GameSyntax, isComment } from "../../pgn/syntax";
import type { MoveCount } from "../../protocol";
import { removeTidily } from "../../text/edits";
import { startOfNextLine } from "../../text/lines";
import { type Edit, type Span, textOf } from "../../text/span";
import { countOf } from "../../text/wording";
import type { Completion, Completions } from "./item";

/** Such as "12 games, 58%", scored for the side that moves. */
function recordOf({ games, white, draws, black }: MoveCount, turn: Color): string {
  const finished = white + draws + black;
  const score = ((turn === WHITE ? white : black) + draws / 2) / finished;
  return countOf(games, "game") + (finished > 0 ? `, ${Math.round(100 * score)}%` : "");
}

/** Puts the moves that other games have first, in the order of `counts`, each with its record. */
export function playedFirst<Item extends Pick<Completion, "san" | "detail">>(
  items: Item[],
  counts: MoveCount[],
  turn: Color,
): Item[] {
  const played = counts.flatMap((count) =>
    items.filter(({ san }) => san === count.san).map((item) => ({ ...item, detail: recordOf(count, turn) })),
  );
  return [...played, ...items.filter(({ san }) => !counts.some((count) => count.san === san))];
}

/** Found by number or by meaning: $14 and $slightly both lead to it. */
export function glyphs(at: Span): Completions {
  const items = NAG_MEANINGS.map((meaning, nag): Completion => {
    return { kind: "glyph", label: `$${nag} ${meaning}`, detail: signOfNag(nag), text: `$${nag}` };
  });
  return { at, items: items.slice(1) };
}

/**
 * The language to write a move in. A game's first piece moves fit several, so a typed letter that the game's
 * own lacks picks another that agrees with the moves so far.
 */
function languageFor({ syntax, replay }: Game, at: Span, setting: Language | undefined): Language {
  const own = replay?.language ?? ENGLISH;
  const [letter] = /^\p{Lu}/u.exec(textOf(syntax.text, at)) ?? [];
  if (!letter || own.roles.has(letter)) return own;
  const used = new Set(
    syntax.moves.flatMap((move) =>
      move.start === at.start ? [] : pieceLettersOf(textOf(syntax.text, move)),
    ),
  );
  const fits = ({ roles }: Language): boolean =>
    roles.has(letter) &&
    [...used].every((other) => roles.has(other) && roles.get(other) === own.roles.get(other));
  // O is a castling in every language.
  return (letter !== "O" && (setting ? [setting, ENGLISH] : LANGUAGES).find(fits)) || own;
}

/**
 * Writes the rest of the edit's line anew. Typing a whole result sets the tag while the list is still open, and an edit
 * of the old value alone would then hit only a part of the new one.
 */
function toLineEnd(text: string, edit: Edit, limit: number): Edit {
  const end = startOfNextLine(text, edit.end);
  return end > limit ? edit : { ...edit, end, text: edit.text + text.slice(edit.end, end) };
}

/** A result takes the place of the marker that is there, and goes into the tag too. */
function resultItem({ syntax }: Game, at: Span, result: string, space: string): Completion {
  const { text, result: marker } = syntax;
  const old = marker && marker.start < at.end ? spareMarker(syntax) : marker;
  const removal = old && removeTidily(text, old);
  const otherEdits = [
    ...soundTags(syntax, ["Result"]).flatMap((tag) =>
      tag.value === result ? [] : toLineEnd(text, setValue(tag, result), at.start),
    ),
    ...(removal ? [{ ...removal, start: Math.max(at.end, removal.start) }] : []),
  ];
  return { kind: "result", label: result, text: space + result, otherEdits };
}

/** Whether the move after this token has its number already, as in `2. {thinks}`. */
function followsNumber({ tokens }: GameSyntax, index: number): boolean {
  let at = index;
  while (at >= 0 && (isComment(tokens[at]) || tokens[at].kind === "space")) at--;
  return at >= 0 && (tokens[at].kind === "number" || tokens[at].kind === "dots");
}

/** The legal moves at a word, and the results where one is being typed or is due. */
export function movesAndResults(game: Game, at: Span, setting: Language | undefined): Completions {
  const { syntax, replay } = game;
  const index = tokenIndexAt(syntax, at.start - 1);
  const { after, instead } = placeAfterToken(syntax, index);
  const last = lastPlayedAt({ after, instead });
  const position = replay && (!last || wasPlayed(replay, last)) ? positionAfter(replay, last) : undefined;

  const isNumbered = followsNumber(syntax, index);
  const space = /[\s(.]/.test(syntax.text[at.start - 1] ?? " ") ? "" : " ";
  const number = position && !isNumbered ? numberDue(position, isInterrupted(syntax.tokens, index + 1)) : "";
  const gap = syntax.result?.start === at.end ? " " : "";
  const language = languageFor(game, at, setting);
  const typed = textOf(syntax.text, at);
  const sans = position ? legalMoves(position).map((move) => writeSan(position, move)) : [];
  const items = [...new Set(sans.sort())].map((san): Completion => {
    const word = inLanguage(san, language);
    // English letters find a move in any game, unless its language has another use for them.
    const isEnglish = /^[KQRBN]/.test(typed) && !language.roles.has(typed[0]);
    return {
      kind: "move",
      label: word,
      san,
      filter: isEnglish ? san : word,
      text: space + number + word + gap,
    };
  });

  const isAtEnd = !instead && after === syntax.mainLine.moves.at(-1);
  const ending = position && sans.length === 0 ? endingOf(position) : undefined;
  const results = ending ? [ending.result] : /^[01*]/.test(typed) && !isNumbered ? resultsOf(game) : [];
  for (const result of isAtEnd ? results : []) items.push(resultItem(game, at, result, space));
  return { at, items, isPartial: at.start === at.end, position };
}
