import fc from "fast-check";
import { encode } from "iconv-lite";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { readGames, streamGames } from "../../server/src";
import { decodeAll } from "../../server/src/encoding/codec";
import { pgnFile, runs, SEED } from "../support/arbitraries";
import { arbiter } from "../support/command";
import { corpusFiles, corpusPath, corpusText, describeCorpus } from "../support/corpus";
import { seeded } from "../support/games";

function* cut(whole, seed, longest = [3, 40, 5000][seed % 3]) {
  const random = seeded(seed);
  for (let at = 0; at < whole.length;) yield whole.slice(at, (at += random(longest + 1)));
}

async function gamesOf(source, options) {
  const games = [];
  for await (const game of streamGames(source, options)) games.push(game);
  return games;
}

const game = (name, note = "") => `[White "${name}"]\r\n[Black "B"]\r\n\r\n1. e4 {${note}} e5 *\r\n\r\n`;

const scored = (score, result) => {
  const moves = ["1. Nf3", "Nf6", "2. Ng1", "Ng8", "3. Nf3", "Nf6", "4. Ng1", "Ng8"].map(
    (move) => `${move} {${score.toFixed(2)}/18 1.5s}`,
  );
  return `[Black "Engine"]\n[Result "${result}"]\n\n${moves.join(" ")} ${result}\n\n`;
};
const [LEVEL, WON] = [scored(0.1, "1/2-1/2"), scored(4, "1-0")];

describe("the library's stream of games", () => {
  it("equals the whole, wherever text or bytes are cut", () =>
    fc.assert(
      fc.asyncProperty(pgnFile, fc.nat(1000), async (file, seed) => {
        const parts = [game("Réti", "😀 ♘\r\nКарпов"), LEVEL, file, WON];
        const text = (seed % 2 ? "\ufeff" : "") + parts.join("").toWellFormed();
        const whole = readGames(text);
        assert.deepEqual(await gamesOf(cut(text, seed)), whole);
        assert.deepEqual(await gamesOf(cut(Buffer.from(text), seed)), whole);
      }),
      { seed: SEED, numRuns: runs(40) },
    ));

  const NOTES = {
    "windows-1252": "Un très bon coup, déjà joué à Genève ½-½",
    "windows-1251": "Белые получают решающее преимущество в центре",
    shift_jis: "白はここでマスを支配して、有利になります。ボード",
    "utf-16le": "😀 Карпов",
    "utf-16be": "😀 Карпов",
  };
  for (const [encoding, note] of Object.entries(NOTES))
    it(`reads ${encoding} as the command does`, async () => {
      const text = game("A").repeat(20) + game("B", note).repeat(3) + game("C").trimEnd();
      const input = encode(text, encoding, { addBOM: true });
      const whole = JSON.parse((await arbiter(["convert", "--to", "json", "-"], { input })).stdout);
      assert.deepEqual(whole[20].moves[0].comments, [note]);
      for (let seed = 0; seed < 6; seed++)
        assert.deepEqual(await gamesOf(cut(input, SEED + seed), seed < 3 ? {} : { encoding }), whole);
    });

  it("takes a named encoding over its guess, and reads joined files line by line", async () => {
    const bytes = Buffer.concat([Buffer.from(game("Réti")), Buffer.from(game("Réti"), "latin1")]);
    const names = async (options) => (await gamesOf(cut(bytes, 0), options)).map(({ tags }) => tags.White);
    assert.deepEqual(await names(), ["Réti", "Réti"]);
    assert.deepEqual(await names({ encoding: "windows-1251" }), ["Réti", "Rйti"]);
  });

  it("goes on when it has seen enough to guess", async () => {
    const games = Array.from({ length: 300 }, (_, index) =>
      game("A", `${index} ${NOTES["windows-1251"]} `.repeat(10)),
    );
    const bytes = encode(games.join(""), "windows-1251");
    assert.deepEqual(await gamesOf(cut(bytes, 2)), readGames(decodeAll(bytes)));
  });

  it("lets a source use its buffer again", async () => {
    const bytes = Buffer.from(game("Réti").repeat(30), "latin1");
    function* reusing(buffer) {
      for (let at = 0; at < bytes.length; at += buffer.length)
        yield buffer.subarray(0, bytes.copy(buffer, 0, at));
    }
    assert.deepEqual(await gamesOf(reusing(Buffer.alloc(7))), await gamesOf([bytes]));
  });

  it("waits for the games that vote on an engine's side, but not for ever", async () => {
    const lastScore = ({ moves }) => moves.at(-1).score.pawns;
    for (const [between, pawns] of [
      [4999, 0.1],
      [5000, -0.1],
    ]) {
      const text = LEVEL + '[Event "A"]\n\n*\n\n'.repeat(between) + WON + LEVEL;
      const games = await gamesOf(cut(text, 2));
      assert.deepEqual([games[0], games.at(-1)].map(lastScore), [pawns, 0.1]);
    }
    let given = 0;
    function* endless() {
      for (yield LEVEL; given < 10_000; given++) yield game("A");
    }
    assert.equal((await streamGames(endless()).next()).value.tags.Black, "Engine");
    assert.ok(given < 5300, `${given}`);
  });

  it("reads only a little ahead, and ends its source when the loop is left", async () => {
    let [given, ended] = [0, 0];
    const next = () => (given++, Buffer.from(game("Réti")));
    async function* endless() {
      try {
        while (given < 10_000) yield next();
      } finally {
        ended++;
      }
    }
    const node = new Readable({
      highWaterMark: 100,
      read: () => node.push(next()),
      destroy: (_, done) => done(void ended++),
    });
    const web = new ReadableStream({ pull: (stream) => stream.enqueue(next()), cancel: () => void ended++ });
    for (const source of [endless(), node, web]) {
      [given, ended] = [0, 0];
      for await (const { tags } of streamGames(source)) {
        assert.equal(tags.White, "Réti");
        break;
      }
      assert.deepEqual([given < 300, ended], [true, 1]);
    }
    assert.equal(web.locked, false);
  });

  it("refuses a game that never ends", async () => {
    function* endless() {
      for (const blanks = " ".repeat(1 << 20); ;) yield blanks;
    }
    await assert.rejects(gamesOf(endless()), /One of its games has over 10,000,000 characters/);
  });

  it("passes on its source's error, and names what it cannot read", async () => {
    const broken = new ReadableStream({ pull: (stream) => stream.error(new Error("The line went down.")) });
    await assert.rejects(gamesOf(broken), /The line went down/);
    await assert.rejects(
      gamesOf(cut(gzipSync(game("A")), 0)),
      /^Error: The stream cannot be read. This is a gzip/,
    );
    for (const chunks of [[1], ["a", Buffer.from("b")], [{}]])
      await assert.rejects(gamesOf(chunks), TypeError);
    for (const source of ["games.pgn", Buffer.from("1. e4"), undefined, {}])
      assert.throws(() => streamGames(source), /must be a stream/);
    await assert.rejects(gamesOf([Buffer.from("1. e4")], { encoding: "klingon" }), /"encoding" must be/);
    assert.deepEqual(await gamesOf([]), []);
  });
});

describeCorpus("the library's stream of public files", () => {
  for (const name of ["clean/annotated-latin1.pgn", "clean/engine-chessgui.pgn", ...corpusFiles("messy")])
    it(`equals the whole of ${name}`, async () =>
      assert.deepEqual(
        await gamesOf(cut(readFileSync(corpusPath(name)), SEED, 3000)),
        readGames(corpusText(name)),
      ));
});
