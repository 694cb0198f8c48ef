import { createRequire } from "node:module";
import type { ExtensionContext } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";
import { registerDiskCheck } from "./disk-check/command";
import { type ExtensionApi, startExtension } from "./extension";

export { stopExtension as deactivate } from "./extension";

export function activate(context: ExtensionContext): Promise<ExtensionApi> {
  context.subscriptions.push(registerDiskCheck(context.asAbsolutePath("dist/cli.js")));
  const server = { module: context.asAbsolutePath("dist/server.js"), transport: TransportKind.ipc };
  return startExtension(
    context,
    (id, name, options) => new LanguageClient(id, name, server, options),
    () => createRequire(__filename)("./markdown.js").renderBlock,
  );
}
