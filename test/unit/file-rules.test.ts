import assert from "node:assert/strict";
import { TextDocument } from "vscode-languageserver-textdocument";
import { openChessFile } from "../../server/src/ide";
import { finished } from "../../server/src/text/task";
import { runs, SEED } from "../support/arbitraries";
import { comparedIn, game, START } from "../support/fixtures";
import { seeded } from "../support/games";
import { textAfter } from "../support/marked-file";

const BLACK = { repertoire: "black" };
const messages = (text, rule, configuration) =>
  comparedIn(text, configuration).flatMap((finding) => (finding.rule === rule ? finding.message : []));
const conflicts = (text, configuration = BLACK) => messages(text, "conflicting-move", configuration);

describe("conflicting-move", () => {
  const first = game("1. d4 e6 2. c4 d5 *");

  it("stands on the later choice, and links to the earlier", () => {
    const [{ message, range, related, severity }] = comparedIn(first + game("1. c4 e6 2. d4 Nf6 *"), BLACK);
    assert.deepEqual(
      [message, severity, range.start, related.range.start],
      [
        "The repertoire has 2... Nf6 here, but 2... d5 in the same position on line 9.",
        "warning",
        { line: 18, character: 15 },
        { line: 8, character: 15 },
      ],
    );
  });

  for (const [what, second] of [
    ["the same answer", game("1. c4 e6 2. d4 d7d5 *")],
    ["a side line", game("1. c4 e6 2. d4 d5 (2... Nf6) *")],
    ["a model game", game("1. c4 e6 2. d4 Nf6 0-1")],
    ["a model game without its result", game("1. c4 e6 2. d4 Nf6 *", { ContentType: "Model Game" })],
    ["a move shown as a mistake", game("1. c4 e6 2. d4 g5? *") + game("1. c4 e6 2. d4 h5 $6 *")],
    ["a pass", game("1. c4 e6 2. d4 -- *")],
    ["a silenced game", game("{arbiter-ignore conflicting-move} 1. c4 e6 2. d4 Nf6 *")],
    ["leaving a repetition", game("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 d5 *")],
    ["the opponent's choice", game("1. d4 e6 2. e4 *")],
  ])
    it(`is not ${what}`, () => assert.deepEqual(conflicts(first + second), []));

  it("reports each rival once", () =>
    assert.equal(conflicts(first + game("1. d4 d5 *").repeat(3) + game("1. d4 f5 *")).length, 2));

  it("is for the side that is set", () => {
    const text = first + game("1. d4 e6 2. e4 *");
    assert.deepEqual([conflicts(text, { repertoire: "white" }).length, conflicts(text, {})], [1, []]);
  });

  it("can be silenced by a quick fix", () => {
    const text = first + game("1. d4 d5 *");
    const file = openChessFile(text, { language: "pgn" });
    file.configure(BLACK);
    file.check(() => false);
    const [{ edits }] = finished(file.quickFixes(file.findings(1).shown[0].range));
    assert.deepEqual([conflicts(text).length, conflicts(textAfter(text, edits))], [1, []]);
  });
});

describe("duplicate-position", () => {
  it("ignores the counters and an idle en passant square, and nothing else", () => {
    const afterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq";
    const lines = [START, `${afterE4} e3 0 1`, START.replace("KQkq", "KQk"), `${afterE4} - 4 3`, START];
    assert.deepEqual(messages(lines.join("\n"), "duplicate-position", { type: "fen" }), [
      "This position is already on line 2.",
      "This position is already on line 1.",
    ]);
  });
});

describe("the findings over several games", () => {
  const answers = ["e5", "c5", "e6"].map((move) => game(`1. e4 ${move} (1... d5 2. exd5 Qxd5) *`));
  const positions = [START, START.replace(" w ", " b "), "# note"].map((line) => `${line}\n`);
  for (const [type, pieces] of [
    ["pgn", answers],
    ["fen", positions],
  ])
    it(`equal fresh ones after random edits to a ${type} file`, () => {
      const random = seeded(SEED);
      const document = TextDocument.create("", "", 0, pieces.join("").repeat(3));
      const file = openChessFile(document.getText(), { language: type });
      file.configure(BLACK);
      let clashCount = 0;
      for (let count = 0; count < 30 + runs(70); count++) {
        const line = random(document.lineCount);
        const range = {
          start: { line, character: 0 },
          end: { line: line + random(type === "pgn" ? 12 : 3), character: 0 },
        };
        const text = pieces[random(3)].repeat(random(3));
        file.edit(range, text);
        TextDocument.update(document, [{ range, text }], 0);
        if (random(3) === 0) continue;
        file.check(() => false);
        const inOrder = (findings) => findings.map((finding) => JSON.stringify(finding)).sort();
        const { shown } = file.findings(Infinity);
        assert.deepEqual(inOrder(shown), inOrder(comparedIn(document.getText(), { type, ...BLACK })));
        clashCount += shown.filter(({ related }) => related).length;
      }
      assert.ok(clashCount > 0);
    });
});
