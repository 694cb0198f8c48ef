import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually } from "../editor/eventually";
import { workbench } from "./rig/shared";

const gameOf = (white, black, moves) => `[White "${white}"]\n[Black "${black}"]\n\n${moves} *\n\n`;
const fileOf = (berg, other) =>
  gameOf("Berg", "Ek", berg) + gameOf("Dahl", "Vik", other) + gameOf("Holt", "Berg", berg);
const NOTED = "1. e4 {best} 1... e5 (1... c5)";

/** Selects the last Berg, and then perhaps all. */
async function openWithBerg(text, areAllSelected = true) {
  const editor = await workbench.open("club.pgn", text);
  await editor.click("Berg", 1);
  await workbench.page.keyboard.press(areAllSelected ? "ControlOrMeta+Shift+L" : "ControlOrMeta+D");
  await workbench.page.getByText(areAllSelected ? /2 selections/ : /4 selected/).waitFor();
  return editor;
}

async function exportedFrom({ path }) {
  const page = path.replace(/pgn$/, "html");
  await workbench.runOnSelections("PGN: Export as HTML");
  await workbench.typePath(page);
  await workbench.page.keyboard.press("Enter");
  return eventually(() => {
    const html = readFileSync(page, "utf8");
    assert.match(html, /<\/html>/);
    return html;
  });
}

describe("with all occurrences of a player's name selected", () => {
  it("Export as HTML takes that player's games, and says how many", async () => {
    const html = await exportedFrom(await openWithBerg(fileOf(NOTED, NOTED)));
    assert.match(html, /\bEk\b[^]*Holt/);
    assert.doesNotMatch(html, /Dahl/);
    await workbench.expectNotice("Exported 2 selected games to club.html.");
  });

  it("Strip Comments takes them too", async () => {
    const editor = await openWithBerg(fileOf(NOTED, NOTED));
    await workbench.runOnSelections("PGN: Strip Comments");
    await editor.expectText(fileOf("1. e4 e5 (1... c5)", NOTED));
    await workbench.expectNotice("Stripped the comments from 2 games.");
  });

  it("and so does a refactoring from the light bulb", async () => {
    const editor = await openWithBerg(fileOf(NOTED, NOTED));
    await workbench.runOnSelections("Refactor...");
    const entry = workbench.page.locator(".action-widget .monaco-list-row", { hasText: "Strip variations" });
    await entry.hover({ force: true });
    await entry.click();
    await editor.expectText(fileOf("1. e4 {best} 1... e5", NOTED));
  });

  it("and Format Selection", async () => {
    const editor = await openWithBerg(fileOf("1.e4   e5", "1.d4   d5"));
    await workbench.runOnSelections("Format Selection");
    await editor.expectText(fileOf("1. e4 e5", "1.d4   d5"));
  });

  it("a command for one place does not pick one of them", async () => {
    const editor = await openWithBerg(fileOf(NOTED, NOTED));
    await workbench.runOnSelections("PGN: Start New Game from This Position");
    await workbench.notice("This command works at one cursor, and there are 2.").waitFor();
    assert.equal(await editor.text(), fileOf(NOTED, NOTED));
  });
});

describe("with one cursor", () => {
  it("Export as HTML takes a selected word for no choice of games", async () => {
    assert.match(await exportedFrom(await openWithBerg(fileOf(NOTED, NOTED), false)), /Dahl/);
    await workbench.expectNotice("Exported 3 games to club.html.");
  });

  it("Delete Variation takes the nested variation that ends there", async () => {
    const editor = await workbench.open("nested.pgn", "1. e4 (1. d4 d5 (1... f5)\n2. c4) *\n");
    await editor.click("f5");
    await workbench.page.keyboard.press("End");
    await workbench.runOnSelections("PGN: Delete Variation");
    await editor.expectText("1. e4 (1. d4 d5\n2. c4) *\n");
  });
});
