import { join } from "node:path";
import { Worker } from "node:worker_threads";

/** A hash of all the sources, which scripts/build.ts puts in. */
declare const BUILD_ID: string;

/** Where pages are kept, and for which code they are good. */
export interface Cache {
  folder: string | undefined;
  build: string;
}

export interface ThreadData {
  role: "reader" | "builder";
  cache: Cache;
}

export const thisBuild = (): string => BUILD_ID;

/** It runs indexer-main.ts. */
export const startThread = (workerData: ThreadData): Worker =>
  new Worker(join(__dirname, "indexer.js"), { workerData });
