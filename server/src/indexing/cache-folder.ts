// Where the index's cache is, and what stays in it.
import { createHash } from "node:crypto";
import { chmodSync, lstatSync, mkdirSync, readdirSync, statSync, unlinkSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { attempt } from "./attempt";

const FOLDER_NAME = "pgn-arbiter";
const ENTRY_NAME = /^[\da-f]{64}\.index$/;
const MOST_BYTES = 4e9;
const MOST_UNUSED_MS = 30 * 24 * 3600 * 1000;

/** Undefined if the user has no home. XDG_CACHE_HOME counts on every system. */
export function cacheFolderOf(
  env: NodeJS.ProcessEnv,
  platform: string,
  home = attempt(homedir) ?? "",
): string | undefined {
  const usual: Partial<Record<string, (string | undefined)[]>> = {
    darwin: [join(home, "Library", "Caches")],
    win32: [env.LOCALAPPDATA, join(home, "AppData", "Local")],
  };
  const places = [env.XDG_CACHE_HOME, ...(usual[platform] ?? [join(home, ".cache")])];
  const parent = places.find((place) => place && isAbsolute(place));
  return parent && join(parent, FOLDER_NAME);
}

/** Makes the folder if need be. False if it cannot be kept from other users, who could read games in it or plant some. */
function makePrivate(folder: string): boolean {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // On Windows, the user's profile is private already.
  if (!process.getuid) return true;
  const { uid, mode } = statSync(folder);
  if (uid !== process.getuid()) return false;
  if (mode & 0o077) chmodSync(folder, mode & 0o700);
  return true;
}

/** Where a file's entry belongs. Undefined if the folder cannot be used. */
export function entryPathOf(folder: string, realPath: string): string | undefined {
  if (!attempt(() => makePrivate(folder))) return undefined;
  return join(folder, `${createHash("sha256").update(realPath).digest("hex")}.index`);
}

/** Deletes the entries that were not used for 30 days, and the least recently used beyond 4 GB. */
export function evict(folder: string): void {
  const entries = (attempt(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const path = join(folder, name);
    const status = ENTRY_NAME.test(name) ? attempt(() => lstatSync(path)) : undefined;
    return status?.isFile() ? { path, size: status.size, usedAt: status.mtimeMs } : [];
  });
  let total = 0;
  for (const { path, size, usedAt } of entries.sort((a, b) => b.usedAt - a.usedAt)) {
    total += size;
    if (total > MOST_BYTES || Date.now() - usedAt > MOST_UNUSED_MS) attempt(() => unlinkSync(path));
  }
}
