import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { eventually } from "../editor/eventually";
import { serverProcesses } from "./rig/server-process";
import { workbench } from "./rig/shared";

const NOTES =
  "# Notes\n\n> ```pgn\n> 1. e4 e5 2. g1f3\n> ```\n\n```fen\n8/8/8/3k4/8/3K4/3P4/8 w - - 0 1\n```\n";

describe("chess outside chess files", () => {
  it("is drawn in the Markdown preview, by the folder's configuration", async () => {
    await workbench.open("notes.md", `${NOTES}\n\`\`\`pgn\n1. Rf3\n\`\`\`\n`, {
      "pgn-arbiter.json": '{ "pieceLetters": "French" }',
    });
    await workbench.run("Markdown: Open Preview to the Side");
    const blocks = workbench.webview().locator(".pgn-arbiter");
    await eventually(async () => {
      assert.equal(await blocks.count(), 3);
      assert.match(await blocks.last().innerText(), /French/);
    });
    const board = blocks.nth(1).locator("figure svg");
    assert.equal(await board.locator('use[href^="#piece"]').count(), 3);
    // A reference that is not resolved has no size.
    assert.ok((await board.locator('use[href="#piece-k"]').boundingBox()).width > 15);
    assert.ok((await board.boundingBox()).width < 400);
  });

  it("has squiggles, hovers and fixes in a Markdown block", async () => {
    const editor = await workbench.open("notes.md", NOTES);
    await editor.squiggles("warning").first().waitFor();
    assert.match(await (await editor.hover("e5", { holding: "img" })).innerText(), /After 1\.\.\. e5/);
    const hover = await editor.hover("3K4", { holding: "img" });
    assert.equal(await hover.locator('img[alt="Board"]').count(), 1);
    await editor.quickFix("g1f3", "Nf3");
    await editor.expectText(NOTES.replace("g1f3", "Nf3"));
  });

  it("has a board and a verdict for a FEN in a program", async () => {
    const editor = await workbench.open("perft.rs", 'perft("4k3/8/8/8/8/8/8/4K2R w KQ - 0 1", 3);\n');
    assert.match(
      await (await editor.hover("4K2R", { holding: "img" })).innerText(),
      /Drawable but not legal/,
    );
  });

  // It finds the server with ps.
  (process.platform === "win32" ? it.skip : it)("starts no server for a note without a block", async () => {
    const editor = await workbench.open("plain.md", "# Plain\n\n```js\n1. e4\n```\n");
    const workspace = dirname(dirname(editor.path));
    await workbench.closeAll();
    const earlier = serverProcesses(workspace);
    const started = () => serverProcesses(workspace).filter((id) => !earlier.includes(id));
    await workbench.reload();
    await workbench.waitForExtension();
    await workbench.open("plain.md", "# Plain\n\n```js\n1. e4\n```\n");
    await workbench.run("Markdown: Open Preview to the Side");
    await workbench.webview().getByText("1. e4").waitFor();
    assert.deepEqual(started(), []);

    await workbench.open("notes.md", NOTES);
    await eventually(() => assert.equal(started().length, 1));
  });

  it("is exported as HTML", async () => {
    const editor = await workbench.open("club.pgn", '[White "Réti"]\n[Black "<Tal>"]\n\n1. Nf3 d5 *\n');
    await workbench.run("PGN: Export as HTML");
    const name = workbench.page.locator(".quick-input-box input");
    await eventually(async () => assert.match(await name.inputValue(), /club\.html$/));
    await eventually(async () => {
      if (await name.isVisible()) await name.press("Enter");
      await workbench.notice("Exported 1 game to club.html").waitFor({ timeout: 3000 });
    });
    assert.match(readFileSync(editor.path.replace(/pgn$/, "html"), "utf8"), /Réti[^]*&lt;Tal&gt;[^]*♘f3/);
  });
});
