import { encode } from "iconv-lite";
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import type { Editor } from "./rig/editor";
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
  it("keeps the cursor in the game that is on screen when it is reopened", async () => {
    const text = `[Event "Первенство клуба"]\n\n1. e4 *\n\n`.repeat(20);
    const editor = await workbench.open("club.pgn", encode(text, "windows1251"));
    await expectReopened(editor, "Windows 1251", "Первенство");
    await status("Ln 1, Col 1");
  });

  it("keeps its bytes through a fix, a drawing and a save", async () => {
    const editor = await workbench.open("game.pgn", western("1. e2e4 {très bien} e7e5 *"));
    await expectReopened(editor, "Windows 1252", "Hübner");
    await editor.squiggles("warning").first().waitFor();
    await editor.quickFix("e2e4", /\be4/);
    await shown(editor, "1. e4");
    await workbench.run("PGN: Apply All Safe Fixes");
    await editor.squiggles("warning").waitFor({ state: "detached" });
    await workbench.run("PGN: Open Board Preview");
    await editor.click("e5");
    await expectShown("#caption", /e5/);
    await clickSquare("d5", "right");
    await inPreview(".circle").waitFor();
    await expectBytes(editor, western("1. e4 {très bien} e5 {[%csl Gd5]} *"));
  });

  it("is not undone into the misread text", async () => {
    const editor = await workbench.open("undo.pgn", western());
    await expectReopened(editor, "Windows 1252", "Hübner");
    await editor.focus();
    await workbench.page.keyboard.type("x");
    await shown(editor, "x[Event");
    for (let step = 0; step < 4; step++) await workbench.page.keyboard.press("ControlOrMeta+Z");
    await shown(editor, "Hübner");
    await expectBytes(editor, western());
  });

  it("warns of a letter that it cannot hold, and keeps its own over a reload of the window", async () => {
    const editor = await workbench.open("restored.pgn", western());
    await expectReopened(editor, "Windows 1252", "Hübner");
    await editor.focus();
    await workbench.page.keyboard.insertText("Ł");
    await workbench.notice("lacks a letter that you added").waitFor();
    await workbench.page.keyboard.press("Backspace");
    await expectBytes(editor, western());
    await workbench.reload();
    await shown(editor, "Hübner");
    await lock().waitFor({ state: "detached" });
    await expectBytes(editor, western());
  });

  it("is caught when it changes on disk", async () => {
    const editor = await workbench.open("reload.pgn", gameOf("Karpov"));
    writeFileSync(editor.path, encode(gameOf("Карпов, Анатолий"), "windows1251"));
    await workbench.run("File: Revert File");
    await expectReopened(editor, "Windows 1251", "Карпов");
  });

  it("takes the encoding that pgn-arbiter.json names, as a file of positions too", async () => {
    const record = encode('4k3/8/8/8/8/8/4P3/4K3 w - - id "Карпов";\n', "cp866");
    const editor = await workbench.open("dos.epd", record, { "pgn-arbiter.json": '{ "encoding": "cp866" }' });
    await expectReopened(editor, "CP 866", "Карпов");
  });

  it("gets its letters back around unsaved changes, and its encoding with the save", async () => {
    const editor = await typeBeforeTheGuard("[a](command:b).txt");
    assert.deepEqual(readFileSync(editor.path), western());
    await editor.focus();
    await workbench.page.keyboard.press("ControlOrMeta+S");
    const notice = workbench.notice("It is saved as Windows 1252");
    await notice.waitFor();
    assert.equal(await notice.locator(".notification-list-item-message a").count(), 0);
    await expectOnDisk(editor, spaced(western()));
  });

  it("gets its letters back from a save that came too soon", async () => {
    const editor = await typeBeforeTheGuard("slip.txt");
    // No test can be sure to win that race, so it writes what such a save does.
    writeFileSync(editor.path, spaced(western()).toString("utf8"));
    await workbench.run("File: Revert File");
    await expectOnDisk(editor, spaced(western()));
  });

  describe("with auto-save on", () => {
    const AUTO_SAVE = { "files.autoSave": "afterDelay", "files.autoSaveDelay": 500 };
    afterEach(() => workbench.configure({}));
    // Or auto-save would stay on for the tests that follow.
    after(() => workbench.reload());

    it("keeps its bytes when typed into as the first chess file of a window", async () => {
      workbench.configure(AUTO_SAVE);
      await workbench.reload();
      await workbench.waitForExtension();
      const editor = await workbench.open("first.pgn", western());
      await editor.focus();
      // The editor may have reopened the file by now.
      await workbench.page.keyboard.press("Space");
      await workbench.notice(/first\.pgn.*Windows 1252/s).waitFor();
      await expectOnDisk(editor, spaced(western()));
    });

    it("keeps its bytes when unsaved changes are saved after a reload of the window", async () => {
      // Too long a delay to save in this window.
      workbench.configure({ ...AUTO_SAVE, "files.autoSaveDelay": 600_000 });
      await workbench.reload();
      const editor = await typeBeforeTheGuard("backup.txt");
      await workbench.waitForBackup("Hübner");
      await workbench.reload(() => workbench.configure(AUTO_SAVE));
      await expectOnDisk(editor, spaced(western()));
    });
  });
});

describe("pgn-arbiter.json", () => {
  it("is JSON with comments", async () => {
    await workbench.open("pgn-arbiter.json", '// Ours\n{ "preset": "strict", }\n');
    await status("JSON with Comments");
  });
});
