// The library. Its functions and their plain data are promised for good; docs/library.md describes them.
import { resolveSettings } from "./config/configuration";
import { configurationOf } from "./config/library-options";
import { renderSvg } from "./diagram/svg";
import { renderText } from "./diagram/text";
import { fileTypeOfPath, fileTypeOfText } from "./document/file-type";
import { pgnOfUnreadable, treeOfPlain } from "./export/from-plain";
import type { Game, GameInput, Move, MoveInput, Score, UnreadableGame } from "./export/plain";
import { isUnreadableGame } from "./export/plain-shape";
import { plainGameOf, readGame } from "./export/to-plain";
import { StreamingHost } from "./lint/comparing/streaming";
import { isMarkdown } from "./markdown/blocks";
import { batchOf, NOTHING, textsAfter } from "./operations/batch";
import { checkEntries, type CheckOptions, findingsInFile, inTextOrder, reportedIn } from "./operations/check";
import { checkMarkdown } from "./operations/check-markdown";
import { formatGames } from "./operations/format";
import { read } from "./operations/read";
import { publicFinding, type Reported } from "./operations/reported";
import { electedSide, voteOf } from "./pgn/annotations/engine-side";
import { readPastedFen, reportOn } from "./scene/fen-report";
import { fenScene } from "./scene/fen-scene";
import { writeGame as writeTree } from "./tree/write-game";

export type { Game, GameInput, Move, MoveInput, Score, UnreadableGame };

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

/** `error` tells the two apart. */
export type ReadGame = (Game & { error?: undefined }) | UnreadableGame;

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

/** What is wrong in a text, as `pgn-arbiter check --format json` gives it. */
export function check(text: string, options: Options = {}): Finding[] {
  const { findings } = lint(text, options, { suggest: options.suggest });
  return findings.map((finding) => publicFinding(options.file ?? "-", finding));
}

/** The text with all safe fixes applied. */
export function fix(text: string, options: Options = {}): string {
  return lint(text, options, { fix: true }).text;
}

/** The games laid out. One with a syntax error stays as it is, and so does a text that is not PGN. */
export function format(text: string, options: Options = {}): string {
  const { mark, body } = unmarked(text);
  const batch = batchOf(body, "pgn", configurationOf(options, "text"));
  formatGames(batch, { isPgn: typeOf(body, options) === "pgn", needsTexts: true });
  return mark + textsAfter(batch).join("");
}

/** The games of a PGN text, as `pgn-arbiter convert --to json` gives them. */
export function readGames(text: string, options: Pick<Options, "variant" | "pieceLetters"> = {}): ReadGame[] {
  const configuration = configurationOf(options, "games");
  const entries = [...batchOf(unmarked(text).body, "pgn", configuration)];
  const votes = entries.map(({ text }) => voteOf(text));
  return entries.flatMap((entry, index): ReadGame | [] => {
    const { game } = read(entry, "moves");
    if (!game) return [];
    const vote = votes[index];
    const full = entry.fault ?? readGame(game, vote && electedSide(vote, index, (at) => votes[at]));
    if (!("reason" in full)) return plainGameOf(full);
    const tags = Object.fromEntries(game.syntax.tags.map(({ name, value }) => [name, value]));
    return { tags, error: full.reason, text: entry.text };
  });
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

/** The checklist, as `pgn-arbiter fen --format json` gives it. */
export function checkFen(fen: string, options: Pick<Options, "variant"> = {}): FenVerdict {
  const { variant } = resolveSettings(configurationOf(options, "fen"));
  const { verdict, checks } = reportOn(readPastedFen(unmarked(fen).body, variant));
  return { verdict, checks };
}

/** A FEN's board, with any squares at fault marked. It throws if there is no board to draw. */
export function renderBoard(fen: string, options: BoardOptions = {}): string {
  const { format: form = "svg", flip, size } = options;
  const { variant } = resolveSettings(configurationOf(options, "board"));
  const { diagram, problem } = fenScene(readPastedFen(unmarked(fen).body, variant), "", new Set());
  if (!diagram) throw new Error(`The board cannot be drawn. ${problem}`);
  const picture = { ...diagram, isFlipped: flip };
  return form === "svg" ? renderSvg(picture, size) : renderText(picture);
}
