// Which rows of a long table are on the page.

/** How many rows are drawn beyond each edge of the view. */
const SPARE_ROWS = 10;
/** A browser lays out nothing much taller. Past it, scrolling passes the rows faster. */
const MOST_PIXELS = 8_000_000;

export interface Scrolling {
  count: number;
  rowHeight: number;
  /** The view, in pixels. */
  top: number;
  height: number;
}

export interface RowRange {
  start: number;
  /** Past the last. */
  end: number;
  /** The empty room around them, in pixels. */
  above: number;
  below: number;
}

/** How many rows have room, and how many of the others each pixel of scrolling passes. */
function scaleOf({ count, rowHeight, height }: Scrolling): { fitting: number; skipRate: number } {
  const fitting = Math.min(count, Math.floor(MOST_PIXELS / rowHeight));
  return { fitting, skipRate: (count - fitting) / Math.max(1, fitting * rowHeight - height) };
}

export function rowsInView(scrolling: Scrolling): RowRange {
  const { count, rowHeight, top, height } = scrolling;
  const { fitting, skipRate } = scaleOf(scrolling);
  const skipped = Math.min(count - fitting, Math.round(top * skipRate));
  const clamp = (row: number): number => Math.max(0, Math.min(fitting, row));
  const first = clamp(Math.floor(top / rowHeight) - SPARE_ROWS);
  const last = clamp(Math.ceil((top + height) / rowHeight) + SPARE_ROWS);
  return {
    start: skipped + first,
    end: skipped + last,
    above: first * rowHeight,
    below: (fitting - last) * rowHeight,
  };
}

export const skipsRows = (scrolling: Scrolling): boolean => scaleOf(scrolling).skipRate > 0;

/** The `top` that has a row in the middle of the view. */
export function topAround(row: number, scrolling: Scrolling): number {
  const { rowHeight, height } = scrolling;
  return ((row + 0.5) * rowHeight - height / 2) / (1 + scaleOf(scrolling).skipRate * rowHeight);
}
