import Mocha from "mocha";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";

/** The extension host calls this, on a desktop and in code-server alike. */
export function run(): Promise<void> {
  // The host forwards console calls without filling in their format strings.
  Mocha.reporters.Base.consoleLog = (...args: unknown[]) => console.log(format(...args));
  const mocha = new Mocha({ timeout: 90_000, failZero: true });
  for (const file of readdirSync(__dirname)) {
    if (file.endsWith(".test.js")) mocha.addFile(join(__dirname, file));
  }
  return new Promise((resolve, reject) => {
    mocha.run((failures: number) => (failures ? reject(new Error(`${failures} failed.`)) : resolve()));
  });
}
