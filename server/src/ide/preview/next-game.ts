// Where the next game of an event goes.
import type { Entry } from "../../document/document";
import { appendGame, eventOf, isBlankGame, newRoster } from "../../edit/new-game";
import { analyzeGame, type Game } from "../../game/game";
import { hasSyntaxError } from "../../game/outcome";
import { isGame } from "../../pgn/syntax";
import { withLineEnds } from "../../text/edits";
import type { OpenFile } from "../file/open-file";
import { BROKEN } from "./editing";

/** A game, and the text around it in its entry, which is the previous game's until the edit is made. */
export interface GameInEntry {
  entry: Entry;
  game: Game;
  before: string;
  after: string;
}

/** A blank game of the same event: this one, the one that follows, or else a new one. Otherwise why there is none. */
export function nextGame(file: OpenFile, entry: Entry, game: Game): GameInEntry | string {
  const { text, tags } = game.syntax;
  if (!isGame(game.syntax)) return "This game has not begun yet.";
  // An unclosed comment would swallow it.
  if (hasSyntaxError(game)) return BROKEN;
  if (isBlankGame(game)) return { entry, game, before: "", after: "" };

  const now = new Date();
  const roster = newRoster(now, eventOf(tags));
  const following = file.document.entries.at(entry.index + 1);
  const next = following && file.analysisOf(following);
  if (
    following &&
    next?.kind === "game" &&
    isBlankGame(next) &&
    newRoster(now, eventOf(next.syntax.tags)) === roster
  )
    return { entry: following, game: next, before: "", after: "" };

  const [edit] = withLineEnds([appendGame(text, roster)], text, file.lineEnd);
  const start = edit.text.indexOf("[");
  return {
    entry,
    game: analyzeGame(edit.text.slice(start), file.settings),
    before: text.slice(0, edit.start) + edit.text.slice(0, start),
    after: text.slice(edit.start),
  };
}
