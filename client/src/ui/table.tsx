import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./table.css";

export interface Column<Row> {
  heading: string;
  cell(row: Row): ComponentChildren;
  /** For its heading and its cells. The table's own style sheet knows `number` and `wide`. */
  class?: string;
  /** Its cell says what the row is about. */
  isRowHeading?: boolean;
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
}

/** How many rows are drawn beyond each edge of the view. */
const SPARE_ROWS = 10;
const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };

/** The row that a key leads to. Undefined if the key is not for a table. */
export function rowAfterKey(key: string, active: number, count: number): number | undefined {
  const step = STEPS[key];
  return step && Math.max(0, Math.min(count - 1, active + step));
}

export const rowId = (tableId: string, index: number): string => `${tableId}-${index}`;

const Spacer = ({ height }: { height: number }): VNode | null =>
  height > 0 ? <tr aria-hidden="true" style={{ height: `${height}px` }} /> : null;

export function Table<Row>(props: TableProps<Row>): VNode {
  const { id, columns, count, rowAt, rowHeight, onOpen } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ top: 0, height: 0 });
  const [ownActive, setOwnActive] = useState<number>();
  const takesKeys = onOpen !== undefined && props.active === undefined;
  const active = props.active ?? (ownActive === undefined ? undefined : Math.min(ownActive, count - 1));

  const inRows = (row: number): number => Math.max(0, Math.min(count, row));
  const start = rowHeight ? inRows(Math.floor(view.top / rowHeight) - SPARE_ROWS) : 0;
  const end = rowHeight ? inRows(Math.ceil((view.top + view.height) / rowHeight) + SPARE_ROWS) : count;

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
    if (active === undefined || !frame.current) return;
    const row = document.getElementById(rowId(id, active));
    if (row) row.scrollIntoView({ block: "nearest" });
    else if (rowHeight) frame.current.scrollTop = (active + 0.5) * rowHeight - frame.current.clientHeight / 2;
    measure();
  }, [active, count]);
  useLayoutEffect(() => void (view.height > 0 && props.onRange?.(start, end)), [start, end]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = rowAfterKey(event.key, active ?? -1, count);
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
        {columns.map((column) => {
          const Cell = column.isRowHeading ? "th" : "td";
          return (
            <Cell class={column.class} scope={column.isRowHeading ? "row" : undefined}>
              {row && column.cell(row)}
            </Cell>
          );
        })}
      </tr>
    );
  }

  return (
    <div class="table-frame" ref={frame} onScroll={measure}>
      <table
        id={id}
        role={onOpen && "grid"}
        aria-label={props.label}
        aria-rowcount={count + 1}
        aria-activedescendant={takesKeys && active !== undefined ? rowId(id, active) : undefined}
        tabIndex={takesKeys ? 0 : undefined}
        onKeyDown={takesKeys ? onKeyDown : undefined}
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && setOwnActive(0)}
        onBlur={() => setOwnActive(undefined)}
      >
        <thead class={props.hidesHeadings ? "unseen" : undefined}>
          <tr aria-rowindex={1}>
            {columns.map((column) => (
              <th class={column.class} scope="col">
                <span>{column.heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Spacer height={start * (rowHeight ?? 0)} />
          {Array.from({ length: end - start }, (_, offset) => rowElement(start + offset))}
          <Spacer height={(count - end) * (rowHeight ?? 0)} />
        </tbody>
      </table>
    </div>
  );
}
