// Compiles the scan, and writes it as a plain module, so that Node, the web build and the tests all load it alike.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const FOLDER = "server/src/scan";
const BINARY = "out/scan.wasm";

const FLAGS = [
  ...["-O3", "--noAssert", "--enable", "simd"],
  // The scan allocates nothing and throws nothing.
  ...["--runtime", "stub", "--use", "abort="],
  // This warns of functions that take vectors, though only other files of the scan call them.
  ...["--disableWarning", "112"],
];

export function writeScan(): void {
  const compiler = require.resolve("assemblyscript/bin/asc.js");
  execFileSync(process.execPath, [compiler, `${FOLDER}/assembly/index.ts`, ...FLAGS, "--outFile", BINARY], {
    stdio: "inherit",
  });
  const text = readFileSync(BINARY, "base64");
  writeFileSync(`${FOLDER}/binary.generated.ts`, `export const BINARY: string = "${text}";\n`);
}
