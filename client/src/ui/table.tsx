import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./controls";
import type { IconName } from "./icons";
import { placeTabStop, pressCellKey, ROW_STEPS } from "./table-keys";
import { pinOffset, placePins } from "./table-pins";
import { skipsRows } from "./table-range";
import { type ScrollWish, useScroller } from "./table-scroll";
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
  /** What a sorting heading is called, if that is too long to show. */
  fullName?: string;
  /** Is shown in the place of its heading. */
  icon?: IconName;
  /** Makes its heading a button. */
  onSort?(click: MouseEvent): unknown;
  /** How the rows are sorted by it, if they are. */
  order?: "ascending" | "descending";
}

/** For a table whose owner says which rows are selected, and what the pointer and the keys do to them. */
export interface Selecting {
  /** The row that the keys are on. */
  current: number | undefined;
  has(index: number): boolean;
  onClick(index: number, click: MouseEvent): unknown;
  /** `pageRows` is how many rows the view has room for. */
  onKey(event: KeyboardEvent, pageRows: number): unknown;
  /** Each new one is carried out once. */
  scroll: ScrollWish | undefined;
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
  /** Says which rows those are; `end` is past the last. A few are out of sight, and `first` is the first in view. */
  onRange?(start: number, end: number, first: number): void;
  /** It needs a `rowHeight`, and takes the place of `onOpen` and `active`. */
  selecting?: Selecting;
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

function Heading<Row>({ column }: { column: Column<Row> }): VNode {
  const { heading, fullName = heading, icon, order, onSort } = column;
  if (!onSort) return <span>{heading}</span>;
  return (
    <button
      type="button"
      class="sorter"
      title={`${fullName}: click to sort`}
      aria-label={fullName}
      onClick={onSort}
    >
      {icon ? <Icon name={icon} /> : <span class="clipped">{heading}</span>}
      {order && <span class={`order ${order}`} />}
    </button>
  );
}

export function Table<Row>(props: TableProps<Row>): VNode {
  const { id, columns, count, rowAt, rowHeight, onOpen, hasCellKeys, selecting } = props;
  const table = useRef<HTMLTableElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useScroller(frame, count, rowHeight);
  const [ownActive, setOwnActive] = useState<number>();
  const takesKeys = onOpen !== undefined && props.active === undefined;
  const active = props.active ?? (ownActive === undefined ? undefined : Math.min(ownActive, count - 1));

  const hasPins = columns.some(({ isPinned }) => isPinned);
  const { start, end, above, below } = scroller.range;
  const current = selecting ? selecting.current : takesKeys ? active : undefined;

  useLayoutEffect(() => {
    const place = (): unknown => hasPins && frame.current && placePins(frame.current);
    place();
    window.addEventListener("resize", place);
    return () => window.removeEventListener("resize", place);
  });
  useLayoutEffect(() => void (hasCellKeys && table.current && placeTabStop(table.current)));
  useLayoutEffect(() => {
    if (active === undefined) return;
    if (rowHeight) scroller.scroll({ row: active });
    else document.getElementById(rowId(id, active))?.scrollIntoView({ block: "nearest" });
  }, [active, count]);
  useLayoutEffect(() => selecting?.scroll && scroller.scroll(selecting.scroll), [selecting?.scroll]);
  useLayoutEffect(
    () => void (scroller.pageRows > 0 && props.onRange?.(start, end, scroller.first)),
    [start, end, scroller.first, scroller.pageRows],
  );

  function onKeyDown(event: KeyboardEvent): void {
    if (hasCellKeys && table.current) pressCellKey(table.current, event);
    else if (takesKeys) pressRowKey(event);
    else if (event.target === table.current) selecting?.onKey(event, scroller.pageRows);
  }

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
        class={selecting && index === current ? "current" : undefined}
        aria-selected={selecting ? selecting.has(index) : onOpen && index === active}
        style={rowHeight ? { height: `${rowHeight}px` } : undefined}
        onClick={(click) => (selecting ? selecting.onClick(index, click) : row && onOpen?.(row))}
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
    <div
      class={hasPins ? "table-frame with-pins" : "table-frame"}
      ref={frame}
      onScroll={scroller.measure}
      onWheel={rowHeight && skipsRows({ count, rowHeight, height: 0 }) ? scroller.onWheel : undefined}
    >
      <table
        id={id}
        ref={table}
        role={onOpen || hasCellKeys || selecting ? "grid" : undefined}
        aria-label={props.label}
        aria-rowcount={count + 1}
        aria-multiselectable={selecting && true}
        aria-activedescendant={
          current !== undefined && current >= start && current < end ? rowId(id, current) : undefined
        }
        tabIndex={takesKeys || selecting ? 0 : undefined}
        onKeyDown={onKeyDown}
        onFocusIn={({ currentTarget, target }) => hasCellKeys && placeTabStop(currentTarget, target)}
        onFocus={({ currentTarget }) =>
          takesKeys && currentTarget.matches(":focus-visible") && setOwnActive(0)
        }
        onBlur={() => setOwnActive(undefined)}
      >
        <thead class={props.hidesHeadings ? "unseen" : undefined}>
          <tr aria-rowindex={1}>
            {columns.map((column, place) => (
              <th {...lookOf(column, place)} scope="col" aria-sort={column.order}>
                <Heading column={column} />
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
