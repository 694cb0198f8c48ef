import { encode } from "iconv-lite";
import assert from "node:assert/strict";
import { commands, Disposable, EventEmitter, FileSystemError, FileType, Uri, workspace } from "vscode";
import { eventually } from "./eventually";
import { ROSTER } from "./roster";

const by = (name) => `${ROSTER.replace('"White"', `"${name}"`)}\n1. e4 {Très bien} *\n\n`;

/** Files that only the editor can reach, by their paths. */
function serve(files: Map<string, Buffer>): Disposable {
  function readFile(uri) {
    if (!files.has(uri.path)) throw FileSystemError.FileNotFound(uri);
    return files.get(uri.path);
  }
  return workspace.registerFileSystemProvider("club", {
    onDidChangeFile: new EventEmitter().event,
    watch: () => Disposable.from(),
    stat: (uri) =>
      uri.path === "/"
        ? { type: FileType.Directory, ctime: 0, mtime: 0, size: 0 }
        : { type: FileType.File, ctime: 0, mtime: 0, size: readFile(uri).length },
    readDirectory: () => [...files.keys()].map((path) => [path.slice(1), FileType.File]),
    readFile,
    writeFile: ({ path }, bytes) => void files.set(path, Buffer.from(bytes)),
    delete: ({ path }) => void files.delete(path),
    createDirectory: assert.fail,
    rename: assert.fail,
  });
}

describe("moving a game on a virtual file system", () => {
  before(() =>
    eventually(async () => assert.ok((await commands.getCommands()).includes("pgn.runGameAction"))),
  );

  it("keeps the encoding of each file, and is undone", async () => {
    const original = [
      encode(by("Tal") + by("Réti"), "windows-1252"),
      encode(`\ufeff${by("Euwe")}`, "utf16le"),
    ];
    const files = new Map([
      ["/a.pgn", original[0]],
      ["/b.pgn", original[1]],
    ]);
    const served = serve(files);
    const games = { scope: [Uri.parse("club:/a.pgn").toString()], query: "white:reti", sort: [] };
    const run = (action) => commands.executeCommand("pgn.runGameAction", action, games);

    await run({ name: "export", format: "csv", target: "club:/c.csv" });
    assert.match(String(files.get("/c.csv")), /,Réti,/);
    await run({ name: "move", target: "club:/b.pgn" });
    assert.deepEqual(files.get("/a.pgn"), encode(by("Tal"), "windows-1252"));
    assert.deepEqual(files.get("/b.pgn"), encode(`\ufeff${by("Euwe")}${by("Réti")}`, "utf16le"));
    await commands.executeCommand("pgn.undoGameAction");
    await commands.executeCommand("pgn.undoGameAction");
    assert.deepEqual([...files.values()], original);
    served.dispose();
  });
});
