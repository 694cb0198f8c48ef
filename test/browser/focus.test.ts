import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually } from "../editor/eventually";
import { describeStockfish } from "../support/engine";
import { game } from "../support/fixtures";
import { expectShown, inPreview, openWithPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

const OTHER = game("1. d4 {solid} 1... d5 (1... f5) 2. c4 *");

/** Two files side by side, and the second one's view at the far right. */
async function openBesideOther(text, command, place) {
  const other = await workbench.open("other.pgn", OTHER);
  await workbench.run("View: New Editor Group to the Right");
  const editor = await workbench.open("game.pgn", text);
  await editor.click(place);
  await workbench.run(command);
  return { other, editor };
}

/** VS Code takes a moment to notice that a webview has the focus. */
async function focusView(title) {
  const tab = workbench.page.locator(".editor-group-container.active .tab.active", { hasText: title });
  await eventually(async () => {
    await workbench.webview().locator("#title").click();
    await tab.waitFor({ timeout: 3000 });
  });
}
const focusBoard = () => focusView("Board Preview");

describe("commands with the focus on a view", () => {
  it("edit the game that the board shows, and no other file or game", async () => {
    const second = (moves) => `${OTHER}\n${game(moves)}`;
    const text = second("1. e4 {best} 1... e5 ({Worse is} 1... c5) *");
    const { other, editor } = await openBesideOther(text, "PGN: Open Board Preview", "Event");
    await focusBoard();
    await workbench.run("PGN: Go to Next Game");
    await inPreview("#moves").getByText("c5").click();
    await expectShown("#caption", /c5/);
    await workbench.run("PGN: Promote Variation");
    await editor.expectText(second("1. e4 {best} {Worse is} 1... c5 (1... e5) *"));
    await focusBoard();
    await workbench.run("PGN: Strip Comments");
    await editor.expectText(second("1. e4 c5 (1... e5) *"));
    assert.equal(await other.text(), OTHER);
  });

  it("bring back the board's text when another tab hides it", async () => {
    const editor = await openWithPreview(OTHER);
    const notes = await workbench.open("notes.txt", "{No chess}");
    await focusBoard();
    await workbench.run("PGN: Strip Variations");
    await editor.expectText(game("1. d4 {solid} 1... d5 2. c4 *"));
    assert.equal(readFileSync(notes.path, "utf8"), "{No chess}");
  });

  it("edit the game of the standings", async () => {
    const { other, editor } = await openBesideOther(game("1. e4 {best} 1-0"), "PGN: Show Standings", "e4");
    await focusView("Standings");
    await workbench.run("PGN: Strip Comments");
    await editor.expectText(game("1. e4 1-0"));
    assert.equal(await other.text(), OTHER);
  });

  it("say so when the board's file has been closed", async () => {
    const editor = await openWithPreview(OTHER);
    await editor.focus();
    await workbench.run("View: Close Editor");
    await workbench.webview().locator("body").click();
    await workbench.run("PGN: Strip Comments");
    await workbench.expectNotice("Click in a game of a PGN file first");
    assert.equal(readFileSync(editor.path, "utf8"), OTHER);
    // The last group would stay locked for the next test.
    await workbench.run("View: Unlock Editor Group");
  });
});

describeStockfish("Annotate Game with the focus on the board", () => {
  it("writes into the board's file, with two on screen", async () => {
    const scholar = game("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    const { other, editor } = await openBesideOther(scholar, "PGN: Open Board Preview", "e4");
    await focusBoard();
    await workbench.run("PGN: Annotate Game");
    await workbench.page.locator(".tab.dirty").waitFor();
    assert.equal(await other.text(), OTHER);
    assert.match(await editor.text(), /Nf6\s\$4/);
  });
});
