// The keys of a table that is walked cell by cell. It is one tab stop, which moves with the focus.
import { showCell } from "./table-pins";

const stopsIn = (cell: HTMLElement): HTMLElement[] => {
  const buttons = [...cell.querySelectorAll("button")];
  return buttons.length > 0 ? buttons : [cell];
};

const PAGE_ROWS = 10;
export const ROW_STEPS: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -PAGE_ROWS,
  PageDown: PAGE_ROWS,
};

/** The cell, or the button in a cell, that a key leads to. Undefined if the key is not for a table. */
function stopAfterKey(table: HTMLTableElement, event: KeyboardEvent): HTMLElement | undefined {
  const { key, target } = event;
  if (!(target instanceof HTMLElement) || event.altKey || event.shiftKey) return undefined;
  const cell = target.closest<HTMLTableCellElement>("td, th");
  const row = cell?.closest("tr");
  if (!cell || !row) return undefined;
  const rows = [...table.tBodies[0].rows];
  const stopsOf = ({ cells }: HTMLTableRowElement): HTMLElement[] => [...cells].flatMap(stopsIn);
  const isFar = event.ctrlKey || event.metaKey;

  if (key === "Home") return stopsOf(isFar ? rows[0] : row)[0];
  if (key === "End") return stopsOf(isFar ? rows[rows.length - 1] : row).at(-1);
  // With Ctrl, the other keys are the editor's.
  if (isFar) return undefined;
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const stops = stopsOf(row);
    const from = stops.findIndex((stop) => target.contains(stop));
    return stops[from + (key === "ArrowLeft" ? -1 : 1)] ?? target;
  }
  const step = ROW_STEPS[key];
  if (!step) return undefined;
  const next = rows[Math.max(0, Math.min(rows.length - 1, rows.indexOf(row) + step))];
  return next === row ? target : stopsIn(next.cells[cell.cellIndex])[0];
}

export function pressCellKey(table: HTMLTableElement, event: KeyboardEvent): void {
  const stop = stopAfterKey(table, event);
  if (!stop) return;
  event.preventDefault();
  stop.focus({ preventScroll: true });
  const cell = stop.closest<HTMLTableCellElement>("td, th");
  if (cell && table.parentElement) showCell(table.parentElement, cell);
}

/** Makes `focused` the tab stop. Without it, the stop stays, or is the first cell if its own has gone. */
export function placeTabStop(table: HTMLTableElement, focused?: EventTarget | null): void {
  const old = table.querySelector<HTMLElement>('[tabindex="0"]');
  const stop = focused instanceof HTMLElement ? focused : (old ?? table.tBodies[0].rows[0]?.cells[0]);
  if (old) old.tabIndex = -1;
  if (stop) stop.tabIndex = 0;
}
