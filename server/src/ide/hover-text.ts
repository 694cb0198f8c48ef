import { writeFen } from "../chess/fen/fen";
import { renderSvg } from "../diagram/svg";
import { renderText } from "../diagram/text";
import type { Place, Range } from "../text/lines";
import { touches } from "../text/span";
import { type Hover, hoverAt } from "./hover";
import type { OpenFile } from "./open-file";

/** VS Code shows about 250 pixels of a hover, and a diagnostic takes its share of them. */
const BOARD_PIXELS = 220;
const BOARD_PIXELS_UNDER_DIAGNOSTIC = 160;
const FEN_PIXELS = 40;
/** A FEN's first field cannot wrap, so a long one goes below the board. */
const LONGEST_BOARD_FIELD_BESIDE = 56;

/** `image` is Markdown with the board as a picture. The others draw it in text. */
export type HoverStyle = "image" | "markdown" | "plain";

export interface HoverText {
  text: string;
  range: Range;
}

/** Keeps text from a file from becoming a link, an image, an icon or HTML. */
function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_{}[\]()<>#|~&!$]|(?<=\w)[:@](?=\S)|(?<=www)\./g, "\\$&");
}

function renderHover(hover: Hover, style: HoverStyle, isUnderDiagnostic: boolean): string {
  const plain = (text: string): string => (style === "plain" ? text : escapeMarkdown(text));
  const strong = (text: string): string => (style === "plain" ? text : `**${escapeMarkdown(text)}**`);
  if ("term" in hover) return `${strong(hover.term)}: ${plain(hover.meaning)}`;

  const { diagram, caption, problem } = hover.scene;
  const heading = problem ? `${strong(caption)}. ${plain(problem)}` : strong(caption);
  if (!diagram) return heading;
  const fen = writeFen(diagram.position);
  if (style === "plain") return `${heading}\n\n${renderText(diagram)}\n\n${fen}`;
  if (style === "markdown") return `${heading}\n\n\`\`\`text\n${renderText(diagram)}\n\`\`\`\n\n\`${fen}\``;
  const fitsBeside = fen.indexOf(" ") <= LONGEST_BOARD_FIELD_BESIDE;
  const pixels = isUnderDiagnostic
    ? BOARD_PIXELS_UNDER_DIAGNOSTIC
    : BOARD_PIXELS - (fitsBeside ? 0 : FEN_PIXELS);
  const image = `![Board](data:image/svg+xml;base64,${btoa(renderSvg(diagram, pixels))})`;
  // A table is the only way that Markdown has to put the words beside the board.
  const row = `|||\n|-|-|\n|${image}|&nbsp; ${isUnderDiagnostic ? strong(caption) : heading}`;
  return fitsBeside ? `${row} &nbsp; \`${fen}\`|` : `${row}|\n\n\`${fen}\``;
}

export function hoverText(file: OpenFile, place: Place, style: HoverStyle): HoverText | undefined {
  const { entry, analysis, offset } = file.locate(place);
  const hover = hoverAt(analysis, offset);
  if (!hover) return undefined;
  const isUnderDiagnostic = file
    .lint(entry)
    .some(({ at, severity }) => severity !== "hint" && touches(at, offset));
  return { text: renderHover(hover, style, isUnderDiagnostic), range: entry.lines().rangeOf(hover.at) };
}
