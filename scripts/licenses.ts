import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function notice(folder: string): string {
  const manifest: Record<string, string> = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const text = file ? readFileSync(join(folder, file), "utf8").trim() : manifest.license;
  return `===== ${manifest.name} ${manifest.version} =====\n\n${text}\n`;
}

/** Bundling leaves the libraries' licence files behind, and their terms ask that they go along. */
export function writeLicenses(bundledFiles: string[]): void {
  const folders = new Set(bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  writeFileSync("dist/LICENSES.txt", [...folders].sort().map(notice).join("\n"));
}
