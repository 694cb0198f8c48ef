// Which rows of a long table are on the page. An `offset` is how far the rows have scrolled, in pixels, and `top` is
// how far the browser has. They differ only in a table that is taller than a browser can lay out.

/** How many rows are drawn beyond each edge of the view. */
const SPARE_ROWS = 10;
/** A browser lays out nothing much taller. Past it, the scroll bar passes the rows faster. */
const MOST_PIXELS = 8_000_000;

export interface Rows {
  count: number;
  rowHeight: number;
  /** Of the view, without the headings. */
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

/** The `extra` pixels that have no room are passed during the `stretch` that follows the `margin` at each end. */
function scaleOf({
  count,
  rowHeight,
  height,
}: Rows): Record<"room" | "extra" | "margin" | "stretch", number> {
  const room = Math.min(count * rowHeight, MOST_PIXELS);
  const margin = (SPARE_ROWS + 1) * rowHeight;
  return { room, extra: count * rowHeight - room, margin, stretch: Math.max(1, room - height - 2 * margin) };
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export const skipsRows = (rows: Rows): boolean => scaleOf(rows).extra > 0;

export function offsetAt(top: number, rows: Rows): number {
  const { extra, margin, stretch } = scaleOf(rows);
  return top + Math.round(extra * clamp((top - margin) / stretch, 0, 1));
}

export function topAt(offset: number, rows: Rows): number {
  const { extra, margin, stretch } = scaleOf(rows);
  return offset - extra * clamp((offset - margin) / (stretch + extra), 0, 1);
}

export function rowsInView(top: number, rows: Rows): RowRange {
  const { count, rowHeight, height } = rows;
  const offset = offsetAt(top, rows);
  const start = clamp(Math.floor(offset / rowHeight) - SPARE_ROWS, 0, count);
  const end = clamp(Math.ceil((offset + height) / rowHeight) + SPARE_ROWS, 0, count);
  const above = start * rowHeight - (offset - top);
  return { start, end, above, below: scaleOf(rows).room - above - (end - start) * rowHeight };
}

/** The `top` that shows a row: at the nearer edge if it is close by, and else in the middle. */
export function topShowing(row: number, top: number, rows: Rows): number {
  const { rowHeight, height } = rows;
  const { start, end } = rowsInView(top, rows);
  const [least, most] = [(row + 1) * rowHeight - height, row * rowHeight];
  if (row < start || row >= end) return topAt((least + most) / 2, rows);
  return clamp(top, Math.ceil(topAt(least, rows)), Math.floor(topAt(most, rows)));
}
