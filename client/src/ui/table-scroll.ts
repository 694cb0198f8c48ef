// The scrolling of a table that draws only the rows in view.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { offsetAt, type RowRange, type Rows, rowsInView, topAt, topShowing } from "./table-range";

/** Show a row, or follow the rows in view, which have moved by so many places. */
export type ScrollWish = { row: number } | { by: number };

interface Scroller {
  range: RowRange;
  /** The first row in view, and how many fit. */
  first: number;
  pageRows: number;
  measure(): void;
  /** For a table whose scroll bar skips rows: the wheel keeps its usual speed. */
  onWheel(event: WheelEvent): void;
  scroll(wish: ScrollWish): void;
}

/** Without a `rowHeight` the range has all rows, and nothing else is of use. */
export function useScroller(frame: RefObject<HTMLElement | null>, count: number, rowHeight = 0): Scroller {
  const [view, setView] = useState({ top: 0, height: 0 });
  /** As last measured, since a new count changes what the browser's `top` means. */
  const offset = useRef(0);
  const rowsIn = (element: HTMLElement): Rows => ({
    count,
    rowHeight,
    height: Math.max(0, element.clientHeight - (element.querySelector("thead")?.offsetHeight ?? 0)),
  });

  function measure(): void {
    if (!rowHeight || !frame.current) return;
    const [top, rows] = [frame.current.scrollTop, rowsIn(frame.current)];
    offset.current = offsetAt(top, rows);
    setView({ top, height: rows.height });
  }
  function scroll(wish: ScrollWish): void {
    const element = frame.current;
    if (!rowHeight || !element) return;
    element.scrollTop =
      "row" in wish
        ? topShowing(wish.row, element.scrollTop, rowsIn(element))
        : topAt(offset.current + wish.by * rowHeight, rowsIn(element));
    measure();
  }
  function onWheel(event: WheelEvent): void {
    const element = frame.current;
    if (!element || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    const { deltaX, deltaY } = event;
    const distance =
      topAt(offsetAt(element.scrollTop, rowsIn(element)) + deltaY, rowsIn(element)) - element.scrollTop;
    element.scrollBy(deltaX, Math.sign(deltaY) * Math.max(1, Math.abs(distance)));
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [count]);

  const rows = { count, rowHeight, height: view.height };
  // A table that has just shrunk is drawn once before the browser scrolls it back.
  const top = Math.max(0, Math.min(view.top, topAt(count * rowHeight - view.height, rows)));
  return {
    range: rowHeight ? rowsInView(top, rows) : { start: 0, end: count, above: 0, below: 0 },
    first: rowHeight && Math.ceil(offsetAt(top, rows) / rowHeight),
    pageRows: rowHeight && Math.floor(view.height / rowHeight),
    measure,
    onWheel,
    scroll,
  };
}
