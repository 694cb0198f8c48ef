// In the web build, these bytes pass through the editor.
import { encode } from "iconv-lite";
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { commands, Uri } from "vscode";
import { folderWith } from "./folders";
import { ROSTER } from "./roster";

const by = (name) => `${ROSTER.replace('"White"', `"${name}"`)}\n1. e4 {Très bien} *\n\n`;

describe("moving a game", () => {
  it("keeps the encoding of each file, and is undone", async () => {
    const before = [encode(by("Tal") + by("Réti"), "windows-1252"), encode(`\ufeff${by("Euwe")}`, "utf16le")];
    const folder = folderWith({ "a.pgn": before[0], "b.pgn": before[1] });
    const [a, b, c] = ["a.pgn", "b.pgn", "c.csv"].map((name) => Uri.joinPath(folder, name));
    const bytes = () => [a, b].map(({ fsPath }) => readFileSync(fsPath));
    const run = (action) =>
      commands.executeCommand("pgn.runGameAction", action, {
        scope: [a.toString()],
        query: "white:reti",
        sort: [],
      });

    await run({ name: "export", format: "csv", target: c.toString() });
    assert.match(readFileSync(c.fsPath, "utf8"), /,Réti,/);
    await run({ name: "move", target: b.toString() });
    assert.deepEqual(bytes(), [
      encode(by("Tal"), "windows-1252"),
      encode(`\ufeff${by("Euwe")}${by("Réti")}`, "utf16le"),
    ]);
    await commands.executeCommand("pgn.undoGameAction");
    assert.deepEqual(bytes(), before);
    await commands.executeCommand("pgn.undoGameAction");
    assert.ok(!existsSync(c.fsPath));
  });
});
