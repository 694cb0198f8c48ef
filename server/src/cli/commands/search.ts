import { statSync } from "node:fs";
import { join } from "node:path";
import { resolveSettings } from "../../config/configuration";
import { FILE_TYPES, type FileType, fileTypeOfPath } from "../../document/file-type";
import type { GameSettings } from "../../game/settings";
import { type BatchOptions, runBatch } from "../batch";
import { configurationFor } from "../configurations";
import type { Destination } from "../io/destination";
import { STANDARD_INPUT } from "../io/input";
import type { Io } from "../io/output";
import { countListing, jsonListing, type Listing, pgnListing, textListing } from "../search/listings";
import { type QueryFlags, queryOf } from "../search/query";
import { searchJob } from "../workers/jobs";
import { Pool } from "../workers/pool";

export interface SearchOptions extends BatchOptions, QueryFlags {
  format: "pgn" | "text" | "json";
  count?: boolean;
  threads?: number;
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // It is reported when its turn comes.
    return false;
  }
}

/** The query is read once, by the configuration of the first path. */
const querySettings = ([path = "."]: string[], options: SearchOptions): GameSettings =>
  resolveSettings(configurationFor(isFolder(path) ? join(path, STANDARD_INPUT) : path, options));

function mayHoldGames(paths: string[], firstType: FileType): boolean {
  if (paths.length === 1 && !isFolder(paths[0]) && !/[*?]/.test(paths[0])) return firstType === "pgn";
  return paths.length === 0 || paths.some((path) => (fileTypeOfPath(path) ?? "pgn") === "pgn");
}

function listingFor(destination: Destination, { count, format }: SearchOptions, isPgn: boolean): Listing {
  if (count) return countListing(destination);
  return { pgn: pgnListing, text: textListing, json: jsonListing }[format](destination, isPgn);
}

export async function search(paths: string[], options: SearchOptions, io: Io): Promise<number> {
  const query = queryOf(options, querySettings(paths, options));
  const pool = new Pool(searchJob, options.threads);
  // It waits for the first file, since only its text tells the type of standard input.
  let listing: Listing | undefined;
  return runBatch(paths, options, io, (destination) => ({
    types: FILE_TYPES,
    activity: searchJob.activity,
    async read(file) {
      const { input, configuration, account } = file;
      listing ??= listingFor(destination, options, mayHoldGames(paths, input.type));
      const runOptions = { type: input.type, query, describes: listing.describes };
      for await (const { entries, result } of pool.results(input, configuration, () => runOptions)) {
        await account(result, result.matches);
        await listing.add(file, entries, result.matches);
      }
    },
    finish: () => (listing ?? listingFor(destination, options, true)).finish(),
  })).finally(() => pool.stop());
}
