import { type PlaceParams, plainMessage, REPAIR_COMMAND, REPAIR_REQUEST } from "../protocol";
import { workspaceEdit } from "./code-actions";
import { showInfo, showWarning } from "./messages";
import type { Server } from "./requests";

const APPLY = { title: "Apply" };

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
    const question = plainMessage(`Repair the game?\n${result.changes.join(";\n")}.`);
    if ((await connection.window.showInformationMessage(question, APPLY))?.title !== APPLY.title) return;
    if (files.get(uri)?.version !== version)
      return showWarning(connection, "Nothing was repaired: the text changed meanwhile.");
    await connection.workspace.applyEdit({
      label: "Repair the game",
      edit: workspaceEdit(client, { uri, version }, result.edits),
    });
  });
}
