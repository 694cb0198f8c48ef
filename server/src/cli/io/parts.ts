// The files of `convert --split`. Their names come from the user's games, so no name is trusted.
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { countOf } from "../../text/wording";
import { codeOf, ConfigurationError, reasonOf } from "../failure";
import type { Sink } from "./output";
import { onInterruption } from "./temporary-file";

/** A name may have 255 bytes, and a letter takes up to four. */
const LONGEST_NAME = 56;
/** Windows has these devices in every folder, with any extension. */
const DEVICE = /^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;

/** Two names are one file on Windows or macOS if they agree in this. */
const identityOf = (name: string): string => name.normalize("NFD").toLowerCase().toUpperCase();

/** One plain name that every system takes, and that is neither hidden nor like a flag. */
function plainNameOf(value: string): string {
  const letters = [...value.slice(0, 4 * LONGEST_NAME).normalize("NFC")].slice(0, LONGEST_NAME).join("");
  const name = letters
    .replace(/[^\p{L}\p{M}\p{N} ,.'+()-]/gu, "_")
    .replace(/[. ]+$/, "")
    .replace(/^[-. ]/, "_");
  return DEVICE.test(name) ? `_${name}` : name || "_";
}

/** A file's name for each value. Values that would share one are numbered, in their order. */
export function fileNamesOf(values: readonly string[], extension: string): string[] {
  const counts = new Map<string, number>();
  return values.map((value) => {
    const plain = value === "" ? "unknown" : plainNameOf(value);
    const identity = identityOf(plain);
    const count = (counts.get(identity) ?? 0) + 1;
    counts.set(identity, count);
    // No plain name has a ~.
    return `${plain}${count > 1 ? `~${count}` : ""}.${extension}`;
  });
}

const failureOf = (path: string, error: unknown): Error =>
  error instanceof ConfigurationError ? error : new ConfigurationError(`${path}: ${reasonOf(error)}`);

/** The names in a folder that need not be there yet. */
export function namesIn(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder) : [];
  } catch (error) {
    if (codeOf(error) !== "ENOTDIR") throw failureOf(folder, error);
    throw new ConfigurationError(`${folder} is a file. With --split, --output names a folder.`);
  }
}

/** Writes new files, one at a time: all of them, or none. */
export async function writeParts(
  folder: string,
  names: string[],
  write: (sink: Sink, index: number) => Promise<void>,
): Promise<void> {
  const present = new Map(namesIn(folder).map((name) => [identityOf(name), name]));
  const taken = names.flatMap((name) => present.get(identityOf(name)) ?? []);
  if (taken.length > 0) {
    const others =
      taken.length > 1
        ? `, as ${taken.length > 2 ? "are" : "is"} ${countOf(taken.length - 1, "other part")}`
        : "";
    throw new ConfigurationError(
      `${join(folder, taken[0])} is there already${others}, so nothing was written. Give --output another folder.`,
    );
  }
  const made: string[] = [];
  const removeAll = (): void => made.forEach((part) => rmSync(part, { force: true }));
  const stopWatching = onInterruption(removeAll);
  let path = folder;
  try {
    mkdirSync(folder, { recursive: true });
    for (const [index, name] of names.entries()) {
      const file = openSync((path = join(folder, name)), "wx");
      made.push(path);
      const writeBytes = (bytes: Buffer): Promise<void> => {
        writeFileSync(file, bytes);
        // A signal gets its turn.
        return setImmediate();
      };
      await write({ isTerminal: false, write: writeBytes }, index).finally(() => closeSync(file));
    }
  } catch (error) {
    removeAll();
    throw failureOf(path, error);
  } finally {
    stopWatching();
  }
}
