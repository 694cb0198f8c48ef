import { type ExtensionContext, workspace } from "vscode";
import type { BaseLanguageClient, LanguageClientOptions } from "vscode-languageclient";
import type { InitializationOptions } from "../../server/src/protocol";
import { registerEditing } from "./editing";
import { registerFenPanel } from "./fen-panel/command";
import { CHESS_DOCUMENTS } from "./languages";
import { registerPreview } from "./preview/command";
import { registerRules, RULE_LINK } from "./rules";
import { registerSample } from "./sample";

/** How the server is started is all that differs between Node and a browser. */
export type ClientFactory = (id: string, name: string, options: LanguageClientOptions) => BaseLanguageClient;

let client: BaseLanguageClient | undefined;

export async function startExtension(context: ExtensionContext, createClient: ClientFactory): Promise<void> {
  const initializationOptions: InitializationOptions = {
    hoverImages: true,
    ruleLink: RULE_LINK,
    readsFiles: true,
  };
  const configurationFiles = workspace.createFileSystemWatcher("**/pgn-arbiter.json");
  client = createClient("pgn", "PGN Arbiter", {
    documentSelector: CHESS_DOCUMENTS,
    initializationOptions,
    synchronize: { fileEvents: configurationFiles },
    // Hovers quote the file, so they may neither run commands nor hold HTML.
    markdown: { isTrusted: false, supportHtml: false },
  });
  context.subscriptions.push(
    registerPreview(context.extensionUri, client),
    registerFenPanel(context.extensionUri, client),
  );
  context.subscriptions.push(
    configurationFiles,
    registerEditing(client),
    registerSample(context.extensionUri),
    registerRules(context.extensionUri, client),
  );
  await client.start();
}

export async function stopExtension(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
