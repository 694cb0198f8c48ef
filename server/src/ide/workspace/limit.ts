import type { ListedFile } from "../../protocol";
import { fileNameOf } from "../../text/uri";
import { countOf, listOf, printable, sentencesOf } from "../../text/wording";

/** Of the closed files together. The index of a database takes about one and a half times its size. */
const MOST_MEGABYTES = 150;
const MOST_FILES = 10_000;
const MOST_NAMED = 3;

/** The files to index, the smallest first, so that one database never crowds out the repertoires. */
export function withinLimit(files: readonly ListedFile[]): { taken: ListedFile[]; leftOut: ListedFile[] } {
  const sorted = files.toSorted((a, b) => a.size - b.size || (a.uri < b.uri ? -1 : 1));
  let total = 0;
  const count = sorted.findIndex(
    ({ size }, index) => index === MOST_FILES || (total += size) > MOST_MEGABYTES * 1e6,
  );
  return count < 0
    ? { taken: sorted, leftOut: [] }
    : { taken: sorted.slice(0, count), leftOut: sorted.slice(count) };
}

export function fileNamesOf(uris: string[]): string {
  const more = uris.length - MOST_NAMED;
  const names = uris.slice(0, MOST_NAMED).map((uri) => printable(fileNameOf(uri)));
  return listOf(more > 0 ? [...names, countOf(more, "more file")] : names);
}

export function leftOutNotice(tooLarge: string[], unreadable: string[]): string | undefined {
  const limit = `${MOST_MEGABYTES} MB and ${countOf(MOST_FILES, "file")}`;
  return (
    sentencesOf(
      tooLarge.length > 0 && `The position index stops at ${limit}, and leaves out ${fileNamesOf(tooLarge)}.`,
      unreadable.length > 0 && `The position index could not read ${fileNamesOf(unreadable)}.`,
    ) || undefined
  );
}
