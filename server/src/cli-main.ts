#!/usr/bin/env node
import { runProgram } from "./cli/program";

void runProgram(process.argv, async () => {
  await import("./node-main");
});
