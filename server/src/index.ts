// The library. Its functions and their plain data are promised for good; docs/library.md describes them.
import type { Geometry } from "./chess/geometry";
import { legalMoves as movesIn } from "./chess/movegen";
import { standard } from "./chess/variants/standard";
import type { Query } from "./collection/query/query";
import { resolveSettings } from "./config/configuration";
import { configurationOf } from "./config/library-options";
import type { Drawing } from "./diagram/diagram";
import { renderSvg } from "./diagram/svg";
import { renderText } from "./diagram/text";
import { fileTypeOfPath, fileTypeOfText } from "./document/file-type";
import { pgnOfUnreadable, treeOfPlain } from "./export/from-plain";
import { moveOfPlain, positionOfPlain } from "./export/from-plain-position";
import type { Game, GameInput, Move, MoveInput, Score, UnreadableGame } from "./export/plain";
import type {
  Color,
  Ending,
  LegalMove,
  MoveToPlay,
  Position,
  PositionInput,
  Role,
} from "./export/plain-position";
import { isUnreadableGame } from "./export/plain-shape";
import type { GameSource, WebStream } from "./export/plain-stream";
import { plainMoveOf, plainPositionAfter, plainPositionOf } from "./export/to-plain-position";
import type { GameSettings } from "./game/settings";
import { StreamingHost } from "./lint/comparing/streaming";
import { isMarkdown } from "./markdown/blocks";
import { batchOf, NOTHING, textsAfter } from "./operations/batch";
import { checkEntries, type CheckOptions, findingsInFile, inTextOrder, reportedIn } from "./operations/check";
import { checkMarkdown } from "./operations/check-markdown";
import { formatGames } from "./operations/format";
import { applyGivenEdits } from "./operations/given-edits";
import { plainGamesIn, streamPlainGames } from "./operations/plain-games";
import { plainPredicateOf, queryOfText } from "./operations/plain-query";
import { publicFinding, type Reported } from "./operations/reported";
import { textOfStream } from "./operations/stream-text";
import { readPastedFen, reportOn } from "./scene/fen-report";
import { fenScene } from "./scene/fen-scene";
import { quote } from "./text/wording";
import { writeGame as writeTree } from "./tree/write-game";

export type { Game, GameInput, Move, MoveInput, Score, UnreadableGame };
export type { Color, Ending, LegalMove, MoveToPlay, Position, PositionInput, Role };
export type { GameSource, WebStream };

/** The keys of `pgn-arbiter.json` but `encoding`, and a few flags of the command. */
export interface Options {
  /** By default the ending of `file` tells, and then the text. */
  type?: "pgn" | "fen" | "epd" | "markdown";
  /** The name that findings carry. The default is `-`. */
  file?: string;
  preset?: "default" | "strict";
  rules?: Record<string, "error" | "warning" | "hint" | "off">;
  variant?: string;
  pieceLetters?: string;
  repertoire?: "none" | "white" | "black";
  formatStyle?: "export" | "indented";
  /** Also report and fix hints. */
  hints?: boolean;
  /** Add the best repairs to each illegal move. */
  suggest?: boolean;
  /** With false, findings have no `fix`, which saves the time of trying each. */
  fixes?: boolean;
}

/** Lines and columns count from 1, in UTF-16 units after any byte order mark. The end is exclusive. */
export interface Region {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** Puts `text` in place of a region. */
export interface Edit extends Region {
  text: string;
}

export interface Finding extends Region {
  file: string;
  /** Counts games, or positions, from 1. */
  game: number;
  rule: string;
  severity: "error" | "warning" | "hint";
  message: string;
  /** Its safe fix. Those of one `check` never overlap, so they can be applied together. */
  fix?: { title: string; edits: Edit[] };
  suggestions?: { title: string; edits: Edit[] }[];
  /** For a rule over several games: the earlier place. */
  related?: Region & { file: string };
}

/** `error` tells the two apart. */
export type ReadGame = (Game & { error?: undefined }) | UnreadableGame;

export interface ReadOptions extends Pick<Options, "variant" | "pieceLetters"> {
  /** Gives only the games that meet this query. */
  where?: string;
  /** Tags of your games that the query asks for, and whose names would be taken for a misspelt field. */
  tags?: readonly string[];
}

export interface StreamOptions extends ReadOptions {
  /** Of bytes that are not UTF-8, such as `windows-1251`. By default it is guessed. */
  encoding?: string;
}

export interface Step {
  move: Move;
  /** The FEN before the move. */
  before: string;
  /** Of the move, counted from 1 at the game's start. */
  ply: number;
  /** How many variations are open around the move. */
  depth: number;
  startsVariation: boolean;
}

export interface FenVerdict {
  verdict: "Legal position" | "Drawable but not legal" | "Not a FEN";
  checks: { rule: string; status: "passed" | "failed" | "skipped"; message: string; squares: string[] }[];
}

/** The default is green. */
export type Ink = "green" | "red" | "yellow" | "blue";

export interface BoardOptions extends Pick<Options, "variant"> {
  /** The default is `svg`. */
  format?: "svg" | "text";
  /** From Black's side. */
  flip?: boolean;
  /** The height of an SVG in pixels. Without it, it fills its place. */
  size?: number;
  /** These two are for an SVG. */
  arrows?: readonly { from: string; to: string; color?: Ink }[];
  circles?: readonly { square: string; color?: Ink }[];
}

/** Parts a byte order mark from the text. */
function unmarked(text: string): { mark: string; body: string } {
  if (typeof text !== "string") throw new TypeError("The text must be a string. Decode bytes first.");
  return text.startsWith("\ufeff") ? { mark: text[0], body: text.slice(1) } : { mark: "", body: text };
}

const typeOf = (text: string, { type, file = "" }: Options): NonNullable<Options["type"]> =>
  type ?? (isMarkdown(file, text) ? "markdown" : (fileTypeOfPath(file) ?? fileTypeOfText(text)));

function lint(text: string, options: Options, checks: CheckOptions): { text: string; findings: Reported[] } {
  const { mark, body } = unmarked(text);
  const [configuration, type] = [configurationOf(options, "text"), typeOf(body, options)];
  if (type === "markdown") {
    const result = checkMarkdown(body, configuration, checks);
    return { text: mark + result.text, findings: result.findings };
  }
  const batch = batchOf(body, type, configuration);
  const checked = checkEntries(batch, checks);
  const texts = textsAfter(batch);
  const whole = {
    ...batch.source,
    textAt: (index: number) => texts[index],
    file: options.file ?? "-",
    before: NOTHING,
  };
  const host = new StreamingHost();
  const findings = [...findingsInFile(checked, whole, host), ...host.finish().map(reportedIn)];
  return { text: mark + texts.join(""), findings: inTextOrder(findings) };
}

/** What is wrong in a text, as `pgn-arbiter check --format json` gives it, with the safe fixes. */
export function check(text: string, options: Options = {}): Finding[] {
  const { findings } = lint(text, options, { suggest: options.suggest, withFixes: options.fixes ?? true });
  return findings.map((finding) => publicFinding(options.file ?? "-", finding));
}

/** The text with all safe fixes applied. */
export function fix(text: string, options: Options = {}): string {
  return lint(text, options, { fix: true }).text;
}

/** The text with edits of its findings applied, in any order. It throws if two overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const { mark, body } = unmarked(text);
  return mark + applyGivenEdits(body, edits);
}

/** The games laid out. One with a syntax error stays as it is, and so does a text that is not PGN. */
export function format(text: string, options: Options = {}): string {
  const { mark, body } = unmarked(text);
  const batch = batchOf(body, "pgn", configurationOf(options, "text"));
  formatGames(batch, { isPgn: typeOf(body, options) === "pgn", needsTexts: true });
  return mark + textsAfter(batch).join("");
}

const queryIn = ({ where: text, tags }: ReadOptions, settings: GameSettings): Query | undefined =>
  text === undefined ? undefined : queryOfText(text, settings, tags);

/** The games of a PGN text, as `pgn-arbiter convert --to json` gives them. */
export function readGames(text: string, options: ReadOptions = {}): ReadGame[] {
  const settings = resolveSettings(configurationOf(options, "games"));
  return plainGamesIn(unmarked(text).body, settings, queryIn(options, settings));
}

/** The games of `readGames` one by one, in bounded memory. Leaving the loop early ends the source. */
export function streamGames(
  source: GameSource,
  options: StreamOptions = {},
): AsyncGenerator<ReadGame, void, undefined> {
  const configuration = configurationOf(options, "stream");
  const settings = resolveSettings(configuration);
  return streamPlainGames(textOfStream(source, configuration.encoding), settings, queryIn(options, settings));
}

/** Whether a game meets a query, as for `--where`. A mistake in it throws a SyntaxError with `start` and `end`. */
export function where(
  query: string,
  options: Omit<ReadOptions, "where"> = {},
): (game: GameInput | UnreadableGame) => boolean {
  const settings = resolveSettings(configurationOf(options, "query"));
  return plainPredicateOf(queryOfText(query, settings, options.tags), settings);
}

/** A game as PGN, with a blank line after it. It throws at an illegal move. A game with an `error` gives its `text`. */
export function writeGame(game: GameInput | UnreadableGame): string {
  if (isUnreadableGame(game)) return pgnOfUnreadable(game);
  const tree = treeOfPlain(game);
  if ("reason" in tree) throw new Error(`The game cannot be written. ${tree.reason}`);
  return writeTree(tree);
}

/** Visits each move in the order of PGN: a move, its variations, then the rest of its line. It throws at a game with an `error`. */
export function* walk(game: ReadGame): Generator<Step, void, undefined> {
  if (game.error !== undefined) throw new Error(`The game could not be read. ${game.error}`);
  const lines = [{ moves: game.moves, index: 0, before: game.fen, ply: 1, depth: 0 }];
  for (let line = lines.pop(); line; line = lines.pop()) {
    const { moves, index, before, ply, depth } = line;
    if (index >= moves.length) continue;
    const move = moves[index];
    yield { move, before, ply, depth, startsVariation: depth > 0 && index === 0 };
    lines.push({ moves, index: index + 1, before: move.fen, ply: ply + 1, depth });
    for (const variation of [...(move.variations ?? [])].reverse())
      lines.push({ moves: variation, index: 0, before, ply, depth: depth + 1 });
  }
}

/** What a program needs to know of a position, by default the start. It throws at a FEN that cannot be played from. */
export function readPosition(position?: PositionInput, options: Pick<Options, "variant"> = {}): Position {
  const { variant } = resolveSettings(configurationOf(options, "fen"));
  const given = positionOfPlain(position === undefined ? (variant ?? standard).startFen : position, variant);
  return plainPositionOf(given.position, given.history);
}

/** The moves of the side to move. A draw by material, repetition or 75 moves leaves them, since real games go on. */
export function legalMoves(position: PositionInput, options: Pick<Options, "variant"> = {}): LegalMove[] {
  const { variant } = resolveSettings(configurationOf(options, "fen"));
  const given = positionOfPlain(position, variant);
  return movesIn(given.position).map((move) => plainMoveOf(given.position, move));
}

/** The position after a move, which is its `lastMove`. It throws at an illegal move, and says why. */
export function playMove(
  position: PositionInput,
  move: MoveToPlay,
  options: Pick<Options, "variant" | "pieceLetters"> = {},
): Position {
  const { variant, pieceLetters } = resolveSettings(configurationOf(options, "moves"));
  const given = positionOfPlain(position, variant);
  return plainPositionAfter(given.position, given.history, moveOfPlain(given.position, move, pieceLetters));
}

/** The checklist, as `pgn-arbiter fen --format json` gives it. */
export function checkFen(fen: string, options: Pick<Options, "variant"> = {}): FenVerdict {
  const { variant } = resolveSettings(configurationOf(options, "fen"));
  const { verdict, checks } = reportOn(readPastedFen(unmarked(fen).body, variant));
  return { verdict, checks };
}

function drawingsAskedFor({ arrows = [], circles = [] }: BoardOptions, geometry: Geometry): Drawing[] {
  const squareOf = (name: string): number => {
    const square = geometry.squareNamed(name);
    if (!square) throw new TypeError(`This board has no square ${quote(name)}.`);
    return square;
  };
  return [...circles.map(({ square, color }) => ({ from: square, to: square, color })), ...arrows].map(
    ({ from, to, color = "green" }) => ({ from: squareOf(from), to: squareOf(to), ink: color }),
  );
}

/** A FEN's board, with any squares at fault marked. It throws if there is no board to draw. */
export function renderBoard(fen: string, options: BoardOptions = {}): string {
  const { format: form = "svg", flip, size } = options;
  const { variant } = resolveSettings(configurationOf(options, "board"));
  const { diagram, problem } = fenScene(readPastedFen(unmarked(fen).body, variant), "", new Set());
  if (!diagram) throw new Error(`The board cannot be drawn. ${problem}`);
  const drawings = drawingsAskedFor(options, diagram.position.geometry);
  if (form === "text" && drawings.length > 0) throw new TypeError("Only an SVG can show arrows and circles.");
  const picture = { ...diagram, drawings, isFlipped: flip };
  return form === "svg" ? renderSvg(picture, size) : renderText(picture);
}
