// A file as it was when its games were listed.
import type { Part } from "../../collection/positions/indexed-file";
import type { Entry } from "../../document/document";
import type { OpenFile } from "../file/open-file";
import type { BlockMark } from "../workspace/closed-file-reader";
import type { PageConfiguration } from "../workspace/index-block";
import { indexOf } from "../workspace/open-file-index";

export interface GameFile {
  uri: string;
  /** All the names of a file share it. */
  realUri: string;
  /** As far as it was indexed. */
  parts: readonly Part[];
  /** If it was open. An edit changes the file's `revision`, and replaces some of its entries. */
  open?: { file: OpenFile; revision: number; entries: readonly Entry[] };
  /** If it was closed: the block of each part, and how to read those. */
  closed?: { marks: readonly BlockMark[]; configuration: PageConfiguration };
}

export const openGameFile = (uri: string, realUri: string, file: OpenFile): GameFile => ({
  uri,
  realUri,
  parts: indexOf(file).parts,
  open: { file, revision: file.revision, entries: [...file.document.entries] },
});

export function entryCountOf({ parts }: GameFile): number {
  const last = parts.at(-1);
  return last ? last.shift + last.to : 0;
}
