// The choice that makes a game of a page from a book.
import type { Game } from "../../../game/game";
import { taggedResult } from "../../../game/outcome";
import { asComment, unopenedComments } from "../../../pgn/annotations/comments";
import type { NumberedMoves } from "../../../pgn/book-moves";
import { FIRST_PLY, gamesOnPage } from "../../../pgn/book-page";
import { meaningOfResult } from "../../../pgn/results";
import { endOfTags, type GameSyntax } from "../../../pgn/syntax";
import { cached } from "../../../text/cached";
import { replace, type Span, textOf } from "../../../text/span";
import { choice, type Fix } from "../../rule";

/** Fewer are a stray remark, which has its own fix. */
const FEWEST_WORDS = 4;
/** With more, mending the words one run at a time is the worse choice. */
const MANY_WORDS = 20;
const MARKER = String.raw`1[-–]0|0[-–]1|1\/2[-–]1\/2|½[-–]½|\*`;
const LEADING_MARKER = new RegExp(String.raw`^[\s,;.]*(${MARKER})(?!\S)`);
const CLOSING_MARKER = new RegExp(String.raw`(?<=[\r\n]|[.!] +)(${MARKER})$`);
const HEADING = /(?:^|(?<=[.!] ))[ \t]*(?:game|partida|no\.)\s+(?:no\.\s*)?[\dIVXLC]+\b/im;

function strayWordCount({ text, rareTokens }: GameSyntax): number {
  let words = 0;
  for (const token of rareTokens)
    if (token.kind === "unknown" || token.kind === "prose")
      words += textOf(text, token).match(/\p{L}{2,}/gu)?.length ?? 0;
    // In one line, a semicolon hides the rest of the page, moves and all.
    else if (token.kind === "line-comment") words += textOf(text, token).match(/\p{Ll}{3,}/gu)?.length ?? 0;
  return words;
}

/** A game with more moves in variations than stray words is PGN already, and would lose its variations. */
function hasProse(syntax: GameSyntax, words: number): boolean {
  const { rareTokens, variations } = syntax;
  // A comment that lost a brace is PGN too.
  if (unopenedComments(syntax).length > 0) return false;
  const inVariations = variations.reduce((sum, { moves, close }) => sum + (close ? moves.length : 0), 0);
  return (
    words >= FEWEST_WORDS &&
    words > inVariations &&
    rareTokens.some(({ kind }) => kind === "unknown" || kind === "line-comment")
  );
}

/** One for each paragraph. No line may start as a tag or an escape does, and no blank line may end the game. */
function commentsFor(prose: string): string[] {
  return prose
    .replace(/\r\n?/g, "\n")
    .replace(/^[,;.](?!\S)/, "")
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean)
    .map((paragraph) => {
      const lines = paragraph.split("\n").map((line) => line.trim());
      const joined = lines.join("\n").replace(/\n(?=[%[])/g, " ");
      return /^\{[^{}]*\}$/.test(joined) ? joined : asComment(joined);
    });
}

/** `closing` is the text after the last move. A result is taken from it, and never guessed from "Resigns". */
function gameText(
  text: string,
  opening: string,
  game: NumberedMoves[],
  closing: string,
  result = "*",
): string {
  const lines = commentsFor(opening);
  game.forEach(({ ply, words, start }, index) => {
    if (index > 0)
      for (const comment of commentsFor(text.slice(game[index - 1].end, start))) lines.push(comment);
    lines.push(`${ply >> 1}${ply % 2 === 0 ? "." : "..."} ${words.join(" ")}`);
  });
  const rest = closing.trimEnd();
  const pattern = LEADING_MARKER.test(rest) ? LEADING_MARKER : CLOSING_MARKER;
  const marker = meaningOfResult(pattern.exec(rest)?.[1] ?? "") ?? result;
  return [...lines, ...commentsFor(rest.replace(pattern, "")), marker].join("\n");
}

/** Makes games of a stretch of the text. `result` is that of the first, and `margins` go around them. */
function pageFix(
  text: string,
  { start, end }: Span,
  firstPly: number,
  result?: string,
  margins = ["", ""],
): Fix[] {
  // A closing * would be taken for a damaged move of the last row, and then be written twice.
  const games = gamesOnPage(text.slice(0, text[end - 1] === "*" ? end - 1 : end), start, firstPly);
  if (games.flat().length < 2) return [];
  let from = start;
  const texts = games.map((moves, index) => {
    const lastEnd = moves[moves.length - 1].end;
    const between = text.slice(lastEnd, games[index + 1]?.[0].start ?? end);
    const heading = index + 1 < games.length ? between.search(HEADING) : -1;
    const closing = heading < 0 ? between : between.slice(0, heading);
    const opening = text.slice(from, moves[0].start);
    from = lastEnd + closing.length;
    return gameText(text, opening, moves, closing, index === 0 ? result : undefined);
  });
  const what = games.length > 1 ? `${games.length} games` : "a game";
  const title = `Make ${what} of this page, with its prose as comments`;
  return [choice(title, replace({ start, end }, margins[0] + texts.join("\n\n") + margins[1]))];
}

/** The line ends that a gap lacks to be a blank line. */
const blankLineFor = (gap: string): string => "\n\n".slice(gap.match(/\r\n|\r|\n/g)?.length ?? 0);

/** For a page that is no part of the game around it, but lies above or below. */
function pageApartFix({ text }: GameSyntax, page: Span): Fix[] {
  const [before, after] = [text.slice(0, page.start), text.slice(page.end)];
  const margins = [
    before.trim() && blankLineFor(before.slice(before.trimEnd().length)),
    after.trim() && blankLineFor(after.slice(0, -after.trimStart().length)),
  ];
  return pageFix(text, page, FIRST_PLY, undefined, margins);
}

function findPageFix(game: Game, words: number): Fix[] {
  const { syntax, replay } = game;
  const { text, tokens } = syntax;
  if (!replay || !hasProse(syntax, words)) return [];
  const from = (offset: number): Span => ({
    start: tokens.find(({ start }) => start >= offset)?.start ?? text.length,
    end: tokens[tokens.length - 1].end,
  });
  // A game that is over before the first stray word stays as it is.
  const first = tokens.find(({ kind }) => kind === "result" || kind === "unknown");
  const below = first?.kind === "result" ? pageApartFix(syntax, from(first.end)) : [];
  return below.length > 0
    ? below
    : pageFix(text, from(endOfTags(syntax)), replay.start.ply, taggedResult(game));
}

const wordCountOf = cached(strayWordCount);
const pageFixesOf = cached(findPageFix);

/**
 * Adds the choice for the whole page to a finding's own fixes, if prose stands among numbered moves. `prose` is the
 * text outside the game that the finding is about: a page in one line that starts with a heading is all such text.
 */
export function withPageFix(game: Game, own: Fix[], prose?: Span): Fix[] {
  const { syntax } = game;
  const words = wordCountOf(syntax);
  const whole = prose && prose.start < endOfTags(syntax) ? [] : pageFixesOf(game, words);
  const fixes = prose && whole.length === 0 ? pageApartFix(syntax, prose) : whole;
  return words >= MANY_WORDS ? [...fixes, ...own] : [...own, ...fixes];
}
