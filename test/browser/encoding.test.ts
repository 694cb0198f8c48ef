import { encode } from "iconv-lite";
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { Editor } from "./rig/editor";
import { clickSquare, expectShown, inPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

const gameOf = (name: string, moves = "1. e4 *"): string =>
  `${ROSTER.replace('"White"', `"${name}"`)}\n${moves}\n`;
const western = (moves?: string): Buffer => encode(gameOf("Hübner “Doc” €", moves), "windows1252");
const shown = (editor: Editor, text: string) =>
  editor.root.locator(".view-line", { hasText: text }).first().waitFor();
const status = (text: string) =>
  workbench.page.locator(".statusbar-item").getByText(text, { exact: true }).waitFor();
const lock = () => workbench.page.locator('.tab.active [aria-label*="Read-only"]').first();

async function expectReopened(editor: Editor, label: string, text: string): Promise<void> {
  await workbench.notice(`reopened as ${label}`).waitFor();
  await shown(editor, text);
  await status(label);
  await lock().waitFor({ state: "detached" });
  await workbench.run("Notifications: Clear All Notifications");
}

const expectBytes = (editor: Editor, expected: Buffer) =>
  eventually(async () =>
    assert.equal((await editor.bytes()).toString("latin1"), expected.toString("latin1")),
  );

const spaced = (bytes: Buffer): Buffer => Buffer.concat([Buffer.from(" "), bytes]);
const expectOnDisk = (editor: Editor, expected: Buffer): Promise<void> =>
  eventually(() => assert.equal(readFileSync(editor.path, "latin1"), expected.toString("latin1")));

/** As plain text, the file is sure to be edited before the extension sees it. */
async function typeBeforeTheGuard(name: string): Promise<Editor> {
  const editor = await workbench.open(name, western());
  await editor.focus();
  await workbench.page.keyboard.press("Space");
  await workbench.run("Change Language Mode");
  await workbench.page.getByPlaceholder("Select Language Mode").fill("pgn");
  await workbench.page.locator(".quick-input-list .label-name").getByText("PGN", { exact: true }).click();
  await shown(editor, "Hübner");
  return editor;
}

describe("a file that is not UTF-8", () => {
  it("opens at its place, and keeps its bytes through Undo, a fix, a drawing and a reload", async () => {
    const { keyboard } = workbench.page;
    const others = (count: number): string => `${gameOf("Sämisch", "1. d4 *")}\n`.repeat(count);
    const file = (moves: string): Buffer =>
      encode(`${others(4)}${gameOf("Hübner “Doc” €", moves)}\n${others(30)}`, "windows1252");
    const typed = "1. e2e4 {très bien} e7e5 *";
    const path = join((await workbench.open("first.pgn", gameOf("Karpov"))).path, "..", "club.pgn");
    writeFileSync(path, file(typed));
    await workbench.run("PGN: Open Board Preview");
    await inPreview("svg.board").waitFor();

    await workbench.pick(`${path}:49:8`, "club.pgn");
    const editor = new Editor(workbench.page, path);
    await expectReopened(editor, "Windows 1252", "Hübner");
    await status("Ln 49, Col 8");
    await expectShown("#caption", /1\. e4/);

    await editor.focus();
    await keyboard.insertText("Ł");
    await workbench.notice("lacks a letter that you added").waitFor();
    await workbench.run("Notifications: Clear All Notifications");
    await editor.focus();
    for (let step = 0; step < 4; step++) await keyboard.press("ControlOrMeta+Z");
    await shown(editor, "Hübner");
    await expectBytes(editor, file(typed));

    await workbench.pick(`${path}:49`, "club.pgn");
    await editor.quickFix("e2e4", /\be4/);
    await shown(editor, "1. e4");
    await workbench.run("PGN: Apply All Safe Fixes");
    await shown(editor, "} e5");
    await editor.click("e5");
    await expectShown("#caption", /e5/);
    await clickSquare("d5", "right");
    await shown(editor, "%csl");
    const edited = file("1. e4 {très bien} e5 {[%csl Gd5]} *");
    await expectBytes(editor, edited);

    await workbench.reload();
    await shown(editor, "Hübner");
    await lock().waitFor({ state: "detached" });
    await expectBytes(editor, edited);
  });

  it("gets its letters back around unsaved changes, and from a save that came too soon", async () => {
    const editor = await typeBeforeTheGuard("[a](command:b).txt");
    assert.deepEqual(readFileSync(editor.path), western());
    await editor.focus();
    await workbench.page.keyboard.press("ControlOrMeta+S");
    const notice = workbench.notice("It is saved as Windows 1252");
    await notice.waitFor();
    assert.equal(await notice.locator(".notification-list-item-message a").count(), 0);
    await expectOnDisk(editor, spaced(western()));

    const slip = await typeBeforeTheGuard("slip.txt");
    // No test can be sure to win that race, so it writes what such a save does.
    writeFileSync(slip.path, spaced(western()).toString("utf8"));
    await workbench.run("File: Revert File");
    await expectOnDisk(slip, spaced(western()));
  });

  describe("with auto-save on", function () {
    // The window is loaded four times.
    this.timeout(360_000);
    const AUTO_SAVE = { "files.autoSave": "afterDelay", "files.autoSaveDelay": 500 };
    // Or auto-save would stay on for the tests that follow.
    after(() => workbench.reload(() => workbench.configure({})));

    it("keeps its bytes when changes outlive the window, and when it is a window's first chess file", async () => {
      // Too long a delay to save in this window.
      await workbench.reload(() => workbench.configure({ ...AUTO_SAVE, "files.autoSaveDelay": 600_000 }));
      const restored = await typeBeforeTheGuard("backup.txt");
      await workbench.waitForBackup("Hübner");
      await workbench.reload(() => workbench.configure(AUTO_SAVE));
      await expectOnDisk(restored, spaced(western()));
      await workbench.closeAll();

      await workbench.reload();
      await workbench.waitForExtension();
      const editor = await workbench.open("first.pgn", western());
      await editor.focus();
      // The editor may have reopened the file by now.
      await workbench.page.keyboard.press("Space");
      await workbench.notice(/first\.pgn.*Windows 1252/s).waitFor();
      await expectOnDisk(editor, spaced(western()));
    });
  });
});
