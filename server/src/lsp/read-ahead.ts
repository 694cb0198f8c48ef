import type { ListedFile } from "../protocol";

const MOST_FILES = 64;
const MOST_BYTES = 8e6;

/**
 * Gives each file in order with what `begin` made of it. Small files are begun early, so that the reading thread does
 * not wait for this one after each.
 */
export function* readAhead<File extends ListedFile, Reading>(
  files: readonly File[],
  begin: (file: File) => Reading,
): Generator<[File, Reading]> {
  const begun: Reading[] = [];
  let bytes = 0;
  for (const [at, file] of files.entries()) {
    for (let next; (next = files[at + begun.length]) && begun.length < MOST_FILES; bytes += next.size) {
      if (begun.length > 0 && bytes + next.size > MOST_BYTES) break;
      begun.push(begin(next));
    }
    yield [file, begun.splice(0, 1)[0]];
    bytes -= file.size;
  }
}
