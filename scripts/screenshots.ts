import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Workbench } from "../test/browser/rig/workbench";
import { corpusFile } from "./bench/games";
import { EXAMPLES, ROOT, runScript } from "./project";

/** Made up, so that the explorer has results to show. */
const CLUB_GAMES = [
  "e5 1-0",
  "e5 0-1",
  "e5 1/2-1/2",
  "e5 0-1",
  "Nc3 1-0",
  "Nc3 1/2-1/2",
  "Nc3 1-0",
  "exd5 1/2-1/2",
].map((end, round) => `[Event "Club night ${round + 1}"]\n\n1. e4 e6 2. d4 d5 3. ${end}\n`);

/** Made up, with Qb5 written for Qa5. */
const SCORESHEET = `[Event "Club night"]
[Site "?"]
[Date "2024.03.09"]
[Round "1"]
[White "White"]
[Black "Black"]
[Result "*"]

1. e4 d5 2. exd5 Qxd5 3. Nc3
Qb5 4. d4 c6 5. Nf3 Nf6 *
`;

const NOTES = `# The Scandinavian

\`\`\`pgn
1. e4 d5 2. exd5 Qxd5 3. Nc3 Qa5
(3... Qd6 {is the modern way})
4. d4 Nf6 5. g1f3 {[%cal Gc8f5,Gc7c6]}
\`\`\`

Black plays ...Bf5 and ...c6.
`;

/** The Opera game, with two diagrams asked for. */
function bookPage(): string {
  const input = readFileSync(join(EXAMPLES, "opera-game.pgn"), "utf8")
    .replace(/\{Hover.*\}/, "")
    .replace(/Mate is threatened|Both knights/g, "[#] $&");
  const command = [join(ROOT, "dist", "cli.js"), "convert", "--to", "html", "-"];
  return execFileSync(process.execPath, command, { input, encoding: "utf8" });
}

/** It needs a real database, so without the corpus the old picture stays. */
async function drawGames(workbench: Workbench): Promise<void> {
  const database = corpusFile("twic.pgn");
  if (!database) return console.warn("games.png is not redrawn: set PGN_CORPUS.");
  await workbench.resize(1500, 760);
  await workbench.open("twic.pgn", database);
  await workbench.run("PGN: Show Games");
  const view = workbench.webview();
  await view.locator("#query").fill("player:caruana ");
  await view.locator("#as-white").waitFor();
  await view.locator("#game-table-3").click();
  await view.locator(".move").nth(40).click();
  await view.locator(".move[aria-current]").and(view.locator(".move").nth(40)).waitFor();
  await view.locator("#game-table").focus();
  await workbench.page.mouse.move(0, 0);
  await workbench.screenshot(join(ROOT, "docs", "images", "games.png"));
}

runScript(async () => {
  const workbench = await Workbench.start({
    "workbench.activityBar.location": "hidden",
    "window.commandCenter": false,
    "workbench.layoutControl.enabled": false,
    "editor.hover.above": false,
  });
  try {
    // Wide enough that the hover stays clear of the preview.
    await workbench.page.setViewportSize({ width: 1720, height: 760 });
    const editor = await workbench.open("mistakes.pgn", readFileSync(join(EXAMPLES, "mistakes.pgn"), "utf8"));
    await editor.squiggles("error").first().waitFor();
    await workbench.run("PGN: Open Board Preview");
    await workbench.webview().locator("svg.board").waitFor();
    await editor.click("Bd3");
    await workbench.webview().getByText("After 5. Bd3").waitFor();
    await (await editor.hover("Ne4", { holding: "img" })).getByText("Quick Fix...").waitFor();
    await workbench.screenshot(join(ROOT, "docs", "images", "editor.png"));

    await workbench.closeAll();
    const game = await workbench.open(
      "opera-game.pgn",
      readFileSync(join(EXAMPLES, "opera-game.pgn"), "utf8"),
    );
    await workbench.run("PGN: Open Board Preview");
    await workbench.webview().locator("svg.board").waitFor();
    await game.click("Bc4");
    await workbench.webview().getByText("After 6. Bc4").waitFor();
    await workbench.page.mouse.move(0, 0);
    await workbench.screenshot(join(ROOT, "docs", "images", "preview.png"));

    await workbench.closeAll();
    const french = await workbench.open("french.pgn", readFileSync(join(EXAMPLES, "french.pgn"), "utf8"), {
      "club.pgn": CLUB_GAMES.join("\n"),
    });
    await workbench.run("PGN: Open Board Preview");
    await french.click("d5");
    await workbench.webview().locator("#explorer-toggle").click();
    await workbench.webview().locator("#explorer-moves-0").waitFor();
    await french.root.getByText("transposes").first().waitFor();
    await workbench.page.mouse.move(0, 0);
    await workbench.screenshot(join(ROOT, "docs", "images", "explorer.png"));

    await workbench.closeAll();
    const sheet = await workbench.open("scoresheet.pgn", SCORESHEET);
    await workbench.run("PGN: Open Board Preview");
    await sheet.click("Qb5");
    await workbench.run("PGN: Analyse Game");
    await workbench.notice("Accuracy").waitFor({ timeout: 120_000 });
    await workbench.run("Notifications: Clear All Notifications");
    await workbench.webview().locator("#engine-toggle").click();
    await workbench
      .webview()
      .getByText(/Depth 2\d/)
      .waitFor({ timeout: 60_000 });
    await workbench.webview().locator("#explorer-toggle").click();
    await (await sheet.hover("Qb5", { holding: "img" })).getByText("Quick Fix...").waitFor();
    await workbench.screenshot(join(ROOT, "docs", "images", "engine.png"));

    await workbench.closeAll();
    const positions = await workbench.open(
      "positions.fen",
      readFileSync(join(EXAMPLES, "positions.fen"), "utf8"),
    );
    await positions.squiggles("error").first().waitFor();
    await positions.click("RNBQKR2");
    await workbench.run("PGN: Validate FEN");
    await workbench.webview().locator("#fixes button").first().waitFor();
    await workbench.page.mouse.move(0, 0);
    await workbench.screenshot(join(ROOT, "docs", "images", "fen-panel.png"));

    await workbench.closeAll();
    const notes = await workbench.open("notes.md", NOTES);
    await workbench.run("Markdown: Open Preview to the Side");
    await workbench.webview().locator("figure svg").waitFor();
    await notes.squiggles("warning").waitFor();
    await workbench.page.mouse.move(0, 0);
    await workbench.screenshot(join(ROOT, "docs", "images", "markdown.png"));

    await workbench.closeAll();
    await drawGames(workbench);

    await workbench.closeAll();
    await workbench.page.goto("about:blank");
    await workbench.page.setViewportSize({ width: 900, height: 500 });
    await workbench.page.emulateMedia({ media: "print" });
    await workbench.page.setContent(bookPage());
    await workbench.page.addStyleTag({ content: "body { padding: 2em }" });
    await workbench.page.screenshot({ path: join(ROOT, "docs", "images", "book.png"), fullPage: true });
  } finally {
    await workbench.stop();
  }
});
