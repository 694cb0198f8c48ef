import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { drag, expectShown, inPreview as inPanel } from "./rig/preview";
import { workbench } from "./rig/shared";

const LEGAL = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
const STALE_RIGHT = LEGAL.replace("w -", "w K");
const MOVED = "4k3/8/8/8/4P3/8/8/4K3 w - - 0 1";
const HORDE = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1";
const HORDE_AT_MOVE = "rnbqkbnr/pppppppp/8/PPP2PP1/1PPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP b kq - 0 1";

/** A file, the text at the cursor, and the FEN and variant that the panel takes from there. */
const SOURCES = [
  ["a.pgn", `${ROSTER}[Variant "Horde"]\n\n1. a5 e6 *\n`, "a5", HORDE_AT_MOVE, "Horde"],
  ["b.pgn", `${ROSTER}[Variant "Atomic"]\n[FEN "k7/9 w"]\n\n*\n`, "k7/9", "k7/9 w", "Atomic"],
  [
    "d.fen",
    `${HORDE}\n8/8/9 x\n`,
    "8/8/9",
    "8/8/9 x",
    "Horde",
    { "pgn-arbiter.json": '{ "variant": "Horde" }' },
  ],
];

const expectValue = (selector, expected) =>
  eventually(async () => assert.equal(await inPanel(selector).inputValue(), expected));

describe("the FEN panel", () => {
  it("takes a position from the editor, which is fixed, set up, copied and undone", async () => {
    const { page } = workbench;
    for (const [name, text, cursor, fen, variant, beside] of SOURCES) {
      await (await workbench.open(name, text, beside)).click(cursor);
      await workbench.run("PGN: Validate FEN");
      await expectValue("#text", fen);
      await expectValue("#variant", variant);
      await workbench.run("View: Focus First Editor Group");
    }

    await (await workbench.open("log.txt", `${STALE_RIGHT}\n`)).click("4P3");
    await page.keyboard.press("ControlOrMeta+A");
    await workbench.runOnSelections("PGN: Validate FEN");
    await expectValue("#text", STALE_RIGHT);
    await expectShown("#verdict", /^Drawable but not legal$/);
    await inPanel("#text:focus").waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expectShown("#verdict", /^Legal position$/);
    await drag("e2", "e4");
    await inPanel("#copy").click();
    await expectShown("#copied", /^Copied$/);
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), MOVED);

    // The text and its history outlast being hidden.
    await workbench.open("notes.txt", "Nothing to check");
    await workbench.run("PGN: Validate FEN");
    await expectValue("#text", MOVED);
    await inPanel("#board").click();
    for (const earlier of [LEGAL, STALE_RIGHT]) {
      await page.keyboard.press("ControlOrMeta+Z");
      await expectValue("#text", earlier);
    }
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    await expectValue("#text", LEGAL);
    await inPanel("#board:focus").waitFor();
  });
});
