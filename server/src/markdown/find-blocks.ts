// Finds the fenced chess blocks of a Markdown text, with the parser that VS Code's preview uses.
import type MarkdownIt from "markdown-it";
import BlockParser from "markdown-it/lib/parser_block.mjs";
import type Token from "markdown-it/lib/token.mjs";
import { type FileType, fileTypeNamed } from "../document/file-type";
import type { Block } from "./blocks";

const fileTypeOfFence = (info: string): FileType | undefined => fileTypeNamed(info.trim().split(/\s/, 1)[0]);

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
