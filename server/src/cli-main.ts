#!/usr/bin/env node
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";
import { serve } from "./cli/driver/pool";
import { Io } from "./cli/io/io";
import { COMMANDS, runProgram } from "./cli/program";

/** The server is a bundle of its own, so that the other commands start without loading it. */
async function startServer(): Promise<void> {
  await import(pathToFileURL(join(__dirname, "server.js")).href);
}

// The worker threads run this same file.
if (isMainThread)
  void runProgram(process.argv.slice(2), new Io(process), startServer).then(
    (status) => (process.exitCode = status),
  );
else serve(COMMANDS);
