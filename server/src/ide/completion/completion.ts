import type { Document } from "../../document/document";
import { newRoster } from "../../edit/new-game";
import type { Game } from "../../game/game";
import { isUnclosed } from "../../pgn/annotations/comments";
import { tokenIndexAt } from "../../pgn/cursor";
import { isComment, isGame } from "../../pgn/syntax";
import type { Range } from "../../text/lines";
import { Place } from "../../text/lines";
import { type Span, textOf } from "../../text/span";
import { OpenFile } from "../open-file";
import type { Completion, Completions } from "./item";
import { glyphs, movesAndResults } from "./moves";
import { tagNames, tagValues } from "./tags";

const NEAR = 300;

function newGame(now: Date): Completion {
  const snippet = `${newRoster(now, (value, index) => `\${${index + 1}:${value}}`)}\n1. $0 $7\n`;
  return {
    kind: "game",
    label: "New game",
    detail: "The seven tags, with today's date",
    filter: "new game",
    text: `${newRoster(now)}\n*\n`,
    snippet,
  };
}

function isInComment({ syntax }: Game, offset: number): boolean {
  const token = syntax.tokens[tokenIndexAt(syntax, offset - 1)];
  if (!token || (!isComment(token) && token.kind !== "escape")) return false;
  if (token.kind !== "comment") return offset <= token.end;
  return offset < token.end || isUnclosed(syntax.text, token);
}

/** Goes by the characters around the cursor, since a half-typed word is seldom a proper token. */
export function completionsAt(
  document: Document,
  game: Game,
  offset: number,
  now: Date,
): Completions | undefined {
  const { text, tags, result } = game.syntax;
  if (isInComment(game, offset)) return undefined;
  const [before, after] = [text.slice(Math.max(0, offset - NEAR), offset), text.slice(offset, offset + NEAR)];
  const around = (typed: string, rest: RegExp): Span => ({
    start: offset - typed.length,
    end: offset + (rest.exec(after)?.[0].length ?? 0),
  });

  const name = /\[(\w*)$/.exec(before);
  if (name) return tagNames(game, around(name[1], /^\w*/));
  const value = /\[(\w+) +"((?:[^"\\\r\n]|\\.)*)$/.exec(before);
  if (value)
    return tagValues(document, game, value[1], around(value[2], /^(?:[^"\\\r\n]|\\.)*(?=")/), value[2], now);
  if (offset <= (tags.at(-1)?.end ?? -1)) return undefined;
  const glyph = /\$\w*$/.exec(before);
  if (glyph) return glyphs(around(glyph[0], /^\w*/));

  const at = around(/[^\s(){}.;\]]*$/.exec(before)?.[0] ?? "", /^[^\s(){}.;!?$]*/);
  if (/[!?]$/.test(before) || (text[at.end] === "." && /^\d+$/.test(textOf(text, at)))) return undefined;
  const opensLine = at.start === 0 || /[\r\n]/.test(text[at.start - 1]);
  if (result && at.start >= result.end) return opensLine ? { at, items: [newGame(now)] } : undefined;
  const suggestions = movesAndResults(game, at);
  if (!isGame(game.syntax) && opensLine) suggestions.items.push(newGame(now));
  return suggestions;
}

export interface CompletionList {
  /** What an item replaces. */
  range: Range;
  /** In the order to show them, and with the file's own line ends. */
  items: Completion[];
  /** More typing may bring others. */
  isPartial: boolean;
}

export function completionList(file: OpenFile, at: Place, isAutomatic: boolean): CompletionList | undefined {
  const { entry, analysis, offset } = file.locate(at);
  if (analysis.kind !== "game") return undefined;
  const found = completionsAt(file.document, analysis, offset, new Date());
  // A quote that closes a value must not bring up moves.
  if (!found || (isAutomatic && found.items[0]?.kind === "move")) return undefined;
  const { lineEnd } = file;
  const withFileLineEnds = (item: Completion): Completion => ({
    ...item,
    text: item.text.replaceAll("\n", lineEnd),
    snippet: item.snippet?.replaceAll("\n", lineEnd),
  });
  return {
    range: entry.lines().rangeOf(found.at),
    items: lineEnd === "\n" ? found.items : found.items.map(withFileLineEnds),
    isPartial: found.isPartial ?? false,
  };
}
