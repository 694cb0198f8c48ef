// Which parts of a game may have been misread. No safe fix depends on them.
import { runOnComments, unopenedComments } from "../pgn/annotations/comments";
import { isIllegibleMove } from "../pgn/illegible";
import { numberOf } from "../pgn/move-numbers";
import { DOUBLE_FORFEIT } from "../pgn/results";
import {
  earliest,
  firstOfMovetext,
  type GameSyntax,
  HeadSyntax,
  isMovetext,
  type Tag,
  type Token,
} from "../pgn/syntax";
import { KNOWN_TAGS } from "../pgn/tags/known-tags";
import { hasMarker, mayBeChess, NUMBERED_MOVE } from "../pgn/words";
import { cached } from "../text/cached";
import { type Span, textOf } from "../text/span";
import { isUnreadable } from "./explanation";
import { type Game, GameHead, hasMoves } from "./game";
import { strayNumbers } from "./numbering";

interface Doubt {
  /** From the start of the text to the end of the tags, if it is unclear which tags the game has. */
  tags?: Span;
  /** To the end of the text, from where it is unclear which words are moves and where the game ends. */
  moves?: Span;
}

/** What a title may well have: "1. Bundesliga" or "U8", and the result. */
const IN_TITLE = /\d{1,3}\. ?(?=\p{Lu}\p{Ll}{3})|\b\p{Lu}\d\b/u;

/** A program that took 0-0 for a move has added the *. */
const repeatsResult = (line: string, marker: string): boolean =>
  line === marker || (line === "*" && marker === DOUBLE_FORFEIT);

/** The lines of prose that could be part of a game. */
export function chessInProse(syntax: GameSyntax): ReadonlySet<Token> {
  const { text, tags, tokens, rareTokens, result } = syntax;
  const lines = rareTokens.filter((token) => {
    const line = token.kind === "prose" ? textOf(text, token) : "";
    if (result && token.start > result.start && repeatsResult(line, textOf(text, result))) return false;
    return line !== "" && (mayBeChess(line) || hasMarker(line.replace(/\*{2,}/g, "")));
  });
  if (lines.length !== 1) return new Set(lines);
  const line = textOf(text, lines[0]);
  const isTitle =
    lines[0].start < ((tags[0] ?? tokens[firstOfMovetext(syntax)])?.start ?? 0) &&
    /\p{L}{3}/u.test(line) &&
    !mayBeChess(line.replace(IN_TITLE, ""));
  return new Set(isTitle ? [] : lines);
}

/** Whether moves without tags start in the middle of a game: after a stray result, or where a file was cut. */
export function isFragment({ syntax: { text, tags, mainLine, rareTokens, tokens }, replay }: Game): boolean {
  if (tags.length > 0) return false;
  // The moves after an illegible one are counted short.
  const blot = rareTokens.find((token) => token.kind === "unknown" && isIllegibleMove(textOf(text, token)));
  const opening = mainLine.moves.slice(0, 3).filter(({ start }) => !blot || start < blot.start);
  if (blot && opening.length === 0) {
    const number = tokens.find(({ kind }) => kind === "number");
    return number !== undefined && numberOf(text, number) > 1;
  }
  return opening.some((node) => node.number)
    ? opening.some(({ number, ply }) => number && numberOf(text, number) > 1 + Math.ceil(ply / 2))
    : (replay?.failures.some(({ node }) => opening.includes(node)) ?? false);
}

export function doubtfulTags({ text, tags }: HeadSyntax): Tag[] {
  const values = new Map<string, string>();
  let isPastGap = false;
  return tags.filter(({ name, value, fault, start }, index) => {
    isPastGap ||= index > 0 && /\n\s*\n|\r\r/.test(text.slice(tags[index - 1].end, start));
    const first = values.get(name);
    if (first === undefined) values.set(name, value);
    // A tag that comes again with another value, or after a blank line, may be a second game's.
    return fault?.isClear === false || (first !== undefined && (first !== value || isPastGap));
  });
}

/** Whether text among the tags may say how the game starts, and so what its moves mean. */
const maySetUp = (text: string): boolean => /FEN|Variant|(?:\/\w+){6}/i.test(text);

const hidesStart = (text: string, tags: Tag[]): boolean =>
  tags.some((tag) => (tag.fault && !KNOWN_TAGS.has(tag.name)) || maySetUp(textOf(text, tag)));

/** A comment without braces may begin with a move, so the doubt about a word goes back to the last number. */
function startOfRemark({ tokens }: GameSyntax, word: Token): number {
  const isBound = ({ kind, start }: Token): boolean =>
    start < word.start && (kind === "number" || kind === "comment" || kind === "tag");
  return (tokens.findLast(isBound)?.end ?? -1) + 1;
}

/** The places from which the moves are in doubt. */
function faultsInMoves({ syntax, replay }: Game, tagsEnd: number, prose: ReadonlySet<Token>): number[] {
  const { text, tokens, rareTokens, variations, mainLine, result } = syntax;
  const isUnread = (token: Token): boolean =>
    token.kind === "result" ||
    (token.kind === "unknown" && textOf(text, token) !== ",") ||
    (token.start >= tagsEnd && prose.has(token));
  const words = [
    ...rareTokens.filter(isUnread),
    ...(replay?.failures
      .filter((failure) => failure.isExcused || isUnreadable(failure))
      .map(({ node }) => node) ?? []),
    ...(replay ? strayNumbers(syntax, replay.start) : []),
  ];
  // Only a partner that is missing could tell where these began.
  const isUnopened = rareTokens.some(({ kind }) => kind === "close") || unopenedComments(syntax).length > 0;
  const last = result ? undefined : tokens.findLast(isMovetext);
  const breaksOff =
    last &&
    (syntax.comments.some(
      (comment) =>
        comment.kind === "line-comment" &&
        comment.start > last.start &&
        NUMBERED_MOVE.test(textOf(text, comment)),
    ) ||
      last.kind === "number" ||
      last.kind === "dots" ||
      (last === mainLine.moves.at(-1) && text[last.start] === "-"));
  return [
    ...earliest(words).map((word) => startOfRemark(syntax, word)),
    ...earliest([
      ...runOnComments(syntax),
      ...variations.flatMap(({ open, close, replaces }) => (open && !(close && replaces) ? open : [])),
      ...(breaksOff ? [last] : []),
    ]).map(({ start }) => start),
    ...(isUnopened ? [tagsEnd + 1] : []),
  ];
}

function findDoubt(game: Game): Doubt {
  const { syntax } = game;
  const { text, tags, tokens, moves } = syntax;
  if (syntax.conflicts.length > 0)
    return { tags: { start: 0, end: text.length }, moves: { start: 0, end: text.length } };
  const tagsEnd = tags.at(-1)?.end ?? tokens[firstOfMovetext(syntax)]?.start ?? text.length;
  const prose = chessInProse(syntax);
  const brokenTags = doubtfulTags(syntax);
  const doubtful = [...brokenTags, ...[...prose].filter(({ start }) => start < tagsEnd)];
  const isStartUnknown =
    isFragment(game) ||
    hidesStart(text, brokenTags) ||
    doubtful.some((token) => maySetUp(textOf(text, token)));
  const start = Math.min(isStartUnknown ? 0 : Infinity, ...faultsInMoves(game, tagsEnd, prose));
  const areMovesUnclear = start < Infinity;
  // Tags would wall a bare game off from the text above it, and stray text with no moves may be the other tags.
  const areTagsUnclear =
    doubtful.length > 0 || start <= tagsEnd || (areMovesUnclear && (tags.length === 0 || moves.length === 0));
  return {
    tags: areTagsUnclear ? { start: 0, end: tagsEnd } : undefined,
    moves: areMovesUnclear ? { start: Math.min(start, text.length), end: text.length } : undefined,
  };
}

function findDoubtInHead({ syntax }: GameHead): Doubt {
  const { text, tags } = syntax;
  const brokenTags = doubtfulTags(syntax);
  return {
    tags: brokenTags.length > 0 ? { start: 0, end: tags[tags.length - 1].end } : undefined,
    moves: hidesStart(text, brokenTags) ? { start: 0, end: text.length } : undefined,
  };
}

export const doubtOf = cached((game: GameHead): Doubt =>
  hasMoves(game) ? findDoubt(game) : findDoubtInHead(game),
);
