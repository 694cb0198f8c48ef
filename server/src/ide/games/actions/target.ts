// The PGN file that gets games at its end. It may be new.
import { fileTypeOfPath } from "../../../document/file-type";
import type { FileEncoding } from "../../../encoding/file-encoding";
import type { GameWriter } from "./game-writer";
import type { ActionHost, FileState } from "./host";
import { nameOf, naming, nothingDone, tooLargeToAddTo } from "./messages";
import type { Plan } from "./plan";
import { readWhole } from "./stored-file";

export interface Target extends FileState {
  isNew: boolean;
}

export async function targetAt(uri: string, host: ActionHost): Promise<Target> {
  const state = await host.stateOf(uri);
  if (fileTypeOfPath(uri) !== "pgn" && !(uri.startsWith("untitled:") && state.unsaved))
    throw nothingDone("the file's name must end in .pgn.");
  if ((fileTypeOfPath(state.realUri) ?? "pgn") !== "pgn")
    throw nothingDone(`${nameOf(uri)} is a link to ${nameOf(state.realUri)}, which is no PGN file.`);
  if (state.unsaved) return { ...state, isNew: false };
  const facts = await naming(uri, "cannot be written", () => state.store.stat(uri));
  if (facts && facts.size > host.largestEdited && state.openAs.length === 0) throw tooLargeToAddTo(uri);
  return { ...state, isNew: !facts };
}

/** "to a.pgn", or "to the end of a.pgn" */
export const toTarget = ({ uri, isNew }: Target): string => `to ${isNew ? "" : "the end of "}${nameOf(uri)}`;

/** An existing file keeps its games, its encoding and its line ends. A new one is spelled as `spellingOfNew` says. */
export async function addTo(
  target: Target,
  { plan, host }: { plan: Plan; host: ActionHost },
  spellingOfNew: () => Promise<FileEncoding>,
  add: (writer: GameWriter) => Promise<void>,
): Promise<void> {
  if (target.isNew) {
    const writer = await plan.create(target, await spellingOfNew());
    await add(writer);
    writer.endGame();
    return writer.finish();
  }
  const file = await readWhole(target);
  await plan.rewrite(file, async (writer) => {
    for (let entry = 0; entry < file.count; entry++) {
      writer.keep(file, entry);
      await host.pause(0);
    }
    await add(writer);
    writer.endGame();
  });
}
