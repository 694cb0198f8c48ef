import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { itOnPosix } from "../support/command";
import { describeStockfish, ownStandIn, processesOf } from "../support/engine";
import { game } from "../support/fixtures";
import { CAPABILITIES, TestClient } from "../support/lsp-client";
import { textAfter } from "../support/marked-file";
import { WHOLE } from "../support/workspace";

const URI = "untitled:a.pgn";
const textDocument = { uri: URI };

/** `engine` is the user's own section. A folder's settings name a program too. */
async function open(text, engine) {
  const capabilities = {
    textDocument: CAPABILITIES,
    workspace: { configuration: true, applyEdit: true },
    window: { workDoneProgress: true },
  };
  const client = await TestClient.start({ capabilities }, [], {
    "workspace/configuration": ({ items }) =>
      items.map(({ section, scopeUri }) =>
        section === "pgn.engine" && !scopeUri ? engine : { engine: { path: "/from/the/folder" } },
      ),
  });
  await client.open(URI, text);
  return client;
}

async function runAction(client, title) {
  const { command } = (await client.actions(URI, "e4")).find((action) => action.title === title);
  assert.ok(client.capabilities.executeCommandProvider.commands.includes(command.command));
  return client.request("workspace/executeCommand", command);
}

describeStockfish("the engine in another editor", () => {
  let client;
  afterEach(() => client.stop());

  it("analyses through a code action, with progress, and follows an edit", async () => {
    client = await open(game("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *"), { nodes: 5000 });
    const isBlunder = ({ code }) => code === "engine-blunder";
    const found = client.nextDiagnostics(URI, (diagnostics) => diagnostics.some(isBlunder));
    await runAction(client, "Analyse the game with the engine");
    assert.deepEqual((await found).find(isBlunder).range, client.rangeOf(URI, "Nf6"));
    const progress = client.notifications
      .filter(({ method }) => method === "$/progress")
      .map(({ params }) => params.value);
    assert.deepEqual([progress[0].cancellable, progress.at(-1).kind], [true, "end"]);
    assert.equal((await client.request("textDocument/inlayHint", { textDocument, range: WHOLE })).length, 6);

    assert.ok(
      !(await client.change(URI, [{ range: client.rangeOf(URI, "Nf6"), text: "a6" }])).some(isBlunder),
    );
    await client.nextDiagnostics(URI, (diagnostics) =>
      diagnostics.some(({ message }) => message.startsWith("3... a6 is a blunder")),
    );
    const cleared = client.nextDiagnostics(URI, (diagnostics) => diagnostics.length === 0);
    await runAction(client, "Clear the engine's analysis");
    await cleared;
  });

  it("annotates as one edit, and offers to remove it", async () => {
    client = await open(game("1. e4 e5 *"), { nodes: 5000 });
    const edits = [];
    client.answers["workspace/applyEdit"] = ({ edit }) => (
      edits.push(...edit.changes[URI]),
      { applied: true }
    );
    await runAction(client, "Annotate the game with the engine");
    assert.equal(edits.length, 1);
    assert.match(edits[0].newText, /%eval[^]*%eval[^]*Accuracy/);

    const annotated = textAfter(game("1. e4 e5 *"), edits);
    await client.change(
      URI,
      edits.splice(0).map(({ range, newText }) => ({ range, text: newText })),
    );
    await runAction(client, "Remove the engine's annotations");
    assert.equal(textAfter(annotated, edits), game("1. e4 e5 *"));
  });

  it("leaves a file alone that is closed before the settings come", async () => {
    client = await open(game("1. e4 e5 *"), { nodes: 5000 });
    client.answers["workspace/configuration"] = () => {
      client.notify("textDocument/didClose", { textDocument });
      return [{ nodes: 5000 }];
    };
    const position = client.rangeOf(URI, "e4").end;
    assert.equal(await client.request("pgn/analyse", { textDocument, position, annotate: true }), null);
  });

  it("is cancelled through its progress", async () => {
    client = await open(game("1. e4 e5 *"), { nodes: 10 ** 9 });
    void client
      .next("$/progress")
      .then(({ token }) => client.notify("window/workDoneProgress/cancel", { token }));
    await runAction(client, "Analyse the game with the engine");
    assert.deepEqual(await client.request("textDocument/inlayHint", { textDocument, range: WHOLE }), []);
  });
});

describe("the server's engine", () => {
  it("is never a relative path, which could lie in a downloaded folder", async () => {
    const client = await open(game("1. e4 *"), { path: "test/support/stand-in.mjs" });
    const { problem, needsEngine } = await client.at("pgn/analyse", URI, "e4");
    assert.deepEqual(
      [problem, needsEngine],
      ['The engine "test/support/stand-in.mjs" needs its whole path.', true],
    );
    await client.stop();
  });

  const ENDINGS = {
    "the switch is turned off": (client) => client.notify("pgn/stopEngine", {}),
    "the editor closes the connection": (client) => client.process.stdin.end(),
    "the server is terminated": (client) => client.process.kill(),
  };
  for (const [name, end] of Object.entries(ENDINGS))
    itOnPosix(`ends, even if it hangs, when ${name}`, async () => {
      const path = ownStandIn();
      const client = await open(game("1. e4 e5 *"), { path, options: { Fault: "hang", At: " e6 " } });
      const follow = (needle, id) =>
        client.notify("pgn/followEngine", { textDocument, position: client.rangeOf(URI, needle).end, id });
      follow("e4", 1);
      assert.equal((await client.next("pgn/engineLines")).view.score, "−0.10");
      follow("e5", 2);
      await new Promise((resolve) => setTimeout(resolve, 300));
      assert.equal(processesOf(path).length, 1);
      end(client);
      await eventually(() => assert.deepEqual(processesOf(path), []));
      client.process.kill();
    });
});
