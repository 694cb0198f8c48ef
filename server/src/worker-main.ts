// A worker thread of the command.
import { workerData } from "node:worker_threads";
import { serve } from "./cli/driver/pool";
import { loadCommands } from "./cli/program";

void loadCommands(workerData as string).then(serve);
