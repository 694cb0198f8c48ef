import assert from "node:assert/strict";
import { game } from "../support/fixtures";
import { CAPABILITIES, TestClient } from "../support/lsp-client";
import { textAfter } from "../support/marked-file";

const URI = "untitled:a.pgn";

describe("repairing a whole game in another editor", () => {
  it("lists the changes, and makes them only if that is confirmed", async () => {
    const client = await TestClient.start({
      capabilities: { textDocument: CAPABILITIES, workspace: { applyEdit: true } },
    });
    const text = game("1. e4 e5 2. Nf3 Nc6 3. Bb4 a6 4. Bxc6 dxe6 *");
    await client.open(URI, text);
    const { command } = (await client.actions(URI, "Bb4")).find(
      ({ title }) => title === "Repair the whole game",
    );
    const [questions, texts] = [[], []];
    client.answers["window/showMessageRequest"] = ({ message, actions }) =>
      questions.push(message) > 1 ? actions[0] : null;
    client.answers["workspace/applyEdit"] = ({ edit }) => (
      texts.push(textAfter(text, edit.changes[URI])),
      { applied: true }
    );
    await client.request("workspace/executeCommand", command);
    assert.deepEqual(
      [questions, texts],
      [["Repair the game?\n3. Bb4 becomes Bb5;\n4... dxe6 becomes dxc6."], []],
    );
    await client.request("workspace/executeCommand", command);
    assert.match(texts[0], /3\. Bb5 \{\[%written Bb4\]\} 3\.\.\. a6 4\. Bxc6 dxc6\s\{\[%written dxe6\]\} \*/);
    await client.stop();
  });
});
