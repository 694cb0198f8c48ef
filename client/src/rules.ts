import { commands, Disposable, Uri, workspace } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { READ_FILE_REQUEST, type ReadFileParams } from "../../server/src/protocol";

/** The rules page ships with the extension, so a diagnostic's link needs no network. */
export const RULE_LINK = "command:pgn.showRule?%5B%22{rule}%22%5D";

async function readText({ uri }: ReadFileParams): Promise<string | null> {
  try {
    return new TextDecoder().decode(await workspace.fs.readFile(Uri.parse(uri)));
  } catch {
    return null;
  }
}

export function registerRules(extensionUri: Uri, client: BaseLanguageClient): Disposable {
  const page = Uri.joinPath(extensionUri, "docs", "rules.md");
  return Disposable.from(
    commands.registerCommand("pgn.showRule", (rule?: string) =>
      commands.executeCommand("markdown.showPreviewToSide", page.with({ fragment: rule })),
    ),
    client.onRequest(READ_FILE_REQUEST, readText),
  );
}
