import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { workbench } from "./rig/shared";

const met = (event, round, white, black, result) =>
  `[Event "${event}"]\n[Round "${round}"]\n[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n\n${result}\n\n`;
const inView = (selector) => workbench.webview().locator(selector);
const expectTexts = (selector, expected) =>
  eventually(async () => assert.deepEqual(await inView(selector).allTextContents(), expected));

describe("standings", () => {
  it("follows the cursor and edits, and opens a result's game", async () => {
    const editor = await workbench.open(
      "events.pgn",
      met("Match", 1, "<b>Tal</b>", "Keres", "1-0") +
        met("Open", 1.1, "Ann", "Bob", "1-0") +
        met("Open", 1.2, "Cat", "Dan", "1/2-1/2"),
    );
    await workbench.run("PGN: Show Standings");
    await expectTexts("#standings tbody th", ["<b>Tal</b>", "Keres"]);
    await expectTexts("#standings button", ["1", "0"]);

    await editor.click("Ann");
    await expectTexts("#standings button", ["4w1", "3w½", "2b½", "1b0"]);
    await workbench.page.keyboard.press("End");
    await workbench.page.keyboard.press("ArrowLeft");
    await workbench.page.keyboard.press("ArrowLeft");
    await workbench.page.keyboard.type("ika");
    await expectTexts("#standings tbody th", ["Annika", "Cat", "Dan", "Bob"]);

    await inView("#standings button").nth(1).click();
    await workbench.page.locator(".tab", { hasText: "events.pgn" }).click();
    await workbench.page.locator(".statusbar-item", { hasText: "Ln 17, Col 1" }).waitFor();
    assert.match(await (await editor.hover("Keres")).innerText(), /Keres: 0\/1 in Match\. Place 2 of 2\./);
  });
});
