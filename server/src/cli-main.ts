import { Io } from "./cli/io/io";
import { runProgram } from "./cli/program";

async function startServer(): Promise<void> {
  await import("./node-main");
}

void runProgram(process.argv.slice(2), new Io(process), startServer).then(
  (status) => (process.exitCode = status),
);
