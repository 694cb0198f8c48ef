import { join } from "node:path";
import { ROSTER } from "../editor/roster";
import { Editor } from "./rig/editor";
import { expectShown, inPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

// All tests share one workspace, so these games start as no others do.
const finished = (moves, result) => `${ROSTER.replace('"*"', `"${result}"`)}\n${moves} ${result}\n\n`;

describe("positions across files", () => {
  it("follows a transposition into a closed file", async () => {
    const editor = await workbench.open("ware.pgn", `${ROSTER}\n1. a4 h5 2. b3 *\n`, {
      "larsen.pgn": `${ROSTER}\n1. b3 h5 2. a4 Rh6 *\n`,
    });
    await editor.root.locator(".view-line", { hasText: /transposes.to.larsen\.pgn:9/ }).waitFor();
    await editor.click("b3");
    await workbench.page.keyboard.press("F12");
    await new Editor(workbench.page, join(editor.path, "..", "larsen.pgn")).root.waitFor();
    await workbench.page.locator(".statusbar-item", { hasText: "Ln 9, Col 13" }).waitFor();
  });

  it("plays a move from the explorer, and opens one of its games", async () => {
    const games =
      finished("1. h4 a5 2. Rh3", "1-0") +
      finished("1. h4 a5 2. Rh2", "0-1") +
      finished("1. h4 b5", "1/2-1/2");
    const editor = await workbench.open("own.pgn", `${ROSTER}\n1. h4 *\n`, {
      "base.pgn": games.replace('"White"', '"<b>Kadas</b>"'),
    });
    await workbench.run("PGN: Open Board Preview");
    await editor.click("h4");
    await inPreview("#explorer-toggle").click();
    await expectShown("#explorer-moves", /^a5\s+2\s+50%\s+50%\s+b5\s+1\s+100%$/);
    await inPreview(".explored").first().click();
    await expectShown("#caption", /1\.\.\. a5/);
    await editor.expectText(`${ROSTER}\n1. h4 a5 *\n`);
    await expectShown("#explorer-status", /2 other games/);
    await inPreview(".found").filter({ hasText: "<b>Kadas</b>" }).click();
    await expectShown("#title", /Kadas/);
    await expectShown("#caption", /1\.\.\. a5/);
    await inPreview("#explorer-toggle").click();
    await inPreview("#explorer-body").waitFor({ state: "hidden" });
  });
});
