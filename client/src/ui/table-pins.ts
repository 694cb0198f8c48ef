// Columns that stay at the left edge while the others scroll under them. table.css uses what is measured here.
// Scrolling stops only between columns, since "12w1" half hidden would read "2w1".

interface Span {
  isPinned: boolean;
  /** The widths of the pinned columns before it, and of the others. */
  pinnedBefore: number;
  othersBefore: number;
  width: number;
}

export const pinOffset = (column: number): string => `--pin-${column}`;

function spansOf(frame: Element): Span[] {
  let [pinnedBefore, othersBefore] = [0, 0];
  return [...frame.querySelectorAll("thead th")].map((heading) => {
    const [isPinned, { width }] = [heading.matches(".pinned"), heading.getBoundingClientRect()];
    const span = { isPinned, pinnedBefore, othersBefore, width };
    if (isPinned) pinnedBefore += width;
    else othersBefore += width;
    return span;
  });
}

/** How far a column ends past the frame, before any scrolling. */
const overhangOf = (frame: Element, span: Span): number =>
  span.pinnedBefore + span.othersBefore + span.width - frame.clientWidth;

/** The least scrolling that shows a column whole. */
function firstStopFor(frame: Element, spans: Span[], span: Span): number {
  const overhang = overhangOf(frame, span);
  return (spans.find(({ othersBefore }) => othersBefore >= overhang - 1) ?? span).othersBefore;
}

export function placePins(frame: HTMLElement): void {
  const spans = spansOf(frame);
  const last = spans[spans.length - 1];
  const lastStop = firstStopFor(frame, spans, last);
  const endRoom = lastStop > 0 ? Math.max(0, lastStop - overhangOf(frame, last)) : 0;
  for (const [column, { isPinned, pinnedBefore }] of spans.entries())
    if (isPinned) frame.style.setProperty(pinOffset(column), `${pinnedBefore}px`);
  frame.style.setProperty("--pinned", `${last.pinnedBefore}px`);
  frame.style.setProperty("--end-room", `${endRoom}px`);
}

export function showCell(frame: Element, cell: HTMLTableCellElement): void {
  const { scrollLeft } = frame;
  cell.scrollIntoView({ block: "nearest" });
  // Sideways, the browser takes the nearest stop, where the cell may be cut.
  const spans = spansOf(frame);
  const span = spans[cell.cellIndex];
  frame.scrollLeft = span.isPinned
    ? scrollLeft
    : Math.min(span.othersBefore, Math.max(scrollLeft, firstStopFor(frame, spans, span)));
}
