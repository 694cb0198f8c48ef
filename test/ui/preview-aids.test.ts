import assert from "node:assert/strict";
import { ROSTER } from "../editor/roster";
import { expectShown, expectValue, part, press, tell, type } from "./rig/page";
import { ENGINE_VIEW, openFile, openPreview } from "./rig/preview";

describe("the preview's engine", () => {
  it("shows its lines and its bar, and a click adds a line", async () => {
    const editor = await openPreview(`${ROSTER}\n1. c4 *\n`);
    await editor.showEngine();
    await expectShown("#engine-status", /^Depth 20 · Stockfish/);
    assert.equal(await part("#eval-bar").getAttribute("aria-label"), "Evaluation: +0.30");
    await part(".engine-line").first().click();
    await editor.expectText(`${ROSTER}\n1. c4 (1. Nf3 d5) *\n`);
  });

  it("draws its arrow over the pieces", async () => {
    const editor = await openPreview(`${ROSTER}\n*\n`);
    await editor.showEngine();
    const isLast = await part(".best-move").evaluate((arrow) =>
      [...document.querySelectorAll(".piece")].every(
        (piece) => piece.compareDocumentPosition(arrow) === Node.DOCUMENT_POSITION_FOLLOWING,
      ),
    );
    assert.ok(isLast);
  });

  it("drops the arrow and the clicks of a position that has gone", async () => {
    const editor = await openPreview(`${ROSTER}\n1. c4 *\n`);
    await editor.showEngine();
    const { source } = editor;
    await press("End");
    await expectShown("#caption", /c4/);
    await tell({ type: "engine", view: ENGINE_VIEW, source });
    assert.equal(await part(".best-move").count(), 0);
    assert.equal(await part('.engine-line[aria-disabled="true"]').count(), 3);
  });
});

describe("the preview's explorer", () => {
  const finished = (moves, result) => `${ROSTER.replace('"*"', `"${result}"`)}\n${moves} ${result}\n\n`;
  const GAMES =
    finished("1. h4 a5 2. Rh3", "1-0") + finished("1. h4 a5 2. Rh2", "0-1") + finished("1. h4 b5", "1/2-1/2");

  async function openExplorer() {
    const uri = await openFile(GAMES.replace('"White"', '"<b>Kadas</b>"'), "base.pgn");
    const editor = await openPreview(`${ROSTER}\n1. h4 *\n`);
    await editor.click("h4");
    await editor.showExplorer();
    await expectShown("#explorer-moves tbody", /^a5\s+2\s+50%\s+50%\s+b5\s+1\s+100%$/);
    return { editor, uri };
  }

  it("plays a move, and opens one of its games", async () => {
    const { editor, uri } = await openExplorer();
    await part("#explorer-moves-0").click();
    await editor.expectText(`${ROSTER}\n1. h4 a5 *\n`);
    await expectShown("#explorer-status", /2 other games/);
    await part("#explorer-games tr").filter({ hasText: "<b>Kadas</b>" }).click();
    await editor.expectAsked([[uri, { line: 8, character: 8 }]]);
  });

  it("leaves the arrow keys to the game after a click", async () => {
    await openExplorer();
    await part("#explorer-moves-0").click();
    await expectShown("#caption", /a5/);
    await press("ArrowLeft");
    await expectShown("#caption", /h4/);
    await part("#explorer-body:not(.stale) #explorer-moves-1").click();
    await expectShown("#caption", /b5/);
    await press("ArrowUp");
    await expectShown("#caption", /a5/);
  });

  it("counts only the games of a query, completes it, and keeps its rows while a term is half typed", async () => {
    const { editor } = await openExplorer();
    await part("#explorer-query").click();
    await type("white:kad");
    await expectShown("#explorer-query-options", /<b>Kadas<\/b>\s+1 game/);
    await press("Tab");
    await expectValue("#explorer-query", 'white:"<b>Kadas</b>"');
    await expectShown("#explorer-body:not(.stale) #explorer-moves tbody", /^a5\s+1\s+100%$/);
    await type(" elo>x");
    await expectShown("#explorer-query-mistake", /"x" is not a rating/);
    await expectShown("#explorer-body.stale #explorer-moves tbody", /^a5\s+1\s+100%$/);
    await press("Escape");
    await expectShown("#explorer-moves tbody", /^a5\s+2/);
    await press("ArrowLeft");
    await expectShown("#caption", /Start/);
    assert.equal(editor.text, `${ROSTER}\n1. h4 *\n`);
  });

  it("loses no row to its box beside the engine on a laptop", async () => {
    const { editor } = await openExplorer();
    await editor.showEngine();
    const [heading, box, body, section] = await Promise.all(
      ["-toggle", "-query", "-body", ""].map((name) => part(`#explorer${name}`).boundingBox()),
    );
    assert.ok(box.width >= 90 && box.x + box.width <= section.x + section.width);
    assert.equal(body.y, heading.y + heading.height);
  });

  it("is walked by keys", async () => {
    const { editor } = await openExplorer();
    await part("#explorer-toggle").focus();
    for (const key of ["Tab", "Tab", "ArrowDown", "Enter"]) await press(key);
    await editor.expectText(`${ROSTER}\n1. h4 b5 *\n`);
  });
});
