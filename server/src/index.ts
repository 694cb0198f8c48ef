// The library. Its functions and their plain data are promised for good; docs/library.md describes them.
import { type Configuration, readConfiguration, resolveSettings } from "./config/configuration";
import { renderSvg } from "./diagram/svg";
import { renderText } from "./diagram/text";
import { fileTypeNamed, fileTypeOfPath, fileTypeOfText, splitterOf } from "./document/file-type";
import { entriesOf } from "./document/splitting";
import { treeOfPlain } from "./export/from-plain";
import type { Game, GameInput, Move, MoveInput, Score } from "./export/plain";
import { plainGameOf, readGame } from "./export/to-plain";
import { formatGame } from "./format/format-game";
import { writeGame as writeTree } from "./format/write-game";
import { analyzeGame } from "./game/game";
import { Linter } from "./lint/linter";
import { configurationForNotes, isMarkdownPath } from "./markdown/blocks";
import { endOfGame } from "./pgn/splitter";
import { checkMarkdown } from "./runs/check-markdown";
import { checkRun } from "./runs/check-run";
import { FileCheck, publicFinding } from "./runs/file-check";
import { isChess } from "./runs/read-run";
import { readPastedFen, reportOn } from "./scene/fen-report";
import { fenScene } from "./scene/fen-scene";
import { lineEndOf } from "./text/lines";

export type { Game, GameInput, Move, MoveInput, Score };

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
}

/** Lines and columns count from 1, in UTF-16 units after any byte order mark. The end is exclusive. */
export interface Region {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Finding extends Region {
  file: string;
  /** Counts games, or positions, from 1. */
  game: number;
  rule: string;
  severity: "error" | "warning" | "hint";
  message: string;
  suggestions?: { title: string; edits: (Region & { text: string })[] }[];
  /** For a rule over several games: the earlier place. */
  related?: Region & { file: string };
}

/** A game that cannot be read has an `error`, its `text`, the tags that could be read, and no moves. */
export interface ReadGame extends Game {
  error?: string;
  text?: string;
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

export interface BoardOptions extends Pick<Options, "variant"> {
  /** The default is `svg`. */
  format?: "svg" | "text";
  /** From Black's side. */
  flip?: boolean;
  /** The height of an SVG in pixels. Without it, it fills its place. */
  size?: number;
}

const OWN_OPTIONS = ["type", "file", "hints", "suggest", "format", "flip", "size"];

function configurationOf(options: Options): Configuration {
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const { configuration, errors } = readConfiguration(given, (key) => OWN_OPTIONS.includes(key));
  if (errors.length > 0) throw new TypeError(errors.join(" "));
  return { ...configuration, skipsHints: !options.hints };
}

/** Parts a byte order mark from the text. */
function unmarked(text: string): { mark: string; body: string } {
  if (typeof text !== "string") throw new TypeError("The text must be a string. Decode bytes first.");
  return text.startsWith("\ufeff") ? { mark: text[0], body: text.slice(1) } : { mark: "", body: text };
}

function typeOf(text: string, { type, file = "" }: Options): NonNullable<Options["type"]> {
  if (type === undefined)
    return isMarkdownPath(file) ? "markdown" : (fileTypeOfPath(file) ?? fileTypeOfText(text));
  const known = type === "markdown" ? type : fileTypeNamed(String(type));
  if (!known) throw new TypeError('"type" must be pgn, fen, epd or markdown.');
  return known;
}

function lint(text: string, options: Options, fixes: boolean): { text: string; findings: Finding[] } {
  const { mark, body } = unmarked(text);
  const { file = "-", suggest = false } = options;
  const [type, configuration] = [typeOf(body, options), configurationOf(options)];
  if (type === "markdown") {
    const linter = new Linter(resolveSettings(configurationForNotes(configuration)));
    const result = checkMarkdown(body, linter, { fix: fixes, suggest });
    return {
      text: mark + result.text,
      findings: result.findings.map((finding) => publicFinding(file, finding)),
    };
  }
  const linter = new Linter(resolveSettings(configuration));
  const texts = entriesOf(splitterOf(type), body);
  const result = checkRun(texts, linter, { type, fix: fixes, suggest, lineEnd: lineEndOf(body) ?? "\n" });
  const findings = new FileCheck(file, linter.tournamentRules).findingsOf(result, texts);
  return {
    text: result.fixedTexts ? mark + result.fixedTexts.join("") : text,
    findings: findings.map((finding) => publicFinding(file, finding)),
  };
}

/** What is wrong in a text, as `pgn-arbiter check --format json` gives it. */
export function check(text: string, options: Options = {}): Finding[] {
  return lint(text, options, false).findings;
}

/** The text with all safe fixes applied. */
export function fix(text: string, options: Options = {}): string {
  return lint(text, { ...options, suggest: false }, true).text;
}

/** The games laid out. One with a syntax error stays as it is, and so does a text that is not PGN. */
export function format(text: string, options: Options = {}): string {
  const { mark, body } = unmarked(text);
  const [settings, lineEnd] = [resolveSettings(configurationOf(options)), lineEndOf(body) ?? "\n"];
  if (typeOf(body, options) !== "pgn") return text;
  const games = entriesOf(endOfGame, body).map((game) => formatGame(game, settings, lineEnd));
  return mark + games.join("");
}

/** The games of a PGN text, as `pgn-arbiter convert --to json` gives them. */
export function readGames(text: string, options: Pick<Options, "variant" | "pieceLetters"> = {}): ReadGame[] {
  const settings = resolveSettings(configurationOf(options));
  return entriesOf(endOfGame, unmarked(text).body).flatMap((entry): ReadGame | [] => {
    const game = analyzeGame(entry, settings);
    if (!isChess(game)) return [];
    const read = readGame(game);
    if (!("reason" in read)) return plainGameOf(read);
    const tags = Object.fromEntries(game.syntax.tags.map(({ name, value }) => [name, value]));
    const variant = game.variant?.name ?? "";
    return {
      tags,
      variant,
      fen: "",
      nags: [],
      comments: [],
      moves: [],
      result: "*",
      error: read.reason,
      text: entry,
    };
  });
}

/** A game as PGN, with a blank line after it. It throws at an illegal move. A game with an `error` gives its `text`. */
export function writeGame(game: GameInput | ReadGame): string {
  const { error, text } = (game ?? {}) as ReadGame;
  if (error !== undefined && text !== undefined) return `${text.trimEnd()}\n\n`;
  const tree = treeOfPlain(game);
  if ("reason" in tree) throw new Error(`The game cannot be written. ${tree.reason}`);
  return writeTree(tree);
}

/** Visits each move in the order of PGN: a move, its variations, then the rest of its line. */
export function* walk(game: Game): Generator<Step, void, undefined> {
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

/** The checklist, as `pgn-arbiter fen --format json` gives it. */
export function checkFen(fen: string, options: Pick<Options, "variant"> = {}): FenVerdict {
  const { variant } = resolveSettings(configurationOf(options));
  const { verdict, checks } = reportOn(readPastedFen(unmarked(fen).body, variant));
  return { verdict, checks };
}

/** A FEN's board, with any squares at fault marked. It throws if there is no board to draw. */
export function renderBoard(fen: string, options: BoardOptions = {}): string {
  const { format: form = "svg", flip, size } = options;
  if (form !== "svg" && form !== "text") throw new TypeError('"format" must be svg or text.');
  if (size !== undefined && !(Number.isFinite(size) && size > 0))
    throw new TypeError('"size" must be a number of pixels.');
  const { variant } = resolveSettings(configurationOf(options));
  const { diagram, problem } = fenScene(readPastedFen(unmarked(fen).body, variant), "", new Set());
  if (!diagram) throw new Error(`The board cannot be drawn. ${problem}`);
  const picture = { ...diagram, isFlipped: flip };
  return form === "svg" ? renderSvg(picture, size) : renderText(picture);
}
