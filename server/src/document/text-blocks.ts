import { type FileType, splitterOf } from "./file-type";
import { cut } from "./splitting";

/** In characters: a few milliseconds' work. */
const BLOCK_LENGTH = 100_000;

/** The entries of a text that is in memory whole, a few at a time, each block with its offsets. */
export function* textBlocksOf(
  text: string,
  type: FileType,
): Generator<{ block: string[]; start: number; end: number }> {
  const split = splitterOf(type);
  for (let start = 0, end = 0; start < text.length; start = end) {
    const ends: number[] = [];
    while (end < Math.min(text.length, start + BLOCK_LENGTH)) ends.push((end = split(text, end)) - start);
    yield { block: cut(text.slice(start, end), ends), start, end };
  }
}
