import assert from "node:assert/strict";
import { dirname } from "node:path";
import { eventually } from "../editor/eventually";
import { serverProcesses } from "./rig/server-process";
import { workbench } from "./rig/shared";

const NOTES = [
  "# Notes\n",
  "> ```pgn\n> 1. e4 e5 2. g1f3\n> ```\n",
  "```fen\n8/8/8/3k4/8/3K4/3P4/8 w - - 0 1\n```\n",
  "```pgn\n1. Rf3\n```\n",
].join("\n");

// It finds the server with ps.
(process.platform === "win32" ? describe.skip : describe)("keeping notes in Markdown", () => {
  it("starts no server until there is chess, and then draws, checks and fixes it", async () => {
    const plain = await workbench.open("plain.md", "# Plain\n\n```js\n1. e4\n```\n");
    const workspace = dirname(dirname(plain.path));
    await workbench.closeAll();
    const earlier = serverProcesses(workspace);
    const started = () => serverProcesses(workspace).filter((id) => !earlier.includes(id));
    await workbench.reload();
    await workbench.waitForExtension();
    await workbench.openPath(plain.path);
    await workbench.run("Markdown: Open Preview to the Side");
    await workbench.webview().getByText("1. e4").waitFor();
    assert.deepEqual(started(), []);
    await workbench.closeAll();

    const editor = await workbench.open("notes.md", NOTES, {
      "pgn-arbiter.json": '{ "pieceLetters": "French" }',
    });
    await eventually(() => assert.equal(started().length, 1));
    await workbench.run("Markdown: Open Preview to the Side");
    const blocks = workbench.webview().locator(".pgn-arbiter");
    const board = blocks.nth(1).locator("figure svg");
    // The preview is drawn again once the folder's configuration is known.
    await eventually(async () => {
      assert.equal(await blocks.count(), 3);
      assert.match(await blocks.last().innerText(), /French/);
      assert.equal(await board.locator('use[href^="#piece"]').count(), 3);
      // A reference that is not resolved has no size.
      assert.ok((await board.locator('use[href="#piece-k"]').boundingBox()).width > 15);
      assert.ok((await board.boundingBox()).width < 400);
    });

    await editor.squiggles("warning").first().waitFor();
    assert.match(await (await editor.hover("e5", { holding: "img" })).innerText(), /After 1\.\.\. e5/);
    assert.equal(await (await editor.hover("3K4", { holding: "img" })).getByAltText("Board").count(), 1);
    await editor.quickFix("g1f3", /[CN]f3/);
    await editor.expectText(NOTES.replace("g1f3", "Nf3"));

    const program = await workbench.open("perft.rs", 'perft("4k3/8/8/8/8/8/8/4K2R w KQ - 0 1", 3);\n');
    assert.match(
      await (await program.hover("4K2R", { holding: "img" })).innerText(),
      /Drawable but not legal/,
    );
  });
});
