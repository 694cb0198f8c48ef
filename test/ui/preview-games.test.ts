import assert from "node:assert/strict";
import { ROSTER } from "../editor/roster";
import { expectShown, expectValue, part, press, type } from "./rig/page";
import { openPreview } from "./rig/preview";

const TEXT = `${ROSTER}\n1. e4 e5 *\n\n${ROSTER}\n1. d4 *\n`;

async function openList() {
  const editor = await openPreview(TEXT);
  await press("End");
  await expectShown("#caption", /e5/);
  await press("/");
  await expectShown("#matches", /^2 games/);
  return editor;
}

describe("the preview's open list of games", () => {
  it("lets no key edit the game behind it, wherever the focus is", async () => {
    const editor = await openList();
    await part("#matches").click();
    for (const key of ["Delete", "Backspace"]) await press(key);
    await part("#matches").click();
    await type("Nf3 ");
    await editor.redraw();
    assert.equal(editor.text, TEXT);
    await expectValue("#search", "Nf3 ");
    await part("#matches").click();
    await press("Escape");
    await part("#browse[aria-expanded=false]:focus").waitFor();
  });

  it("takes a query, shows a mistake at its place, and leaves the arrows to the games", async () => {
    await openList();
    await type("moves:d4 plies>x");
    await expectShown("#search-mistake", /"x" is not a number/);
    assert.equal(await part(".query-underline mark").textContent(), "x");
    await press("Backspace");
    await type("0 whi");
    await expectShown("#matches", /^1 game/);
    assert.equal(await part("#search-options").count(), 0);
    await press("Enter");
    await expectShown("#moves", /d4/);
  });

  it("shows that nothing matches, though Enter came before the answer", async () => {
    const editor = await openList();
    const { games } = editor.handlers;
    editor.handlers.games = (...args) => editor.redraw().then(() => games(...args));
    await editor.whileBusy(() => type("zzz\n"));
    await expectShown("#matches", /^0 games/);
    assert.equal(await part("#search").getAttribute("aria-activedescendant"), null);
  });
});
