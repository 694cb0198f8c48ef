// How the current row, the selection and the rows in view are carried from one list to the next.
import type { GameList, GameSelection } from "../../../../server/src/protocol";
import type { ScrollWish } from "../table-scroll";
import { spanBetween } from "./selection";
import { isSame, type Marks, type Search, type Shown } from "./state";

/** `files` if nothing else has changed. */
export type Change = "games" | "position" | "order" | "files";

export function changeBetween(old: Search | undefined, search: Search): Change {
  if (!old || !isSame(old.scope, search.scope) || old.query !== search.query) return "games";
  if (!isSame(old.position, search.position)) return "position";
  return isSame(old.sort, search.sort) ? "files" : "order";
}

/** What the server is to find again: the current row, the anchor, the first row in view, and the selection. */
export function toFollow(
  { list }: Shown,
  { current, anchor, selected }: Marks,
  first: number,
): GameSelection[] {
  const singles = [current, anchor, first].map((row) => (row < list.count ? [spanBetween(row, row)] : []));
  return [...singles, selected].map((rows) => ({ list: list.id, rows }));
}

interface Carried {
  marks: Marks;
  scroll: ScrollWish;
  /** The game on the board is still the current one. */
  isSameGame: boolean;
}

/** A selection lasts while the same games are asked for. The board's game is kept unless the user asks for others. */
export function carried(change: Change, old: Marks, first: number, list: GameList): Carried {
  const [current, anchor, top] = list.followed.map((spans) => spans.at(0)?.start);
  const selected = list.followed.at(3) ?? [];
  const at = (row: number, isSameGame: boolean): Carried => ({
    marks: { current: row, anchor: row, selected: [] },
    scroll: { row },
    isSameGame,
  });
  if (change === "games") return at(list.found ?? 0, false);
  if (change === "position") return at(current ?? 0, current !== undefined);
  if (change === "order" && selected.length === 0) return at(0, false);
  // The game that comes after the deleted ones takes their place.
  const gap = old.selected.find(({ start, end }) => start <= old.current && old.current < end);
  const row = current ?? Math.max(0, Math.min(gap?.start ?? old.current, list.count - 1));
  return {
    marks: { current: row, anchor: anchor ?? row, selected },
    // At the very top, games that come before the first are shown.
    scroll: change === "order" ? { row: 0 } : { by: first === 0 ? 0 : (top ?? first) - first },
    isSameGame: current !== undefined,
  };
}
