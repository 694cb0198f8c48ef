#!/usr/bin/env node
import { isMainThread } from "node:worker_threads";
import { serveChecks } from "./cli/check-pool";
import { runProgram } from "./cli/program";

async function startServer(): Promise<void> {
  await import("./node-main");
}

// The worker threads of `check` run this same file.
if (isMainThread) void runProgram(process.argv, startServer);
else serveChecks();
