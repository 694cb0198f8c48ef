import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { game } from "../support/fixtures";
import { workbench } from "./rig/shared";

describe("repairing a whole game", () => {
  it("lists the changes first, is one undo step, and lets a doubt be settled", async () => {
    const text = game("1. e4 e5 2. Nf3 Nc6 3. Bb4 ???\n4. Bxc6 dxe6 *");
    const editor = await workbench.open("sheet.pgn", text);
    await editor.squiggles("error").first().waitFor();
    await editor.quickFix("Bb4", "Repair the whole game");
    const dialog = workbench.page.locator(".monaco-dialog-box");
    assert.match(
      await dialog.innerText(),
      /3\. Bb4 becomes Bb5\s+3\.\.\. \?\?\? becomes .*in doubt.*\s+4\.\.\. dxe6 becomes dxc6/,
    );
    await dialog.getByRole("button", { name: "Apply" }).click();
    await eventually(async () => assert.match(await editor.text(), /Bb5 \{\[%written Bb4\]\}[^]*%doubt/));
    await editor.focus();
    await workbench.page.keyboard.press("Control+Z");
    await editor.expectText(text);
    await workbench.page.keyboard.press("Control+Y");
    await editor.quickFix("%doubt", /^Change /);
    await eventually(async () => assert.doesNotMatch(await editor.text(), /%doubt/));
  });
});
