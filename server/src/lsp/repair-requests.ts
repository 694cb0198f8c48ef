import { type CancellationToken, MessageType } from "vscode-languageserver";
import { type PlaceParams, REPAIR_REQUEST } from "../protocol";
import { workspaceEdit } from "./code-actions";
import { plainMessage, showPlainMessage } from "./messages";
import type { Server } from "./requests";

const APPLY = { title: "Apply" };

/** Gives what carries out `REPAIR_COMMAND`. */
export function registerRepair({
  connection,
  client,
  workspace,
  answer,
}: Server): (place: PlaceParams, token: CancellationToken) => Promise<void> {
  const { files } = workspace;
  const repair = answer(({ games }, { position }: PlaceParams) => games?.repair(position));
  connection.onRequest(REPAIR_REQUEST, repair);
  return async (place, token) => {
    const { uri } = place.textDocument;
    const version = files.get(uri)?.version;
    const result = await repair(place, token);
    if (!result || version === undefined) return;
    if (result.refusal) return showPlainMessage(connection, MessageType.Info, result.refusal);
    const question = plainMessage(`Repair the game?\n${result.changes.join(";\n")}.`);
    if ((await connection.window.showInformationMessage(question, APPLY))?.title !== APPLY.title) return;
    if (files.get(uri)?.version !== version)
      return showPlainMessage(
        connection,
        MessageType.Warning,
        "Nothing was repaired: the text changed meanwhile.",
      );
    await connection.workspace.applyEdit({
      label: "Repair the game",
      edit: workspaceEdit(client, { uri, version }, result.edits),
    });
  };
}
