import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { workbench } from "./rig/shared";

describe("editing a PGN file", () => {
  it("shows a squiggle that explains itself, and drops it once the move is corrected", async () => {
    const editor = await workbench.open("pin.pgn", `${ROSTER}\n1. d4 e6 2. Nc3 Bb4 3. Ne4 *\n`);
    await editor.squiggles("error").waitFor();
    const hover = await editor.hover("Ne4", { holding: ".marker" });
    assert.match(await hover.innerText(), /pinned by the bishop on b4/);

    await editor.click("Ne4");
    await workbench.page.keyboard.press("Backspace");
    await editor.squiggles("error").waitFor({ state: "detached" });
  });

  it("shows the whole board as an image in a move's hover", async () => {
    const editor = await workbench.open("hover.pgn", `${ROSTER}\n1. e4 e5 2. Nf3 *\n`);
    const hover = await editor.hover("Nf3", { holding: "img" });
    const image = hover.getByAltText("Board");
    assert.match((await image.getAttribute("src")) ?? "", /^data:image\/svg\+xml/);
    await eventually(async () => {
      assert.ok(
        await image.evaluate((img: HTMLImageElement) => img.naturalWidth > 0),
        "The image is broken.",
      );
      const [inner, outer] = [await image.boundingBox(), await hover.boundingBox()];
      assert.ok(inner && outer && inner.y + inner.height <= outer.y + outer.height, "The board is cut off.");
    });
  });

  it("says in plain words that there is no safe fix to apply", async () => {
    await workbench.open("sound.pgn", `${ROSTER}\n1. e4 *\n`);
    await workbench.run("PGN: Apply All Safe Fixes");
    await workbench.run("Notifications: Show Notifications");
    await workbench.page
      .locator(".notifications-center")
      .getByText("There is nothing here that has a safe fix.")
      .waitFor();
    await workbench.run("Notifications: Clear All Notifications");
  });

  it("adds missing tags from the light bulb", async () => {
    const game = `${ROSTER}\n1. e4 *\n`;
    const editor = await workbench.open("tags.pgn", game.replace('[Site "?"]\n', ""));
    await editor.quickFix("Event", "Add the missing tag");
    await editor.expectText(game);
  });

  it('appends " 0 1" to a FEN from the light bulb', async () => {
    const game = `${ROSTER}[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n\n1. e4 *\n`;
    const editor = await workbench.open("fen.pgn", game.replace(" 0 1", ""));
    await editor.quickFix("- -", 'Append " 0 1"');
    await editor.expectText(game);
  });
});
