import assert from "node:assert/strict";
import { ErrorCodes, ResponseError } from "vscode-languageserver";
import { game } from "../support/fixtures";
import { CAPABILITIES, TestClient } from "../support/lsp-client";
import { textAfter } from "../support/marked-file";

const URI = "untitled:a.pgn";

describe("repairing a whole game in another editor", () => {
  const text = game("1. e4 e5 2. Nf3 Nc6 3. Bb4 a6 4. Bxc6 dxe6 *");
  let client, command, texts;
  beforeEach(async () => {
    client = await TestClient.start({
      capabilities: { textDocument: CAPABILITIES, workspace: { applyEdit: true } },
    });
    await client.open(URI, text);
    ({ command } = (await client.actions(URI, "Bb4")).find(({ title }) => title === "Repair the whole game"));
    texts = [];
    client.answers["workspace/applyEdit"] = ({ edit }) => (
      texts.push(textAfter(text, edit.changes[URI])),
      { applied: true }
    );
  });
  afterEach(() => client.stop());

  it("lists the changes, and makes them only if that is confirmed", async () => {
    const questions = [];
    client.answers["window/showMessageRequest"] = ({ message, actions }) =>
      questions.push(message) > 1 ? actions[0] : null;
    await client.request("workspace/executeCommand", command);
    assert.deepEqual(
      [questions, texts],
      [["Repair the game?\n3. Bb4 becomes Bb5;\n4... dxe6 becomes dxc6."], []],
    );
    await client.request("workspace/executeCommand", command);
    assert.match(texts[0], /3\. Bb5 \{\[%written Bb4\]\} 3\.\.\. a6 4\. Bxc6 dxc6\s\{\[%written dxe6\]\} \*/);
  });

  it("makes the changes and then lists them, if the editor cannot ask", async () => {
    client.answers["window/showMessageRequest"] = () =>
      new ResponseError(ErrorCodes.MethodNotFound, "Not found");
    const notice = client.next("window/showMessage");
    await client.request("workspace/executeCommand", command);
    assert.match(texts[0], /3\. Bb5 .* dxc6/);
    assert.equal((await notice).message, "Repaired: 3. Bb4 becomes Bb5; 4... dxe6 becomes dxc6.");
  });

  it("changes nothing if the question fails in another way", async () => {
    client.answers["window/showMessageRequest"] = () => new ResponseError(ErrorCodes.InternalError, "Closed");
    await assert.rejects(client.request("workspace/executeCommand", command), /Closed/);
    assert.deepEqual(texts, []);
  });
});
