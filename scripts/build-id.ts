import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCES = join("server", "src");

/** Changes with any of the server's code, generated tables or libraries, and so makes the index's cache stale. */
export function buildId(): string {
  const sources = readdirSync(SOURCES, { recursive: true, encoding: "utf8" }).sort();
  const hash = createHash("sha256");
  for (const path of ["package-lock.json", ...sources.map((name) => join(SOURCES, name))])
    if (statSync(path).isFile()) hash.update(readFileSync(path));
  return hash.digest("hex");
}
