import type { CancellationToken } from "vscode-languageserver";
import {
  fileTypeOfPath,
  type FoundFile,
  type PlacesStep,
  type Range,
  type TagValue,
  totalSizeOf,
} from "../ide";
import { byFolder } from "./closed-files";
import { Progress } from "./progress";
import { readAhead } from "./read-ahead";
import type { Server } from "./requests";
import { throwIfCancelled } from "./slices";

interface SearchedFile extends FoundFile {
  encoding: string | undefined;
  /** Undefined if it cannot be read to its end, since it must not be half renamed. */
  ranges?: Range[];
}

/** Searches the chosen PGN files of the workspace. Those of an `earlier` search are read again only if they changed. */
export async function searchClosedFiles(
  { connection, workspace: { indexer, closedFiles, configurations } }: Server,
  value: TagValue,
  choose: (files: FoundFile[]) => FoundFile[],
  token: CancellationToken,
  earlier: SearchedFile[] = [],
): Promise<SearchedFile[]> {
  const known = new Map(earlier.map((file) => [file.uri, file]));
  const encodingFor = byFolder((uri) => configurations.encodingFor(uri));
  const listed = (await indexer.listFiles()).filter(({ uri }) => fileTypeOfPath(uri) === "pgn");
  const files: SearchedFile[] = [];
  for (const file of choose(listed)) {
    const old = known.get(file.uri);
    const ranges = old?.size === file.size && old.modified === file.modified ? old.ranges : undefined;
    files.push({ ...file, encoding: (await encodingFor(file.uri)) ?? undefined, ranges });
  }

  const unread = files.filter(({ ranges }) => !ranges);
  const total = totalSizeOf(unread) + 1;
  const progress = new Progress(connection, "Finding a name");
  const begin = ({ uri, encoding }: SearchedFile): AsyncIterable<PlacesStep> | [] =>
    token.isCancellationRequested ? [] : closedFiles.readerOf(uri).places({ uri, encoding, value });
  let done = 0;
  // Once it is cancelled, this only ends the readings that have begun.
  for (const [file, steps] of readAhead(unread, begin)) {
    try {
      for await (const { end, ranges } of steps) {
        if (token.isCancellationRequested) break;
        progress.reportIfDue((done + end) / total);
        file.ranges = ranges;
      }
    } catch {
      file.ranges = undefined;
    }
    done += file.size;
  }
  progress.done();
  throwIfCancelled(token);
  return files;
}
