import assert from "node:assert/strict";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { workbench } from "./rig/shared";

const gameOf = (white, black, result, remark = "") =>
  `${ROSTER.replace('"White"', `"${white}"`).replace('"Black"', `"${black}"`).replace('"*"', `"${result}"`)}\n1. e4 ${remark}${result}\n\n`;

async function rename(editor, name, newName) {
  const box = workbench.page.locator(".rename-box input");
  await eventually(async () => {
    await editor.click(name);
    await workbench.page.keyboard.press("F2");
    await box.waitFor({ timeout: 3000 });
  });
  await box.fill(newName);
  await workbench.page.keyboard.press("Enter");
}

describe("renaming a player", () => {
  it("changes two files, and joins two rows of the standings", async () => {
    const editor = await workbench.open(
      "event.pgn",
      gameOf("Lund", "Holt", "1-0") + gameOf("Dahl", "Lundt", "0-1"),
      { "other.pgn": gameOf("Lundt", "Ek", "1-0") },
    );
    const names = workbench.webview().locator("#standings tbody th");
    await workbench.run("PGN: Show Standings");
    await eventually(async () =>
      assert.deepEqual(await names.allTextContents(), ["Lund", "Lundt", "Dahl", "Holt"]),
    );
    await rename(editor, "Lundt", "Lund");
    await eventually(async () => assert.deepEqual(await names.allTextContents(), ["Lund", "Dahl", "Holt"]));
    await eventually(() =>
      assert.equal(readFileSync(join(editor.path, "..", "other.pgn"), "utf8"), gameOf("Lund", "Ek", "1-0")),
    );
  });

  for (const isOpenTwice of [false, true]) {
    it(`edits a file once that is open through a link${isOpenTwice ? " and by its own name" : ""}`, async () => {
      const name = isOpenTwice ? "Jones" : "Smith";
      const { path } = await workbench.open("real.pgn", gameOf(`${name}, J`, "Ek", "1-0"), {
        "other.pgn": gameOf("Ek", `${name}, J`, "1-0"),
      });
      if (!isOpenTwice) await workbench.closeAll();
      const link = join(path, "..", "link.pgn");
      symlinkSync(path, link);
      await rename(await workbench.openPath(link), name, `${name}, John`);
      // What VS Code tells a screen reader. Whether a second set of edits spoils the name depends on its timing.
      const summary = workbench.page.locator(".monaco-alert", { hasText: `'${name}, John'` }).first();
      assert.match((await summary.textContent()) ?? "", /2 text edits in 2 files/);
      await eventually(() =>
        assert.equal(
          readFileSync(join(path, "..", "other.pgn"), "utf8"),
          gameOf("Ek", `${name}, John`, "1-0"),
        ),
      );
      await workbench.closeAll();
      assert.equal(readFileSync(path, "utf8"), gameOf(`${name}, John`, "Ek", "1-0"));
    });
  }

  it("refuses while the file has unsaved changes under its other name", async () => {
    const text = gameOf("Brown, J", "Ek", "1-0");
    const editor = await workbench.open("own.pgn", text);
    await editor.focus();
    await workbench.page.keyboard.press("Space");
    const link = join(editor.path, "..", "alias.pgn");
    symlinkSync(editor.path, link);
    await rename(await workbench.openPath(link), "Brown", "Brown, John");
    await workbench.notice(/Nothing was renamed.*own\.pgn has unsaved changes/).waitFor();
    assert.equal(readFileSync(link, "utf8"), text);
  });

  it("keeps the bytes of a closed Windows-1252 file, and refuses a name that it could not hold", async () => {
    const latin = (name) =>
      Buffer.from(gameOf("Müller", name, "0-1", "{Schön} ").replaceAll("\n", "\r\n"), "latin1");
    const editor = await workbench.open("rename.pgn", gameOf("Grünberg", "Vik", "1-0"), {
      "latin.pgn": latin("Grünberg"),
    });
    const other = join(editor.path, "..", "latin.pgn");
    await rename(editor, "Grünberg", "Łukasz");
    await workbench.notice(/Nothing was renamed.*latin\.pgn.*lacks a letter/).waitFor();
    assert.deepEqual(readFileSync(other), latin("Grünberg"));
    await rename(editor, "Grünberg", "Grønberg");
    await eventually(() => assert.deepEqual(readFileSync(other), latin("Grønberg")));
    await editor.expectText(gameOf("Grønberg", "Vik", "1-0"));
  });
});
