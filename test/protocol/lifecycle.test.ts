import assert from "node:assert/strict";
import { once } from "node:events";
import { ErrorCodes, ResponseError } from "vscode-languageserver";
import { game, START } from "../support/fixtures";
import { TestClient } from "../support/lsp-client";

const uri = "file:///games/a.pgn";
const codes = (diagnostics) => diagnostics.map((diagnostic) => diagnostic.code);

describe("the server's life", () => {
  it("starts with initialize, which it takes once", async () => {
    const client = new TestClient();
    const initialize = () =>
      client.request("initialize", { processId: null, rootUri: null, capabilities: {} });
    await assert.rejects(client.request("pgn/validateFen", { text: START }), {
      code: ErrorCodes.ServerNotInitialized,
    });
    await initialize();
    await assert.rejects(initialize(), { code: ErrorCodes.InvalidRequest });
    assert.equal((await client.request("pgn/validateFen", { text: START })).verdict, "Legal position");
    await client.stop();
  });

  it("refuses every request after shutdown, and still exits", async () => {
    const client = await TestClient.start();
    await client.open(uri, game("1. e5 *"));
    await client.request("shutdown");
    client.notifications = [];
    await client.notify("textDocument/didClose", { textDocument: { uri } });
    for (const method of [
      "textDocument/hover",
      "pgn/validateFen",
      "codeAction/resolve",
      "shutdown",
      "no/such",
    ])
      await assert.rejects(client.at(method, uri, "e5"), { code: ErrorCodes.InvalidRequest });
    assert.deepEqual(client.notifications, []);
    const exit = once(client.process, "exit");
    await client.notify("exit");
    assert.equal((await exit)[0], 0);
  });

  it("goes on when the client refuses all that it asks", async () => {
    const asked = new Set();
    const methods = [
      "client/registerCapability",
      "workspace/configuration",
      "pgn/readFile",
      "window/workDoneProgress/create",
    ];
    const refusing = (method) => () => (
      asked.add(method),
      new ResponseError(ErrorCodes.MethodNotFound, "No.")
    );
    const capabilities = {
      workspace: { configuration: true, didChangeConfiguration: { dynamicRegistration: true } },
      window: { workDoneProgress: true },
    };
    const client = await TestClient.start(
      { capabilities, initializationOptions: { readsFiles: true } },
      [],
      Object.fromEntries(methods.map((method) => [method, refusing(method)])),
    );
    const remote = "memfs:/games/a.pgn";
    await client.open(remote, game("1. e4 *"));
    // An edit that takes more than one slice shows its progress.
    const done = client.nextDiagnostics(remote, (all) => codes(all).includes("illegal-move"));
    await client.change(remote, [{ text: game("1. e4 e5 2. Nf3 *").repeat(20_000) + game("1. e5 *") }]);
    await done;
    assert.match((await client.at("textDocument/hover", remote, "e4")).contents.value, /After 1\. e4/);
    await client.stop();
    assert.deepEqual(asked, new Set(methods));
  });
});
