import { commands, type Disposable, Uri } from "vscode";

/** The rules page ships with the extension, so a diagnostic's link needs no network. */
export const RULE_LINK = "command:pgn.showRule?%5B%22{rule}%22%5D";

export function registerRules(extensionUri: Uri): Disposable {
  const page = Uri.joinPath(extensionUri, "docs", "rules.md");
  return commands.registerCommand("pgn.showRule", (rule?: string) =>
    commands.executeCommand("markdown.showPreviewToSide", page.with({ fragment: rule })),
  );
}
