import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { arbiter, folderWith } from "../support/command";
import { game } from "../support/fixtures";

const SICILIAN = game("1. e4 c5 {Très bien} 1-0", { White: "Réti" });
const FRENCH = game("1. e4 e6 0-1");
const BROKEN = game("1.e4  e5 2. Ke3 {é} *");
const CONVERT = ["convert", "--to", "pgn"];

const crlf = (text) => text.replaceAll("\n", "\r\n");
const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const bytesOf = async (args, files) =>
  (await arbiter(args, { cwd: folderWith(files), encoding: "buffer" })).stdout;
const textIn = (cwd, name) => readFileSync(join(cwd, name), "utf8");

describe("pgn-arbiter merge", () => {
  it("joins files of any encoding in UTF-8, with the first one's line ends", async () => {
    const merged = game("1. e4 c5 {Très bien} {Réti - B, 1-0} (1... e6 {A - B, 0-1}) *", { White: "?" });
    const output = await bytesOf(["merge"], { "a.pgn": latin1(crlf(SICILIAN)), "b.pgn": utf16(FRENCH) });
    assert.equal(output.toString(), crlf(merged));
    assert.deepEqual(await bytesOf(["merge"], { "a.pgn": output }), output);
  });

  it("cuts lines with --plies", async () =>
    assert.match(
      (await arbiter(["merge", "-", "--plies", "1"], { input: "1. e4 e5 *\n\n1. d4 d5 *" })).stdout,
      /\n1\. e4 \(1\. d4\) \*\n/,
    ));

  it("passes on a game that cannot be read, and names it", async () => {
    const cwd = folderWith({ "a.pgn": latin1(FRENCH + BROKEN.trimEnd()) });
    const { status, stdout, stderr } = await arbiter(["merge"], { cwd });
    assert.deepEqual([status, stdout], [1, BROKEN + FRENCH]);
    assert.match(stderr, /^a\.pgn:19:13: Game 2 cannot be read\. 2\. Ke3 is illegal/);
  });

  it("reads the piece letters that it is told", async () =>
    assert.match(
      (await arbiter(["merge", "-", "--piece-letters", "fr"], { input: "1. e4 e5 2. Re2 *" })).stdout,
      /2\. Ke2 \*/,
    ));
});

describe("pgn-arbiter convert --to pgn", () => {
  const named = (text) => text.replace('"]\n\n', '"]\n[ECO "B20"]\n[Opening "Sicilian Defense"]\n\n');
  for (const [name, encode] of Object.entries({
    "Latin-1 and CRLF": (text) => latin1(crlf(text)),
    "UTF-16": utf16,
    "a byte order mark and no last line end": (text) => Buffer.from(`\ufeff${text.trimEnd()}`),
  }))
    it(`adds only the opening's tags to ${name}`, async () => {
      const files = { "a.pgn": encode(BROKEN.slice(0, -1) + SICILIAN) };
      assert.deepEqual(await bytesOf(CONVERT, files), files["a.pgn"]);
      assert.deepEqual(
        await bytesOf([...CONVERT, "--add-openings"], files),
        encode(BROKEN.slice(0, -1) + named(SICILIAN)),
      );
    });

  it("makes games of positions", async () => {
    const FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    const unknown = { Event: "?", Date: "????.??.??", Round: "?", White: "?", Black: "?" };
    assert.equal(
      (await arbiter([...CONVERT, "-"], { input: FEN })).stdout,
      game("*", { ...unknown, SetUp: "1", FEN }),
    );
  });
});

for (const command of [["search"], CONVERT])
  describe(`the games that ${command[0]} copies`, () => {
    it("keep their line ends, and are parted by a blank line", async () => {
      const files = {
        "a.pgn": latin1(crlf(SICILIAN.trimEnd())),
        "b.pgn": `\ufeff${SICILIAN}`,
        "c.pgn": utf16(SICILIAN),
      };
      assert.deepEqual(await bytesOf(command, files), Buffer.from(crlf(SICILIAN) + SICILIAN + SICILIAN));
    });
    it("are all in UTF-16 if the first is", async () =>
      assert.deepEqual(
        await bytesOf(command, { "a.pgn": utf16(FRENCH), "b.pgn": latin1(SICILIAN) }),
        utf16(FRENCH + SICILIAN),
      ));
  });

for (const command of [["search"], ["merge"], CONVERT])
  describe(`the output of ${command[0]}`, () => {
    const run = (args, options) => arbiter([...command, ...args], options);

    it("replaces the file of --output", async () => {
      const cwd = folderWith({ "a.pgn": FRENCH, "out.pgn": "old" });
      const { status, stdout } = await run(["a.pgn", "--output", "out.pgn"], { cwd });
      assert.deepEqual([status, stdout, textIn(cwd, "out.pgn"), readdirSync(cwd).length], [0, "", FRENCH, 2]);
    });

    it("leaves that file alone if an input fails", async () => {
      const cwd = folderWith({ "a.pgn": FRENCH, "out.pgn": "old" });
      const { status, stderr } = await run(["a.pgn", "missing.pgn", "--output", "out.pgn"], { cwd });
      assert.deepEqual([status, textIn(cwd, "out.pgn"), readdirSync(cwd).length], [2, "old", 2]);
      assert.match(stderr, /out\.pgn: nothing was written to it/);
    });

    it("holds no control characters on a terminal", async () => {
      const input = game("1. e4 {a\x1b[2Jb} *");
      const { stdout } = await run(["-"], { input, isTTY: true });
      assert.equal(stdout, input.replace("\x1b", "\ufffd"));
    });
  });
