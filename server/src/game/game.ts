import { type Fen, readFen, startPosition } from "../chess/fen/fen";
import { unescapeFen } from "../chess/fen/spacing";
import type { Position } from "../chess/position";
import type { Variant } from "../chess/variant";
import { chess960 } from "../chess/variants/chess960";
import { variantNamed, variantShownBy } from "../chess/variants/registry";
import { standard } from "../chess/variants/standard";
import { isKnown } from "../pgn/header";
import { numberOf } from "../pgn/move-numbers";
import { parseGame } from "../pgn/parser";
import { earliest, type GameSyntax, HeadSyntax, tagNamed, type Token } from "../pgn/syntax";
import { UNSPACED_MOVE } from "../pgn/words";
import { endOfMatch } from "../text/scan";
import { type Span, textOf } from "../text/span";
import { type ChosenReplay, readMoves } from "./language-choice";
import { judgeInnerBraces } from "./lost-braces";
import { Reuse } from "./reuse";
import type { ScannedGame } from "./scanned-game";
import type { GameSettings } from "./settings";

/** What can be known of any game without looking at its moves. */
export interface GameHead {
  kind: "game";
  syntax: HeadSyntax;
  /** Undefined if the game names a variant without rules here. */
  variant: Variant | undefined;
  /** Nothing names the variant, but the FEN shows it. */
  isVariantGuessed: boolean;
  fen: Fen | undefined;
  /** Of the main line, if it can be played to its end. */
  plyCount: number | undefined;
  /** Of a head alone, whose `syntax` is decoded only when it is asked for: what can be known without that. */
  scanned: ScannedGame | undefined;
}

/** What stands for the start position in the text: the FEN, or else the first tag. */
export function startSpanOf(syntax: HeadSyntax): Span {
  return tagNamed(syntax, "FEN")?.valueSpan ?? syntax.tags[0] ?? { start: 0, end: 0 };
}

/** One game, parsed and replayed. It depends on nothing but its own text and the settings. */
export interface Game extends GameHead {
  syntax: GameSyntax;
  /** Undefined if there is no position to start from. */
  replay: ChosenReplay | undefined;
  scanned: undefined;
}

/** False for a head alone, which only a flawless game gives. */
export const hasMoves = (head: GameHead): head is Game => head.scanned === undefined;

export const withMoves = (head: GameHead, settings: GameSettings): Game =>
  hasMoves(head) ? head : analyzeGame(head.syntax.text, settings);

/** By the value of a Variant tag, or else by the settings. */
export const namedVariant = (name: string, settings: GameSettings): Variant | undefined =>
  isKnown(name) ? variantNamed(name.trim()) : (settings.variant ?? standard);

function variantOf(
  syntax: HeadSyntax,
  moves: readonly Token[],
  settings: GameSettings,
): Pick<Game, "variant" | "isVariantGuessed"> {
  const name = tagNamed(syntax, "Variant")?.value.trim() ?? "";
  const fen = tagNamed(syntax, "FEN")?.value;
  if (!isKnown(name) && !settings.variant && fen && variantShownBy(unescapeFen(fen)) === chess960)
    return { variant: chess960, isVariantGuessed: true };
  const variant = namedVariant(name, settings);
  const dialect = variant?.dialectFor?.(
    moves.map((node) => textOf(syntax.text, node)).join(" ") + (fen ?? ""),
  );
  return { variant: dialect ?? variant, isVariantGuessed: false };
}

/** What the tags say of the board. */
export interface Setup extends Pick<Game, "variant" | "isVariantGuessed" | "fen"> {
  start: Position | undefined;
}

export function setupOf(
  syntax: HeadSyntax,
  settings: GameSettings,
  firstNumber: Token | undefined,
  moves: readonly Token[],
): Setup {
  const { variant, isVariantGuessed } = variantOf(syntax, moves, settings);
  if (!variant) return { variant, isVariantGuessed, fen: undefined, start: undefined };
  const fenTag = tagNamed(syntax, "FEN");
  const impliedMoveNumber = (firstNumber && numberOf(syntax.text, firstNumber)) || 1;
  const fen = fenTag && readFen(variant, syntax.text, { span: fenTag.valueSpan, impliedMoveNumber });
  return { variant, isVariantGuessed, fen, start: fen ? fen.position : startPosition(variant) };
}

/** Nothing is reused from another start, nor from a game with a kept illegal move, which hides missing check signs. */
function reuseOf(earlier: Game | undefined, syntax: GameSyntax, start: Position): Reuse | undefined {
  const replay = earlier?.replay;
  if (!replay || replay.kept.length > 0) return undefined;
  const isSameStart =
    replay.start.variant === start.variant &&
    replay.start.ply === start.ply &&
    tagNamed(earlier.syntax, "FEN")?.value === tagNamed(syntax, "FEN")?.value;
  return isSameStart ? new Reuse(syntax, earlier.syntax, replay) : undefined;
}

function replayAsParsed(syntax: GameSyntax, settings: GameSettings, earlier?: Game): Game {
  const { text, mainLine, moves } = syntax;
  const setup = setupOf(syntax, settings, mainLine.moves[0]?.number, moves);
  const { variant, isVariantGuessed } = setup;
  const { fen, start }: Partial<Setup> = syntax.overLimit || syntax.conflicts.length > 0 ? {} : setup;
  const replay =
    start && readMoves(text, mainLine, moves, start, settings.pieceLetters, reuseOf(earlier, syntax, start));
  const plyCount = replay?.end && mainLine.moves.length;
  return { kind: "game", syntax, variant, isVariantGuessed, fen, plyCount, replay, scanned: undefined };
}

const LONG_MOVE = /^[KQRBN]?[a-h]\d[a-h]\d\W*$/;

/** The first word that is no move, or cannot be played. */
function firstFault({ syntax, replay }: Game): Token | undefined {
  const unknown = syntax.rareTokens.filter(({ kind }) => kind === "unknown");
  return earliest([...unknown, ...(replay?.failures.map(({ node }) => node) ?? [])]).at(0);
}

/** Where a word fails as one move, the game is read again with such words parted, in case it lacks spaces. */
function readAsWritten(text: string, settings: GameSettings, earlier?: Game): Game {
  const syntax = parseGame(text);
  const game = replayAsParsed(syntax, settings, earlier);
  const fault = game.replay && firstFault(game);
  if (!fault || endOfMatch(UNSPACED_MOVE, syntax.text, fault.start) < 0) return game;
  const parted = replayAsParsed(parseGame(text, true), settings);
  const isBetter =
    (firstFault(parted)?.start ?? Infinity) > fault.end && parted.replay?.wrongNumbers.length === 0;
  // At the end of a line, nothing shows that d3d5 is two moves and not one that is illegal.
  const first = parted.syntax.moves.find(({ start }) => start === fault.start);
  const isConfirmed =
    first && (first.line.moves.length > first.ply + 2 || !LONG_MOVE.test(textOf(syntax.text, fault)));
  return isBetter && isConfirmed ? parted : game;
}

/** `earlier`, the game before an edit, saves time and changes nothing. */
export function analyzeGame(text: string, settings: GameSettings, earlier?: Game): Game {
  const game = readAsWritten(text, settings, earlier);
  const verdicts = judgeInnerBraces(game, (closed) => readAsWritten(closed, settings));
  if (verdicts.length === 0) return game;
  const lost = new Set(verdicts.flatMap(([{ start }, verdict]) => (verdict === "lost" ? start : [])));
  const read = lost.size > 0 ? replayAsParsed(parseGame(text, game.syntax.partsMoves, lost), settings) : game;
  read.syntax.unsureComments = verdicts.flatMap(([comment, verdict]) =>
    verdict === "unsure" ? comment : [],
  );
  return read;
}
