import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { game } from "../support/fixtures";
import { expectShown, piece } from "./rig/preview";
import { workbench } from "./rig/shared";

describe("correcting", () => {
  it("a scoresheet, by hand, from the light bulb and by repairing the whole game", async () => {
    const { keyboard } = workbench.page;
    const slips =
      game("1. d4 e6 2. Nc3 Bb4 3. e4 *") +
      game("1. e4 e5 2. Nf3 Nc6 3. Bb4 ???\n4. Bxc6 dxe6 *", { Round: "2" });
    const editor = await workbench.open(
      "sheet.pgn",
      slips.replace("3. e4", "3. Ne4").replace('[Site "?"]\n', ""),
    );

    const hover = await editor.hover("Ne4", { holding: ".marker" });
    assert.match(await hover.innerText(), /pinned by the bishop on b4/);
    const errors = await editor.squiggles("error").count();
    await editor.click("Ne4");
    await keyboard.press("Backspace");
    await eventually(async () => assert.equal(await editor.squiggles("error").count(), errors - 1));
    await editor.quickFix("Event", "Add the missing tag");
    await editor.expectText(slips);

    await editor.quickFix("Bb4", "Repair the whole game", 1);
    const dialog = workbench.page.locator(".monaco-dialog-box");
    assert.match(
      await dialog.innerText(),
      /3\. Bb4 becomes Bb5\s+3\.\.\. \?\?\? becomes .*in doubt.*\s+4\.\.\. dxe6 becomes dxc6/,
    );
    await dialog.getByRole("button", { name: "Apply" }).click();
    await eventually(async () => assert.match(await editor.text(), /Bb5 \{\[%written Bb4\]\}[^]*%doubt/));

    // The repair is one undo step, and its doubt can be settled.
    await keyboard.press("ControlOrMeta+Z");
    await editor.expectText(slips);
    await keyboard.press("ControlOrMeta+Shift+Z");
    await editor.quickFix("%doubt", /^Change /);
    await eventually(async () => assert.doesNotMatch(await editor.text(), /%doubt/));
    await editor.squiggles("error").waitFor({ state: "detached" });
  });

  it("files of positions, with a board that follows the line", async () => {
    const [pawn, pinned] = ["4k3/8/8/8/8/8/4P3/4K3 w - -", "4k3/8/8/8/1b6/2N5/8/4K3 w - -"];
    const endings = `# Endings\n${pawn} 0 1\n${pinned} 0 1\n`;
    const fens = await workbench.open("a.fen", endings.replace("w -", "w Q"));
    await workbench.page.getByRole("button", { name: /Open Board Preview/ }).click();
    await fens.click("2N5");
    await piece("c3").waitFor();
    await fens.click("4P3");
    await piece("e2").waitFor();
    await expectShown("#caption", /Drawable but not legal/);
    assert.match(await (await fens.hover("4P3", { holding: "img" })).innerText(), /Drawable but not legal/);
    await fens.squiggles("error").waitFor();
    await fens.quickFix("Q", /castling|right/i);
    await fens.expectText(endings);

    const suite = await workbench.open("a.epd", `${pinned} bm Nd5;\n${pawn} bm e4;\n`);
    await piece("c3").waitFor();
    assert.match(await (await suite.hover("Nd5", { holding: ".marker" })).innerText(), /pinned/);
    assert.match(await (await suite.hover("bm", { occurrence: 1 })).innerText(), /best move/i);
    await suite.click("4P3");
    await piece("e2").waitFor();
  });
});
