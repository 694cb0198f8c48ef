import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ROSTER } from "../editor/roster";
import { workbench } from "./rig/shared";

// Toasts are held back when several come at once, but the notification centre lists them all.
const notice = (text: RegExp) => workbench.page.locator(".notification-list-item:visible", { hasText: text });

/** Opens a file only to have a folder, which is then checked from its menu in the Explorer. */
async function checkFolderWith(files: Record<string, string>): Promise<string> {
  const { page } = workbench;
  const folder = dirname((await workbench.open("notes.txt", "No chess", files)).path);
  await workbench.run("File: Reveal Active File in Explorer View");
  await page.getByRole("treeitem", { name: basename(folder) }).click({ button: "right" });
  // A menu ignores clicks just after it opens.
  await page.getByRole("menuitem", { name: "Check File on Disk" }).click({ delay: 300 });
  await workbench.run("View: Toggle Primary Side Bar Visibility");
  return folder;
}

const PINNED = `${ROSTER}\n1. d4 e6 2. Nc3 Bb4 3. Ne4 *\n`;
const problem = (text = /pinned by the bishop/) => workbench.page.locator(".markers-panel").getByText(text);

describe("Check File on Disk", () => {
  afterEach(() => workbench.run("Notifications: Clear All Notifications"));

  it("fills the Problems panel from a folder's menu in the Explorer", async () => {
    await checkFolderWith({ "closed.pgn": PINNED });
    await problem().waitFor();
    await workbench.run("Notifications: Show Notifications");
    await notice(/Found 1 error\./)
      .getByRole("button", { name: "Clear", exact: true })
      .click();
    await problem().waitFor({ state: "detached" });
    await workbench.run("View: Toggle Panel Visibility");
  });

  it("follows changes to the files and the configuration, until it is cleared", async () => {
    const folder = await checkFolderWith({ "a.pgn": PINNED, "b.fen": "8/8/8/8/8/8/8/K7 w - - 0 1\n" });
    await problem(/king/).first().waitFor();
    writeFileSync(join(folder, "a.pgn"), PINNED.replace("Ne4", "e2e4"));
    await problem().waitFor({ state: "detached" });
    await problem(/e2e4/).waitFor();
    writeFileSync(join(folder, "pgn-arbiter.json"), '{ "rules": { "nonstandard-move": "off" } }');
    await problem(/e2e4/).waitFor({ state: "detached" });
    rmSync(join(folder, "b.fen"));
    await problem(/b\.fen/).waitFor({ state: "detached" });
    rmSync(join(folder, "pgn-arbiter.json"));
    await problem(/e2e4/).waitFor();
    await workbench.page.getByRole("button", { name: "Clear Findings from Disk Check" }).waitFor();
    await workbench.run("PGN: Clear Findings from Disk Check");
    await problem(/e2e4/).waitFor({ state: "detached" });
    await workbench.run("View: Toggle Panel Visibility");
  });

  it("still lists a file's other errors after one is mended and the file is closed", async () => {
    const folder = await checkFolderWith({ "a.pgn": `${ROSTER}\n1. e4 Ke7 *\n\n${PINNED}` });
    await problem(/Ke7/).waitFor();
    const editor = await workbench.openPath(join(folder, "a.pgn"));
    await editor.click("Ke7");
    await workbench.page.keyboard.press("ControlOrMeta+D");
    await workbench.page.keyboard.type("e5");
    await workbench.closeAll();
    await problem(/Ke7/).waitFor({ state: "detached" });
    await workbench.page.locator(".markers-panel").getByText("a.pgn").waitFor();
    await problem().waitFor();
    await workbench.run("PGN: Clear Findings from Disk Check");
    await problem().waitFor({ state: "detached" });
    await workbench.run("View: Toggle Panel Visibility");
  });

  it("calls a folder clean only if it holds chess files", async () => {
    await checkFolderWith({});
    await workbench.run("Notifications: Show Notifications");
    await notice(/Nothing was checked: no PGN, FEN or EPD file/).waitFor();
    await checkFolderWith({ "sound.pgn": `${ROSTER}\n*\n` });
    await workbench.run("Notifications: Show Notifications");
    await notice(/Found no errors or warnings in 1 file\./).waitFor();
  });

  it("says what it could not check", async () => {
    const { path } = await workbench.open("sound.pgn", `${ROSTER}\n*\n`);
    writeFileSync(join(dirname(path), "pgn-arbiter.json"), "{");
    await workbench.run("PGN: Check File on Disk");
    await workbench.run("Notifications: Show Notifications");
    await notice(/Not everything could be checked.*pgn-arbiter\.json/).waitFor();
  });

  it("asks for a file when none is open, and can be cancelled", async () => {
    const { page } = workbench;
    // Nothing writes to this pipe, so the check lasts until it is cancelled.
    const pipe = join(dirname((await workbench.open("sound.pgn", `${ROSTER}\n*\n`)).path), "endless.pgn");
    execFileSync("mkfifo", [pipe]);
    await workbench.closeAll();
    await workbench.run("PGN: Check File on Disk");
    const dialog = page.locator(".quick-input-widget");
    await dialog.locator(".label-name").getByText("..", { exact: true }).waitFor();
    await workbench.typePath(pipe);
    await dialog.getByRole("button", { name: "Check", exact: true }).click();
    await dialog.waitFor({ state: "hidden" });
    await workbench.run("Notifications: Show Notifications");
    await notice(/Checking on disk/)
      .getByRole("button", { name: "Cancel" })
      .click();
    await notice(/Cancelled before the end/).waitFor();
  });
});
