import assert from "node:assert/strict";
import { commands, type Location, type SymbolInformation, Uri, workspace } from "vscode";
import { expectRules, openPgn, rangeOf } from "./documents";
import { eventually } from "./eventually";
import { ROSTER } from "./roster";

describe("the position index", () => {
  it("finds a position in a closed file, and follows that file on disk", async () => {
    const closed = Uri.joinPath(workspace.workspaceFolders[0].uri, "closed.pgn");
    const write = (text) => workspace.fs.writeFile(closed, new TextEncoder().encode(text));
    const game = `${ROSTER.replace('"White"', '"Réti"')}\n1. h3 a6 2. a3 h6 *\n\n`;
    await write(game);
    const document = await openPgn(`${ROSTER}\n1. a3 a6 2. h3 *\n`);
    await expectRules(document, []);
    const expectLines = (lines) =>
      eventually(async () => {
        const at = rangeOf(document, "h3").start;
        const found = await commands.executeCommand<Location[]>(
          "vscode.executeReferenceProvider",
          document.uri,
          at,
        );
        assert.deepEqual(
          found.filter(({ uri }) => uri.path === closed.path).map(({ range }) => range.start.line),
          lines,
        );
      });
    await expectLines([8]);
    const symbols = await commands.executeCommand<SymbolInformation[]>(
      "vscode.executeWorkspaceSymbolProvider",
      "Réti",
    );
    assert.deepEqual(
      symbols.map(({ containerName }) => containerName),
      ["closed.pgn"],
    );
    await write(game + game);
    await expectLines([8, 18]);
    await workspace.fs.delete(closed);
    await expectLines([]);
  });
});
