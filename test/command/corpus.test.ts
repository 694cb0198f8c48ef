import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { arbiter } from "../support/command";
import { contentOf } from "../support/content";
import { corpusFiles, corpusPath, corpusText, decoded, describeCorpus } from "../support/corpus";

const through = async (name, ...args) =>
  (await arbiter([...args, "-"], { input: readFileSync(corpusPath(name)), encoding: "buffer" })).stdout;
const hasPgnExtract = spawnSync("pgn-extract", ["--version"]).status === 0;

/** The games as pgn-extract understands them, without line breaks. */
const extracted = (input) =>
  spawnSync("pgn-extract", ["-s", "--quiet"], {
    input,
    encoding: "latin1",
    maxBuffer: 2 ** 30,
  }).stdout.replace(/\s+/g, " ");

/** The only tags whose values a safe fix respells. */
const RESPELLED = /Date$|^Result$|^PlyCount$|^FEN$/;

describeCorpus("rewriting the corpus", () => {
  for (const name of ["clean", "messy", "variants", "hexagonal"]
    .flatMap(corpusFiles)
    .filter((file) => file.endsWith(".pgn"))) {
    it(`keeps every move, tag, comment and NAG: ${name}`, async function () {
      this.timeout(180_000);
      const original = contentOf(corpusText(name));
      const formatted = await through(name, "format");
      assert.deepEqual(contentOf(decoded(formatted)), original);
      if (name.startsWith("clean") && (hasPgnExtract || process.env.CI))
        assert.ok(extracted(formatted) === extracted(readFileSync(corpusPath(name))));

      const fixed = contentOf(decoded(await through(name, "check", "--fix", "--hints")));
      assert.equal(fixed.length, original.length);
      original.forEach(({ moves, glyphs, comments, tags }, index) => {
        const after = fixed[index];
        assert.deepEqual([after.moves, after.glyphs], [moves, glyphs]);
        assert.deepEqual(
          comments.filter((comment) => !after.comments.includes(comment)),
          [],
        );
        assert.deepEqual(
          tags.filter(
            ([tag, value]) =>
              !after.tags.some((kept) => kept[0] === tag && (kept[1] === value || RESPELLED.test(tag))),
          ),
          [],
        );
      });
    });
  }
});
