import fc from "fast-check";
import { encode } from "iconv-lite";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readConfigurationFile } from "../../server/src/config/configuration";
import { Codec, decodeAll } from "../../server/src/encoding/codec";
import { guessEncoding } from "../../server/src/encoding/guess";
import { runs } from "../support/arbitraries";
import { arbiter, findingsOf, folderWith } from "../support/command";
import { game } from "../support/fixtures";

/** Bytes as a Latin-1 string, so that they mix with a game's text and compare readably. */
const bytes = (text, encoding) => encode(text, encoding).toString("latin1");
const run = (args, text) =>
  arbiter([...args, "-"], { input: Buffer.from(text, "latin1"), encoding: "latin1" });
const fixed = async (text, ...args) => (await run(["check", "--fix", "--hints", ...args], text)).stdout;
const rulesOf = async (text, ...args) =>
  (await findingsOf(["-", ...args], { input: Buffer.from(text, "latin1") })).map(({ rule }) => rule);

/** Decodes blocks in turn, as the command does a file's. */
function decodeBlocks(blocks, encoding) {
  const codec = new Codec(Buffer.from("*"), encoding);
  const decode = (block, isLast) =>
    codec.decode(block, isLast) ?? codec.resume(encoding ?? guessEncoding(Buffer.concat(blocks)), isLast);
  return {
    codec,
    text: blocks.map((block) => decode(block, false)).join("") + decode(Buffer.alloc(0), true),
  };
}

describe("a second byte of 5C", () => {
  const names = [
    ["shift_jis", "日本代表"],
    ["shift_jis", "能"],
    ["shift_jis", "Team ソ"],
    ["big5", "陳成功"],
    ["gbk", "王錦"],
  ];
  for (const [encoding, name] of names) {
    const text = (move) => game(`1. ${move} *`, { Event: bytes(name, encoding) });
    it(`is kept in ${name}, and other faults are fixed`, async () =>
      assert.equal(await fixed(text("e2e4")), text("e4")));
    it(`is no fault in ${name} once ${encoding} is named`, async () => {
      assert.deepEqual(await rulesOf(text("e4"), "--encoding", encoding), []);
      assert.equal((await run(["format", "--encoding", encoding], text("  e4"))).stdout, text("e4"));
    });
  }

  it("gets advice while the encoding is a guess", async () =>
    assert.match(
      (await run(["check"], game("*", { Event: bytes("代表", "shift_jis") }))).stdout,
      /name its encoding/,
    ));
});

describe("an encoding that is not named", () => {
  const kept = [
    ["cp866", "1. e4 атака e5 *"],
    ["cp866", "1. e4 а потом e5 *"],
    ["cp850", "1. e4 está e5 *"],
    ["iso-8859-2", "1. e4 ąed e5 *"],
    ["big5", "1. e4 張 e5 *"],
    ["shift_jis", "1. e4 {マ} 1... e5 *"],
    ["shift_jis", "1. e4 {マッチ 日本} 1... e5 *"],
  ];
  for (const [encoding, moves] of kept)
    it(`never costs a letter of ${moves} in ${encoding}`, async () => {
      const text = game(bytes(moves, encoding));
      assert.deepEqual([await fixed(text), (await run(["format"], text)).stdout], [text, text]);
    });

  it("never costs a letter of a title, or of a tag that is mended", async () => {
    const word = bytes("атака", "cp866");
    assert.equal(await fixed(`${word}\n\n${game("*")}`), `; ${word}\n\n${game("*")}`);
    assert.equal(await fixed(game("*").replace('"A"', `"${word}`)), game("*", { White: word }));
  });

  it("still has the signs of Windows-1252 fixed", async () => {
    const tags = { White: "Müller", Black: "Großé", Result: "1/2-1/2" };
    const text = bytes(game("1.\xa0e4 ± {Grüße, créé} 1…e5 2. Nf3 d6 3. N×e5 ½-½", tags), "cp1252");
    assert.equal(await fixed(text), game("1. e4 $16 {Grüße, créé} 1...e5 2. Nf3 d6 3. Nxe5 1/2-1/2", tags));
  });

  it("still has a tag from a web page fixed", async () => {
    const text = game("1. e4 *", { White: "Smith" });
    assert.equal(await fixed(text.replace(' "Smith"', "\xa0\x93Smith\x94")), text);
  });

  const remarks = {
    shift_jis:
      "このマッチでは白がキングサイドを攻めていますが、黒のナイトがとても良い位置にいるので、まだ互角です",
    "windows-1251": "Белые начинают и выигрывают в этой позиции, но после хода коня партия становится равной",
  };
  for (const [encoding, remark] of Object.entries(remarks))
    it(`is found from a sentence in ${encoding}`, async () => {
      const input = encode(game(`1. e4 {${remark}} e4 *`), encoding);
      assert.deepEqual(
        (await findingsOf(["-"], { input })).map(({ rule }) => rule),
        ["illegal-move"],
      );
      assert.ok((await arbiter(["check", "-"], { input })).stdout.includes(remark.slice(-6)));
    });

  it("reads Windows-1252 signs in a file that is joined to Cyrillic", async () => {
    const text =
      game(`{${bytes(remarks["windows-1251"], "cp1251")}} *`) +
      game("1. e4 \xbd-\xbd", { Result: "1/2-1/2" });
    assert.deepEqual(await rulesOf(text), ["nonstandard-result"]);
  });

  it("reads a Western game that is joined to a Japanese one", async () => {
    const text =
      game(`{${bytes(remarks.shift_jis, "shift_jis")}} *`) + game("1. e4 e5 {caf\xe9} 2. Ke3 {ok} *");
    assert.deepEqual(await rulesOf(text), ["illegal-move"]);
  });

  it("ends each comment where it ends, in any blocks", () => {
    const japanese = game(`1. e4 {マッチ\n${remarks.shift_jis}マ\n日本} {ボマ} *`, { Event: "マ" }).repeat(
      100,
    );
    const western = game("1. e4 {caf\xe9} e5 {caf\xe9} *").repeat(2);
    const input = Buffer.from((western + bytes(japanese, "shift_jis")).repeat(2), "latin1");
    for (const size of [3, 61, 1000, input.length]) {
      const blocks = Array.from({ length: Math.ceil(input.length / size) }, (_, index) =>
        input.subarray(index * size, (index + 1) * size),
      );
      assert.ok(decodeBlocks(blocks).text === (western + japanese).repeat(2), `in blocks of ${size}`);
    }
  });

  it("keeps the UTF-8 lines of a joined file", () => {
    const parts = [game("*", { White: "Dvořák" }), game("*", { White: "Карпов, Анатолий" })];
    assert.equal(
      decodeAll(Buffer.concat([Buffer.from(parts[0]), encode(parts[1], "koi8-r")])),
      parts.join(""),
    );
  });

  it("keeps a name in UTF-8 whose last letter was cut in half", () => {
    const input = Buffer.from(game("*", { White: bytes("Карпов", "utf8").slice(0, -1) }), "latin1");
    assert.match(decodeAll(input), /"Карпо."/);
  });

  it("is one for the whole of a file or a pipe, however far apart its letters are", async () => {
    // Alone, the first name passes for Western.
    const names = ["Novák, Tomáš", "Černý", "Dvořák, Jiří"];
    const input = encode(names.map((White) => game("*", { White })).join(game("*").repeat(4000)), "cp1250");
    const cwd = folderWith({ "a.pgn": input });
    for (const path of ["a.pgn", "-"]) {
      const { stdout } = await arbiter(["convert", "--to", "json", path], { cwd, input });
      assert.deepEqual(
        names.filter((name) => stdout.includes(name)),
        names,
      );
    }
  });

  it("is read as Windows-1252 from a first odd byte that comes late", async () => {
    const input = Buffer.from(game("*").repeat(4000) + game("1. e4 {Müller} e4 *"), "latin1");
    assert.match((await arbiter(["check", "-"], { input })).stdout, /\{Müller\}/);
  });

  for (const encoding of ["utf16le", "utf16be"])
    it(`may be ${encoding} without a mark, starting with 一郎`, async () => {
      const text = (move) => bytes(`; 一郎\n${game(`1. ${move} *`)}`, encoding);
      assert.equal(await fixed(bytes(`一郎\n${game("1. e2e4 *")}`, encoding)), text("e4"));
    });
});

describe("a guess", () => {
  const cwd = folderWith({
    "russian.pgn": encode(game("1. e4 *", { White: "Карпов, Анатолий" }).repeat(2), "cp1251"),
    "western.pgn": encode(game("1. e4 *", { White: "Muñoz, Iñigo" }), "cp1252"),
  });
  const noticesOf = async (...args) => (await arbiter(args, { cwd })).stderr.match(/^.*--encoding.*/gm) ?? [];

  for (const command of [
    "check",
    "board",
    "merge",
    "dedupe",
    "standings",
    "convert --to html",
    "search --player B",
  ])
    it(`is named once by ${command}`, async () =>
      assert.deepEqual(await noticesOf(...command.split(" "), "russian.pgn"), [
        "russian.pgn is not UTF-8, and is read as windows-1251. If its letters come out wrong, give its --encoding.",
      ]));

  it("is not named if it is Windows-1252, or was not needed", async () =>
    assert.deepEqual(
      [
        await noticesOf("merge", "western.pgn"),
        await noticesOf("merge", "russian.pgn", "--encoding", "cp1251"),
      ],
      [[], []],
    ));

  it("is not made where the named encoding does not fit, and that is said", async () =>
    assert.deepEqual(await noticesOf("merge", "western.pgn", "--encoding", "utf-8"), [
      "western.pgn has bytes that are no letters in utf-8. Check its --encoding.",
    ]));
});

describe("a named encoding", () => {
  const russian = bytes(game("1. e4 e5 2. Кf3 Кc6 3. Сb5 {ход} *"), "cp1251");

  it("lets Cyrillic piece letters be fixed and drawn", async () => {
    assert.equal(
      await fixed(russian, "--encoding", "windows-1251"),
      bytes(game("1. e4 e5 2. Nf3 Nc6 3. Bb5 {ход} *"), "cp1251"),
    );
    assert.equal(
      (await run(["board", "--encoding", "windows-1251"], russian)).stdout,
      (await run(["board"], game("1. e4 e5 2. Nf3 Nc6 3. Bb5 *"))).stdout,
    );
  });

  it("comes from the configuration, yields to the flag, and leaves UTF-8 alone", async () => {
    const cwd = folderWith({
      "pgn-arbiter.json": '{ "encoding": "cp866" }',
      "a.pgn": encode(game("1. Кf3 *"), "cp866"),
      "b.pgn": game("1. Кf3 *"),
    });
    assert.deepEqual(
      await Promise.all(
        ["cp866", "big5"].map(async (name) => (await arbiter(["check", "--encoding", name], { cwd })).status),
      ),
      [0, 1],
    );
    await arbiter(["check", "--fix"], { cwd });
    for (const name of ["a.pgn", "b.pgn"])
      assert.equal(readFileSync(join(cwd, name), "latin1"), game("1. Nf3 *"));
  });

  it("keeps bytes that it has twice, or not at all", async () => {
    // Shift-JIS has ≒ at 8790 and at 81E0.
    const text = (move) => game(`1. ${move} {\x87\x90 \x81\xe0 \xff \x85 } *`);
    assert.equal(await fixed(text("e2e4"), "--encoding", "shift_jis"), text("e4"));
  });

  it("must be one that the command can read", async () => {
    for (const name of ["klingon", "base64", "utf-7", "utf-32", "constructor"])
      assert.match(
        (await run(["check", "--encoding", name], russian)).stderr,
        /must be an encoding, such as/,
      );
  });

  it("is no fault to the language server", () =>
    assert.deepEqual(readConfigurationFile('{ "encoding": "cp866" }').errors, []));
});

describe("a game in two encodings", () => {
  const [western, utf8] = ["latin1", "utf8"].map((encoding) => bytes("Müller", encoding));

  for (const gap of ["\n", " "])
    it(`keeps the bytes of a moved tag, with ${JSON.stringify(gap)} between tags`, async () => {
      const text = (...tags) => `${tags.join(gap)}\n\n*\n`;
      const [white, black] = [`[White "${western}"]`, `[Black "${utf8}"]`];
      const args = ["--rule", "tag-order=warning", "--rule", "missing-roster-tag=off"];
      const mended = await fixed(text(black, white), ...args);
      assert.ok(mended.indexOf(white) === 0 && mended.includes(black), mended);
    });

  it("keeps a sign in a comment when its twin is fixed", async () => {
    const text = (sign) => game(`1. e4 ${sign} {${bytes("±", "utf8")}} *`);
    assert.equal(await fixed(text("\xb1")), text("$16"));
  });
});

describe("any bytes, in any blocks", () => {
  const byte = fc.oneof(fc.integer({ min: 0x80, max: 0xff }), fc.constantFrom(...Buffer.from('\n \\{}["a0')));
  const blocks = fc.array(fc.array(byte, { size: "medium" }).map((list) => Buffer.from(list)));
  for (const encoding of [undefined, "utf-8", "cp1252", "shift_jis", "big5", "gb18030", "euc-jp"])
    it(`come back from ${encoding ?? "a guess"} after a change`, () =>
      fc.assert(
        fc.property(blocks, (list) => {
          const { codec, text } = decodeBlocks(list, encoding);
          const written = codec.encode(text, codec.take([text])[0], `${text}\n*`);
          assert.deepEqual(written, Buffer.concat([...list, Buffer.from("\n*")]));
        }),
        { seed: 13, numRuns: runs(300) },
      ));
});
