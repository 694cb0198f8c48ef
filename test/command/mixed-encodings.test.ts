import { parsePgn } from "chessops/pgn";
import { decode, encode } from "iconv-lite";
import assert from "node:assert/strict";
import { Codec } from "../../server/src/encoding/codec";
import { CodePage } from "../../server/src/encoding/characters";
import { canSpell, spell } from "../../server/src/encoding/spelling";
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
  "joined.pgn": Buffer.concat([Buffer.from(by("Müller", 10)), encode(by("André", 11), "windows-1252")]),
  "copy.pgn": encode(by("André", 5, "{Très bien}"), "windows-1252"),
  "polish.pgn": by("André", 5, "{Białe}"),
  "games.json": '[{ "tags": { "White": "Dvo\\u0159\\u00e1k" }, "moves": [] }]',
};

describe("an output joined from several encodings", () => {
  let cwd;
  before(() => (cwd = folderWith(FILES)));
  const outputOf = async (args, input) => (await arbiter(args, { cwd, input, encoding: "buffer" })).stdout;
  const playersIn = (bytes, encoding) =>
    parsePgn(decode(bytes, encoding)).map(({ headers }) => headers.get("White"));
  const CONVERT = ["convert", "--to", "pgn"];

  for (const command of [["dedupe"], CONVERT, ["search", "--player", "Holt"], ["repair"]])
    it(`is all UTF-8 from ${command[0]}`, async () => {
      const output = await outputOf([...command, "french.pgn", "russian.pgn", "utf8.pgn"]);
      assert.deepEqual(playersIn(output, "utf8"), ["André", "Petrov", "Müller", "Müller"]);
      assert.ok(output.toString().includes(RUSSIAN));
    });

  for (const [files, encoding, players] of [
    ["french.pgn russian.pgn", "utf8", "André Petrov"],
    ["french.pgn utf16.pgn", "utf8", "André Müller"],
    ["marked.pgn french.pgn", "utf8", "Berg André"],
    ["french.pgn joined.pgn", "utf8", "André Müller André"],
    ["french.pgn games.json", "utf8", "André Dvořák"],
    ["ascii.pgn french.pgn", "windows-1252", "Berg André"],
    ["western.pgn french.pgn", "windows-1252", "Müller Müller André"],
    ["utf16.pgn french.pgn", "utf16le", "Müller André"],
  ])
    it(`is ${encoding} for ${files}`, async () =>
      assert.equal(
        playersIn(await outputOf([...CONVERT, ...files.split(" ")]), encoding).join(" "),
        players,
      ));

  it("is UTF-8 where a pipe is among the inputs", async () =>
    assert.deepEqual(
      playersIn(await outputOf([...CONVERT, "french.pgn", "-"], Buffer.from(by("Dvořák", 12))), "utf8"),
      ["André", "Dvořák"],
    ));

  for (const [other, encoding, comments] of [
    ["french.pgn", "windows-1252", /Très bien/],
    ["polish.pgn", "utf8", /Très bien.*Białe/s],
  ])
    it(`is ${encoding} where dedupe merges a copy from ${other}`, async () => {
      const output = await outputOf(["dedupe", "copy.pgn", other]);
      assert.deepEqual(playersIn(output, encoding), ["André"]);
      assert.match(decode(output, encoding), comments);
    });

  it("has the bytes of a sole input, whatever they are", async () => {
    assert.deepEqual(await outputOf([...CONVERT, "joined.pgn"]), FILES["joined.pgn"]);
    assert.deepEqual(await outputOf([...CONVERT, "-"], FILES["russian.pgn"]), FILES["russian.pgn"]);
  });
});

describe("letters that are added to a game", () => {
  const page = new CodePage("windows-1252");
  const add = (bytes, letters) => {
    const codec = new Codec(bytes);
    const text = codec.decode(bytes, true) ?? codec.resume(page.name, true);
    const change = [text, codec.take([text])[0], text + letters, page];
    return canSpell(...change) && spell(...change);
  };

  for (const [comment, encoding] of [
    ["{Müller}", "windows-1252"],
    ["{Berg}", "windows-1252"],
    ["{Müller}", "utf8"],
  ])
    it(`are in ${encoding} beside ${comment}`, () =>
      assert.deepEqual(add(encode(comment, encoding), "{é€ü}"), encode(`${comment}{é€ü}`, encoding)));

  it("are refused if the code page lacks one", () =>
    assert.equal(add(encode("{Müller}", page.name), "{Ł}"), false));
});
