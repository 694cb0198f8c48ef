import { comparePlaces, type Place, placeFrom } from "../../text/lines";
import { lastPassing } from "../../text/span";
import { Page } from "./page";

/** The entries of a page from one up to another, which follow each other in a file. */
export interface Part {
  page: Page;
  from: number;
  to: number;
  /** Added to an entry's number in the page, it gives that in the file. */
  shift: number;
  /** Where an entry of the page starts in the file. */
  originOf(entry: number): Place;
}

export interface IndexedFile {
  /** As far as it is indexed, in the order of the file. */
  readonly parts: readonly Part[];
}

/** Where an entry is among a file's pages. */
interface PagedEntry {
  page: number;
  indexInPage: number;
  /** In the file. */
  index: number;
  origin: Place;
}

/** A file on disk, with a page for each of its blocks. Its text is not kept. */
export class ClosedFileIndex implements IndexedFile {
  readonly parts: Part[] = [];

  /** Takes the page of the file's next block. It keeps the bytes, and copies them only if they do not start at a multiple of 4. */
  addPage(bytes: Uint8Array): void {
    const page = new Page(bytes);
    const last = this.parts.at(-1);
    const start = last?.originOf(last.to) ?? { line: 0, character: 0 };
    this.parts.push({
      page,
      from: 0,
      to: page.count,
      shift: last ? last.shift + last.to : 0,
      originOf: (entry) => placeFrom(start, page.originOf(entry)),
    });
  }

  /** Forgets all but the first pages. */
  keepPages(count: number): void {
    this.parts.splice(count);
  }

  /** Undefined if the file has no entry. */
  entryAt(place: Place): PagedEntry | undefined {
    const isReached = (origin: Place): boolean => comparePlaces(origin, place) <= 0;
    let page = lastPassing(this.parts.length, (at) => isReached(this.parts[at].originOf(0)));
    while (this.parts[page]?.to === 0) page--;
    if (page < 0) return undefined;
    const part = this.parts[page];
    const indexInPage = lastPassing(part.to, (entry) => isReached(part.originOf(entry)));
    return { page, indexInPage, index: part.shift + indexInPage, origin: part.originOf(indexInPage) };
  }
}
