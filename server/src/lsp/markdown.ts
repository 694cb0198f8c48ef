import { writeFen } from "../chess/fen";
import { renderSvg } from "../diagram/svg";
import { renderText } from "../diagram/text";
import type { Hover } from "../features/hover";

/** With its caption and FEN, this is all that VS Code shows of a hover without scrolling. */
const BOARD_PIXELS = 184;

export type HoverStyle = "image" | "markdown" | "plain";

/** Keeps text from a file from becoming a link, an image, an icon or HTML. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_{}[\]()<>#|~&!$]|(?<=\w)[:@](?=\S)|(?<=www)\./g, "\\$&");
}

export function hoverText(hover: Hover, style: HoverStyle): string {
  const plain = (text: string): string => (style === "plain" ? text : escapeMarkdown(text));
  const strong = (text: string): string => (style === "plain" ? text : `**${escapeMarkdown(text)}**`);
  if ("term" in hover) return `${strong(hover.term)}: ${plain(hover.meaning)}`;

  const { diagram, caption, problem } = hover.scene;
  const heading = problem ? `${strong(caption)}. ${plain(problem)}` : strong(caption);
  if (!diagram) return heading;
  const fen = writeFen(diagram.position);
  if (style === "plain") return `${heading}\n\n${renderText(diagram)}\n\n${fen}`;
  if (style === "markdown") return `${heading}\n\n\`\`\`text\n${renderText(diagram)}\n\`\`\`\n\n\`${fen}\``;
  return `![Board](data:image/svg+xml;base64,${btoa(renderSvg(diagram, BOARD_PIXELS))})  \n${heading}  \n\`${fen}\``;
}
