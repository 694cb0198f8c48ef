import type { GameActionName } from "../../../protocol";
import { fileNameOf } from "../../../text/uri";
import { countOf, listOf, printable } from "../../../text/wording";
import { Refused } from "./host";

export const nameOf = (uri: string): string => printable(fileNameOf(uri));

const MOST_NAMED = 4;

/** "a.pgn and b.pgn", or "12 files" */
export const filesNamed = (files: { uri: string }[]): string =>
  files.length <= MOST_NAMED ? listOf(files.map(({ uri }) => nameOf(uri))) : countOf(files.length, "file");

export const gameNamed = (uri: string, entry: number): string =>
  `game ${(entry + 1).toLocaleString("en")} of ${nameOf(uri)}`;

export const nothingDone = (reason: string): Refused => new Refused(`Nothing was done: ${reason}`);

export const changedSinceListed = (uri: string): Refused =>
  nothingDone(`${nameOf(uri)} has changed since the list was made. Check the games, and try again.`);

export const hasUnsavedChanges = (uri: string): Refused =>
  nothingDone(`${nameOf(uri)} has unsaved changes. Save it, and try again.`);

/** Turns the failure of work on a file into a refusal, such as "a.pgn cannot be read (permission denied)". */
export async function naming<Result>(
  uri: string,
  what: string,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refused) throw error;
    const reason = printable((error as Error).message).replace(/\.$/, "");
    throw nothingDone(`${nameOf(uri)} ${what} (${reason}).`);
  }
}

const WITHOUT_MATCHES = 'search --where "-(QUERY)"';

/** What does the same to a file of any size. */
const COMMANDS: Partial<Record<GameActionName, string>> = {
  move: WITHOUT_MATCHES,
  delete: WITHOUT_MATCHES,
  setTag: "convert --set-tag NAME=VALUE",
  removeTag: "convert --remove-tag NAME",
  strip: "convert --strip comments,variations",
  sort: "convert --sort date,round",
};

export const changesSources = (name: GameActionName): boolean => name in COMMANDS;

/** A name that a shell would act on is not offered for pasting. */
function argumentFor(uri: string): string {
  const name = nameOf(uri);
  return /^[\p{L}\d_][\p{L}\d_. -]*$/u.test(name) ? name.replace(/.* .*/, '"$&"') : "FILE";
}

export function tooLargeToChange(name: GameActionName, files: { uri: string }[]): Refused {
  const [subject, paths] =
    files.length === 1
      ? [`${filesNamed(files)} is`, argumentFor(files[0].uri)]
      : [`together, these ${countOf(files.length, "file")} are`, "FILES"];
  const outcome =
    COMMANDS[name] === WITHOUT_MATCHES
      ? "a copy without the games of a query"
      : "a copy with all games changed";
  return nothingDone(
    `${subject} too large to change in the editor. In a terminal, this writes ${outcome}: pgn-arbiter ${COMMANDS[name]} ${paths} --output new.pgn`,
  );
}

export const tooLargeToAddTo = (uri: string): Refused =>
  nothingDone(
    `${nameOf(uri)} is too large to change in the editor. Choose a new file. In a terminal, this then joins the two: pgn-arbiter convert ${argumentFor(uri)} selection.pgn --output new.pgn`,
  );
