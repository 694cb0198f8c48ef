import { watchFile } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createConnection } from "vscode-languageserver/node";
import { NODE_ENGINES } from "./cli/io/engines";
import { cacheFolderOf } from "./indexing/cache-folder";
import { DiskReader } from "./indexing/disk-reader";
import { DISK_STORE } from "./indexing/disk-store";
import { realUri } from "./indexing/listing";
import { PageBuilders } from "./indexing/page-builders";
import { ReadingThread } from "./indexing/reading-thread";
import { startThread, thisBuild } from "./indexing/threads";
import { startServer } from "./lsp/server";

// An editor names its transport among the arguments. Without one, it is standard input and output.
const namesTransport = process.argv.some((argument) => /^--(?:node-ipc|stdio|socket|pipe)/.test(argument));
if (!namesTransport) process.argv.push("--stdio");

const cache = { folder: cacheFolderOf(process.env, process.platform), build: thisBuild() };

startServer((options) => createConnection(options), {
  readFile: (uri) => readFile(new URL(uri), "utf8").catch(() => undefined),
  watchFile: (uri, onChange) => void watchFile(new URL(uri), { persistent: false, interval: 1000 }, onChange),
  disk: new ReadingThread(
    () => startThread({ role: "reader", cache }),
    new DiskReader(cache, new PageBuilders()),
  ),
  store: DISK_STORE,
  realUri,
  engines: NODE_ENGINES,
  rulesPage: pathToFileURL(join(__dirname, "..", "docs", "rules.md")).href,
});
