import { commands, type ExtensionContext, Uri, window, workspace } from "vscode";
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type MessageTransports,
} from "vscode-languageclient/browser";
import { renderBlock } from "../../server/src/markdown-main";
import { type ExtensionApi, startExtension } from "./extension";

export { stopExtension as deactivate } from "./extension";

/** A worker cannot be started from a remote extension's address, but always from a Blob. */
async function serverAddress(extensionUri: Uri): Promise<string> {
  const script = await workspace.fs.readFile(Uri.joinPath(extensionUri, "dist", "web", "server.js"));
  return URL.createObjectURL(new Blob([new Uint8Array(script)], { type: "text/javascript" }));
}

export function activate(context: ExtensionContext): Promise<ExtensionApi> {
  context.subscriptions.push(
    commands.registerCommand("pgn.checkOnDisk", () => {
      void window.showInformationMessage(
        "Check File on Disk needs VS Code on a desktop or a server. Open the file to have it checked here.",
      );
    }),
  );
  let address: string | undefined;
  let worker: Worker | undefined;
  // The client does not know the extension host's stand-in for a Worker, so it is given the two streams.
  const startWorker = async (): Promise<MessageTransports> => {
    address ??= await serverAddress(context.extensionUri);
    worker?.terminate();
    worker = new Worker(address);
    return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
  };
  return startExtension(
    context,
    (id, name, options) => new LanguageClient(id, name, startWorker, options),
    () => renderBlock,
  );
}
