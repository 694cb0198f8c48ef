import type { Edit } from "./span";

/** An editor cannot put a place between CR and LF, or inside a surrogate pair. */
const splitsPair = (text: string, at: number): boolean =>
  /^(?:\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(Math.max(0, at - 1), at + 1));

/** The one edit that turns a text into another and leaves their common start and end alone. */
export function differenceOf(before: string, after: string): Edit {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  if (splitsPair(before, head) || splitsPair(after, head)) head--;
  let tail = 0;
  while (tail < most - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  if (tail > 0 && (splitsPair(before, before.length - tail) || splitsPair(after, after.length - tail)))
    tail--;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}
