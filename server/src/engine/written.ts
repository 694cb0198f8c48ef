// Tells what an engine wrote into a game from what its user did. Whatever no longer matches its mark is the user's.
import { ENGLISH, withEnglishLetters } from "../chess/notation/languages";
import { moveAfter } from "../game/branches";
import type { Game } from "../game/game";
import { hasBrokenShape } from "../game/outcome";
import { commandsIn, commandsNamed } from "../pgn/annotations/commands";
import { bodyOf } from "../pgn/annotations/comments";
import {
  ACCURACY,
  checksumOf,
  type EngineMark,
  mayBeAnnotated,
  percentagesIn,
  readEngineMark,
} from "../pgn/annotations/engine-marks";
import { commentsOn } from "../pgn/annotations/notes";
import { tokensIn } from "../pgn/cursor";
import {
  type GameSyntax,
  isComment,
  isGlyph,
  type MoveNode,
  spanOfVariation,
  type Token,
} from "../pgn/syntax";
import { type Span, textOf } from "../text/span";
import { verdictNagsOf } from "./review";
import { unmarkedIn } from "./unmarked";

/** How many of the engine's scores, glyphs and variations the user has changed. */
export type Changed = Record<"score" | "glyph" | "variation", number>;

export interface Written {
  /** Whether an engine has been through the game. */
  isAnnotated: boolean;
  /** The glyphs, and every token of the variations. */
  tokens: Set<Token>;
  /** By their comments: the scores, the marks and the accuracy. */
  parts: Map<Token, Span[]>;
  /** The moves whose "12..." is the user's. */
  numbered: Set<Token>;
  changed: Changed;
  /** It has scores of a version that wrote no marks. */
  hasUnmarked: boolean;
  isFormatted: boolean;
}

interface Mark extends EngineMark {
  at: Span;
  comment: Token;
}

/** With a bracket lost, nobody knows where a comment or a variation ends. */
export const hasUnclearParts = ({ syntax }: Game): boolean =>
  hasBrokenShape(syntax) ||
  syntax.unsureComments.length > 0 ||
  syntax.overLimit !== undefined ||
  syntax.conflicts.length > 0;

const marksIn = ({ text, comments }: GameSyntax): Mark[] =>
  comments.flatMap((comment) =>
    commandsIn(text, comment).flatMap((at) => {
      const mark = readEngineMark(at);
      return mark ? { ...mark, at, comment } : [];
    }),
  );

/** The tokens of the variation that ends with a mark, if it is as the engine left it. It need not be legal any more. */
function untouchedLine(
  { syntax, replay }: Game,
  { line, tokenIndex }: MoveNode,
  { at, comment, line: checksum }: Mark,
  isEngines: (comment: Token) => boolean,
): Token[] | undefined {
  const { text } = syntax;
  const span = spanOfVariation(line);
  if (!span || textOf(text, bodyOf(text, comment)).trim() !== textOf(text, at)) return undefined;
  const tokens = tokensIn(syntax, span);
  const isBare = tokens
    .slice(1, -1)
    .every((token) => token === comment || /^(?:move|number|dots)$/.test(token.kind));
  // A glyph or comment straight after a variation is about it.
  const next = syntax.tokens.at(syntax.tokens.indexOf(tokens[tokens.length - 1], tokenIndex) + 1);
  if (!isBare || (next && (isGlyph(next) || (isComment(next) && !isEngines(next))))) return undefined;
  const isSame = [replay?.language ?? ENGLISH, ENGLISH].some(
    (language) =>
      checksumOf(line.moves.map((move) => withEnglishLetters(textOf(text, move), language))) === checksum,
  );
  return isSame ? tokens : undefined;
}

/** Other programs write 0.30 as 0.3. */
const isSameScore = (one: string, other: string): boolean =>
  one === other || (one !== "" && Number(one) === Number(other));

export function writtenIn(game: Game): Written {
  const { syntax } = game;
  const { text } = syntax;
  const [tokens, parts] = [new Set<Token>(), new Map<Token, Span[]>()];
  const changed: Changed = { score: 0, glyph: 0, variation: 0 };
  const numbered = new Set<Token>();
  const written = {
    isAnnotated: false,
    tokens,
    parts,
    numbered,
    changed,
    hasUnmarked: false,
    isFormatted: false,
  };
  if (!mayBeAnnotated(text)) return written;
  const marks = marksIn(syntax);
  const moveOf = new Map(syntax.moves.flatMap((node) => commentsOn(syntax, node).map((one) => [one, node])));

  const isTaken = (comment: Token, { start }: Span): boolean =>
    parts.get(comment)?.some((part) => part.start === start) ?? false;
  /** Takes the first part that `find` gives for one of the comments. A second like it is the user's. */
  function take(comments: readonly Token[], find: (comment: Token) => Span[]): boolean {
    for (const comment of comments) {
      const part = find(comment).find((one) => !isTaken(comment, one));
      if (!part) continue;
      parts.set(
        comment,
        [...(parts.get(comment) ?? []), part].sort((a, b) => a.start - b.start),
      );
      return true;
    }
    return false;
  }
  const scoresIn = (comment: Token): ReturnType<typeof commandsNamed> =>
    commandsNamed(text, [comment], "eval");
  const accuraciesIn = (comment: Token): Span[] =>
    [...textOf(text, comment).matchAll(ACCURACY)].map(({ index, 0: { length } }) => ({
      start: comment.start + index,
      end: comment.start + index + length,
    }));

  for (const { at, comment, score, nag, accuracy, isNumbered } of marks) {
    const node = moveOf.get(comment);
    const onMove = node ? commentsOn(syntax, node) : [comment];
    take([comment], () => [at]);
    const next = node && isNumbered && moveAfter(syntax, node);
    if (next) numbered.add(next);
    if (score) {
      const same = (one: Token): Span[] => scoresIn(one).filter((old) => isSameScore(old.operands, score));
      if (!take([comment, ...onMove], same) && scoresIn(comment).length > 0) changed.score++;
    }
    if (nag && node) {
      const glyph = node.notes.find((note) => textOf(text, note) === `$${nag}` && !tokens.has(note));
      if (glyph) tokens.add(glyph);
      else if (verdictNagsOf(syntax, node).length > 0) changed.glyph++;
    }
    if (accuracy)
      take(onMove.toReversed(), (one) =>
        accuraciesIn(one).filter((old) => percentagesIn(textOf(text, old)) === accuracy),
      );
  }

  const isEngines = (comment: Token): boolean =>
    (parts.get(comment) ?? []).map((part) => textOf(text, part).replace(/\s/g, "")).join("") ===
    textOf(text, bodyOf(text, comment)).replace(/\s/g, "");
  for (const mark of marks.filter(({ line }) => line)) {
    const node = moveOf.get(mark.comment);
    const line = node && untouchedLine(game, node, mark, isEngines);
    if (!line) changed.variation++;
    for (const token of line ?? []) tokens.add(token);
  }

  const unmarked = unmarkedIn(game, isEngines, isTaken);
  if (unmarked?.accuracy && marks.length === 0) take([unmarked.accuracy], accuraciesIn);
  return {
    ...written,
    isAnnotated: marks.length > 0 || unmarked !== undefined,
    hasUnmarked: unmarked !== undefined,
    isFormatted: marks.some(({ isFormatted }) => isFormatted),
  };
}
