import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { arbiter, findingsOf, folderWith } from "../support/command";

const NOTES = "# Réti\r\n\r\n> ```pgn\r\n> 1. g1f3 {Réti} d5\r\n> 2. Ke3\r\n> ```\r\n\r\nThen 2. c2c4.\r\n";

describe("a Markdown file", () => {
  it("is checked when it is named, and not in a folder", () => {
    const cwd = folderWith({ "notes.md": NOTES, "empty.md": "" });
    assert.deepEqual(
      findingsOf(["notes.md", "empty.md"], { cwd }).map(({ rule, line, column }) => [rule, line, column]),
      [
        ["nonstandard-move", 4, 6],
        ["illegal-move", 5, 6],
      ],
    );
    assert.deepEqual(findingsOf(["."], { cwd }), []);
  });

  it("is said to have no block, and is refused by the commands that would misread its prose", () => {
    const cwd = folderWith({ "notes.md": NOTES, "bare.md": "1. e4 e5 2. Ke3 *\n" });
    assert.match(arbiter(["check", "bare.md"], { cwd }).stderr, /bare.md: it has no fenced pgn/);
    const { status, stderr } = arbiter(["convert", "--to", "json", "notes.md"], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, /only check reads Markdown/);
  });

  it("is a PGN file if it starts with a tag and has no fence", () => {
    const pgn = '[Event "Club"]\r\n\r\n1. e4   e5 2. Ke3 *\r\n';
    const cwd = folderWith({ "a.md": `\uFEFF${pgn}`, "a.pgn": pgn, "notes.md": `${pgn}\r\n${NOTES}` });
    const rulesOf = (name) => findingsOf([name], { cwd }).map(({ rule }) => rule);
    assert.deepEqual(rulesOf("a.md"), rulesOf("a.pgn"));
    assert.equal(arbiter(["check", "a.md"], { cwd }).status, 1);
    assert.equal(arbiter(["format", "--check", "a.md"], { cwd }).status, 1);
    assert.deepEqual(rulesOf("notes.md"), ["nonstandard-move", "illegal-move"]);
  });

  it("is fixed in its blocks alone, in its own encoding, and is not formatted", () => {
    const path = join(folderWith({ "notes.md": Buffer.from(NOTES, "latin1") }), "notes.md");
    arbiter(["check", "--fix", path]);
    arbiter(["format", path]);
    assert.equal(readFileSync(path, "latin1"), NOTES.replace("g1f3", "Nf3"));
  });
});
