// What the keys and the pointer do to the rows.
import { focusOn } from "../focus-on";
import { ACTIONS } from "./action-bar";
import type { Games } from "./games";
import { hasRow, spanBetween, toggled, withSpan } from "./selection";

export const TABLE_ID = "game-table";
export const QUERY_ID = "query";

const hasControl = ({ ctrlKey, metaKey }: KeyboardEvent | MouseEvent): boolean => ctrlKey || metaKey;

/** Such as "Ctrl+Z". Unlike `key`, a letter's code is the same in a Cyrillic layout. A sign may need Shift to be typed. */
function nameOf(event: KeyboardEvent): string {
  const { key, keyCode, shiftKey, altKey } = event;
  const letter = /[A-Z]/.exec(String.fromCharCode(keyCode))?.[0];
  const isShifted = shiftKey && (letter !== undefined || key.length > 1);
  return [hasControl(event) && "Ctrl", altKey && "Alt", isShifted && "Shift", letter ?? key]
    .filter(Boolean)
    .join("+");
}

/** The workbench hears every key too, unless it is stopped here. */
function take(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** As in any list: Shift selects from the anchor, and Ctrl keeps what is selected. */
function goToRow(games: Games, row: number, event: KeyboardEvent | MouseEvent): void {
  const { anchor, selected } = games.state.marks;
  if (event.shiftKey)
    games.mark({
      current: row,
      selected: withSpan(hasControl(event) ? selected : [], spanBetween(anchor, row)),
    });
  else
    games.mark({
      current: row,
      anchor: row,
      selected: hasControl(event) ? selected : [spanBetween(row, row)],
    });
}

const toggleRow = (games: Games, row: number): void =>
  games.mark({ current: row, anchor: row, selected: toggled(games.state.marks.selected, row) });

export function clickRow(games: Games, row: number, click: MouseEvent): void {
  if (hasControl(click) && !click.shiftKey) return toggleRow(games, row);
  goToRow(games, row, click);
  if (click.detail === 2 && !click.shiftKey) void games.stepper.open();
}

/** VS Code shows the menu, which is for the selection. A row outside the selection replaces it first. */
export function openRowMenu(games: Games, event: MouseEvent): void {
  const { shown, marks } = games.state;
  const target = event.target instanceof Element ? event.target : undefined;
  // The keyboard opens it on the table itself.
  const row = target?.id === TABLE_ID ? marks.current : Number(target?.closest("tr")?.ariaRowIndex) - 2;
  if (!(row >= 0 && shown?.list.count)) event.preventDefault();
  else if (!hasRow(marks.selected, row))
    games.mark({ current: row, anchor: row, selected: [spanBetween(row, row)] });
}

export function pressTableKey(games: Games, event: KeyboardEvent, pageRows: number): void {
  const { shown, marks } = games.state;
  const count = shown?.list.count ?? 0;
  if (event.altKey || count === 0) return;
  const page = Math.max(1, pageRows - 1);
  // With Ctrl, the page keys are the editor's.
  const pages = hasControl(event) ? {} : { PageUp: -page, PageDown: page };
  const steps: Partial<Record<string, number>> = {
    ArrowUp: -1,
    ArrowDown: 1,
    Home: -count,
    End: count,
    ...pages,
  };
  const step = steps[event.key];
  const action = ACTIONS.find(({ shortcut }) => shortcut === nameOf(event));
  if (step) goToRow(games, Math.max(0, Math.min(count - 1, marks.current + step)), event);
  else if (event.key === " ") toggleRow(games, marks.current);
  else if (event.key === "Enter") void games.stepper.open();
  else if (event.key === "Escape") games.mark({ selected: [] });
  // A key never acts on more than is selected.
  else if (action && marks.selected.length > 0 && !event.repeat) void games.act(action.name);
  else return;
  take(event);
}

/** Enter and Down lead from the query to its games. */
export function pressQueryKey(games: Games, event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  const { query } = games.state;
  void games.settled().then(() => {
    const { shown } = games.state;
    if (shown?.list.count && query === games.state.query && document.activeElement?.id === QUERY_ID)
      focusOn(TABLE_ID);
  });
}

const PAGE_KEYS: Partial<Record<string, (games: Games) => unknown>> = {
  ArrowLeft: ({ stepper }) => stepper.step("previous"),
  ArrowRight: ({ stepper }) => stepper.step("next"),
  "Shift+ArrowLeft": ({ stepper }) => stepper.step("first"),
  "Shift+ArrowRight": ({ stepper }) => stepper.step("last"),
  F: ({ stepper }) => stepper.flip(),
  P: ({ stepper, state }) => stepper.searchPosition(!state.position),
  "/": () => focusOn(QUERY_ID),
  "Ctrl+F": () => focusOn(QUERY_ID),
  "Ctrl+A": (games) => games.selectAll(),
  "Ctrl+Z": (games) => games.undo(),
};

/** The keys that no control on the page has taken. */
export function pressPageKey(games: Games, event: KeyboardEvent): void {
  const name = nameOf(event);
  const isInBox = event.target instanceof Element && event.target.matches("input, select");
  const run = event.defaultPrevented || (isInBox && name !== "Ctrl+F") ? undefined : PAGE_KEYS[name];
  if (!run) return;
  take(event);
  if (!event.repeat || name.includes("Arrow")) run(games);
}
