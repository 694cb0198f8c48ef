// The threads on which the server reads closed files.
import { parentPort, workerData } from "node:worker_threads";
import { DiskReader } from "./indexing/disk-reader";
import { PageBuilders, serveAsBuilder } from "./indexing/page-builders";
import { serveAsReader } from "./indexing/reading-thread";
import { startThread, thisBuild, type ThreadData } from "./indexing/threads";

const { role, cache } = workerData as ThreadData;

// After an update, a server that is still running could not read this code's pages. It then does the work itself.
if (parentPort && cache.build === thisBuild()) {
  const builders = new PageBuilders(() => startThread({ role: "builder", cache }));
  if (role === "reader") serveAsReader(parentPort, new DiskReader(cache, builders));
  else serveAsBuilder(parentPort);
}
