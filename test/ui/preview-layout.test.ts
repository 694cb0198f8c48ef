import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { corpusText, hasCorpus } from "../support/corpus";
import { expectShown, page, part, press, SIZES } from "./rig/page";
import { openFile, openPreview } from "./rig/preview";

const SENTENCE = "White keeps the tension in the centre, and waits for Black to declare his plans. ";
const MOVES = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5".split(" ");
const ANNOTATED = `${ROSTER}\n${MOVES.map((san, at) => `${san} {[%eval 0.${at}] [%clk 1:30:00] ${SENTENCE.repeat(1 + (at % 6))}}`).join(" ")} *\n\n${ROSTER}\n*\n`;

/** Twenty first moves. */
const OPENINGS = [..."abcdefgh"]
  .flatMap((file) => [`${file}3`, `${file}4`])
  .concat("Na3", "Nc3", "Nf3", "Nh3");

const boxesOf = (selector) =>
  part(selector).evaluateAll((parts) =>
    parts.map((one) => ({ name: one.id || one.tagName, ...one.getBoundingClientRect().toJSON() })),
  );

const isInside = (inner, outer) =>
  inner.top >= outer.top - 1 &&
  inner.bottom <= outer.bottom + 1 &&
  inner.left >= outer.left - 1 &&
  inner.right <= outer.right + 1;

async function expectNoScrolling() {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  assert.deepEqual(overflow, [0, 0]);
}

describe("the preview's layout", () => {
  const files = { "a game with long comments": () => ANNOTATED };
  if (hasCorpus) files["annotated-linares.pgn"] = () => corpusText("clean/annotated-linares.pgn");

  for (const [name, text] of Object.entries(files))
    for (const isEngineOn of [false, true])
      it(`shows each move of ${name} with its comment on a laptop, engine ${isEngineOn ? "on" : "off"}`, async () => {
        const editor = await openPreview(text());
        if (isEngineOn) await editor.showEngine();
        for (let comments = 0; comments < 12;) {
          const before = await part("#caption").innerText();
          await press("ArrowRight");
          await part("#caption").filter({ hasNotText: before }).waitFor();
          const id = await part(".move[aria-current]").getAttribute("data-id");
          comments += await part(`.comment[data-id="${id}"]`).count();
          await eventually(async () => {
            const [list, ...shown] = await boxesOf(`#moves, #moves [data-id="${id}"]`);
            assert.ok(
              shown.every((box) => isInside(box, list)),
              `move ${id} or its comment is cut`,
            );
          });
        }
        await expectNoScrolling();
      });

  it("keeps the move in sight above a comment that cannot fit", async () => {
    await openPreview(`${ROSTER}\n1. e4 {${SENTENCE.repeat(20)}} e5 {${SENTENCE.repeat(20)}} 2. Nf3 *\n`);
    await press("End");
    await press("ArrowLeft");
    await expectShown("#caption", /e5/);
    await eventually(async () => {
      const [list, move] = await boxesOf("#moves, .move[aria-current]");
      assert.ok(Math.abs(move.top - list.top) < 3);
    });
  });

  it("gives the explorer the room under the board on a large screen", async () => {
    await openFile(OPENINGS.map((san) => `${ROSTER}\n1. ${san} *\n\n`).join(""), "base.pgn");
    const editor = await openPreview(`${ROSTER}\n*\n`, { size: SIZES.desktop });
    await editor.showEngine();
    await editor.showExplorer();
    await part("#explorer-moves-19").waitFor();
    const [board, explorer, ...rows] = await boxesOf("#board, #explorer, #explorer-moves tbody tr");
    assert.ok(explorer.top > board.bottom && explorer.left < board.right);
    assert.ok(rows.filter((row) => isInside(row, explorer)).length >= 10);
  });

  const OTHER_SIZES = [
    [700, 330],
    [310, 600],
    [860, 670],
    [1400, 980],
  ].map(([width, height]) => ({ width, height }));
  for (const [kind, text, name] of [
    ["a game", ANNOTATED],
    ["a game on hexagons", `${ROSTER}[Variant "Glinski"]\n\n1. f6 *\n`],
    ["a position", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n", "a.fen"],
  ])
    it(`overlaps nothing of ${kind} at any size, and needs no scrolling in a usual one`, async () => {
      const editor = await openPreview(text, { name });
      await press("End");
      for (const open of [() => editor.redraw(), () => editor.showEngine(), () => editor.showExplorer()]) {
        await open();
        for (const size of [...Object.values(SIZES), ...OTHER_SIZES]) {
          await page.setViewportSize(size);
          const boxes = await boxesOf(
            "header, .player, svg.board, #eval-bar, #controls, #graph, .section, #moves, #results, #tools, footer",
          );
          for (const [at, a] of boxes.entries())
            for (const b of boxes.slice(at + 1)) {
              const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
              const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
              assert.ok(width < 1 || height < 1, `${a.name} overlaps ${b.name} at ${JSON.stringify(size)}`);
            }
          if (size.height > 600) await expectNoScrolling();
        }
      }
    });
});
