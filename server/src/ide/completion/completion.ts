import type { Position } from "../../chess/position";
import type { Entry } from "../../document/document";
import type { Game } from "../../game/game";
import { isUnclosed } from "../../pgn/annotations/comments";
import { tokenIndexAt } from "../../pgn/cursor";
import { isComment, isGame } from "../../pgn/syntax";
import { withLineEnds } from "../../text/edits";
import { type Place, type PlacedEdit, type Range, startOfLine } from "../../text/lines";
import { type Edit, type Span, textOf } from "../../text/span";
import type { OpenFile } from "../file/open-file";
import type { Completion, Completions } from "./item";
import { glyphs, movesAndResults } from "./moves";
import { newGames } from "./new-game";
import { tagNames, tagValues } from "./tags";

const NEAR = 300;

function isInComment({ syntax }: Game, offset: number): boolean {
  const token = syntax.tokens[tokenIndexAt(syntax, offset - 1)];
  if (!token || (!isComment(token) && token.kind !== "escape")) return false;
  if (token.kind !== "comment") return offset <= token.end;
  return offset < token.end || isUnclosed(syntax.text, token);
}

/** Goes by the characters around the cursor, since a half-typed word is seldom a proper token. */
function completionsAt(
  { document, settings }: OpenFile,
  entry: Entry,
  game: Game,
  offset: number,
): Completions | undefined {
  const now = new Date();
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
  const word = around(/\w*$/.exec(before)?.[0] ?? "", /^\w*/);
  const isAboveTags =
    word.start < word.end && word.end < (tags[0]?.start ?? 0) && word.start === startOfLine(text, word.start);
  if (isAboveTags) return { at: word, items: newGames(document, entry, game.syntax, word, now) };
  if (offset <= (tags.at(-1)?.end ?? -1)) return undefined;
  const glyph = /\$\w*$/.exec(before);
  if (glyph) return glyphs(around(glyph[0], /^\w*/));

  const at = around(/[^\s(){}.;\]]*$/.exec(before)?.[0] ?? "", /^[^\s(){}.;!?$*]*/);
  // A marker that the cursor touches is no part of the word.
  if (result && offset <= result.start) at.end = Math.min(at.end, result.start);
  if (/[!?]$/.test(before) || (text[at.end] === "." && /^\d+$/.test(textOf(text, at)))) return undefined;
  const opensLine = at.start === 0 || /[\r\n]/.test(text[at.start - 1]);
  const games = (): Completion[] => (opensLine ? newGames(document, entry, game.syntax, at, now) : []);
  if (result && at.start >= result.end) return opensLine ? { at, items: games() } : undefined;
  const suggestions = movesAndResults(game, at, settings.pieceLetters);
  // A game's result may have been forgotten.
  if (!isGame(game.syntax) || /^n(?:ew?)?$/.test(textOf(text, at))) suggestions.items.push(...games());
  return suggestions;
}

export interface CompletionList {
  /** In the order to show them, and with the file's own line ends. Each replaces its `range`. */
  items: (Omit<Completion, "otherEdits"> & { range: Range; otherEdits?: PlacedEdit[] })[];
  /** More typing may bring others. */
  isPartial: boolean;
  /** That from which the moves are played. */
  position?: Position;
}

/**
 * Such text must be part of what the item replaces. As an edit of its own it would stay where it was when the list was
 * made, and VS Code would remove the letters that were typed since.
 */
const removesTail = (text: string, word: Span, edit: Edit): boolean =>
  edit.start === word.end && edit.text === "" && !/[\r\n]/.test(textOf(text, edit));

export function completionList(file: OpenFile, at: Place, isAutomatic: boolean): CompletionList | undefined {
  const { entry, analysis, offset } = file.locate(at);
  if (analysis.kind !== "game") return undefined;
  const found = completionsAt(file, entry, analysis, offset);
  // A quote that closes a value must not bring up moves.
  if (!found || (isAutomatic && found.items[0]?.kind === "move")) return undefined;
  const { lineEnd } = file;
  const lines = entry.lines();
  return {
    items: found.items.map(({ text, snippet, otherEdits, ...item }) => {
      const tail = otherEdits?.find((edit) => removesTail(entry.text, found.at, edit));
      const others = otherEdits?.filter((edit) => edit !== tail);
      return {
        ...item,
        range: lines.rangeOf({ start: found.at.start, end: (tail ?? found.at).end }),
        text: text.replaceAll("\n", lineEnd),
        snippet: snippet?.replaceAll("\n", lineEnd),
        otherEdits: others && lines.place(withLineEnds(others, entry.text, lineEnd)),
      };
    }),
    isPartial: found.isPartial ?? false,
    position: found.position,
  };
}
