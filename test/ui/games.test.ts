import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { drag, piece } from "./rig/board";
import { expectSelected, expectWhites, openGames, row, WHOLE } from "./rig/games";
import { expectShown, expectValue, page, part, press, SIZES, tell, type } from "./rig/page";

const game = (white, black, result, moves, tags = {}) =>
  Object.entries({
    Event: "Candidates",
    Site: "Bled",
    Date: "1959.09.07",
    Round: "1",
    White: white,
    Black: black,
    Result: result,
    ...tags,
  })
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join("") + `\n${moves} ${result}\n\n`;

const GAMES = [
  game("Tal", "Smyslov", "1-0", "1. e4 c6 2. d3 d5", {
    Date: "1959.09.18",
    Round: "8",
    WhiteElo: "2700",
    BlackElo: "2650",
  }),
  game("Fischer", "Tal", "0-1", "1. e4 c5 2. Nf3 d6 3. d4", {
    Date: "1959.10.26",
    Round: "27",
    WhiteElo: "2600",
  }),
  game("Keres", "Tal", "1/2-1/2", "1. Nf3 c5 2. e4 {A Sicilian after all.} d6", {
    Round: "3",
    WhiteElo: "2680",
  }),
  game("Benko", "Keres", "0-1", "1. g3 d5 2. Bg2", { Date: "1959.09.01", Round: "10" }),
  game("Gligoric", "Benko", "1-0", "1. d4 Nf6 2. Ke3", { Date: "1959.09.30", Round: "2" }),
];
const WHITES = ["Tal", "Fischer", "Keres", "Benko", "Gligoric"];
const FILES = { "bled.pgn": GAMES.join(""), "club.pgn": game("Berg", "Tal", "1-0", "1. e4 c5") };
const crowd = (count, name = "Player") =>
  Array.from({ length: count }, (_, at) => game(`${name} ${at}`, "Other", "1-0", "1. e4 e5")).join("");

const heading = (name) => page.getByRole("button", { name, exact: true });
const expectMove = (san) => expectShown(".move[aria-current]", new RegExp(`^${san}$`));

describe("the Games view", () => {
  it("lists a closed file with every column, and then the workspace", async () => {
    await openGames(FILES);
    await expectWhites(WHITES);
    const cells = await row(0).locator("td").allTextContents();
    assert.deepEqual(cells.slice(0, 10), [
      "1",
      "Tal",
      "2700",
      "Smyslov",
      "2650",
      "1-0",
      "1959.09.18",
      "Candidates",
      "8",
      "B10",
    ]);
    assert.match(cells.slice(10).join("|"), /^Caro-Kann.*\|2\|$/);
    assert.equal(await row(4).locator(".of-findings").innerText(), "1");
    await expectShown("#count", /^5 games$/);
    await expectShown("#score", /^White scores 2½\/5 \(50%\)$/);
    await part("#scope").selectOption("Workspace");
    await expectWhites([...WHITES, "Berg"]);
    assert.equal(await row(5).locator(".of-file").innerText(), "club.pgn");
    const file = await part("th.of-file").boundingBox();
    assert.ok(file.width > 70 && file.x + file.width <= WHOLE.laptop.width);
  });

  it("sorts by any column, either way and by several, and keeps the selection", async () => {
    const panel = await openGames(FILES);
    await row(1).click();
    await heading("Round").click();
    await expectWhites(["Gligoric", "Keres", "Tal", "Benko", "Fischer"]);
    await expectSelected(["Fischer"]);
    await heading("Round").click();
    await expectWhites(["Fischer", "Benko", "Tal", "Keres", "Gligoric"]);
    assert.equal(await part("th.of-round").getAttribute("aria-sort"), "descending");
    await heading("White's rating").click();
    await expectWhites(["Tal", "Keres", "Fischer", "Benko", "Gligoric"]);
    await heading("Black").click();
    await heading("Date").click({ modifiers: ["Shift"] });
    await expectWhites(["Gligoric", "Benko", "Tal", "Keres", "Fischer"]);
    await expectShown("#white-name", /Fischer/);
    await eventually(() => assert.equal(panel.lists.size, 1));
  });

  it("shows a player's score and bars by colour and opening", async () => {
    await openGames(FILES);
    await type("player:tal ");
    await expectShown("#count", /^3 of 5 games$/);
    await expectShown("#score", /^Tal scores 2½\/3 \(83%\)$/);
    const lines = (id) => part(`#${id} li`).evaluateAll((all) => all.map(({ title }) => title));
    assert.deepEqual(await lines("as-white"), [
      "With White: 1 game. 1 won, 0 drawn and 0 lost.",
      "Caro-Kann Defense: 1 game. 1 won, 0 drawn and 0 lost.",
    ]);
    assert.equal((await lines("as-black"))[1], "Sicilian Defense: 2 games. 1 won, 1 drawn and 0 lost.");
  });

  it("completes fields and real values, and marks a mistake at its place", async () => {
    await openGames(FILES);
    await type("winn");
    await expectShown("#query-options", /winner/);
    await press("Tab");
    await expectValue("#query", "winner:");
    await type("ke");
    await expectShown("#query-options", /^Keres[^]*$/);
    await press("ArrowDown");
    await press("Enter");
    assert.match(await part("#query").inputValue(), /^winner:Keres ?$/);
    await expectWhites(["Benko"]);

    await part("#query").fill("tal elo>strong ");
    await expectShown("#query-mistake", /"strong" is not a rating/);
    assert.match(await part(".query-underline mark").textContent(), /strong$/);
    assert.equal(await part("#query").getAttribute("aria-invalid"), "true");
    await expectShown("#empty", /cannot be read/);
    await part("#query").fill("colour:red ");
    await expectShown("#warning", /colour/);
    await expectShown("#empty", /^No game matches\.$/);
    assert.equal(await part("#action-delete").getAttribute("aria-disabled"), "true");
  });

  it("selects by mouse and keyboard, and acts on the selection or else on all that match", async () => {
    const panel = await openGames(FILES);
    await row(0).click();
    await row(2).click({ modifiers: ["Shift"] });
    await row(1).click({ modifiers: ["ControlOrMeta"] });
    await row(4).click({ modifiers: ["ControlOrMeta"] });
    await expectSelected(["Tal", "Keres", "Gligoric"]);
    await expectShown("#target", /^3 selected$/);
    await part("#action-copy").click();
    await panel.expectAsked([["copy", "Tal", "Keres", "Gligoric"]]);

    for (const key of ["Home", "Shift+ArrowDown", "Control+ArrowDown", "Control+ArrowDown", "Space"])
      await press(key);
    await expectSelected(["Tal", "Fischer", "Benko"]);
    await press("Shift+T");
    await eventually(() => assert.deepEqual(panel.asked[1], ["removeTag", "Tal", "Fischer", "Benko"]));
    await press("Control+A");
    await expectSelected(WHITES);

    // Without a selection a key does nothing, and a button is for every game in the list's order.
    panel.asked = [];
    for (const key of ["Escape", "Delete", "/"]) await press(key);
    await type("black:tal ");
    await heading("Date").click();
    await expectWhites(["Keres", "Fischer"]);
    await expectShown("#target", /^All 2 games$/);
    await part("#action-move").click();
    await panel.expectAsked([["move", "Keres", "Fischer"]]);
    await part('#undo:not([aria-disabled="true"])').waitFor();
    await press("Control+Z");
    await panel.expectAsked([["move", "Keres", "Fischer"], ["undo"]]);
  });

  it("has a row's menu act on the selection, or on a row outside it", async () => {
    const panel = await openGames(FILES);
    await row(0).click();
    await row(1).click({ modifiers: ["Shift"] });
    await row(0).click({ button: "right" });
    await tell({ type: "menu", name: "copy" });
    await panel.expectAsked([["copy", "Tal", "Fischer"]]);
    await row(3).click({ button: "right" });
    await expectSelected(["Benko"]);
    await press("Escape");
    await tell({ type: "menu", name: "delete" });
    await part("#game-table").dispatchEvent("contextmenu");
    await expectSelected(["Benko"]);
    await tell({ type: "menu", name: "strip" });
    await panel.expectAsked([
      ["copy", "Tal", "Fischer"],
      ["strip", "Benko"],
    ]);
  });

  it("goes on at the game after those that are deleted", async () => {
    const panel = await openGames(FILES);
    await row(1).click();
    await row(2).click({ modifiers: ["Shift"] });
    await panel.write("bled.pgn", GAMES.toSpliced(1, 2).join(""));
    await expectWhites(["Benko"], ".current");
  });

  it("acts on nothing while the list lags behind the query, and Enter waits for it", async () => {
    const panel = await openGames(FILES);
    await panel.whileBusy(async () => {
      await type("white:benko ");
      await part("#action-delete").click({ force: true });
      await press("Enter");
    });
    await part("#game-table:focus").waitFor();
    await press("Enter");
    await panel.expectAsked([["open", "bled.pgn", GAMES.slice(0, 3).join("").split("\n").length - 1]]);
    await eventually(() => assert.equal(panel.lists.size, 1));
  });

  it("shows each row's game on the board, steps through it, and opens its text at the move", async () => {
    const panel = await openGames(FILES);
    await expectShown("#white-name", /Tal/);
    await expectMove("d5");
    await row(0).click();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowLeft", "ArrowLeft"]) await press(key);
    await expectMove("c5");
    await expectShown("#white-name", /Keres/);
    await expectShown("#moves", /A Sicilian after all/);
    assert.equal(await part('.piece[data-square="f3"]').count(), 1);
    await press("Enter");
    await panel.expectAsked([
      ["open", "bled.pgn", FILES["bled.pgn"].split("\n").findIndex((line) => line.startsWith("1. Nf3"))],
    ]);
    await row(3).dblclick();
    await eventually(() => assert.equal(panel.asked.length, 2));
  });

  it("narrows the list to the board's position, and follows the board", async () => {
    await openGames(FILES);
    await row(1).click();
    await press("ArrowLeft");
    await expectMove("d6");
    await part("#at-position").click();
    await expectWhites(["Fischer", "Keres"]);
    await row(1).click();
    await expectShown("#white-name", /Keres/);
    await row(0).click();
    await expectShown("#white-name", /Fischer/);
    await expectMove("d6");
    await part(".move").first().click();
    await expectWhites(["Tal", "Fischer"]);
    await expectWhites(["Fischer"], ".current");
    await part("#query").fill("benko ");
    await expectShown("#empty", /at the board's position/);
    await expectMove("e4");
    await part("#at-position").click();
    await expectWhites(["Benko", "Gligoric"]);
  });

  it("finds the games after a move on the board, and refuses a move that none has", async () => {
    const panel = await openGames(FILES);
    await row(0).click();
    await press("Shift+ArrowLeft");
    await piece("e2").waitFor();
    await drag("g1", "f3");
    await expectWhites(["Keres"]);
    await expectMove("Nf3");
    assert.equal(await part("#at-position").getAttribute("aria-checked"), "true");
    await drag("h7", "h5");
    await expectShown("#problem", /No game here has the position after h5/);
    await piece("h7").waitFor();
    await expectWhites(["Keres"]);
    for (const [from, to, san] of [
      ["c7", "c5", "c5"],
      ["e2", "e4", "e4"],
    ]) {
      await drag(from, to);
      await expectMove(san);
    }
    await expectWhites(["Fischer", "Keres"]);
    await press("ArrowLeft");
    await expectWhites(["Keres"]);
    await eventually(() => assert.equal(panel.lists.size, 1));
  });

  it("starts at the cursor's game and move, and follows edits without losing the selection", async () => {
    const fen = "rnbqkbnr/pp1ppppp/8/2p5/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 2";
    const panel = await openGames(FILES, {
      async start({ client, uriOf }) {
        const uri = uriOf("bled.pgn");
        await client.open(uri, FILES["bled.pgn"]);
        return {
          cursor: { place: { textDocument: { uri }, position: client.rangeOf(uri, "Nf3 c5").end }, fen },
        };
      },
    });
    const { client } = panel;
    const uri = panel.uriOf("bled.pgn");
    const replace = (old, newText) => client.apply(uri, [{ range: client.rangeOf(uri, old), newText }]);
    await expectWhites(["Keres"], ".current");
    await expectMove("c5");
    await row(2).click();
    await row(3).click({ modifiers: ["ControlOrMeta"] });
    await replace(GAMES[0], "");
    await expectWhites(WHITES.slice(1));
    await expectSelected(["Keres", "Benko"]);
    await replace("2. Bg2", "2. Bg2 e5");
    await expectMove("e5");
    await expectSelected(["Keres", "Benko"]);
    await replace(GAMES[2], "");
    await expectWhites(["Fischer", "Benko", "Gligoric"]);
    await expectSelected(["Benko"]);
  });

  it("keeps its place when the file changes on disk, even for a row that is chosen meanwhile", async () => {
    const panel = await openGames({ "many.pgn": crowd(500) });
    await part(".table-frame").evaluate((frame) => frame.scrollTo(0, 300 * 22));
    await row(303).click();
    const { y } = await row(303).boundingBox();
    await panel.whileBusy(async () => {
      await panel.write("many.pgn", crowd(40, "New") + crowd(500));
      await eventually(() => assert.equal(panel.lists.size, 2));
      await row(305).click({ modifiers: ["ControlOrMeta"] });
    });
    await expectShown("#count", /^540 games$/);
    await expectSelected(["Player 303", "Player 305"]);
    assert.equal((await row(343).boundingBox()).y, y);
    await press("Delete");
    await panel.expectAsked([["delete", "Player 303", "Player 305"]]);
  });

  it("says when there are no games, and when the list has failed", async () => {
    const panel = await openGames({ "empty.pgn": "", ...FILES });
    await expectShown("#empty", /^empty\.pgn has no games\.$/);
    const { list } = panel.handlers;
    panel.handlers.list = () => ({ failure: "The server has stopped." });
    await part("#scope").selectOption("Workspace");
    await expectShown("#failure", /could not be listed\. The server has stopped/);
    panel.handlers.list = list;
    await part("#retry").click();
    await expectShown("#count", /^6 games$/);
  });

  it("shows a tag's markup as text", async () => {
    const name = "<img src=x onerror=alert(1)>";
    await openGames({ "odd.pgn": game(name, "Tal", "1-0", "1. e4", { Opening: name }) });
    await expectWhites([name]);
    await expectShown("#white-name", /^<img/);
    assert.equal(await part("img").count(), 0);
  });

  for (const [name, size, leastRows] of [
    ["a laptop's window", WHOLE.laptop, 12],
    ["a large window", WHOLE.desktop, 30],
    ["half a window", SIZES.laptop, 8],
  ])
    it(`fits ${name}`, async () => {
      await openGames({ "many.pgn": crowd(100) }, { size });
      await part("svg.board").waitFor();
      assert.deepEqual(
        await page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"),
        [size.width, size.height],
      );
      const boxes = await Promise.all(
        ["#search-bar", "#summary", "#board", "#moves", "#undo", ".table-frame"].map((one) =>
          part(one).boundingBox(),
        ),
      );
      for (const [at, a] of boxes.entries())
        for (const b of boxes.slice(0, at))
          assert.ok(
            a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height,
          );
      const last = await row(leastRows - 1).boundingBox();
      assert.equal(last.height, 22);
      assert.ok(last.y + last.height <= size.height);
      const findings = await part("th.of-findings").boundingBox();
      assert.equal(findings.x + findings.width <= size.width, size !== SIZES.laptop);
    });
});
