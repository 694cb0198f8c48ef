import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { placeTabStop, pressCellKey, ROW_STEPS } from "./table-keys";
import { pinOffset, placePins } from "./table-pins";
import { rowsInView, skipsRows, topAround } from "./table-range";
import "./table.css";

export interface Column<Row> {
  heading: string;
  cell(row: Row): ComponentChildren;
  /** For its heading and its cells. The table's own style sheet knows `number` and `wide`. */
  class?: string;
  /** Its cell says what the row is about. */
  isRowHeading?: boolean;
  /** It stays in sight while the columns after it scroll. */
  isPinned?: boolean;
}

interface TableProps<Row> {
  id: string;
  label: string;
  columns: Column<Row>[];
  count: number;
  /** Undefined for a row that has not arrived yet. */
  rowAt(index: number): Row | undefined;
  hidesHeadings?: boolean;
  /** A row's tooltip. */
  describe?(row: Row): string;
  /** In pixels. With it, only the rows in view are on the page, so that any number of them scrolls smoothly. */
  rowHeight?: number;
  /** Says which rows those are; `end` is past the last. */
  onRange?(start: number, end: number): void;
  /** A click or Enter on a row. */
  onOpen?(row: Row): unknown;
  /** The row that the keys are on, if a box outside the table takes the keys. */
  active?: number;
  /** The arrow keys go from cell to cell, and through any buttons in them. For a table that has all its rows on the page. */
  hasCellKeys?: boolean;
}

/** The row that a key leads to. Undefined if the key is not for a table. */
export function rowAfterKey(key: string, active: number, count: number): number | undefined {
  const step = ROW_STEPS[key];
  return step && Math.max(0, Math.min(count - 1, active + step));
}

export const rowId = (tableId: string, index: number): string => `${tableId}-${index}`;

const Spacer = ({ height }: { height: number }): VNode | null =>
  height > 0 ? <tr aria-hidden="true" style={{ height: `${height}px` }} /> : null;

const lookOf = <Row,>(column: Column<Row>, place: number): { class?: string; style?: { left: string } } =>
  column.isPinned
    ? { class: `${column.class ?? ""} pinned`, style: { left: `var(${pinOffset(place)})` } }
    : { class: column.class };

export function Table<Row>(props: TableProps<Row>): VNode {
  const { id, columns, count, rowAt, rowHeight, onOpen, hasCellKeys } = props;
  const table = useRef<HTMLTableElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ top: 0, height: 0 });
  const [ownActive, setOwnActive] = useState<number>();
  const takesKeys = onOpen !== undefined && props.active === undefined;
  const active = props.active ?? (ownActive === undefined ? undefined : Math.min(ownActive, count - 1));

  const hasPins = columns.some(({ isPinned }) => isPinned);
  const { start, end, above, below } = rowHeight
    ? rowsInView({ count, rowHeight, ...view })
    : { start: 0, end: count, above: 0, below: 0 };

  function measure(): void {
    if (rowHeight && frame.current)
      setView({ top: frame.current.scrollTop, height: frame.current.clientHeight });
  }
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const place = (): unknown => hasPins && frame.current && placePins(frame.current);
    place();
    window.addEventListener("resize", place);
    return () => window.removeEventListener("resize", place);
  });
  useLayoutEffect(() => void (hasCellKeys && table.current && placeTabStop(table.current)));
  useLayoutEffect(() => {
    if (active === undefined || !frame.current) return;
    const row = document.getElementById(rowId(id, active));
    const scrolling = rowHeight && { count, rowHeight, top: view.top, height: frame.current.clientHeight };
    if (scrolling && (!row || skipsRows(scrolling))) frame.current.scrollTop = topAround(active, scrolling);
    else row?.scrollIntoView({ block: "nearest" });
    measure();
  }, [active, count]);
  useLayoutEffect(() => void (view.height > 0 && props.onRange?.(start, end)), [start, end]);

  function pressRowKey(event: KeyboardEvent): void {
    const edge = { Home: 0, End: count - 1 }[event.key];
    const next = edge ?? rowAfterKey(event.key, active ?? -1, count);
    const row = event.key === "Enter" && active !== undefined ? rowAt(active) : undefined;
    if (next !== undefined) setOwnActive(next);
    else if (row !== undefined) onOpen?.(row);
    else return;
    event.preventDefault();
  }

  function rowElement(index: number): VNode {
    const row = rowAt(index);
    return (
      <tr
        key={index}
        id={rowId(id, index)}
        title={row && props.describe?.(row)}
        aria-rowindex={index + 2}
        aria-selected={onOpen && index === active}
        style={rowHeight ? { height: `${rowHeight}px` } : undefined}
        onClick={() => row && onOpen?.(row)}
      >
        {columns.map((column, place) => {
          const Cell = column.isRowHeading ? "th" : "td";
          return (
            <Cell
              {...lookOf(column, place)}
              scope={column.isRowHeading ? "row" : undefined}
              tabIndex={hasCellKeys ? -1 : undefined}
            >
              {row && column.cell(row)}
            </Cell>
          );
        })}
      </tr>
    );
  }

  return (
    <div class={hasPins ? "table-frame with-pins" : "table-frame"} ref={frame} onScroll={measure}>
      <table
        id={id}
        ref={table}
        role={onOpen || hasCellKeys ? "grid" : undefined}
        aria-label={props.label}
        aria-rowcount={count + 1}
        aria-activedescendant={takesKeys && active !== undefined ? rowId(id, active) : undefined}
        tabIndex={takesKeys ? 0 : undefined}
        onKeyDown={(event) =>
          hasCellKeys ? pressCellKey(event.currentTarget, event) : takesKeys && pressRowKey(event)
        }
        onFocusIn={({ currentTarget, target }) => hasCellKeys && placeTabStop(currentTarget, target)}
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && setOwnActive(0)}
        onBlur={() => setOwnActive(undefined)}
      >
        <thead class={props.hidesHeadings ? "unseen" : undefined}>
          <tr aria-rowindex={1}>
            {columns.map((column, place) => (
              <th {...lookOf(column, place)} scope="col">
                <span>{column.heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Spacer height={above} />
          {Array.from({ length: end - start }, (_, offset) => rowElement(start + offset))}
          <Spacer height={below} />
        </tbody>
      </table>
    </div>
  );
}
