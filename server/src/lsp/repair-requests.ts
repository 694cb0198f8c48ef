import { type PlaceParams, REPAIR_COMMAND, REPAIR_REQUEST } from "../protocol";
import { workspaceEdit } from "./code-actions";
import { ask, showInfo, showWarning } from "./messages";
import type { Server } from "./requests";

export function registerRepair({ connection, client, workspace, answer, commands }: Server): void {
  const { files } = workspace;
  const repair = answer(({ games }, { position }: PlaceParams) => games?.repair(position));
  connection.onRequest(REPAIR_REQUEST, repair);
  commands.set(REPAIR_COMMAND, async (place, token) => {
    const { uri } = place.textDocument;
    const version = files.get(uri)?.version;
    const result = await repair(place, token);
    if (!result || version === undefined) return;
    if (result.refusal) return showInfo(connection, result.refusal);
    const reply = await ask(connection, `Repair the game?\n${result.changes.join(";\n")}.`, "Apply");
    if (reply === "no") return;
    if (files.get(uri)?.version !== version)
      return showWarning(connection, "Nothing was repaired: the text changed meanwhile.");
    const { applied } = await connection.workspace.applyEdit({
      label: "Repair the game",
      edit: workspaceEdit(client, { uri, version }, result.edits),
    });
    // The user chose the action, and can undo it.
    if (applied && reply === "unasked") showInfo(connection, `Repaired: ${result.changes.join("; ")}.`);
  });
}
