import type { FindingList } from "./finding-store";

/** More lines than a window shows. */
const MARGIN = 150;
/** An editor takes in a list of this length without effort. */
const FEW_FINDINGS = 100;

/** The stretch of a file that was edited since its findings were last listed in full. */
export class TypedLines {
  private lines: { first: number; last: number } | undefined;

  /** Takes the lines of the new text. Any that it adds may push the earlier edits down. */
  add(first: number, last: number): void {
    const earlier = this.lines;
    this.lines = earlier
      ? { first: Math.min(earlier.first, first), last: Math.max(earlier.last + last - first, last) }
      : { first, last };
  }

  clear(): void {
    this.lines = undefined;
  }

  /** The part of a long list that is near these lines. It gains nothing, not even a notice, so nothing flickers. */
  thin(list: FindingList): FindingList {
    const { lines } = this;
    if (!lines || list.shown.length <= FEW_FINDINGS) return list;
    const shown = list.shown.filter(
      ({ range }) => range.end.line >= lines.first - MARGIN && range.start.line <= lines.last + MARGIN,
    );
    return shown.length < list.shown.length ? { ...list, shown, isThinned: true } : list;
  }
}
