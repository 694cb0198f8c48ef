// The fenced chess blocks of a Markdown text: their rules, their places and their edits.
import type { Configuration } from "../config/configuration";
import type { FileType } from "../document/file-type";
import { RULES } from "../lint/registry";
import { differenceOf } from "../text/edits";
import { lineEndOf, type Place } from "../text/lines";
import type { Edit } from "../text/span";

export const isMarkdownPath = (path: string): boolean => /\.(?:md|markdown)$/i.test(path);

/** A PGN file that was only saved under a Markdown name starts with a line of tags, and has no fence. */
export const isMarkdown = (path: string, head: string): boolean =>
  isMarkdownPath(path) && (!/^\s*\[\w+[ \t]+".*"\][ \t]*[\r\n]/.test(head) || /```|~~~/.test(head));

/** A note shows bare moves, and may show one game or position several times. */
const NOT_FOR_NOTES = [
  "missing-roster-tag",
  "missing-result",
  "missing-setup",
  ...RULES.flatMap(({ name, comparison }) => (comparison ? name : [])),
];

export const configurationForNotes = (configuration: Configuration): Configuration => ({
  ...configuration,
  rules: { ...configuration.rules, ...Object.fromEntries(NOT_FOR_NOTES.map((name) => [name, "off"])) },
});

export interface Block {
  type: FileType;
  /** Without the indentation and the > of a list or a quote around it, and with LF. */
  text: string;
  /** In the Markdown text, from 0. */
  firstLine: number;
  /** By line, how many characters stand before its text. The closing fence has one too. */
  margins: number[];
  /** What a new line must start with. */
  prefix: string;
  fence: string;
  /** A block without its closing fence runs on over prose. */
  isClosed: boolean;
  /** The offset of its first line, and the lines as they are written, with their ends. */
  start: number;
  lines: string[];
}

export const placeInMarkdown = ({ firstLine, margins }: Block, { line, character }: Place): Place => ({
  line: firstLine + line,
  character: character + (margins[line] ?? 0),
});

/** A place outside the block gives the nearer of its ends. */
export function placeInBlock({ firstLine, margins, lines }: Block, place: Place): Place {
  const line = place.line - firstLine;
  if (line < 0) return { line: 0, character: 0 };
  if (line >= lines.length) return { line: lines.length, character: 0 };
  return { line, character: Math.max(0, place.character - margins[line]) };
}

/** The edit of the Markdown text that gives a block new text. Undefined where that could harm the prose around it. */
export function rewriteBlock(block: Block, text: string): Edit | undefined {
  const { prefix, lines } = block;
  if (!block.isClosed || text === block.text || text.includes(block.fence)) return undefined;
  const lineEnd = lineEndOf(lines[0] ?? "") ?? "\n";
  // A line that stays keeps its own margin and line end.
  const written = new Map(block.text.split("\n", lines.length).map((line, index) => [line, lines[index]]));
  const rewritten = (text === "" ? [] : text.replace(/\n$/, "").split("\n")).map(
    (line) => written.get(line) ?? (line === "" ? prefix.trimEnd() : prefix + line) + lineEnd,
  );
  const { start, end, text: newText } = differenceOf(lines.join(""), rewritten.join(""));
  return { start: block.start + start, end: block.start + end, text: newText };
}
