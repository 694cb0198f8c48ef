// The fenced chess blocks of a Markdown text, found by the parser that VS Code's preview uses.
import type MarkdownIt from "markdown-it";
import BlockParser from "markdown-it/lib/parser_block.mjs";
import type Token from "markdown-it/lib/token.mjs";
import type { Configuration } from "../config/configuration";
import { type FileType, fileTypeNamed } from "../document/file-type";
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
  ...RULES.flatMap(({ name, tournament, comparison }) => (tournament || comparison ? name : [])),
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

export const fileTypeOfFence = (info: string): FileType | undefined =>
  fileTypeNamed(info.trim().split(/\s/, 1)[0]);

const parser = new BlockParser();
// It needs the inline parser, and cannot hold a fence.
parser.ruler.disable("reference");
const HOST = { block: parser, options: { html: true, maxNesting: 100 } } as unknown as MarkdownIt;

/** A tab may have been turned into spaces, so the margin ends where the two begin to agree. */
function marginOf(written: string, content: string): number {
  let shared = 0;
  while (shared < content.length && written.at(-1 - shared) === content.at(-1 - shared)) shared++;
  return written.length - shared;
}

export function blocksIn(markdown: string): Block[] {
  if (!/(?:```|~~~)[ \t]*(?:pgn|fen|epd)/i.test(markdown)) return [];
  const lines = markdown.split(/(?<=\n|\r(?!\n))/);
  const bare = lines.map((line) => line.replace(/\r?\n?$/, ""));
  const tokens: Token[] = [];
  parser.parse(`${bare.join("\n")}\n`, HOST, {}, tokens);
  const blocks: Block[] = [];
  let [start, counted] = [0, 0];
  for (const { type: kind, info, map, markup: fence, content } of tokens) {
    const type = kind === "fence" && fileTypeOfFence(info);
    if (!type || !map) continue;
    const firstLine = map[0] + 1;
    for (; counted < firstLine; counted++) start += lines[counted].length;
    const contents = content.split("\n").slice(0, -1);
    const margins = contents.map((line, index) => marginOf(bare[firstLine + index], line));
    const opening = bare[map[0]];
    const prefix = opening.slice(0, opening.indexOf(fence)).replace(/[^>\s]/g, " ");
    blocks.push({
      type,
      text: margins.map((margin, index) => `${bare[firstLine + index].slice(margin)}\n`).join(""),
      firstLine,
      margins: [...margins, 0],
      prefix,
      fence,
      isClosed: map[1] > firstLine + contents.length,
      start,
      lines: lines.slice(firstLine, firstLine + contents.length),
    });
  }
  return blocks;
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
