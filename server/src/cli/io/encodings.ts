// What the commands do about a file that is not UTF-8.
import { statSync } from "node:fs";
import { readAlike, WESTERN } from "../../encoding/names";
import { type Input, STANDARD_INPUT } from "./input";
import type { Io } from "./io";

const nameOf = ({ path }: Input): string => (path === STANDARD_INPUT ? "Standard input" : path);

/** Windows-1252 goes unsaid, since the PGN standard has it. */
export async function tellGuess(input: Input, io: Io): Promise<void> {
  const { page, isGuessed } = input.codec;
  if (!page || !isGuessed || page.name === WESTERN) return;
  await io.tell(
    `${nameOf(input)} is not UTF-8, and is read as ${page.name}. If its letters come out wrong, give its --encoding.`,
  );
}

export async function tellOfUnknownBytes(input: Input, io: Io): Promise<void> {
  const { page, hasUnknownBytes } = input.codec;
  if (page && hasUnknownBytes)
    await io.tell(`${nameOf(input)} has bytes that are no letters in ${page.name}. Check its --encoding.`);
}

/** Whether each of these files is ASCII or wholly in a code page that passes. A pipe cannot be read twice, so it is not. */
async function areAll(
  passes: (codePage: string) => boolean,
  paths: string[],
  open: (path: string) => Promise<Input>,
): Promise<boolean> {
  for (const path of paths) {
    try {
      if (path === STANDARD_INPUT || !statSync(path).isFile()) return false;
      const encoding = await (await open(path)).soleEncoding();
      if (!encoding || (encoding !== "ascii" && !passes(encoding))) return false;
    } catch {
      // It gives no games, and is reported when its turn comes.
    }
  }
  return true;
}

export const areAllIn = (
  codePage: string,
  paths: string[],
  open: (path: string) => Promise<Input>,
): Promise<boolean> => areAll((encoding) => readAlike(encoding, codePage), paths, open);

/** The code page of these files, if all that are not ASCII are wholly in one. */
export async function sharedCodePageOf(
  paths: string[],
  open: (path: string) => Promise<Input>,
): Promise<string | undefined> {
  let shared: string | undefined;
  const isAlike = (encoding: string): boolean => readAlike(encoding, (shared ??= encoding));
  return (await areAll(isAlike, paths, open)) ? shared : undefined;
}
