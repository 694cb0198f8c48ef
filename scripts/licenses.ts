import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function notice(folder: string): string {
  const manifest: Record<string, string> = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const text = file ? readFileSync(join(folder, file), "utf8").trim() : manifest.license;
  return `===== ${manifest.name} ${manifest.version} =====\n\n${text}\n`;
}

function dependenciesOf(folder: string): string[] {
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as {
    dependencies?: object;
  };
  const homes = folder
    .split("/")
    .map((_, index, parts) => [...parts.slice(0, parts.length - index - 1), ""].join("/"));
  const places = [`${folder}/node_modules/`, ...homes.filter((home) => home.endsWith("node_modules/"))];
  return Object.keys(dependencies).flatMap(
    (name) => places.map((place) => place + name).find(existsSync) ?? [],
  );
}

/** Bundling leaves the libraries' licence files behind, and their terms ask that they go along. */
export function writeLicenses(bundledFiles: string[]): void {
  const folders = new Set(bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  // A library may ship with its own dependencies already inside it. A set also visits what is added to it.
  for (const folder of folders) for (const dependency of dependenciesOf(folder)) folders.add(dependency);
  writeFileSync("dist/LICENSES.txt", [...folders].sort().map(notice).join("\n"));
}
