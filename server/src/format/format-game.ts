import { canReorderTags, inExportOrder } from "../game/export-format";
import { analyzeGame, type Game } from "../game/game";
import { hasSyntaxError } from "../game/outcome";
import type { GameSettings } from "../game/settings";
import { NAG_OF_SIGN } from "../pgn/annotations/glyphs";
import { parseGame } from "../pgn/parser";
import { firstOfMovetext, type GameSyntax, type Tag, type Token } from "../pgn/syntax";
import { lineEndOf } from "../text/lines";
import { textOf } from "../text/span";
import { type FormatStyle, layOutMovetext, withoutTabs } from "./movetext";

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
    return gap + (tag ? `[${tag.writtenName} "${textOf(text, tag.valueSpan)}"]` : textOf(text, token));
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

/** All that a game says, without its layout, the order of its tags or the spelling of its glyphs. */
function contentOf({ text, tokens, tags }: GameSyntax): string {
  const order = inExportOrder(tags);
  let nextTag = 0;
  return tokens
    .flatMap((token) => {
      if (["number", "dots", "space"].includes(token.kind)) return [];
      const written = textOf(text, token.kind === "tag" ? order[nextTag++] : token).replace(/\s+/g, "");
      const nag = token.kind === "suffix" ? NAG_OF_SIGN.get(written) : undefined;
      return nag === undefined ? token.kind + written : `nag$${nag}`;
    })
    .join(" ");
}

/**
 * Changes only white space and move numbers, and under the strict preset the order of the tags and the
 * spelling of suffixes. A game with a syntax error is returned as it is.
 */
export function formatGame(text: string, settings: PresetSettings, fileLineEnd: string): string {
  const game = analyzeGame(text, settings);
  if (game.syntax.tags.length + game.syntax.moves.length === 0 || hasSyntaxError(game)) return text;
  const formatted = layOut(game, settings).replace(/\r\n|\r|\n/g, lineEndOf(text) ?? fileLineEnd);
  // Odd tokens can run together in a new layout, as ( = ) does.
  return formatted === text || contentOf(parseGame(formatted)) === contentOf(game.syntax) ? formatted : text;
}
