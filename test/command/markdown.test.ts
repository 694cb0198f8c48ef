import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { arbiter, findingsOf, folderWith } from "../support/command";

const NOTES = "# Réti\r\n\r\n> ```pgn\r\n> 1. g1f3 {Réti} d5\r\n> 2. Ke3\r\n> ```\r\n\r\nThen 2. c2c4.\r\n";

describe("a Markdown file", () => {
  it("is checked when it is named, and not in a folder", async () => {
    const cwd = folderWith({ "notes.md": NOTES, "empty.md": "" });
    assert.deepEqual(
      (await findingsOf(["notes.md", "empty.md"], { cwd })).map(({ rule, line, column }) => [
        rule,
        line,
        column,
      ]),
      [
        ["nonstandard-move", 4, 6],
        ["illegal-move", 5, 6],
      ],
    );
    assert.deepEqual(await findingsOf(["."], { cwd }), []);
  });

  it("is said to have no block, and is refused by the commands that would misread its prose", async () => {
    const cwd = folderWith({ "notes.md": NOTES, "bare.md": "1. e4 e5 2. Ke3 *\n" });
    assert.match((await arbiter(["check", "bare.md"], { cwd })).stderr, /bare.md: it has no fenced pgn/);
    const { status, stderr } = await arbiter(["convert", "--to", "json", "notes.md"], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, /only check reads Markdown/);
  });

  it("is a PGN file if it starts with a tag and has no fence", async () => {
    const pgn = '[Event "Club"]\r\n\r\n1. e4   e5 2. Ke3 *\r\n';
    const cwd = folderWith({ "a.md": `\uFEFF${pgn}`, "a.pgn": pgn, "notes.md": `${pgn}\r\n${NOTES}` });
    const rulesOf = async (name) => (await findingsOf([name], { cwd })).map(({ rule }) => rule);
    assert.deepEqual(await rulesOf("a.md"), await rulesOf("a.pgn"));
    assert.equal((await arbiter(["check", "a.md"], { cwd })).status, 1);
    assert.equal((await arbiter(["format", "--check", "a.md"], { cwd })).status, 1);
    assert.deepEqual(await rulesOf("notes.md"), ["nonstandard-move", "illegal-move"]);
  });

  it("is fixed in its blocks alone, in its own encoding, and is not formatted", async () => {
    const path = join(folderWith({ "notes.md": Buffer.from(NOTES, "latin1") }), "notes.md");
    await arbiter(["check", "--fix", path]);
    await arbiter(["format", path]);
    assert.equal(readFileSync(path, "latin1"), NOTES.replace("g1f3", "Nf3"));
  });
});
