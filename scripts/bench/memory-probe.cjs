// Loaded into the server by the benchmark. It answers any message with the server's use of memory, in bytes.
/* eslint-disable @typescript-eslint/no-require-imports */
const { existsSync, readFileSync } = require("node:fs");

/** On Linux, `maxRSS` starts from that of the parent process. */
function peakKilobytes() {
  if (!existsSync("/proc/self/status")) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);
}

process.on("message", () => {
  const peak = 1024 * peakKilobytes();
  // On the command line, this flag would slow the server's start.
  require("node:v8").setFlagsFromString("--expose-gc");
  const collect = require("node:vm").runInNewContext("gc");
  // Buffers are freed only by the collection after the one that finds them dead.
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  process.send({ heap: heapUsed + external, peak });
});
