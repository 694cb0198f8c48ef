import assert from "node:assert/strict";
import { ROSTER } from "../editor/roster";
import { clickSquare, drag, expectShown, inPreview, openWithPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

describe("playing on the preview's board", () => {
  it("writes dragged and clicked moves", async () => {
    const editor = await openWithPreview(`${ROSTER}\n*\n`);
    await drag("e2", "e4");
    await expectShown("#caption", /1\. e4/);
    await clickSquare("g8");
    await inPreview(".target").first().waitFor();
    assert.equal(await inPreview(".target").count(), 2);
    await clickSquare("f6");
    await expectShown("#caption", /1\.\.\. Nf6/);
    await drag("e4", "e6");
    await drag("e4", "e5");
    await expectShown("#caption", /2\. e5/);
    await editor.expectText(`${ROSTER}\n1. e4 Nf6 2. e5 *\n`);
  });

  it("adds a variation as one undo step", async () => {
    const text = `${ROSTER}\n1. e4 e5 *\n`;
    const editor = await openWithPreview(text);
    await drag("d2", "d4");
    await expectShown("#caption", /1\. d4/);
    await editor.expectText(`${ROSTER}\n1. e4 (1. d4) 1... e5 *\n`);
    await workbench.page.keyboard.press("ControlOrMeta+Z");
    await editor.expectText(text);
  });

  it("castles onto the rook, and asks what to promote to", async () => {
    const tags = '[SetUp "1"]\n[FEN "8/k7/8/8/8/8/p7/4K2R w K - 0 1"]\n\n';
    const editor = await openWithPreview(`${tags}*\n`);
    await drag("e1", "h1");
    await expectShown("#caption", /O-O/);
    await drag("a2", "a1");
    await inPreview("#picker").getByRole("button", { name: "a1=N" }).click();
    await expectShown("#caption", /a1=N/);
    await editor.expectText(`${tags}1. O-O a1=N *\n`);
  });

  it("writes arrows and circles", async () => {
    const editor = await openWithPreview(`${ROSTER}\n1. e4 *\n`);
    await editor.click("e4");
    await expectShown("#caption", /1\. e4/);
    await drag("g1", "f3", "right");
    await inPreview(".arrow").waitFor();
    await clickSquare("d5", "right");
    await inPreview(".circle").waitFor();
    await editor.expectText(`${ROSTER}\n1. e4 {[%cal Gg1f3] [%csl Gd5]} *\n`);
  });
});
