import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { workbench } from "./rig/shared";

const PAWN = "4k3/8/8/8/8/8/4P3/4K3 w - -";
const PINNED = "4k3/8/8/8/1b6/2N5/8/4K3 w - -";

describe("a file of positions", () => {
  it("explains and fixes a stale castling right in a FEN file", async () => {
    const editor = await workbench.open("a.fen", `# Endings\n${PAWN.replace("w -", "w Q")} 0 1\n`);
    await editor.squiggles("error").waitFor();
    const hover = await editor.hover("4P3", { holding: "img" });
    assert.match(await hover.innerText(), /Drawable but not legal/);
    await editor.quickFix("Q", /castling|right/i);
    await editor.expectText(`# Endings\n${PAWN} 0 1\n`);
  });

  it("explains an illegal best move and an opcode in an EPD file", async () => {
    const editor = await workbench.open("a.epd", `${PAWN} bm e4;\n${PINNED} bm Nd5;\n`);
    await editor.squiggles("error").waitFor();
    assert.match(await (await editor.hover("Nd5", { holding: ".marker" })).innerText(), /pinned/);
    assert.match(await (await editor.hover("bm")).innerText(), /best move/i);
  });

  for (const [name, ending] of [
    ["a.fen", "0 1"],
    ["a.epd", 'id "x";'],
  ]) {
    it(`has a preview that follows the line in ${name}`, async () => {
      const editor = await workbench.open(name, `${PAWN} ${ending}\n${PINNED} ${ending}\n`);
      await workbench.page.getByRole("button", { name: /Open Board Preview/ }).click();
      await workbench.webview().locator('.piece[data-square="e2"]').waitFor();
      await editor.click("2N5");
      await eventually(async () =>
        assert.match(await workbench.webview().locator("#fen").innerText(), /2N5/),
      );
    });
  }
});
