import assert from "node:assert/strict";
import { NO_MOVE } from "../../server/src/chess/move";
import { descriptiveSpellings } from "../../server/src/chess/notation/descriptive";
import { readDialect } from "../../server/src/chess/notation/dialects";
import { DESCRIPTIVE_NOTATIONS, ENGLISH, languageNamed } from "../../server/src/chess/notation/languages";
import { formatGame } from "../../server/src/format/format-game";
import { isFragment } from "../../server/src/game/doubt";
import { analyzeGame } from "../../server/src/game/game";
import { resolveMove } from "../../server/src/game/resolve";
import { hoverAt } from "../../server/src/ide/features/hover";
import { readWord } from "../../server/src/pgn/words";
import { repairsFor } from "../../server/src/repair/repairs";
import { runs, SEED } from "../support/arbitraries";
import { SLIPS } from "../support/damage";
import { descriptiveGame, numbered } from "../support/descriptive";
import {
  expectChoice,
  expectClean,
  expectFinding,
  expectSafeFix,
  findings,
  fixAll,
  from,
  game,
  rulesIn,
} from "../support/fixtures";
import { randomGame, seeded } from "../support/games";
import { lost, readByChessops } from "../support/other-reader";

const errorsIn = (text) => findings(text).filter(({ severity }) => severity === "error");
const expectKept = (movetext) => assert.equal(fixAll(game(movetext)), game(movetext));

function expectAsked(text, message) {
  assert.deepEqual(
    errorsIn(text).map(({ rule }) => rule),
    ["ambiguous-move"],
  );
  assert.match(errorsIn(text)[0].message, message);
  assert.ok(fixAll(text).includes(text));
}

function respells(pairs) {
  for (const [before, after] of pairs)
    it(`reads ${before.trim().slice(-30)}`, () => expectSafeFix(before, after));
}

describe("shorthand", () => {
  const CENTRE = "1. e4 e5 2. d4 d6 3.";
  respells([
    [`${CENTRE} PxP PxP 4. QxQ+ KxQ *`, `${CENTRE} dxe5 dxe5 4. Qxd8+ Kxd8 *`],
    [`${CENTRE} dxP dxP 4. Qxd ch Kxd *`, `${CENTRE} dxe5 dxe5 4. Qxd8+ Kxd8 *`],
    [`${CENTRE} de de 4. DxD+ KxD 5. Sf3 Ld6 *`, `${CENTRE} dxe5 dxe5 4. Qxd8+ Kxd8 5. Nf3 Bd6 *`],
    ["1. e4 e5 2. N2 Q4 *", "1. e4 e5 2. Ne2 Qh4 *"],
    [
      "1. e4 d5 2. Nc3 Qd6 3. Nf3 Qa3 4. Nd4 Qa4 5. d3 Qb5 6. NcxQ *",
      "1. e4 d5 2. Nc3 Qd6 3. Nf3 Qa3 4. Nd4 Qa4 5. d3 Qb5 6. Ncxb5 *",
    ],
    ["1. E4 E5 2. B4 *", "1. e4 e5 2. b4 *"],
    ["1. e4 e5 2. ¤f3 ¤c6 3. ¥b5 £e7 4. ¦g1 ¢d8 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Rg1 Kd8 *"],
    ["1. e4 e5 2. Pf3 Pc6 *", "1. e4 e5 2. Nf3 Nc6 *"],
  ]);
  it("asks where two moves fit", () => {
    expectAsked(game("1. Nf3 d5 2. N5 *"), /Ne5 or Ng5/);
    expectAsked(game("1. e4 e5 2. B4 *"), /b4 or Bc4/);
  });
  it("says why none does", () =>
    void expectFinding("1. e4 e5 2. «QxQ» *", "illegal-move", /capture a queen/));
  it("waits while the game has a slip", () => expectKept("1. e4 d5 2. PxP Ke6 *"));
  it("takes no price for a move", () => void expectFinding("1. e4 e5 2. «£5» *", "unexpected-text"));
});

describe("scanned words", () => {
  for (const movetext of [
    "2. «8c4» Bc5",
    "2. Bc4 «8c5» 3. d3",
    "2. Bc4 {good} «8c5»",
    "2. Nf3 «N?6» 3. d3",
    "2. Nf3 «?f6»",
  ])
    it(`are one word in ${movetext}`, () => void expectFinding(`1. e4 e5 ${movetext} *`, "unexpected-text"));
  for (const movetext of [
    "1. e4 e5 2. «???» Nc6 3. Nxe5",
    "1. e4 «???» 2. d4 exd4",
    "1. e4 «???» {blot} (1... c5 2. Nf3) 2. d4",
    "1. e4 e5 2. «??? ???» 3. Nxe5",
    "1. «??? ???» 2. Nf3 Nc6 3. Nxe5",
    "1. e4 e5 2. Nf3 {good} 2... «???» 3. Bb5",
    "1. e4 e5 2. «64» Bxb4",
    "1. e4 «65» 2. Bxb5",
    "1. e4 e5 2. «N?3» Nc6",
  ])
    it(`are an illegible move in ${movetext}`, () => {
      expectFinding(game(`${movetext} *`), "unexpected-text", /illegible/);
      assert.equal(isFragment(analyzeGame(`${movetext.replace(/[«»]/g, "")} *`, {})), false);
    });
  for (const rest of ["Kxf7 *", "3... Kxf7 *", "*", "(3. Bc4 g6 4. Qf3) 3... Kxf7 4. d3 *"])
    it(`are not the glyph in Qxf7+ ??? ${rest}`, () =>
      void expectFinding(`1. e4 e5 2. Qh5 Nc6 3. Qxf7+ «???» ${rest}`, "nonstandard-symbol"));
  it("leave move 64 its number", () =>
    expectClean(from("4k3/8/8/8/8/8/8/R3K3 w - - 0 63", "63 Ra2 Kd8 64 Ra3 64 ... Ke8 65 Ra4 *")));
  const SEVEN = "1. a3 a6 2. b3 b6 3. d3 d6 4. e3 e6 5. f3 f6 6. g3 g6 7. h3 h6";
  it("leave move 8 its number", () => {
    expectClean(`${SEVEN} 8c4 c5 *`);
    expectClean(`${SEVEN.replaceAll(". ", "")} 8c4 (8e4) c5 *`);
  });
});

describe("descriptive notation", () => {
  const setUp = (fen, words, san) =>
    words.map((word) => [from(fen, `1. ${word} *`), from(fen, `1. ${san} *`)]);
  respells([
    ...setUp(
      "4k3/8/8/8/8/7K/8/R4R2 w - - 0 1",
      ["QR-Q1", "Q R - Q 1", "R(R1)-Q1", "R (Q R 1) - Q sq", "R/R-Qsq.", "TD1D", "T(1T)1D", "T D - 1 D"],
      "Rad1",
    ),
    ...setUp(
      "8/P7/7k/8/8/8/8/K7 w - - 0 1",
      ["P-R8(Q)", "P-R8=Q", "P - R 8 (Q)", "P-QR8/Q", "P-R8Q", "P8T=D", "P8TD(D)"],
      "a8=Q",
    ),
    ...setUp(
      "7k/8/8/1p4p1/2P2P2/8/8/K7 w - - 0 1",
      ["KBPxP", "K B P x P", "PxKNP", "PxP(KN5)", "PARxP", "PxPCR"],
      "fxg5",
    ),
    ...setUp("7k/8/8/3pP3/8/8/8/K7 w - d6 0 1", ["PxP e.p.", "P x P e. p.", "KPxP(ep)", "PRxP a.p."], "exd6"),
    ...setUp(
      "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1",
      ["Castles QR", "Castles (Q)", "Castles Q R", "O - O - O", "Enroque largo"],
      "O-O-O",
    ),
    ...setUp(
      "4k3/8/8/8/4N3/8/8/K3R3 w - - 0 1",
      ["Kt-QB5 dis ch", "N-QB5 dis. ch.", "N-QB5+", "N–QB5ch", "C5AD+"],
      "Nc5+",
    ),
    ["1. P-KB3 P-K4 2. P-KKt.4 Q-R5 Mate. 0-1", "1. f3 e5 2. g4 Qh4# 0-1"],
    [
      "1. P - K R 4 P - K Kt 3 2. P - R 5 P - K 3 3. P x P R P x P 4. R x R *",
      "1. h4 g6 2. h5 e6 3. hxg6 hxg6 4. Rxh8 *",
    ],
    ["1. P - Q 4 P - K 4 2. P x P K - K 2 3. Q x P ch B x Q *", "1. d4 e5 2. dxe5 Ke7 3. Qxd7+ Bxd7 *"],
    ["1. P 4 D P 4 R 2. P x P R P 3 D 3. C 3 A R *", "1. d4 e5 2. dxe5 d6 3. Nf3 *"],
    ...[
      ["Castles QR B-Kt2", "O-O-O Bb7"],
      ["Castles KR Kt-B3", "O-O Nf6"],
      ["Castles KR P-R3", "O-O h6"],
      ["Castles K P-R3", "O-O h6"],
      ["Castles Q R P - R 3", "O-O-O h6"],
      ["Castles\nQR R-KKt1", "O-O-O Rg8"],
      ["Castles long B-Kt2", "O-O-O Bb7"],
      ["Castles K-side P-R3", "O-O h6"],
    ].flatMap(([written, meant]) => setUp("2b1k2r/3n3p/8/8/8/8/3P4/R3K2R w KQ - 0 1", [written], meant)),
    ...setUp("r3k2r/7p/6P1/8/8/8/8/4K2R w K - 0 1", ["Castles Q R - Q 1"], "O-O Rd8"),
    ...setUp("r3k2r/7p/6P1/8/8/8/8/4K2R w K - 0 1", ["Castles K R P x P"], "O-O hxg6"),
    ["1. P-QB4 *", "1. c4 *"],
    ["1. P-K4 (1. P-Q4 N-KB3) 1... e5 2. N-KB3! {best} *", "1. e4 (1. d4 Nf6) 1... e5 2. Nf3! {best} *"],
    ["1. P4R e5 2. Re2 *", "1. e4 e5 2. Ke2 *"],
    ["1. P-K4 P-K4 2. N-B3 N-QB3 3. NxP *", "1. e4 e5 2. Nf3 Nc6 3. Nxe5 *"],
    ["1. P-K4 P-Q4 2. P-Q4 P-KR3 3. B-N5ch *", "1. e4 d5 2. d4 h6 3. Bb5+ *"],
  ]);

  it("asks where nothing settles a move", () => {
    expectAsked(game("1. P-B4 *"), /c4 or f4/);
    expectAsked(game("1. N-B3 P-K4 2. N-B3 P-Q3 3. P-K4 *"), /^1\. N-B3 .* Nc3 or Nf3/);
    expectAsked(from("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "1. Castles *"), /O-O or O-O-O/);
  });
  it("takes a missing ch for evidence only from a writer who marks checks", () => {
    const OPENING = "1. P-K4 P-Q4 2. P-Q4 P-KB3 3. B-N5";
    expectAsked(game(`${OPENING} *`), /Bb5\+ or Bg5/);
    assert.match(fixAll(game(`${OPENING} P-QR3 4. Q-R5ch *`)), /3\. Bg5 a6/);
  });
  it("asks where rooks have changed sides", () =>
    expectAsked(
      from(
        "7k/8/8/7p/8/8/K7/R6R w - - 0 1",
        "1. KR-R3 K-N1 2. R-KN3ch K-R1 3. R-QN3 K-N1 4. R-KB1 K-R1 5. KR-KB3 *",
      ),
      /Rbf3|Rff3/,
    ));
  it("blames the slip, and not a move that it leaves open", () => {
    const [error, ...others] = errorsIn("1. P-K4 P-K4 2. N-B3 N-QB3 3. NxP K-K3 *");
    assert.match(error.message, /^3\.\.\. K-K3 is illegal: no black king can reach e6/);
    assert.deepEqual(others, []);
  });
  it("converts nothing while there is a sign of a slip", () => {
    expectKept("1. P-K4 P-K4 2. N-KB3 N-QB3 3. B-N6 *");
    expectKept("1. P-K4 P-K4 2. N-KB3ch *");
    expectKept("1. P4R P4R 2. T?2 *");
    expectKept("1. P-K4 P-K4 3. N-KB3 *");
    expectKept("1. P-K4 P-K4 2. QN-KB3 *");
  });
  it("is read whatever letters are set, and is not written in ones that they would misread", () => {
    expectSafeFix("1. P-K4 P-K4 2. N-KB3 *", "1. e4 e5 2. Nf3 *", { pieceLetters: languageNamed("de") });
    const text = from("7k/8/8/8/8/8/8/R3K3 w - - 0 1", "1. T1D *");
    assert.equal(fixAll(text, { pieceLetters: languageNamed("es") }), text);
  });
  it("keeps an illegal move that is marked as played", () =>
    assert.deepEqual(errorsIn("1. P-Q4 P-K3 2. N-QB3 B-N5 3. N-K4 {[%illegal]} P-Q4 *"), []));
  it("has hovers and repairs before it is converted", () => {
    const text = game("1. P-K4 P-K4 2. N-B3 N-QB3 3. B-B4 P-QR3 4. BxN QPxB 5. NxP *");
    const analysis = analyzeGame(text, {});
    assert.ok("scene" in hoverAt(analysis, text.indexOf("P-K4")));
    const slipped = text.replace("N-B3", "N-KB3");
    const [repair] = repairsFor(analyzeGame(slipped, {}), errorsIn(slipped)[0]);
    assert.match(repair.title, /3\. B-B4 to 3\. Bb5/);
  });
  it("stays quick where every move is open", () => {
    const text = game(`${numbered(Array(500).fill(["N-B3", "N-B3", "N-N1", "N-N1"]).flat())} *`);
    assert.ok(rulesIn(text).includes("ambiguous-move"));
    const pawns = ["R3", "N3", "B3", "R4", "N4", "B4"].flatMap((to) => [`P-${to}`, `P-${to}`]);
    assert.ok(rulesIn(game(`${numbered(pawns)} *`)).includes("ambiguous-move"));
  });
});

describe("random games in descriptive notation", function () {
  this.timeout(120_000);
  for (const language of ["en", "es"]) {
    for (const space of ["", " "]) {
      const name = `${language}${space && ", spaced"}`;
      const gamesWith = (laxity) =>
        Array.from({ length: runs(12) }, (_, index) => {
          const { sans, words } = descriptiveGame(seeded(SEED + index), { language, space, laxity });
          return { sans, text: game(`${numbered(words, `${space} `)} *`) };
        });
      it(`are read back (${name})`, () => {
        for (const { sans, text } of gamesWith(0)) {
          assert.deepEqual(
            errorsIn(text).map(({ message }) => message),
            [],
            text,
          );
          assert.deepEqual(readByChessops(fixAll(text)).moves, sans, text);
          if (!space) assert.deepEqual(readByChessops(fixAll(formatGame(text, {}, "\n"))).moves, sans, text);
        }
      });
      it(`are read back or asked about when written laxly (${name})`, () => {
        for (const { sans, text } of gamesWith(3)) {
          const fixed = fixAll(text);
          if (fixed !== text) assert.deepEqual(readByChessops(fixed).moves, sans, text);
          else
            assert.deepEqual(
              errorsIn(text).map(({ rule }) => rule),
              ["ambiguous-move"],
              text,
            );
        }
      });
    }
  }

  it("are converted to no other moves after a slip in the text", () => {
    for (const [name, slip] of Object.entries(SLIPS)) {
      // That one mends a tag, which chessops may have taken for a comment.
      if (name === "a bracket or quote mistyped") continue;
      for (let index = 0; index < 8; index++) {
        const random = seeded(SEED + index);
        const { sans, words } = descriptiveGame(random, {
          plies: 30,
          space: index % 2 ? " " : "",
          laxity: 8,
        });
        const noted = words.map((word) => (random(5) === 0 ? `${word} {a note}` : word));
        const text = slip(game(`${numbered(noted, "  ")} *`), random);
        const [before, after] = [text, fixAll(text)].map(readByChessops);
        assert.deepEqual(lost(before.words, after.words), [], `${name}: ${text}`);
        if (after.moves.join() !== before.moves.join())
          assert.deepEqual(lost(after.moves, sans), [], `${name}: ${text}`);
      }
    }
  });

  it("have spellings that are one word and fit their moves", () => {
    for (const { position, move } of [0, 1, 2, 3].flatMap((index) => [...randomGame(SEED + index)])) {
      if (move === undefined || move === NO_MOVE) continue;
      assert.deepEqual(descriptiveSpellings(position, move, ENGLISH), []);
      for (const notation of DESCRIPTIVE_NOTATIONS) {
        for (const word of descriptiveSpellings(position, move, notation)) {
          assert.deepEqual(readWord(word, 0), { kind: "move", end: word.length }, word);
          const readings = readDialect(position.geometry, word, notation);
          const { candidates } = resolveMove(position, { readings, isSan: false, keptFrom: undefined });
          assert.ok(candidates.includes(move), word);
        }
      }
    }
  });
});

describe("a sign straight after a check", () => {
  const CASTLING = "5k2/8/8/8/8/8/8/4K2R w K - 0 1";
  for (const [before, after] of [
    ["1. e4 d5 2. Bb5+= *", "1. e4 d5 2. Bb5+ $14 *"],
    ["1. e4 d5 2. Bb5+= *", "1. e4 d5 2. Bb5+ $10 *"],
    ["1. e4 d5 2. Bb5+/- *", "1. e4 d5 2. Bb5+ $16 *"],
    ["1. e4 f6 2. d4 g5 3. Qh5+- 1-0", "1. e4 f6 2. d4 g5 3. Qh5# $18 1-0"],
    [from(CASTLING, "1. O-O+- *"), from(CASTLING, "1. O-O+ $18 *")],
  ])
    it(`keeps the check in ${after.trim().split("\n").at(-1)}`, () =>
      expectChoice(before, new RegExp(`[+#] \\${/\$\d+/.exec(after)[0]}`), after));

  it("is left to the user where it has two meanings, even when hints are fixed", () => {
    const text = game("1. e4 d5 2. Bb5+= *");
    assert.equal(fixAll(text, { skipsHints: false }), text);
  });

  for (const [sign, nag] of Object.entries({ "-+": 19, "-/+": 17, "=+": 15, "=/+": 15 }))
    it(`is read in Bb4+${sign}`, () =>
      expectSafeFix(`1. d4 e6 2. c4 Bb4+${sign} *`, `1. d4 e6 2. c4 Bb4+ $${nag} *`));
});
