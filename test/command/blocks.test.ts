// However a file is cut into batches, they hold the entries of its whole text, and its bytes.
import assert from "node:assert/strict";
import { join } from "node:path";
import { Readable } from "node:stream";
import { encode } from "iconv-lite";
import { EntryTexts } from "../../server/src/cli/io/entries";
import { Input } from "../../server/src/cli/io/input";
import { Codec, decodeAll } from "../../server/src/encoding/codec";
import { Batch } from "../../server/src/operations/batch";
import { runs, SEED } from "../support/arbitraries";
import { folderWith } from "../support/command";
import { SLIPS } from "../support/damage";
import { game, split } from "../support/fixtures";
import { seeded } from "../support/games";

const blockSize = 8000;
const NAMES = { utf8: "Réti 😀", "windows-1252": "Müller €", cp1251: "Ботвинник", shift_jis: "日本代表ボマ" };
const CONFLICT = `<<<<<<< ours\n${game("1. e4 *").repeat(90)}=======\n>>>>>>> theirs\n`;
const gameOf = (White) => game(`1. e4 {${White}} (1. d4 d5) 1... c5 1-0`, { White });

async function batchesOf(bytes, { name = "a.pgn", ...options } = {}) {
  const path = join(folderWith({ [name]: bytes }), name);
  return all(await Input.open(path, undefined, undefined, { blockSize, ...options }));
}

async function all(input) {
  const batches = [];
  for await (const entries of input.entries()) batches.push(entries);
  return batches;
}

const textsOf = (batches) => batches.flatMap((entries) => new EntryTexts(entries).all());
const kindsOf = (batches) => batches.map(({ block }) => (Array.isArray(block) ? "T" : "B")).join("");

function expectWhole(batches, bytes, type = "pgn") {
  assert.deepEqual(textsOf(batches), split(decodeAll(bytes), type));
  let at = batches[0].input.codec.bom.length;
  for (const entries of batches) {
    assert.equal(entries.start, at);
    const own = bytes.subarray(at, (at = entries.end));
    const batch = new Batch({ block: entries.block, type, configuration: {} });
    const indexes = Array.from(batch, ({ index }) => index);
    const texts = new EntryTexts(entries, batch.outcome.ends);
    assert.ok(own.equals(entries.bytes));
    assert.ok(own.equals(Buffer.concat(indexes.map((index) => texts.bytesAt(index)))));
  }
  assert.equal(at, bytes.length);
}

function damagedFile(random, encoding) {
  const slips = Object.values(SLIPS);
  const games = Array.from({ length: 300 }, () => {
    const text = gameOf(random(2) === 0 ? NAMES[encoding] : "Berg");
    return random(400) === 0 ? CONFLICT : random(4) === 0 ? slips[random(slips.length)](text, random) : text;
  });
  return encode(games.join("").replaceAll("\n", random(2) === 0 ? "\n" : "\r\n"), encoding);
}

describe("the batches of a file", () => {
  for (const [encoding, kinds] of Object.entries({
    utf8: /^B+$/,
    "windows-1252": /^B+$/,
    shift_jis: /^B+T+$/,
  }))
    it(`are ${kinds.source.includes("T") ? "texts from the first letter" : "bytes"} in ${encoding}`, async () => {
      const bytes = encode(gameOf("Berg").repeat(200) + gameOf(NAMES[encoding]).repeat(200), encoding);
      const batches = await batchesOf(bytes);
      assert.match(kindsOf(batches), kinds);
      expectWhole(batches, bytes);
    });

  for (const codePage of ["windows-1252", "windows-1250", "cp1251", "euc-jp"])
    it(`spell any bytes of ${codePage} as the whole text does`, async () => {
      const random = seeded(SEED);
      const words = ["\xc3\xa9", "\xe2\x82\xac", "\xbd-\xbd", "\xbd\x96\xbd", " ", "a", "\n", "\r"];
      const word = () =>
        random(3) === 0 ? String.fromCharCode(128 + random(128)) : words[random(words.length)];
      const games = Array.from({ length: 300 }, () =>
        game(`1. e4 {${Array.from({ length: 6 }, word).join("")}} *`),
      );
      const bytes = Buffer.from(games.join(""), "latin1");
      const codec = new Codec(bytes);
      codec.resume(codePage);
      codec.startOver();
      assert.equal(textsOf(await batchesOf(bytes, { codePage })).join(""), codec.decode(bytes, true));
    });

  it("are texts where there is no sure cut, and bytes again after that", async () => {
    const plain = gameOf("Réti").repeat(200);
    const bytes = Buffer.from(`\ufeff${plain}${CONFLICT}${plain}${"1. e4 *\n\n".repeat(3000)}${plain}`);
    const batches = await batchesOf(bytes);
    assert.match(kindsOf(batches), /^B+T+B+T+B+$/);
    expectWhole(batches, bytes);
  });

  const TAGLESS = "1. e4 e5 *\n\n";
  for (const [what, text] of Object.entries({
    "no tags": TAGLESS.repeat(1500),
    "a result that gives no sure cut": game("1. e4 e5 ½-½").repeat(150),
    "no tags after plain games": gameOf("Berg").repeat(100) + TAGLESS.repeat(3000),
  }))
    it(`come from a pipe before it is asked for more, with ${what}`, async () => {
      const bytes = Buffer.from(text);
      let [given, givenAtPause] = [0, 0];
      // Unlike a stream, it is not read ahead.
      async function* stdin() {
        yield bytes;
        givenAtPause = given;
      }
      const input = await Input.open("-", undefined, { host: { stdin: stdin() } });
      for await (const { end } of input.entries()) given = end;
      assert.ok(givenAtPause > bytes.length - 8000, `${givenAtPause} of ${bytes.length} bytes`);
    });

  it("are bytes from a pipe that is quick", async () => {
    const stdin = Readable.from(Array(5).fill(Buffer.from(gameOf("Berg").repeat(400))));
    assert.match(kindsOf(await all(await Input.open("-", undefined, { host: { stdin } }))), /^B+$/);
  });

  for (const [what, bytes, type] of [
    ["UTF-16", Buffer.from(`\ufeff${gameOf(NAMES.utf8).repeat(300)}`, "utf16le"), "pgn"],
    ["one line", Buffer.from(gameOf("Müller").repeat(900).replaceAll("\n", " "), "latin1"), "pgn"],
    ["positions", Buffer.from('4k3/8/8/8/8/8/4P3/4K3 w - - id "Réti";\n'.repeat(2000)), "epd"],
  ])
    it(`stay small in a file of ${what}`, async () => {
      const batches = await batchesOf(bytes, { name: `a.${type}` });
      assert.ok(batches.length > 3);
      expectWhole(batches, bytes, type);
    });

  for (const encoding of Object.keys(NAMES))
    it(`hold damaged games in ${encoding}, also from a pipe or a later start`, async () => {
      const random = seeded(SEED);
      for (let run = 0; run < runs(10); run++) {
        const bytes = damagedFile(random, encoding);
        const batches = await batchesOf(bytes);
        expectWhole(batches, bytes);

        const chunks = [];
        for (let at = 0; at < bytes.length;) chunks.push(bytes.subarray(at, (at += 1 + random(9000))));
        const io = { host: { stdin: Readable.from(chunks) } };
        expectWhole(await all(await Input.open("-", undefined, io, { blockSize })), bytes);

        const later = batches.slice(random(batches.length));
        const [{ start, input }] = later;
        const reopened = await batchesOf(bytes, { start, codePage: input.codec.page?.name });
        assert.deepEqual(textsOf(reopened), textsOf(later));
      }
    });
});
