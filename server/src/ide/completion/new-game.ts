import type { Document, Entry } from "../../document/document";
import { eventOf, newRoster } from "../../edit/new-game";
import { readTags } from "../../pgn/header";
import { parseGame } from "../../pgn/parser";
import { meaningOfResult } from "../../pgn/results";
import { type GameSyntax, isMovetext, tagNamed } from "../../pgn/syntax";
import { ROSTER } from "../../pgn/tags/known-tags";
import { type Edit, insert, remove, type Span, textOf } from "../../text/span";
import { excerpt } from "../../text/wording";
import type { Completion } from "./item";

const escapeSnippet = (text: string): string => text.replace(/[\\$}]/g, "\\$&");

/** Enter pushes a game's marker down ahead of the cursor, and so it goes back to its moves. */
function closeGameAbove(
  { text, tokens, tags }: GameSyntax,
  at: Span,
  gameBefore: string,
): Edit[] | undefined {
  const [written] = /^[^\r\n]*/.exec(text.slice(at.end, at.end + 80)) ?? [""];
  const marker = written.trim();
  const above = tokens.filter(({ end }) => end <= at.start);
  const last = above.findLast(
    (token) => isMovetext(token) || token.kind === "comment" || token.kind === "tag",
  );
  // After a result and a blank line, the typed word is read as the title of the next game.
  const game = last ? { text, tags, tokens: above } : parseGame(gameBefore);
  const tagged = tagNamed(game, "Result")?.value.trim();
  // The snippet repeats the Result tag as the marker, whatever was typed there.
  const meaning = meaningOfResult(marker);
  if (!marker || (!meaning && marker !== tagged)) return undefined;
  const removal = remove({ start: at.end, end: at.end + written.length });
  const ended = game.tokens.findLast(({ kind }) => kind === "result");
  if (ended) {
    const isSpare =
      marker === "*" || marker === tagged || meaning === meaningOfResult(textOf(game.text, ended));
    return isSpare ? [removal] : undefined;
  }
  return last && [insert(last.end, `${last.kind === "tag" ? "\n\n" : " "}${marker}`), removal];
}

/** A game of the event above, if there is one, and a game that starts afresh. */
export function newGames(
  { entries }: Document,
  entry: Entry,
  syntax: GameSyntax,
  at: Span,
  now: Date,
): Completion[] {
  const offset = at.start;
  const above = entry.text.slice(0, offset);
  // Past a blank line, the typed word is read as the title of the next game.
  const ownTags = readTags(above);
  const gameBefore = entries[entry.index - 1]?.text ?? "";
  const event = eventOf(ownTags.length > 0 ? ownTags : readTags(gameBefore));
  const otherEdits = closeGameAbove(syntax, at, gameBefore);
  const gap = /\S[ \t]*(?:\r\n|\r|\n)$/.test(above.slice(-200)) && ownTags.length > 0 ? "\n" : "";
  const item = (label: string, detail: string, values?: Record<string, string>): Completion => {
    const fields = newRoster(now, values, (value, index) =>
      index < ROSTER.length ? `\${${index + 1}:${escapeSnippet(value)}}` : escapeSnippet(value),
    );
    return {
      kind: "game",
      label,
      detail,
      filter: "new game",
      otherEdits,
      text: `${gap}${newRoster(now, values)}\n*\n`,
      // The marker mirrors the Result tag, which is the seventh field. Whoever copies a game types its first number.
      snippet: `${gap}${fields}\n$0 $7\n`,
    };
  };
  const afresh = "The seven tags, with today's date";
  if (!event) return [item("New game", afresh)];
  const shared = Object.values(event).filter((value) => !/^[?.]*$/.test(value));
  return [item("New game", excerpt(shared.join(", "), 80), event), item("New game of another event", afresh)];
}
