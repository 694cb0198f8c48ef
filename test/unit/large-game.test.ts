import assert from "node:assert/strict";
import { analyzeGame } from "../../server/src/game/game";
import { openChessFile } from "../../server/src/ide";
import { OpenFile } from "../../server/src/ide/file/open-file";
import { Linter } from "../../server/src/lint/linter";
import { parseGame } from "../../server/src/pgn/parser";
import { describe as describeRepair } from "../../server/src/repair/describe";
import { HarmTest } from "../../server/src/repair/harm";
import { Scoresheet } from "../../server/src/repair/scoresheet";
import { Search } from "../../server/src/repair/search";
import { LineTable } from "../../server/src/text/lines";
import { applyEdits, insert, remove, replace } from "../../server/src/text/span";
import { finished } from "../../server/src/text/task";
import { runs, SEED } from "../support/arbitraries";
import { SLIPS } from "../support/damage";
import { comparable, from, game } from "../support/fixtures";
import { seeded } from "../support/games";
import { largeGame, withIllegalMove } from "../support/large-game";
import { onCheck } from "../support/marked-file";

const WORDS = ["a3", "h6", "Nf3", "nf6", "Sf3", "e2e4", "--", "Kh8", "Ke3 {[%illegal]}", "word", "7.", "{a}"];

/** One edit of the kinds that working on a repertoire brings. */
function edited(text, random) {
  const pick = (items) => items[random(items.length)];
  const { moves, variations } = parseGame(text);
  const [move, line] = [pick(moves), pick(variations.filter(({ close }) => close))];
  if (!move || !line) return text;
  const variation = { start: line.open.start, end: line.close.end };
  const edit = pick([
    replace(move, pick(WORDS)),
    replace(move, text.slice(move.start, move.end).replace(/[+x]/, "").toLowerCase()),
    insert(move.end, ` ${pick(WORDS)}`),
    insert(move.end, ` (${pick(WORDS)})`),
    remove(move),
    remove(variation),
    insert(variation.start, text.slice(variation.start, variation.end)),
    undefined,
  ]);
  return edit ? applyEdits(text, [edit]) : pick(Object.values(SLIPS))(text, random);
}

describe("a generated repertoire", () => {
  it("has the moves asked for and no flaw, until one is spoilt", () => {
    const rulesOf = (text) => new Linter({}).lint(analyzeGame(text, {})).map(({ rule }) => rule);
    const text = largeGame(3000);
    assert.equal(parseGame(text).moves.length, 3000);
    assert.deepEqual([rulesOf(text), rulesOf(withIllegalMove(text).text)], [[], ["illegal-move"]]);
  });
});

describe("reusing the variations of an earlier text", () => {
  const linter = new Linter({});
  const resultOf = (analysis) => [
    analysis.replay?.moves,
    analysis.plyCount,
    comparable(linter.lint(analysis)),
  ];
  const expectFresh = (earlier, text) => {
    const reused = analyzeGame(text, {}, earlier);
    assert.deepEqual(resultOf(reused), resultOf(analyzeGame(text, {})), text);
    return reused;
  };

  it("changes nothing after any run of edits and undoing", () => {
    for (let run = 0; run < runs(150); run++) {
      const random = seeded(SEED + run);
      const texts = [largeGame(400, SEED + run)];
      let earlier = analyzeGame(texts[0], {});
      for (let step = 0; step < 8; step++) {
        texts.push(random(3) === 0 ? texts[random(texts.length)] : edited(texts.at(-1), random));
        earlier = expectFresh(earlier, texts.at(-1));
      }
    }
  });

  it("stops at another position, start, variant or language, and at a kept move", () => {
    const rook = "1. Kd2 (1. Ra8+) *";
    for (const [before, after] of [
      ["1. e4 e5 2. d4 (2. Bc4) *", "1. a4 e5 2. d4 (2. Bc4) *"],
      [from("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", rook), from("4k3/8/8/8/8/8/8/1R2K3 w - - 0 1", rook)],
      ["1. e4 d5 2. exd5 (2. d4) *", game("1. e4 d5 2. exd5 (2. d4) *", { Variant: "Antichess" })],
      ["1. e4 (1. Nf3) e5 *", "1. e4 (1. Nf3) e5 2. Sf3 Sc6 3. Lb5 *"],
      ["1. e4 (1. e3 f5 2. Qh5) Ke5 {[%illegal]} *", "1. e4 (1. e3 f5 2. Qh5) e5 *"],
    ])
      expectFresh(analyzeGame(before, {}), after);
  });

  it("takes the moves of an unchanged variation from the earlier replay", () => {
    const earlier = analyzeGame("1. e4 (1. d4 d5) e5 *", {});
    earlier.replay.moves[2] = 12345;
    assert.equal(analyzeGame("1. e4 (1. c4) (1. d4 d5) e5 *", {}, earlier).replay.moves[3], 12345);
  });
});

describe("the test of a repair against the other lines", () => {
  it("agrees with analysing the whole repaired game", () => {
    const verdicts = new Set();
    for (let run = 0; run < 30 + runs(30); run++) {
      const random = seeded(SEED + run);
      const text = edited(edited(largeGame(300, SEED + run), random), random);
      const { syntax, replay } = analyzeGame(text, {});
      for (const failure of replay?.failures.filter(({ isExcused }) => !isExcused).slice(0, 2) ?? []) {
        const sheet = new Scoresheet(syntax.tokens, replay, failure);
        const search = new Search(sheet);
        finished(search.run());
        for (const candidate of search.ranked().slice(0, 15)) {
          const { edits } = describeRepair(sheet, candidate);
          const whole = analyzeGame(applyEdits(text, edits), { pieceLetters: replay.language });
          for (const allowed of [replay.failures.length - 1, replay.failures.length]) {
            const harms = new HarmTest(syntax, replay).harms(
              sheet.entries[candidate.index].node,
              edits,
              allowed,
            );
            assert.equal(
              harms,
              whole.replay.failures.length > allowed,
              `${JSON.stringify(edits)} in ${text}`,
            );
            verdicts.add(harms);
          }
        }
      }
    }
    assert.equal(verdicts.size, 2);
  });
});

describe("an open large game", () => {
  it("is analysed and linted once for the check and all features, and again after an edit", () => {
    const { text, offset } = withIllegalMove(largeGame(3000));
    const file = new OpenFile("pgn", text, {});
    const entry = () => file.document.entries[0];
    const findings = file.lint(entry());
    const checked = [];
    onCheck(file, (again) => checked.push(again));
    assert.ok(file.findings.work(() => false));
    assert.equal(checked.length, 0);
    assert.equal(file.lint(entry()), findings);
    assert.equal(file.syntaxOf(entry()), file.analysisOf(entry()).syntax);

    const { start, end } = new LineTable(text).rangeOf({ start: offset, end: offset + 3 });
    file.edit(start, end, "Ka8");
    file.findings.work(() => false);
    assert.match(file.findings.select(9).shown[0].message, /Ka8 is illegal/);
    assert.match(file.lint(entry())[0].message, /Ka8 is illegal/);
  });
});

describe("the branches in the outline", () => {
  const outlineOf = (text) => finished(openChessFile(text).text.outline());
  const namesOf = ({ branches }) =>
    branches.map((branch) => [branch.name, branch.detail, ...namesOf(branch)]);
  const countIn = ({ branches }) => branches.reduce((sum, branch) => sum + 1 + countIn(branch), 0);
  const depthOf = ({ branches }) => Math.max(0, ...branches.map((branch) => 1 + depthOf(branch)));

  it("nest as the variations do, named by their first moves", () => {
    const [heading] = outlineOf("1. e4 e5 (1... c5 2. Nf3 (2. c3) 2... d6 3. d4) ({only words}) (1... e6) *");
    assert.deepEqual(namesOf(heading), [
      ["1... c5 2. Nf3 d6", "5 half-moves", ["2. c3", "1 half-move"]],
      ["1... e6", "1 half-move"],
    ]);
    const { range, head } = heading.branches[0].branches[0];
    assert.deepEqual(
      [range.start, head.start, head.end, range.end].map(({ character }) => character),
      [25, 26, 31, 32],
    );
  });

  it("are the largest 200 of a repertoire, four deep at most", () => {
    const [heading] = outlineOf(largeGame(8000));
    assert.deepEqual([countIn(heading), depthOf(heading)], [200, 4]);
    const [crowded] = outlineOf(`1. e4 ${"(1. d4) ".repeat(300)}(1. c4 c5) *`);
    assert.equal(crowded.branches.at(-1).name, "1. c4 c5");
  });

  it("share a budget among the games around the last edit", () => {
    const counts = outlineOf(game(`1. e4 ${"(1. d4) ".repeat(30)}*`).repeat(150)).map(countIn);
    assert.deepEqual(counts, [...Array(100).fill(10), ...Array(50).fill(0)]);
  });
});
