import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Workbench } from "../test/browser/rig/workbench";
import { EXAMPLES, ROOT, runScript } from "./project";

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
    await editor.hover("Ne4", { holding: "img" });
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
  } finally {
    await workbench.stop();
  }
});
