import { canReorderTags, inExportOrder } from "../game/export-format";
import { analyzeGame, type Game, hasMoves } from "../game/game";
import { hasSyntaxError } from "../game/outcome";
import { readHead } from "../game/positions";
import type { GameSettings } from "../game/settings";
import { NAG_OF_SIGN } from "../pgn/annotations/glyphs";
import { parseGame } from "../pgn/parser";
import { firstOfMovetext, type GameSyntax, type Tag, type Token, type TokenKind } from "../pgn/syntax";
import { lineEndOf } from "../text/lines";
import { textOf } from "../text/span";
import { type FormatStyle, layOutMovetext, withoutTabs } from "./movetext";
import { layOutPlainGame } from "./plain-game";

export interface FormatSettings extends GameSettings {
  formatStyle?: FormatStyle;
}

/** What the formatter heeds of the settings for checking. */
interface PresetSettings extends FormatSettings {
  preset?: "default" | "strict";
  /** Under the strict preset, a rule that is off keeps the formatter from doing its work. */
  rules?: Readonly<Partial<Record<string, string>>>;
}

const sharesLine = (text: string, a: Token, b: Token): boolean => !/[\r\n]/.test(text.slice(a.end, b.start));

/** Where the moves start: after the tags and a remark on their last line, or after a bare game's title. */
function movetextStart(syntax: GameSyntax): number {
  const { text, tokens, tags } = syntax;
  if (tags.length === 0) return firstOfMovetext(syntax);
  const last = tokens.lastIndexOf(tags[tags.length - 1]);
  return tokens[last + 1]?.kind === "line-comment" && sharesLine(text, tokens[last], tokens[last + 1])
    ? last + 2
    : last + 1;
}

/** The tags of `order` take the places of the written ones. */
function layOutTags({ text, tags }: GameSyntax, tokens: Token[], order: Tag[]): string {
  let next = 0;
  const lines = tokens.map((token, index) => {
    const tag = token === tags[next] ? order[next++] : undefined;
    const gap = index === 0 ? "" : !tag && sharesLine(text, tokens[index - 1], token) ? " " : "\n";
    if (!tag || tag.fault) return gap + textOf(text, tag ?? token);
    return `${gap}[${tag.writtenName} "${textOf(text, tag.valueSpan)}"]`;
  });
  return lines.join("");
}

/** What stands above the game and after its result is kept as it is. */
function layOut(game: Game, settings: PresetSettings): string {
  const { text, tokens, tags, result } = game.syntax;
  const isStrict = settings.preset === "strict";
  const applies = (rule: string): boolean => isStrict && settings.rules?.[rule] !== "off";
  const order = applies("tag-order") && canReorderTags(game.syntax) ? inExportOrder(tags) : tags;
  const movesStart = movetextStart(game.syntax);
  const tagsStart = tags.length > 0 ? tokens.indexOf(tags[0]) : movesStart;
  const movesEnd = result ? tokens.lastIndexOf(result) + 1 : tokens.length;
  const head =
    tagsStart > 0
      ? text.slice(tokens[0].start, tokens[tagsStart].start).replace(/(?<![ \t])[ \t]+$/, "")
      : "";
  const tail = text.slice(tokens[movesEnd - 1].end, tokens[tokens.length - 1].end);
  const sections = [
    layOutTags(game.syntax, tokens.slice(tagsStart, movesStart), order),
    layOutMovetext(
      game,
      tokens.slice(movesStart, movesEnd).filter(({ kind }) => kind !== "space"),
      { style: settings.formatStyle ?? "export", isStrict, writesNags: applies("move-suffix") },
    ).join("\n"),
  ];
  const mark = ["\x1a", "\ufeff"].filter((sign) => text.slice(0, tokens[0].start).includes(sign)).join("");
  const ctrlZ = text.slice(tokens[tokens.length - 1].end).includes("\x1a") ? "\x1a" : "";
  const whole = `${mark}${head}${/[^\r\n]$/.test(head) ? "\n" : ""}${sections.filter(Boolean).join("\n\n")}${tail}\n\n${ctrlZ}`;
  // The line of an escape belongs to another program.
  return isStrict ? whole.replace(/^[^%\r\n].*/gm, withoutTabs) : whole;
}

const LAYOUT: readonly TokenKind[] = ["number", "dots", "space"];

/** All that a game says, without its layout or the order of its tags. */
function contentOf({ tokens, tags }: GameSyntax): Token[] {
  const order = inExportOrder(tags);
  let nextTag = 0;
  return tokens
    .filter(({ kind }) => !LAYOUT.includes(kind))
    .map((token) => (token.kind === "tag" ? order[nextTag++] : token));
}

/** Without white space, and with one spelling for a glyph. */
function meaningOf(kind: TokenKind, text: string): string {
  const written = text.replace(/\s+/g, "");
  const nag = kind === "suffix" ? NAG_OF_SIGN.get(written) : undefined;
  return nag === undefined ? kind + written : `nag$${nag}`;
}

function saySame(a: GameSyntax, b: GameSyntax): boolean {
  const [tokens, others] = [contentOf(a), contentOf(b)];
  const isSame = (token: Token, index: number): boolean => {
    const { kind } = others[index];
    const written = textOf(a.text, token);
    const other = textOf(b.text, others[index]);
    return (
      (token.kind === kind && written === other) || meaningOf(token.kind, written) === meaningOf(kind, other)
    );
  };
  return tokens.length === others.length && tokens.every(isSame);
}

/** As `formatGame`, for a game that has been analysed. Undefined if it has a syntax error. */
export function formatAnalysed(game: Game, settings: PresetSettings, lineEnd: string): string | undefined {
  const { text, tags, moves } = game.syntax;
  if (hasSyntaxError(game)) return undefined;
  // A broken tag with no moves after it may be all that parts this game from the next.
  if (moves.length === 0 && (tags.length === 0 || tags.some(({ fault }) => fault))) return text;
  const formatted = layOut(game, settings).replace(/\r\n|\r|\n/g, lineEnd);
  // Odd tokens can run together in a new layout, as ( = ) does.
  return formatted === text || saySame(parseGame(formatted), game.syntax) ? formatted : text;
}

/** As `formatGame`, but undefined for a game with a syntax error. */
export function formatIfSound(
  text: string,
  settings: PresetSettings,
  fileLineEnd: string,
): string | undefined {
  const lineEnd = lineEndOf(text) ?? fileLineEnd;
  // The scan serves only the shortcut, which takes no comments. A game with one needs the full analysis anyway.
  const head = settings.preset === "strict" || text.includes("{") ? undefined : readHead(text, settings);
  const game = (): Game => (head && hasMoves(head) ? head : analyzeGame(text, settings));
  return (head && layOutPlainGame(head, lineEnd)) ?? formatAnalysed(game(), settings, lineEnd);
}

/**
 * Changes only white space and move numbers, and under the strict preset the order of the tags and the
 * spelling of suffixes. A game with a syntax error is returned as it is.
 */
export const formatGame = (text: string, settings: PresetSettings, fileLineEnd: string): string =>
  formatIfSound(text, settings, fileLineEnd) ?? text;
