import assert from "node:assert/strict";
import { Chess } from "chessops";
import { parsePgn } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { writeSan } from "../../server/src/chess/notation/san";
import { analyzeGame } from "../../server/src/game/game";
import { Choices, NO_HISTORY } from "../../server/src/repair/play/plausibility";
import { FEATURE_COUNT } from "../../server/src/repair/play/features";
import { PACKED_WEIGHTS } from "../../server/src/repair/play/weights";
import { needsRepair, repairGame } from "../../server/src/repair/whole-game";
import { finished } from "../../server/src/text/task";
import {
  ILLEGIBLE,
  NUMBERED_GAPS,
  ONE_CHARACTER_SLIPS,
  OTHER_SLIPS,
  SCANNING_SLIP,
  written,
} from "../../scripts/bench/slips";
import { runs, SEED } from "../support/arbitraries";
import { from, game } from "../support/fixtures";
import { positionOf, seeded } from "../support/games";
import { openMarked, textAfter } from "../support/marked-file";
import { lost, readByChessops } from "../support/other-reader";

/** Morphy's game at the opera. */
const OPERA =
  "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#".split(
    " ",
  );
const RUY = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7";

const repairOf = (text) => finished(repairGame(analyzeGame(text, {}), {}, "\n"));
function repaired(text) {
  const repair = repairOf(text);
  return repair.reason ?? repair.text.replace(/\s+/g, " ").trim();
}

/** The main line as chessops reads it, which must be legal. */
function replayed(text) {
  const position = Chess.default();
  return [...parsePgn(text)[0].moves.mainline()].map(({ san }) => {
    const move = parseSan(position, san);
    assert.ok(move, `${san} in ${text}`);
    position.play(move);
    return san;
  });
}

function fixesAt(marked) {
  const { file, text, at } = openMarked(marked);
  const fixes = finished(file.quickFixes({ start: at, end: at })).filter(({ silences }) => !silences);
  return fixes.map(({ title, edits }) => [title, textAfter(text, edits).replace(/\s+/g, " ").trim()]);
}

describe("the model of play", () => {
  it("has a weight for each feature", () => assert.equal(PACKED_WEIGHTS.length, FEATURE_COUNT));

  it("expects a hanging queen to be taken, or to be saved", () => {
    for (const [fen, expected] of [
      ["rnb1kbnr/ppp1pppp/8/1q6/8/2N5/PPPP1PPP/R1BQKBNR w KQkq - 2 4", /xb5/],
      ["rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 3", /^Q/],
    ]) {
      const position = positionOf(fen);
      const choices = new Choices(position, NO_HISTORY);
      const odds = choices.moves.map((move) =>
        expected.test(writeSan(position, move)) ? Math.exp(-choices.costOf(move)) : 0,
      );
      assert.ok(odds.reduce((a, b) => a + b) > 0.8, `${odds.reduce((a, b) => a + b)} in ${fen}`);
    }
  });
});

describe("repairing a whole game", () => {
  it("mends several slips at once, and keeps what was written", () => {
    const text = repaired(written(OPERA.with(2, "Nh3").with(10, "Be4").with(15, "e6").with(26, "Rdl")));
    assert.deepEqual(replayed(text), OPERA);
    assert.deepEqual(text.match(/\S+ \{.*?\}/g), [
      "Nf3 {[%written Nh3]}",
      "Bc4 {[%written Be4]}",
      "c6 {[%written e6]}",
      "Rd1 {[%written Rdl]}",
    ]);
  });

  const CASES = {
    "a scanned 8 for B": [
      `${RUY} 6. Re1 b5 7. 8b3!? {safe} d6 *`,
      "7. Bb3!? {[%written 8b3]} {safe} 7... d6 *",
    ],
    "a scanned 6 for b": [`${RUY} 6. Re1 65 7. Bb3 *`, "6. Re1 b5 {[%written 65]} 7. Bb3 *"],
    "a blot": ["1. e4 e5 2. Nf3 N?6 3. Nxe5 Nxe4 *", "2. Nf3 Nf6 {[%written N?6]} 3. Nxe5"],
    "an illegible move": ["1. e4 e5 2. ??? Nc6 3. Nxe5 *", "2. Nf3 {[%written ???]} 2... Nc6"],
    "Black's move left out": ["1. e4 e5 2. Nf3 3. Bb5 Nd4 *", "2. Nf3 Nc6 {[%written]} 3. Bb5 Nd4 *"],
    "White's move left out": ["1. e4 e5 2. Nc6 3. Nxe5 *", "2. Nf3 {[%written]} 2... Nc6 3. Nxe5 *"],
    "a pair left out": [
      "1. e4 e5 3. Nxe5 Nxe5 4. d4 *",
      "e5 2. Nf3 {[%written]} 2... Nc6 {[%written]} 3. Nxe5",
    ],
    "a pair written twice": [
      "1. e4 e5 2. Nf3 Nc6 3. Nf3! Nc6 4. Bb5 (4. Bc4) a6 *",
      "Nc6 {[%removed Nf3 !]} {[%removed Nc6]} 3. Bb5 (3. Bc4) a6 *",
    ],
    "German letters": ["1. e4 e5 2. Sf3 Sc6 3. Lb4 a6 4. Lxc6 *", "3. Lb5 {[%written Lb4]} 3... a6"],
    shorthand: [
      "1. e4 d5 2. PxP QxP 3. Ne3 Qa5 4. d4 QxN+ 5. bxQ *",
      "2. PxP QxP 3. Nc3 {[%written Ne3]} 3... Qa5 4. d4 QxN+ 5. bxQ *",
    ],
    "descriptive notation": [
      "1. P - K 4 P - K 4 2. Kt - K B 3 Kt - Q B 3 3. B - Kt 3 P - Q R 3 4. B x Kt Q P x B *",
      "3. Bb5 {[%written B - Kt 3]} 3... P - Q R 3 4. B x Kt",
    ],
    "Spanish descriptive notation": [
      "1. P4R P4R 2. C3AR C3AD 3. A3C P3TD 4. AxC PDxA *",
      "3. Ab5 {[%written A3C]} 3... P3TD",
    ],
    "a move left out before Black's number": [
      "1. e4 e5 2... Nc6 3. Nxe5 *",
      "1. e4 e5 2. Nf3 {[%written]} 2... Nc6 3. Nxe5 *",
    ],
    "a variation after an illegible move": [
      "1. e4 e5 2. ??? (2. Nc3 Nf6 3. f4) Nc6 3. Nxe5 *",
      "{[%written ???]} (2. Nc3 Nf6 3. f4) 2... Nc6",
    ],
    "??? as a glyph": ["1. e4 e5 2. Qh4 Nc6 3. Qxf7+ ??? 0-1", "3. Qxf7+ ??? 0-1"],
    "an illegible move without numbers": ["e4 e5 ??? Nc6 Nxe5 *", "e5 Nf3 {[%written ???]} Nc6"],
    "a kept illegal move as it stands": [
      "1. e4 e5 2. Nf3 Nc6 3. Bb4 {[%illegal f1]} a6 4. d3 Nf5 *",
      "Nc6 3. Bb4 {[%illegal f1]} a6",
    ],
    "a remark out of a legal game, and doubts no move": [
      "1. e4 d5 2. Qg4 h6 3. Qf5 a6 4. Bb5+ c6 draw *",
      "1. e4 d5 2. Qg4 h6 3. Qf5 a6 4. Bb5+ c6 {[%removed draw]} *",
    ],
    "a dash for a move that was missed": [
      "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 -- 5. O-O Nxe4 *",
      "Nc6 3. Bb5 a6 4. Ba4 Nf6 {[%written --]} 5. O-O",
    ],
    "a lone ? for one": [
      "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 ? 5. O-O Nxe4 *",
      "4. Ba4 Nf6 {[%written ?]} 5. O-O",
    ],
    "a move typed since the last repair": [
      "1. e4 e5 2. Nf3 Nc6 3. Bb4 {[%written Bb9]} a6 4. Bxc6 *",
      "3. Bb5 {[%removed Bb4]} {[%written Bb9]}",
    ],
    "a move after mate": ["1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# Ke7 1-0", "4. Qxf7# {[%removed Ke7]} 1-0"],
    "a word in the last cell": [
      "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxe6 5. O-O Resigns 1-0",
      "dxc6 {[%written dxe6]} 5. O-O {[%removed Resigns]} 1-0",
    ],
    "a glyph on an unreadable move": ["1. e4 e5 2. Nf3 Nc6 3. BbS! a6 *", "3. Bb5! {[%written BbS]}"],
    "no numbers": ["e4 e5 Nf3 Nc6 Bb4 a6 Bxc6 *", "Nc6 Bb5 {[%written Bb4]} a6 Bxc6 *"],
  };
  for (const [name, [text, expected]] of Object.entries(CASES))
    it(`takes ${name}`, () => assert.ok(repaired(text).includes(expected), repaired(text)));

  it("starts from a FEN, and plays a variant", () => {
    assert.match(
      repaired(from("4k3/8/8/8/8/8/r7/4K2R b K - 0 30", "30... Ra9+ 31. Ke2 Rxh1 *")),
      /30\.\.\. Ra1\+ \{\[%written Ra9\+\]\} 31\. Ke2/,
    );
    assert.match(
      repaired(game("1. e4 d5 2. exd5 Qxd5 3. P@e9 Qxe4+ *", { Variant: "Crazyhouse" })),
      /3\. P?@e4 \{\[%written P@e9\]\}/,
    );
  });

  it("says where nothing settles a move", () => {
    const { text, changes } = repairOf("1. e4 ??? 2. Nf3 *");
    assert.match(text, /^1\. e4 \w+ \{\[%written \?\?\?\] \[%doubt( \w+)+\]\} 2\. Nf3 \*$/);
    assert.match(changes[0].words, /^1\.\.\. \?\?\? becomes \w+, in doubt beside /);
  });

  it("leaves a legal game alone, however badly it is played", () => {
    for (const text of [
      "1. e4 d5 2. Qg4 h6 3. Qf5 a6 *",
      "1. e4?? e5 $1 1. Nf3 *",
      "1. e4 (1. e5) e5 *",
      "1. e4 e5 2. Qh5 Nc6 3. Qxf7+ ??? 0-1",
      "e4 e5 Qh5 Nc6 Qxf7+ ??? Kxf7 *",
      "1. e4 e5 2. Qh5 ?Nc6 ± *",
    ])
      assert.equal(needsRepair(analyzeGame(text, {})), false);
  });

  it("fills a skipped line in a legal game only where the play shows it, and with doubt", () => {
    const text = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 5. O-O Bg4 6. h3 *";
    assert.ok(needsRepair(analyzeGame("1. e4 e5 2. Nf3 Nc6 4. Bb5 a6 *", {})));
    assert.match(repaired("1. e4 e5 2. Nf3 Nc6 4. Bb5 a6 *"), /nothing shows what is missing/);
    assert.match(repaired(text), /4\. Bxc6 \{\[%written\]/);
    assert.match(
      repaired("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 5. O-O Bd6 6. d4 *"),
      /4\. \S+ \{\[%written\] \[%doubt/,
    );
  });

  const REFUSALS = {
    "1. e4 best by test, surely 1... e5 2. Ke3 *": /other faults/,
    "1. e4 e5 2. Ke3 (2. Nf3 *": /other faults/,
    "20. Rxe5 Qd7 21. Re7 *": /does not start at move 1/,
    "1. Rxe5 Qd7 2. Re7 Kh8 3. Rxd7 Bxb2 4. Qh7# *": /No legal game comes near/,
  };
  for (const [text, reason] of Object.entries(REFUSALS))
    it(`makes nothing up for ${text}`, () => assert.match(repaired(text), reason));

  it("gives chessops a legal game with every comment and word, whatever the slips", () => {
    const random = seeded(SEED);
    const slips = [
      ILLEGIBLE,
      SCANNING_SLIP,
      ...[ONE_CHARACTER_SLIPS, OTHER_SLIPS, NUMBERED_GAPS].flatMap(Object.values),
    ];
    let count = 0;
    for (let trial = 0; trial < runs(80); trial++) {
      let cells = OPERA;
      for (let slip = 0; slip < 3; slip++)
        cells = slips[random(slips.length)](cells, random(cells.length), random) ?? cells;
      const text = game(
        written(cells.map((cell, at) => (cell && random(5) === 0 ? `${cell} $1 {note${at}}` : cell))),
      ).replaceAll("\n", "\r\n");
      const repair = needsRepair(analyzeGame(text, {})) && repairOf(text);
      if (!repair?.text) continue;
      count++;
      const moves = replayed(repair.text);
      const { words } = readByChessops(repair.text);
      assert.deepEqual(lost(readByChessops(text).words, words), []);
      assert.deepEqual(
        lost(cells.filter(Boolean), [...moves, ...words.map((word) => word.replace(/\]$/, ""))]),
        [],
        repair.text,
      );
      assert.deepEqual(analyzeGame(repair.text, {}).replay.wrongNumbers, [], repair.text);
      assert.doesNotMatch(repair.text, /[^\r]\n/);
    }
    assert.ok(count > runs(50), String(count));
  });
});

describe("the light bulb", () => {
  it("reads a word that is no move", () => {
    assert.deepEqual(fixesAt(game(`${RUY} 6. R|el b5 *`))[0][0], "Change 6. Rel to 6. Re1");
    assert.deepEqual(fixesAt(game("1. e4 e5 2. ?|?? Nc6 3. Nxe5 *"))[0][0], "Change 2. ??? to 2. Nf3");
  });

  it("says when repairs are tied", () => {
    const titles = fixesAt(from("4k3/8/8/8/8/8/4K3/R6R w - - 0 1", "1. R|d1 *")).map(([title]) => title);
    assert.ok(
      titles.slice(0, 2).every((title) => /d1 \(.*about as likely as 1 other\)$/.test(title)),
      titles.join("\n"),
    );
  });

  it("says that a rival breaks a variation", () => {
    const [[title]] = fixesAt("1. e4 e5 2. Nf3 Nc6 3. B|c4 {[%doubt Bb5]} 3... a6 (3... Nf6 4. Bxf7+) *");
    assert.equal(title, "Change Bc4 to Bb5 (then 1 variation cannot be played afterwards)");
  });

  it("takes a rival of a doubtful move, and undoes the change that it makes needless", () => {
    const fixes = fixesAt(
      "1. e4 e5 2. Nf3 Nc6 3. B|c4 {[%doubt Bb5]} 3... a6 4. Bb3 {[%written Ba4] mine} *",
    );
    assert.deepEqual(fixes, [
      [
        "Change Bc4 to Bb5 (then 4. Bb3 becomes Ba4)",
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 {[%written Bc4]} 3... a6 4. Ba4 {[%removed Bb3]} {mine} *",
      ],
      ["Keep Bc4, and clear the doubt", "1. e4 e5 2. Nf3 Nc6 3. Bc4 3... a6 4. Bb3 {[%written Ba4] mine} *"],
      [
        "Accept the whole repair, and clear all its marks",
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 3... a6 4. Bb3 {mine} *",
      ],
    ]);
  });
});
