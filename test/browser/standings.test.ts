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
    assert.match(
      await (await editor.hover("Keres")).innerText(),
      /Keres: 0\/1 in Match\. Place 2 of 2 in this file\./,
    );
  });

  it("joins sure spellings, notes a likely one, and follows the light bulb", async () => {
    const textWith = (last) =>
      met("Open", 1, "Sørby, Åse", "Holt, Eva", "1-0") +
      met("Open", 2, "Ase Sorby", "Lund, Ida", "1-0") +
      met("Open", 4, last, "Moe, Liv", "1-0");
    const editor = await workbench.open("spellings.pgn", textWith("Sørbby, Åse"));
    await workbench.run("PGN: Show Standings");
    await expectTexts("#standings tbody th", [
      "Sørby, Åse",
      "Sørbby, Åse",
      "Holt, Eva",
      "Lund, Ida",
      "Moe, Liv",
    ]);
    assert.match(
      await inView("#note").innerText(),
      /may be one player: "Sørby, Åse" and "Sørbby, Åse"\.\nRound 3 is missing/,
    );
    await editor.quickFix("Sørbby", /^Write "Sørby, Åse"/);
    await expectTexts("#standings tbody th", ["Sørby, Åse", "Holt, Eva", "Lund, Ida", "Moe, Liv"]);
    assert.equal((await editor.bytes()).toString(), textWith("Sørby, Åse"));
  });

  describe("beside the editor in a window of 1280 pixels", () => {
    let usual: { width: number; height: number } | null;
    before(async () => {
      usual = workbench.page.viewportSize();
      await workbench.page.setViewportSize({ width: 1280, height: 760 });
    });
    after(() => usual && workbench.page.setViewportSize(usual));

    const NAMES =
      "Nepomniachtchi,I|Vachier Lagrave,M|Radjabov,T|Aronian,L|Caruana,F|So,W|Bacrot,E|Svidler,P|Rapport,R|Firouzja,Alireza".split(
        "|",
      );
    async function show(rounds, extra = "") {
      let text = "";
      for (let round = 1; round <= rounds; round++)
        for (let board = 0; board < 5; board++) {
          const result = ["1-0", "1/2-1/2", "1/2-1/2"][(round + board) % 3];
          const game = met("Rapid", round, NAMES[board], NAMES[5 + ((board + round) % 5)], result);
          text += game.replace(
            "[Result",
            '[EventType "swiss"]\n[WhiteElo "2765"]\n[BlackElo "2781"]\n[Result',
          );
        }
      await workbench.open(`rounds-${rounds}.pgn`, text + extra);
      await workbench.run("PGN: Show Standings");
      await eventually(async () => assert.equal(await inView("#standings tbody tr").count(), 10));
    }
    const overflow = () => inView("html").evaluate((page) => page.scrollWidth - page.clientWidth);

    it("fits ten players and five rounds, under its note", async () => {
      await show(5, met("Rapid", 5, "So,W", "So,W", "1-0"));
      assert.equal(await overflow(), 0);
      assert.match(await inView("#note").innerText(), /leaves out 1 game/);
    });

    it("keeps the numbers, names, points and tie-breaks of a wider table in sight", async () => {
      await show(11);
      assert.ok((await overflow()) > 0);
      const inSight = (columns) =>
        inView("#standings thead th").evaluateAll(
          (headings, wanted) =>
            wanted.flatMap((column) => {
              const heading = headings.at(column);
              const { left, right, top } = heading.getBoundingClientRect();
              const seen = [left + 2, right - 2].map((x) =>
                heading.ownerDocument.elementFromPoint(x, top + 5),
              );
              return seen.every((found) => found === heading) ? heading.textContent : [];
            }),
          columns,
        );
      assert.deepEqual(await inSight([-3, -2, -1]), ["BH-1", "BH", "SB"]);
      await inView("html").evaluate((page) => page.scrollTo(page.scrollWidth, 0));
      assert.deepEqual(await inSight([0, 1, 3]), ["#", "Player", "Pts"]);
    });
  });
});
