// How a hover is written: in Markdown that has no HTML, or in plain text.
import { writeFen } from "../../chess/fen/fen";
import type { Position } from "../../chess/position";
import { renderCompactSvg } from "../../diagram/svg";
import { renderText } from "../../diagram/text";
import type { Finding } from "../../lint/rule";
import { labelOf } from "../../openings/names";
import type { Scene } from "../../scene/scene";

/** `image` is Markdown with the board as a picture. The others draw it in text. */
export type HoverStyle = "image" | "markdown" | "plain";

/** In pixels. VS Code shows 250 of a hover, from which go its padding, a table's, and any diagnostics. */
const LARGEST_BOARD = 224;
const SMALLEST_BOARD = 96;
const LINE_HEIGHT = 19;
const ROW_PADDING = 9;
const ACTIONS_HEIGHT = 23;
/** In characters: a line of a diagnostic, and one beside the board. */
const DIAGNOSTIC_WIDTH = 82;
const COLUMN_WIDTH = 50;
/** What fits beside the board with the caption and the FEN. */
const LONGEST_PROBLEM = 5 * COLUMN_WIDTH;

const image = (svg: string, description = ""): string =>
  `![${description}](data:image/svg+xml;base64,${btoa(svg)})`;
const spacer = (attributes: string, content = ""): string =>
  image(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`);

// A table is the only way that Markdown has to put words beside a board, and its cells have no line breaks.
// An image with a shape but no size fills a line of its own, however wide the hover is.
// A flatter shape would be rounded short of the line's end, and a word could slip in after it.
const FULL_LINE = 'viewBox="0 0 60 1"';
const BLANK_LINE = spacer(FULL_LINE);
const RULE = spacer(
  FULL_LINE,
  '<path d="M0 .5H60" stroke="#888" opacity=".5" vector-effect="non-scaling-stroke" shape-rendering="crispEdges"/>',
);
const GUTTER = spacer('width="8" height="1"');
/** Lets a line wrap, and unlike a zero-width space is not copied with the text. */
const WRAP_POINT = spacer('width="0" height="0"');

/** Keeps text from a file from becoming a link, an image, an icon or HTML. */
function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_{}[\]()<>#|~&!$]|(?<=\w)[:@](?=\S)|(?<=www)\./g, "\\$&");
}

const plain = (text: string, style: HoverStyle): string => (style === "plain" ? text : escapeMarkdown(text));
const strong = (text: string, style: HoverStyle): string =>
  style === "plain" ? text : `**${escapeMarkdown(text)}**`;

export const writeTerm = (term: string, meaning: string, style: HoverStyle): string =>
  `${strong(term, style)}: ${plain(meaning, style)}`;

/** What the diagnostics above leave for the board, in whole pixels a square. */
function boardHeight(findings: readonly Finding[]): number {
  let height = LARGEST_BOARD - (findings.length > 0 ? ACTIONS_HEIGHT : 0);
  for (const { message, rule, related } of findings) {
    const lines = Math.ceil(`${message} pgn-arbiter(${rule})`.length / DIAGNOSTIC_WIDTH);
    height -= ROW_PADDING + lines * LINE_HEIGHT + (related ? ROW_PADDING + LINE_HEIGHT : 0);
  }
  return Math.max(SMALLEST_BOARD, 8 * Math.floor(height / 8));
}

/** Wraps between ranks if need be. It is not set as code, whose padding would leave gaps there. */
function wrappableFen(fen: string, { geometry, pockets }: Position): string {
  const isBoardWide = geometry.shape !== "square" || pockets !== undefined;
  const ranks = escapeMarkdown(fen).split(/(?<=\/)/);
  return ranks.join(isBoardWide || fen.indexOf(" ") > COLUMN_WIDTH ? WRAP_POINT : "");
}

/** A FEN can have many faults, and each has its own diagnostic. */
function shortened(problem: string): string {
  if (problem.length <= LONGEST_PROBLEM) return problem;
  const sentenceEnd = problem.lastIndexOf(". ", LONGEST_PROBLEM);
  return `${problem.slice(0, sentenceEnd > 0 ? sentenceEnd + 1 : LONGEST_PROBLEM)} …`;
}

/** The caption, a blank line, the rule and a FEN that wraps take five lines. */
const fitsBeside = (height: number, words: string): boolean =>
  (5 + Math.ceil(words.length / COLUMN_WIDTH)) * LINE_HEIGHT <= height;

/** `findings` are those that the editor shows above, in the same hover. */
export function writeScene(
  { diagram, caption, opening, problem }: Scene,
  style: HoverStyle,
  findings: readonly Finding[],
): string {
  const heading = problem ? `${strong(caption, style)}. ${plain(problem, style)}` : strong(caption, style);
  if (!diagram) return heading;
  const fen = writeFen(diagram.position);
  const name = opening ? plain(labelOf(opening), style) : "";
  const words = name ? `${heading}\n\n${name}` : heading;
  if (style === "plain") return `${words}\n\n${renderText(diagram)}\n\n${fen}`;
  if (style === "markdown") return `${words}\n\n\`\`\`text\n${renderText(diagram)}\n\`\`\`\n\n\`${fen}\``;
  const height = boardHeight(findings);
  const board = image(renderCompactSvg(diagram, height), "Board");
  const isExplained = findings.some(({ severity }) => severity !== "hint");
  const reason = problem && !isExplained ? BLANK_LINE + plain(shortened(problem), style) : "";
  const note = reason || (opening && fitsBeside(height, labelOf(opening)) ? BLANK_LINE + name : "");
  return `||||\n|-|-|-|\n|${board}|${GUTTER}|${strong(caption, style)}${note}${RULE}${wrappableFen(fen, diagram.position)}|`;
}
