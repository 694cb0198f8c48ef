import type { Document, Entry } from "../../document/document";
import { eventOf, newRoster } from "../../edit/new-game";
import { readTags } from "../../pgn/header";
import { type GameSyntax, isMovetext } from "../../pgn/syntax";
import { ROSTER } from "../../pgn/tags/known-tags";
import { type Edit, insert, remove, type Span, textOf } from "../../text/span";
import { excerpt } from "../../text/wording";
import type { Completion } from "./item";

const escapeSnippet = (text: string): string => text.replace(/[\\$}]/g, "\\$&");

/** Enter pushes a game's marker down ahead of the cursor, and so it goes back to its moves. */
function closeGameAbove({ text, tokens }: GameSyntax, at: Span): Edit[] | undefined {
  const [written, marker] =
    /^[ \t]*(1-0|0-1|1\/2-1\/2|\*)(?=[ \t]*(?:[\r\n]|$))/.exec(text.slice(at.end, at.end + 80)) ?? [];
  const above = tokens.filter(({ end }) => end <= at.start);
  const last = above.findLast((token) => isMovetext(token) || token.kind === "comment");
  if (!written || !last) return undefined;
  const removal = remove({ start: at.end, end: at.end + written.length });
  const ended = above.findLast(({ kind }) => kind === "result");
  if (!ended) return [insert(last.end, ` ${marker}`), removal];
  return marker === "*" || marker === textOf(text, ended) ? [removal] : undefined;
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
  const event = eventOf(ownTags.length > 0 ? ownTags : readTags(entries[entry.index - 1]?.text ?? ""));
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
      otherEdits: closeGameAbove(syntax, at),
      text: `${gap}${newRoster(now, values)}\n*\n`,
      // The marker mirrors the Result tag, which is the seventh field.
      snippet: `${gap}${fields}\n1. $0 $7\n`,
    };
  };
  const afresh = "The seven tags, with today's date";
  if (!event) return [item("New game", afresh)];
  const shared = Object.values(event).filter((value) => !/^[?.]*$/.test(value));
  return [item("New game", excerpt(shared.join(", "), 80), event), item("New game of another event", afresh)];
}
