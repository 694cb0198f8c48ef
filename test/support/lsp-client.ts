import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TextDocument } from "vscode-languageserver-textdocument";
import { createMessageConnection } from "vscode-languageserver/node";
import { COMMAND } from "./command";

/** What a test's editor can do, unless it says otherwise. */
export const CAPABILITIES = {
  hover: { contentFormat: ["markdown", "plaintext"] },
  codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } }, isPreferredSupport: true },
  publishDiagnostics: { relatedInformation: true, codeDescriptionSupport: true },
};

let cacheHome;

/** So that no test touches the user's own cache. */
function temporaryCache() {
  if (!cacheHome) process.once("exit", () => rmSync(cacheHome, { recursive: true, force: true }));
  return (cacheHome ??= mkdtempSync(join(tmpdir(), "cache-")));
}

/** An editor that talks to the built server over standard input and output. */
export class TestClient {
  /** What a `workspace/configuration` request gets. */
  settings = null;
  /** Handlers for the server's other requests, by method. */
  answers = {};
  notifications = [];
  private documents = new Map();
  private waiting = [];

  static async start(params = {}, nodeArguments = [], answers = {}, env = {}) {
    const client = new TestClient(nodeArguments, env);
    client.answers = answers;
    const initialize = {
      processId: null,
      rootUri: null,
      capabilities: { textDocument: CAPABILITIES },
      ...params,
    };
    client.capabilities = (await client.request("initialize", initialize)).capabilities;
    await client.notify("initialized", {});
    return client;
  }

  constructor(nodeArguments = [], env = {}) {
    this.process = spawn(process.execPath, [...nodeArguments, COMMAND, "lsp"], {
      stdio: ["pipe", "pipe", "inherit"],
      env: { ...process.env, XDG_CACHE_HOME: temporaryCache(), ...env },
    });
    this.connection = createMessageConnection(this.process.stdout, this.process.stdin);
    this.connection.onRequest((method, params) =>
      this.answers[method]
        ? this.answers[method](params)
        : method === "workspace/configuration"
          ? params.items.map(() => this.settings)
          : null,
    );
    this.connection.onNotification((method, params) => this.receive(method, params));
    this.connection.onUnhandledProgress((params) => this.receive("$/progress", params));
    this.connection.onClose(() => this.connection.dispose());
    this.connection.listen();
  }

  private receive(method, params) {
    this.notifications.push({ method, params });
    this.waiting = this.waiting.filter((offer) => !offer(method, params));
  }

  request = (...args) => this.connection.sendRequest(...args);
  notify = (method, params) => this.connection.sendNotification(method, params);
  text = (uri) => this.documents.get(uri).getText();

  /** The next notification of this kind that passes the test. */
  next(wanted, test = () => true) {
    return new Promise((resolve) => {
      this.waiting.push((method, params) => method === wanted && test(params) && (resolve(params), true));
    });
  }

  async nextDiagnostics(uri, test = () => true) {
    return (
      await this.next(
        "textDocument/publishDiagnostics",
        (params) => params.uri === uri && test(params.diagnostics, params.version),
      )
    ).diagnostics;
  }

  /** Resolves with the first diagnostics that pass the test. */
  open(uri, text, test, languageId = "") {
    this.documents.set(uri, TextDocument.create(uri, languageId, 1, text));
    this.notify("textDocument/didOpen", { textDocument: { uri, languageId, version: 1, text } });
    return this.nextDiagnostics(uri, test);
  }

  change(uri, contentChanges) {
    const version = this.documents.get(uri).version + 1;
    TextDocument.update(this.documents.get(uri), contentChanges, version);
    this.notify("textDocument/didChange", { textDocument: { uri, version }, contentChanges });
    return this.nextDiagnostics(uri, (_, published) => published === version);
  }

  apply(uri, edits) {
    return this.change(uri, [{ text: TextDocument.applyEdits(this.documents.get(uri), edits) }]);
  }

  rangeOf(uri, needle) {
    const start = this.text(uri).indexOf(needle);
    if (start < 0) throw new Error(`no ${needle} in the document`);
    const document = this.documents.get(uri);
    return { start: document.positionAt(start), end: document.positionAt(start + needle.length) };
  }

  /** Sends a request about the place where `needle` starts. */
  at(method, uri, needle, more = {}) {
    return this.request(method, {
      textDocument: { uri },
      position: this.rangeOf(uri, needle).start,
      ...more,
    });
  }

  actions(uri, needle, context = {}) {
    return this.request("textDocument/codeAction", {
      textDocument: { uri },
      range: this.rangeOf(uri, needle),
      context: { diagnostics: [], ...context },
    });
  }

  async stop() {
    await this.request("shutdown");
    await this.notify("exit");
    this.connection.dispose();
  }
}
