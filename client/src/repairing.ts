import { commands, type Disposable, ProgressLocation, window } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { type PlaceParams, REPAIR_REQUEST } from "../../server/src/protocol";
import type { EncodingGuard } from "./encoding/guard";
import { focusInOneGame, placeOf } from "./focus";
import { tell } from "./notices";
import { mayEdit, writeEdits } from "./write-edits";

const APPLY = "Apply";
/** A dialog cannot scroll. */
const MOST_LISTED = 24;
const CHANGED = "Nothing was repaired: the text changed meanwhile, or is read-only.";

export function registerRepairing(client: BaseLanguageClient, guard: EncodingGuard): Disposable {
  return commands.registerCommand("pgn.repairGame", async (named?: Partial<PlaceParams>) => {
    const focus = focusInOneGame(named);
    if (!focus || !(await mayEdit(client, guard, focus.document))) return;
    const { version } = focus.document;
    const result = await window.withProgress(
      { location: ProgressLocation.Window, title: "Repairing the game" },
      () => client.sendRequest(REPAIR_REQUEST, placeOf(focus)).catch(() => null),
    );
    if (!result || result.refusal) return tell(result?.refusal ?? CHANGED);
    const { changes } = result;
    const more = changes.length > MOST_LISTED ? [`And ${changes.length - MOST_LISTED} more.`] : [];
    const detail = [
      ...changes.slice(0, MOST_LISTED),
      ...more,
      "",
      "What stands there now is kept in comments.",
    ].join("\n");
    if ((await window.showInformationMessage("Repair the game?", { modal: true, detail }, APPLY)) !== APPLY)
      return;
    if (!(await writeEdits(await focus.showText(), version, result.edits))) tell(CHANGED);
  });
}
