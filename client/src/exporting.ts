import {
  commands,
  type Disposable,
  env,
  ProgressLocation,
  type TextDocument,
  Uri,
  window,
  workspace,
} from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { HTML_REQUEST, type HtmlResult, plainMessage } from "../../server/src/protocol";
import type { EncodingGuard } from "./encoding/guard";
import { focusInChess, placeOf } from "./focus";
import { fileOf, isLone } from "./lone-game/documents";
import { tell } from "./notices";
import { isReadRight } from "./write-edits";

const OPEN = "Open in Browser";

const nameOf = ({ path }: Uri): string => path.slice(path.lastIndexOf("/") + 1);
const isPage = ({ path }: Uri): boolean => /\.html?$/i.test(path);

/** The user's browser cannot reach a remote or virtual file. */
export const opensInBrowser = (uri: Uri): boolean =>
  isPage(uri) && uri.scheme === "file" && env.remoteName === undefined;

function askForTarget({ uri, isUntitled }: TextDocument): Thenable<Uri | undefined> {
  const file = fileOf(uri);
  const name = nameOf(file).replace(/(?:\.\w+)?$/, isLone({ uri }) ? "-game.html" : ".html");
  const defaultUri = isUntitled ? undefined : Uri.joinPath(file, "..", name);
  return window.showSaveDialog({ defaultUri, filters: { HTML: ["html"] } });
}

async function announce(target: Uri, { count, unreadableCount }: HtmlResult, noun: string): Promise<void> {
  const faults =
    unreadableCount > 0
      ? ` ${unreadableCount} cannot be read, and the page shows the text and the reason.`
      : "";
  const message = `Exported ${count} ${noun}${count === 1 ? "" : "s"} to ${nameOf(target)}.${faults}`;
  const actions = opensInBrowser(target) ? [OPEN] : [];
  if (await window.showInformationMessage(plainMessage(message), ...actions)) await env.openExternal(target);
}

export function registerExporting(client: BaseLanguageClient, guard: EncodingGuard): Disposable {
  // Another extension, or a key binding, can name the file.
  return commands.registerCommand("pgn.exportHtml", async (named: unknown) => {
    const focus = focusInChess();
    if (!focus) return;
    const { document, selections } = focus;
    // One selected word is more likely left over from a search than a choice of games.
    const isChoice = selections.length > 1 || !selections[0].isSingleLine;
    // Misread letters would be printed as they are shown.
    if (!(await isReadRight(client, guard, document))) return;
    const params = {
      textDocument: placeOf(focus).textDocument,
      fileName: document.isUntitled ? "" : nameOf(document.uri),
      ranges: isChoice ? client.code2ProtocolConverter.asRanges(selections) : undefined,
    };
    const result = await window.withProgress({ location: ProgressLocation.Window, title: "Exporting" }, () =>
      client.sendRequest(HTML_REQUEST, params).catch(() => null),
    );
    if (!result?.html) return tell(result?.refusal ?? "Nothing was exported: the text changed meanwhile.");
    const target = named instanceof Uri && isPage(named) ? named : await askForTarget(document);
    if (!target) return;
    if (!isPage(target)) return tell("Nothing was exported: the name must end in .html.");
    await workspace.fs.writeFile(target, new TextEncoder().encode(result.html));
    const noun = document.languageId === "pgn" ? "game" : "position";
    void announce(target, result, isChoice ? `selected ${noun}` : noun);
  });
}
