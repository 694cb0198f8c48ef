// Which rows are selected, as spans that ascend and do not touch, so that a million rows cost no more than one.
import type { RowSpan } from "../../../../server/src/protocol";

export const spanBetween = (a: number, b: number): RowSpan => ({
  start: Math.min(a, b),
  end: Math.max(a, b) + 1,
});

export const countOf = (spans: RowSpan[]): number =>
  spans.reduce((sum, { start, end }) => sum + end - start, 0);

export function hasRow(spans: RowSpan[], row: number): boolean {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (spans[middle].end <= row) low = middle + 1;
    else high = middle;
  }
  return low < spans.length && spans[low].start <= row;
}

export function withSpan(spans: RowSpan[], added: RowSpan): RowSpan[] {
  const joined = spans.filter(({ start, end }) => end >= added.start && start <= added.end);
  return [
    ...spans.filter(({ end }) => end < added.start),
    {
      start: Math.min(added.start, joined.at(0)?.start ?? Infinity),
      end: Math.max(added.end, joined.at(-1)?.end ?? 0),
    },
    ...spans.filter(({ start }) => start > added.end),
  ];
}

export function toggled(spans: RowSpan[], row: number): RowSpan[] {
  if (!hasRow(spans, row)) return withSpan(spans, spanBetween(row, row));
  return spans
    .flatMap(({ start, end }) => [
      { start, end: Math.min(end, row) },
      { start: Math.max(start, row + 1), end },
    ])
    .filter(({ start, end }) => start < end);
}
