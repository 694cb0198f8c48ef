import { isMainThread, workerData } from "node:worker_threads";
import { serve } from "./cli/driver/pool";
import { Io } from "./cli/io/io";
import { loadCommands, runProgram } from "./cli/program";

async function startServer(): Promise<void> {
  await import("./node-main");
}

// The worker threads run this same file.
if (isMainThread)
  void runProgram(process.argv.slice(2), new Io(process), startServer).then(
    (status) => (process.exitCode = status),
  );
else void loadCommands(workerData as string).then(serve);
