import fc from "fast-check";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { applyEdits, check, fix } from "../../server/src";
import { pgnFile, runs, SEED } from "../support/arbitraries";
import { corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import { SLIPS } from "../support/damage";
import { seeded } from "../support/games";

const MISTAKES = readFileSync("examples/mistakes.pgn", "utf8");
const editsIn = (text, options) => check(text, options).flatMap((finding) => finding.fix?.edits ?? []);

function fixedByHand(original, options) {
  let text = original;
  for (let pass = 0, edits; pass < 10 && (edits = editsIn(text, options)).length > 0; pass++)
    text = applyEdits(text, edits);
  return text;
}

describe("the fixes of the library's findings", () => {
  it("are edits of the given text, each for its own finding", () => {
    const text = "\ufeff{😀} 1. e2e4 e5 2. g1f3 Ke6 *";
    const findings = check(text, { rules: { "missing-roster-tag": "off" } });
    assert.deepEqual(
      findings.map(({ fix }) => fix && applyEdits(text, fix.edits)),
      [text.replace("e2e4", "e4"), text.replace("g1f3", "Nf3"), undefined],
    );
  });

  it("come to what `fix` gives, with any line end and a byte order mark", () => {
    for (const end of ["\n", "\r\n", "\r"])
      for (const options of [{}, { hints: true, preset: "strict" }]) {
        const text = `\ufeff${MISTAKES.replaceAll("\n", end).trimEnd()}`;
        assert.notEqual(fix(text, options), text);
        assert.equal(fixedByHand(text, options), fix(text, options));
      }
  });

  it("are in a damaged game those that `fix` starts with", () => {
    const sound =
      '[Event "A"]\n[Date "2020-01-02"]\n\n1. e2e4 {a} e7e5 (1... c7c5 {b} 2. Sf3) 2. Sf3 Sc6 *\n';
    const random = seeded(SEED);
    for (const slip of Object.values(SLIPS))
      for (let run = 0; run < runs(10); run++) {
        const text = slip(sound, random);
        assert.equal(fixedByHand(text, { type: "pgn" }), fix(text, { type: "pgn" }), text);
      }
  });

  it("fit together in any file, and are there whenever `fix` changes it", () =>
    fc.assert(
      fc.property(pgnFile, (text) => {
        const edited = applyEdits(text, editsIn(text, { type: "pgn" }));
        assert.equal(edited === text, fix(text, { type: "pgn" }) === text);
      }),
      { seed: SEED, numRuns: runs(40) },
    ));

  it("come to what `fix` gives in positions and in a note", () => {
    const block = ["```pgn", '[Date "2020-01-02"]', '[Result "1-0"]', "", "1. e2e4 e5", "2. Ng1f3 *", "```"];
    const note = ["> ", "  "].flatMap((margin) => [
      "- a",
      ...block.map((line) => (margin + line).trimEnd()),
      "",
    ]);
    for (const [type, text] of [
      ["fen", "4k3/8/8/8/8/8/8/4K3 w - -\n4k3/44/8/8/8/8/8/4K3 W - - 0 1\n"],
      ["markdown", note.join("\n")],
      ["markdown", `${note.join("\r\n")}\r\n\`\`\`pgn\r\n1. e2e4 *`],
    ]) {
      assert.notEqual(fix(text, { type }), text);
      assert.equal(fixedByHand(text, { type }), fix(text, { type }));
    }
  });

  it("can be left out", () =>
    assert.deepEqual(
      check(MISTAKES, { fixes: false }),
      check(MISTAKES).map((finding) =>
        Object.fromEntries(Object.entries(finding).filter(([key]) => key !== "fix")),
      ),
    ));

  it("are not applied where they do not fit", () => {
    const edits = editsIn("1. e2e4 *");
    assert.throws(() => applyEdits("1. e2e4 *", [...edits, ...edits]), /overlap/);
    assert.throws(() => applyEdits("1.", edits), /not in this text/);
    assert.throws(() => applyEdits("1.", [{ line: 1 }]), TypeError);
  });
});

describeCorpus("the fixes of the library's findings in public files", () => {
  for (const name of corpusFiles("messy"))
    it(`come to what \`fix\` gives in ${name}`, () =>
      assert.ok(fixedByHand(corpusText(name)) === fix(corpusText(name))));
});
