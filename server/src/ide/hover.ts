import { writeFen } from "../chess/fen/fen";
import { renderSvg } from "../diagram/svg";
import { renderText } from "../diagram/text";
import type { Analysis } from "../document/file-type";
import type { Game } from "../game/game";
import type { PositionRecord } from "../game/record";
import { silencedRules } from "../lint/silencing";
import { HIGHEST_NAG, meaningOfNag, nagOf, signOfNag } from "../pgn/annotations/glyphs";
import { isMove, tokenAt, tokenIndexAt } from "../pgn/cursor";
import { meaningOfOpcode } from "../pgn/opcodes";
import { isGlyph, type Tag, tagNamed } from "../pgn/syntax";
import { KNOWN_TAGS } from "../pgn/tags/known-tags";
import { fenScene } from "../scene/fen-scene";
import { sceneAfter } from "../scene/game-scene";
import { operandAt, recordSceneAt } from "../scene/record-scene";
import type { Scene } from "../scene/scene";
import type { Range } from "../text/lines";
import { Place } from "../text/lines";
import { type Span, textOf, touches } from "../text/span";
import { OpenFile } from "./open-file";

/** A board, or a term with its meaning. All strings are plain text. */
export type Hover = { at: Span; scene: Scene } | { at: Span; term: string; meaning: string };

function hoverOnTag(game: Game, tag: Tag): Hover | undefined {
  if (game.fen && tag === tagNamed(game.syntax, "FEN"))
    return { at: tag, scene: fenScene(game.fen, "", silencedRules(game)) };
  const meaning = KNOWN_TAGS.get(tag.name);
  return meaning ? { at: tag, term: tag.name, meaning } : undefined;
}

function hoverOnGlyph(at: Span, text: string): Hover | undefined {
  const nag = nagOf(text);
  if (nag === undefined || nag > HIGHEST_NAG) return undefined;
  const sign = signOfNag(nag);
  return {
    at,
    term: sign ? `${sign} ($${nag})` : `$${nag}`,
    meaning: `${meaningOfNag(nag) ?? "The standard gives this glyph no meaning"}.`,
  };
}

function hoverInGame(game: Game, offset: number): Hover | undefined {
  const { syntax } = game;
  const token = tokenAt(syntax, offset);
  if (!token) return undefined;
  const tag = syntax.tags.find((candidate) => candidate === token);
  if (tag) return hoverOnTag(game, tag);
  const node = token.kind === "number" ? syntax.tokens[tokenIndexAt(syntax, offset) + 1] : token;
  if (isMove(node)) return { at: { start: token.start, end: node.end }, scene: sceneAfter(game, node) };
  return isGlyph(token) ? hoverOnGlyph(token, textOf(syntax.text, token)) : undefined;
}

function hoverInRecord(record: PositionRecord, offset: number): Hover | undefined {
  const opcode = record.operations.find((operation) => touches(operation.opcode, offset))?.opcode;
  const meaning = opcode && meaningOfOpcode(opcode.text);
  if (opcode && meaning) return { at: opcode, term: opcode.text, meaning };
  const at = operandAt(record, offset)?.node ?? record.fen?.span;
  const scene = recordSceneAt(record, offset);
  return at && scene && touches(at, offset) ? { at, scene } : undefined;
}

export function hoverAt(analysis: Analysis, offset: number): Hover | undefined {
  return analysis.kind === "game" ? hoverInGame(analysis, offset) : hoverInRecord(analysis, offset);
}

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
