// VS Code hands an edit to extensions line by line, and moves all the later lines for each. So a long edit that is far
// from the end of a large file holds up every extension, for minutes at worst. Undoing it does too.
import { differenceOf } from "../../../text/edits";
import type { Edit } from "../../../text/span";

/** An edit's length times the length after it, in characters or bytes, that takes about a second. */
const MOST_WORK = 1.5e12;

/** One edit, since an editor slows down on thousands. A long one reaches to the end. */
export function quickEditOf(before: string, after: string): Edit {
  const edit = differenceOf(before, after);
  const { start, end, text } = edit;
  const isSlow = Math.max(end - start, text.length) * (before.length - end) > MOST_WORK;
  return isSlow ? { start, end: before.length, text: after.slice(start) } : edit;
}

/** An editor reloads a file by one edit, from the first difference to the last. */
export function isSlowToReload(before: Uint8Array, after: Uint8Array): boolean {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return (Math.max(before.length, after.length) - head - tail) * tail > MOST_WORK;
}
