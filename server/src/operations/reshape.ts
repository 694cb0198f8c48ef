// Changes one game's text: strips its notes, sets or removes tags, or writes other piece letters.
import { writeFen } from "../chess/fen/fen";
import { ENGLISH, inLanguage, type Language, languageNamed } from "../chess/notation/languages";
import { swapLetters, writeLetters } from "../edit/letters";
import { removeTags, setTag } from "../edit/set-tag";
import { stripClocks, stripComments, stripEvals, stripGlyphs, stripVariations } from "../edit/strip";
import { hasUnclearParts } from "../engine/written";
import { doubtOf } from "../game/doubt";
import { analyzeGame, type GameHead, hasMoves, withMoves } from "../game/game";
import { hasSyntaxError } from "../game/outcome";
import { mainLineCodesOf, readHead, startPositionOf } from "../game/positions";
import { type Refusal, soundReplayOf } from "../game/readable";
import type { GameSettings } from "../game/settings";
import { faultOfGame } from "../lint/faults";
import { commandsNamed } from "../pgn/annotations/commands";
import { mayHaveMark, readEngineMark } from "../pgn/annotations/engine-marks";
import { parseGame } from "../pgn/parser";
import { ARBITER_RESULTS, STANDARD_RESULTS } from "../pgn/results";
import { endOfGame } from "../pgn/splitter";
import { endOfTags, type GameSyntax, isGame } from "../pgn/syntax";
import { usualTagName } from "../pgn/tags/known-tags";
import { withLineEnds } from "../text/edits";
import { applyEdits, type Edit, type Span } from "../text/span";
import { countOf, listOf, printable, quote } from "../text/wording";

export const STRIP_PARTS = ["comments", "variations", "glyphs", "clocks", "evals"] as const;
export type StripPart = (typeof STRIP_PARTS)[number];

/** It is plain data, since it passes between threads. Check it once with `mistakeIn`. */
export interface Reshaping {
  strip?: readonly StripPart[];
  setTags?: readonly (readonly [name: string, value: string])[];
  removeTags?: readonly string[];
  /** The name of a language. */
  letters?: string;
  /** The language that readers of the output will be told, if any. */
  readerLetters?: string;
}

/** What the user should hear of, as numbers of games. `noticesOf` puts it into words. */
export interface SideEffects {
  keptComments: number;
  lostMarks: number;
}

export interface Reshaped extends SideEffects {
  /** The same string, if there was nothing to change. */
  text: string;
}

/** In the order of the work. A game without the `sign` has nothing of that kind. */
const STRIPPERS: [StripPart, sign: RegExp, (syntax: GameSyntax, within: Span[]) => Edit[]][] = [
  ["variations", /\(/, stripVariations],
  ["comments", /[{;]/, stripComments],
  ["clocks", /[{;]/, stripClocks],
  ["evals", /[{;]/, stripEvals],
  ["glyphs", /(?:)/, stripGlyphs],
];

const RESULTS = [...STANDARD_RESULTS, ...ARBITER_RESULTS];

const usual = (name: string): string => usualTagName(name) ?? name.toLowerCase();

/** Why no game can be changed so, as a sentence. */
export function mistakeIn({ setTags = [], removeTags = [] }: Reshaping): string | undefined {
  const names = [...setTags.map(([name]) => name), ...removeTags];
  const bad = names.find((name) => !/^[A-Za-z\d]\w{0,254}$/.test(name));
  if (bad !== undefined)
    return `${quote(bad)} cannot be a tag's name, which is one word of letters, digits and underscores.`;
  const [set, removed] = [setTags.map(([name]) => usual(name)), removeTags.map(usual)];
  for (const [index, [name, value]] of setTags.entries()) {
    if (removed.includes(set[index])) return `The ${name} tag cannot be both set and removed.`;
    if (set.indexOf(set[index]) < index) return `The ${name} tag is set twice.`;
    if (printable(value) !== value)
      return `The ${name} tag cannot hold a tab, a line break or another control character.`;
    if (set[index] === "Result" && !RESULTS.includes(value))
      return `The Result tag must be ${listOf(STANDARD_RESULTS, "or")}.`;
    if (set[index] === "FEN" && value.trim() === "") return "The FEN tag needs a position.";
  }
  const setUp = setTags.at(set.indexOf("SetUp"))?.[1];
  const isAlone = (list: string[]): boolean => list.includes("SetUp") && !list.includes("FEN");
  if (isAlone(set) || isAlone(removed) || (set.includes("SetUp") && setUp !== "1"))
    return "The SetUp tag follows the FEN tag, so set or remove that.";
  return undefined;
}

export const changesGames = ({ strip, setTags, removeTags, letters }: Reshaping): boolean =>
  Boolean(strip?.length || setTags?.length || removeTags?.length || letters);

/** The characters above ASCII that it may write, which the file's encoding must have. */
export function newLettersOf({ setTags = [], letters = "" }: Reshaping): string[] {
  const language = languageNamed(letters);
  const texts = [...setTags.map(([, value]) => value), language ? inLanguage("KQRBNP", language) : ""];
  return [...new Set(texts.join("").match(/[^\0-\x7f]/gu))];
}

export function noticesOf({ keptComments, lostMarks }: SideEffects): string[] {
  return [
    keptComments > 0 &&
      `Comments with arbiter-ignore, [%illegal] or an Event tag stay in ${countOf(keptComments, "game")}, since they change how a game is read or may hide one.`,
    lostMarks > 0 &&
      `An engine's glyphs or variations stay in ${countOf(lostMarks, "game")}, and now count as your own, since its marks were comments.`,
  ].filter((notice) => notice !== false);
}

/** With a brace or a parenthesis lost, part of the main line may look like a note. */
const hasUnclearMoves = (game: GameHead): boolean =>
  hasMoves(game) && (hasSyntaxError(game) || hasUnclearParts(game) || doubtOf(game).moves !== undefined);

/** An illegal move is no obstacle, except to new letters. */
function obstacleTo(game: GameHead, reshaping: Reshaping): string | undefined {
  const { strip = [], setTags = [], removeTags = [], letters } = reshaping;
  const touchesMoves = strip.length > 0 || setTags.some(([name]) => usual(name) === "Result");
  if (setTags.length + removeTags.length > 0 && doubtOf(game).tags) return "Its tags may have been misread.";
  if (touchesMoves && hasUnclearMoves(game)) return "It is unclear which of its words are moves.";
  const isSound = !letters || !hasMoves(game) || !("reason" in soundReplayOf(game));
  return isSound ? undefined : "Only a game that can be read gets other piece letters.";
}

function startOf(game: GameHead): string | undefined {
  const start = startPositionOf(game);
  return start && `${start.variant.name} ${writeFen(start)}`;
}

/** How the changed game would be worse than the old one. */
function harmIn(
  before: GameHead,
  after: GameHead,
  reshaping: Reshaping,
  settings: GameSettings,
): string | undefined {
  const { text } = after.syntax;
  if (hasMoves(after) && (!isGame(after.syntax) || endOfGame(text, 0) < text.length))
    return "It would no longer be one game.";
  const setsStart = reshaping.setTags?.some(([name]) => ["FEN", "Variant"].includes(usual(name)));
  const removesStart = reshaping.removeTags?.some((name) => ["FEN", "Variant"].includes(usual(name)));
  if (removesStart && !setsStart && (startOf(before) ?? "") !== startOf(after))
    return "It would lose its start position or its variant.";
  const fault = faultOfGame(after, settings);
  if (fault && (setsStart || !faultOfGame(before, settings)))
    return `It could then not be read. ${fault.reason}`;
  // The piece letters of a game may show their language only in a variation.
  const isSame = setsStart || (before.scanned && after.scanned) || playsTheSame(before, after);
  return isSame ? undefined : "Its moves would then be read differently.";
}

function playsTheSame(before: GameHead, after: GameHead): boolean {
  const moves = mainLineCodesOf(before).join();
  return moves === mainLineCodesOf(after).join();
}

/** It must read as the same game, whether or not the reader is told its language. */
function inLetters(
  head: GameHead,
  language: Language,
  settings: GameSettings,
  isTold: boolean,
): string | Refusal {
  if (head.scanned && (settings.pieceLetters ?? ENGLISH) === ENGLISH) {
    const { text } = head.syntax;
    const swapped = language === ENGLISH ? text : swapLetters(parseGame(text), language);
    if (swapped !== undefined) return swapped;
  }
  const { syntax, replay } = withMoves(head, settings);
  const edits = replay ? writeLetters(syntax, replay, language) : [];
  if (replay?.mayBeEnglish && replay.language === language)
    return {
      reason: `Its letters may be ${language.name} already, or English, which would mean other moves.`,
    };
  if (edits.length === 0) return syntax.text;
  const text = applyEdits(syntax.text, edits);
  const readsBack = (pieceLetters: Language | undefined): boolean => {
    const again = soundReplayOf(analyzeGame(text, { ...settings, pieceLetters }));
    return !("reason" in again) && again.moves.join() === replay?.moves.join();
  };
  const reason = `In ${language.name} letters its moves could be misread`;
  if (!readsBack(language)) return { reason: `${reason}.` };
  return isTold || readsBack(undefined)
    ? text
    : { reason: `${reason}, unless --piece-letters ${language.code} is given, now and whenever it is read.` };
}

function losesMarks({ text, comments }: GameSyntax, strip: readonly StripPart[]): boolean {
  const marks = mayHaveMark(text) ? commandsNamed(text, comments, "engine").map(readEngineMark) : [];
  return marks.some((mark) => mark?.line || (mark?.nag && !strip.includes("glyphs")));
}

function stripped(game: GameHead, strip: readonly StripPart[]): Reshaped {
  const result = { text: game.syntax.text, keptComments: 0, lostMarks: 0 };
  let syntax = hasMoves(game) ? game.syntax : undefined;
  const partsMoves = syntax?.partsMoves;
  const isBare =
    game.scanned &&
    !game.scanned.hasComments &&
    !/[^\w\s.+#=/*-]|\s[-+=]/.test(result.text.slice(endOfTags(game.syntax)));
  for (const [part, sign, edit] of isBare ? [] : STRIPPERS) {
    if (!strip.includes(part) || !sign.test(result.text)) continue;
    syntax ??= parseGame(result.text, partsMoves);
    if (part === "comments") result.lostMarks = Number(losesMarks(syntax, strip));
    const edits = edit(syntax, [{ start: 0, end: result.text.length }]);
    if (edits.length > 0) [result.text, syntax] = [applyEdits(result.text, edits), undefined];
  }
  return result;
}

/**
 * All that is not asked for keeps its characters. A game gets every change or none: a refusal says why it must stay as it
 * is. `game` is its text, or what `read` gave. `lineEnd` is the file's, for a game that has none of its own.
 */
export function reshapeGame(
  game: GameHead | string,
  reshaping: Reshaping,
  settings: GameSettings,
  lineEnd: string,
): Reshaped | Refusal {
  const before = typeof game === "string" ? readHead(game, settings) : game;
  const { strip = [], setTags = [], letters } = reshaping;
  if (hasMoves(before) && !isGame(before.syntax))
    return stripped(before, hasUnclearMoves(before) ? [] : strip);
  const obstacle = obstacleTo(before, reshaping);
  if (obstacle) return { reason: obstacle };

  let after = before;
  const become = (text: string): void => {
    if (text !== after.syntax.text) after = readHead(text, settings);
  };
  const apply = (edits: Edit[]): void => {
    const { text } = after.syntax;
    if (edits.length > 0) become(applyEdits(text, withLineEnds(edits, text, lineEnd)));
  };
  const { text, lostMarks } = stripped(before, strip);
  become(text);
  for (const [name, value] of setTags)
    if (usual(name) !== "SetUp") apply(setTag(after, name, value, settings));
  apply(removeTags(after.syntax, [...(reshaping.removeTags ?? [])]));
  const harm = after !== before && harmIn(before, after, reshaping, settings);
  if (harm) return { reason: harm };

  const language = letters === undefined ? undefined : languageNamed(letters);
  const result = language
    ? inLetters(after, language, settings, reshaping.readerLetters === letters)
    : after.syntax.text;
  if (typeof result !== "string") return result;
  const keptComments = Number(strip.includes("comments") && after.syntax.comments.length > 0);
  return { text: result, keptComments, lostMarks };
}
