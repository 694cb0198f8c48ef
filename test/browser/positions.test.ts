import { join } from "node:path";
import { ROSTER } from "../editor/roster";
import { Editor } from "./rig/editor";
import { drag, expectShown, inPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

// All tests share one workspace, so these games start as no others do.
const finished = (moves, result) => `${ROSTER.replace('"*"', `"${result}"`)}\n${moves} ${result}\n\n`;

describe("positions across files", () => {
  it("are explored from the board, and a transposition is followed into a closed file", async () => {
    const games =
      finished("1. h4 a5 2. Rh3", "1-0") +
      finished("1. h4 a5 2. Rh2", "0-1") +
      finished("1. h4 b5", "1/2-1/2");
    const editor = await workbench.open("own.pgn", `${ROSTER}\n1. h4 *\n`, {
      "order.pgn": `${ROSTER}\n1. b3 a5 2. h4 Ra6 *\n`,
      "club.pgn": games.replace('"White"', '"<b>Kadas</b>"'),
    });
    await workbench.run("PGN: Open Board Preview");
    await editor.click("h4");
    await inPreview("#explorer-toggle").click();
    await expectShown("#explorer-moves tbody", /^a5\s+2\s+50%\s+50%\s+b5\s+1\s+100%$/);
    await inPreview("#explorer-moves-0").click();
    await expectShown("#caption", /1\.\.\. a5/);
    await editor.expectText(`${ROSTER}\n1. h4 a5 *\n`);
    await expectShown("#explorer-status", /2 other games/);
    await inPreview("#explorer-games tr").filter({ hasText: "<b>Kadas</b>" }).click();
    await expectShown("#title", /Kadas/);
    await expectShown("#caption", /1\.\.\. a5/);
    await inPreview("#explorer-toggle").click();
    await inPreview("#explorer-body").waitFor({ state: "hidden" });

    await workbench.openPath(editor.path);
    await expectShown("#title", /^White/);
    await drag("b2", "b3");
    await editor.root.locator(".view-line", { hasText: /transposes.to.order\.pgn:9/ }).waitFor();
    await editor.click("b3");
    await workbench.page.keyboard.press("F12");
    await new Editor(workbench.page, join(editor.path, "..", "order.pgn")).root.waitFor();
    await workbench.page.locator(".statusbar-item", { hasText: "Ln 9, Col 13" }).waitFor();
  });
});
