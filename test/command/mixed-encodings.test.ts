import { encode } from "iconv-lite";
import assert from "node:assert/strict";
import { arbiter, folderWith } from "../support/command";
import { movesOf, played } from "../support/tournament";

const by = (name, seed, comment = "") => played(name, "Holt", {}, `${movesOf(seed)} ${comment} 1-0`);
const RUSSIAN =
  "{Белые получили решающее преимущество, и после этого хода черные могли бы сразу сдать партию.}";
const FILES = {
  "utf8.pgn": by("Müller", 1) + by("Müller", 2),
  "western.pgn": encode(by("Müller", 3) + by("Müller", 4), "windows-1252"),
  "french.pgn": encode(by("André", 5), "windows-1252"),
  "russian.pgn": encode(by("Petrov", 6, RUSSIAN), "windows-1251"),
  "ascii.pgn": by("Berg", 7),
  "marked.pgn": `\ufeff${by("Berg", 8)}`,
  "utf16.pgn": Buffer.from(`\ufeff${by("Müller", 9)}`, "utf16le"),
  "copy.pgn": encode(by("Müller", 1), "windows-1252"),
};

describe("an output joined from several encodings", () => {
  let cwd;
  before(() => (cwd = folderWith(FILES)));
  const warningsOf = (...args) => arbiter(args, { cwd }).stderr.match(/^The output mixes.*/gm) ?? [];

  for (const command of [["dedupe"], ["convert", "--to", "pgn"], ["search", "--player", "Holt"]])
    it(`gets one warning from ${command[0]}`, () =>
      assert.deepEqual(warningsOf(...command, "utf8.pgn", "western.pgn"), [
        "The output mixes encodings, so an editor will show some letters wrongly. Convert western.pgn to UTF-8, and run this again.",
      ]));

  for (const [first, second, count] of [
    ["western", "russian", 1],
    ["western", "utf16", 1],
    ["marked", "western", 1],
    ["ascii", "western", 0],
    ["western", "french", 0],
    ["utf16", "western", 0],
    ["utf8", "copy", 0],
  ])
    it(`gets ${count ? "a" : "no"} warning for ${first} and ${second}`, () =>
      assert.equal(warningsOf("dedupe", `${first}.pgn`, `${second}.pgn`).length, count));

  it("gets none from merge, which writes UTF-8", () =>
    assert.deepEqual(warningsOf("merge", "utf8.pgn", "western.pgn"), []));
});
