import assert from "node:assert/strict";
import {
  commands,
  type InlayHint,
  type Location,
  Range,
  type SymbolInformation,
  Uri,
  window,
  workspace,
} from "vscode";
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
    // VS Code keeps the documents of earlier tests open for minutes.
    const open = new Set(workspace.textDocuments.map(({ uri }) => uri.toString()));
    assert.deepEqual(
      symbols
        .filter(({ location }) => !open.has(location.uri.toString()))
        .map(({ containerName }) => containerName),
      ["closed.pgn"],
    );
    await write(game + game);
    await expectLines([8, 18]);
    await workspace.fs.delete(closed);
    await expectLines([]);
  });

  it("gives a transposition's hint a command that goes there, in a closed file and in the open one", async () => {
    const closed = Uri.joinPath(workspace.workspaceFolders[0].uri, "larsen.pgn");
    await workspace.fs.writeFile(closed, new TextEncoder().encode(`${ROSTER}\n1. b3 h5 2. a4 Rh6 *\n`));
    const document = await openPgn(
      ["1. a4 h5 2. b3", "1. h4 a5 2. g3", "1. g3 a5 2. h4 b6"]
        .map((moves) => `${ROSTER}\n${moves} *\n\n`)
        .join(""),
    );
    for (const [hintLine, uri, line] of [
      [18, document.uri, 28],
      [8, closed, 8],
    ] as const) {
      const link = await eventually(async () => {
        const hints = await commands.executeCommand<InlayHint[]>(
          "vscode.executeInlayHintProvider",
          document.uri,
          new Range(hintLine, 0, hintLine + 1, 0),
        );
        const [part] = hints[0].label;
        assert.ok(typeof part !== "string" && part.value.startsWith("transposes to"));
        return part;
      });
      // With a location, a click would run Go to Definition there instead.
      assert.equal(link.location, undefined);
      await commands.executeCommand(link.command.command, ...link.command.arguments);
      await eventually(() => {
        const { document: shown, selection } = window.activeTextEditor;
        assert.deepEqual(
          [shown.uri.path, selection.active.line, selection.active.character],
          [uri.path, line, 14],
        );
      });
    }
    await workspace.fs.delete(closed);
  });
});
