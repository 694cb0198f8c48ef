import assert from "node:assert/strict";
import { parsePgn } from "chessops/pgn";
import { FIRST_PLY, gamesOnPage } from "../../server/src/pgn/book-page";
import { applyEdits } from "../../server/src/text/span";
import { runs, SEED } from "../support/arbitraries";
import { corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import { descriptiveGame } from "../support/descriptive";
import { findings, fixAll, game, rulesIn } from "../support/fixtures";
import { seeded } from "../support/games";
import { lost, readByChessops } from "../support/other-reader";

const pageFixIn = (text) =>
  findings(text)
    .flatMap(({ fixes, entry }) => (fixes?.() ?? []).map((fix) => ({ ...fix, entry })))
    .find(({ title }) => /of this page/.test(title));

/** Spaces may come and go within a move, so letters and digits are counted, in their order. */
const lettersOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

function asGame(page) {
  const { edits, entry, isSafe } = pageFixIn(page);
  const text = page.replace(entry, () => applyEdits(entry, edits));
  assert.ok(!isSafe);
  assert.equal(lettersOf(text), lettersOf(page));
  return text;
}

const movesOf = (page) => readByChessops(fixAll(asGame(page))).moves.join(" ");

const PROSE = [
  "The text move is weak; better was 9...P x P, when 10 B x P is\nanswered at once (see page 12).",
  "P x P is preferable, and would have led to a draw\nwith best play. {17}",
  "[Illustration]",
  "If instead\n12. Q - K 2 R - K 1\nthen White loses a Pawn, as in 1907.",
  "Black has\n% of nothing, and a stray } or { brace.",
];

function pageOf(words, random) {
  const rows = ["GAME 3. AN OPENING\n\nWhite: A. Black: B.\n"];
  const note = () => `\n${PROSE[random(PROSE.length)]}\n`;
  for (let ply = 0; ply < words.length; ply += 2) {
    const [number, white, black = ""] = [`   ${ply / 2 + 1}.`, words[ply], words[ply + 1]];
    if (black && random(6) === 0) rows.push(`${number} ${white}`, note(), `${number} ........     ${black}`);
    else rows.push(`${number} ${white}     ${black}`);
    if (ply === 2 || random(4) === 0) rows.push(note());
  }
  return `${rows.join("\n")}\n\nAnd so the game was adjourned.\n`;
}

describe("a page from a book", function () {
  this.timeout(120_000);
  it("takes no move in parentheses for the game's", () => {
    const page = "1. e4 e5\n2. Nf3 Nc6\n\n3. Bb5 a6 (3... Nf6 is just as often played here)\n\n4. Ba4 d6\n";
    assert.equal(movesOf(page), "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 d6");
  });

  it("has the same games whatever blank space stands above its first line", () => {
    const page = "A short game\n\n1. e4 e5\n2. Nf3 Nc6\n";
    for (const above of ["", "\n", "\r\n", "\n\n", "\f\n", "\u2028\n", "\ufeff\n"])
      assert.deepEqual(
        gamesOnPage(above + page, 0, FIRST_PLY).map((moves) => moves.flatMap(({ words }) => words)),
        [["e4", "e5", "Nf3", "Nc6"]],
      );
    const below = `${game("1. e4 e5 *")}\u2028\nSome words here`;
    assert.equal(fixAll(below).split("\n").at(-2), "; Some words here");
  });

  it("keeps a row with an illegible move among the moves", () => {
    for (const word of ["???", "64"]) {
      const text = asGame(`1. e4 e5\n2. ${word} Nc6\n\nThis is the usual way to play.\n\n3. Bb5 a6\n`);
      assert.ok(text.includes(`\n2. ${word} Nc6\n`), text);
    }
  });

  it("becomes a game, whatever its notation and its notes", () => {
    for (let index = 0; index < runs(24); index++) {
      const random = seeded(SEED + index);
      const language = index % 3 === 0 ? "es" : "en";
      const { sans, words } = descriptiveGame(random, { language, space: index % 2 ? " " : "", plies: 40 });
      const page = pageOf(index % 4 === 0 ? sans : words, random);
      assert.equal(movesOf(page), sans.join(" "), page);
      assert.equal(movesOf(page.replaceAll("\n", "\r\n")), sans.join(" "), page);
    }
  });
  it("loses no letter when it is damaged", () => {
    for (let index = 0; index < runs(60); index++) {
      const random = seeded(SEED + index);
      const page = pageOf(descriptiveGame(random, { space: " ", plies: 16 }).words, random);
      const at = random(page.length);
      const damaged =
        page.slice(0, at) + ["", "8", "(", "{", "}", ";", "\n", "\n\n"][random(8)] + page.slice(at + 1);
      if (pageFixIn(damaged)) assert.ok(!rulesIn(asGame(damaged)).includes("unclosed-comment"), damaged);
    }
  });
  it("may have its moves in the running text", () =>
    assert.equal(
      movesOf(
        "1. e4 e5 2. Nf3 This attacks the pawn, and if 2... f6 3. Nxe5 wins. 2... Nc6 3. Bb5 The old move. After 3... Nf6 play is dull. 3... a6 4. Ba4 Nf6\n",
      ),
      "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6",
    ));
  it("may have commas, footnotes and page numbers among its moves", () => {
    const NOTE = "\n\nDrawn by the bait, as so many are.\n\n";
    for (const page of [
      `1. P-K4, P-K4; 2. Kt-KB3.${NOTE}2. ..., Kt-QB3; 3. B-Kt5, P-QR3; 4. B-R4, Kt-B3; 5. Castles, B-K2; 6. R-K1.\n`,
      `1. P-K4 {12} P-K4\n2. Kt-KB3 .....${NOTE}2. ..... Kt-QB3\n3. B-Kt5 (a) P-QR3\n4. B-R4 Kt-B3\n5. O-O B-K2\n6. R-K1 and so on\n`,
    ])
      assert.equal(movesOf(page), "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1");
  });
  it("leaves what would have followed in the comment", () =>
    assert.equal(
      movesOf("1. P-K4 P-K4\n2. Q-R5 K-K2\n\nThis loses at once, since there would follow 3. QxKP mate.\n"),
      "e4 e5 Qh5 Ke7",
    ));
  it("keeps a misprinted row among the moves", () => {
    const page = (row) =>
      `1. P-K4 P-K4\n\nThe usual reply to this move.\n\n${row}\n3. B-N5 P-QR3\n4. B-R4 N-B3\n`;
    assert.match(asGame(page("2. N-KB3 N-Q83")), /\}\n2\. N-KB3 N-Q83\n3\./);
    assert.match(asGame(page("22. N-KB3 N-QB3")), /\}\n22\. N-KB3 N-QB3\n3\./);
  });
  it("may hold two games, and a result", () => {
    const one = "1. P-K4 P-K4\n\nA sound enough reply.\n\n2. N-KB3 Resigns.\n\n";
    const games = parsePgn(fixAll(asGame(`${one}GAME 2. A GAMBIT\n\n1. P-Q4 P-Q4\n2. P-QB4 1-0\n`)));
    assert.deepEqual(
      games.map(({ moves }) => [...moves.mainline()].length),
      [3, 3],
    );
    assert.deepEqual([games[1].comments, games[1].headers.get("Result")], [["GAME 2. A GAMBIT"], "1-0"]);
  });
  it("may have lost its line ends", () => {
    const NOTE = "This is weak; better is 2... Nc6, as all the books agree.";
    for (const page of [
      `Morphy v. Duke of Brunswick, Paris 1858 1. e4 e5 2. Nf3 d6 ${NOTE} 3. d4 Bg4 4. dxe5 1-0`,
      "Morphy-Duke, Paris 1858: 1.e4 e5 2.Nf3 d6 3.d4 Bg4 4.dxe5",
      "The game went 1.e4 e5 2.Nf3 d6 3.d4 Bg4 4.dxe5 and White was better.",
      `Game 4 Philidor Defence 1 e4 e5 2 Nf3 d6 ${NOTE} 3 d4 Bg4 4 dxe5`,
      "1. e4 e5 2. Nf3 d6 Passive; Black should defend with the knight instead. 3. d4 Bg4 4. dxe5",
      `1. P-K4, P-K4; 2. Kt-KB3, P-Q3; 3. P-Q4 The usual move, and by far the best one here. 3... B-Kt5; 4. PxP`,
      "GAME 4. 1. P-K4 P-K4 2. Kt-KB3 P-Q3 No better is 2...P-KB3. 3. P-Q4 P x P is to be met. 3. ..... B-Kt5 4. PxP",
    ])
      assert.equal(movesOf(`${page}\n`), "e4 e5 Nf3 d6 d4 Bg4 dxe5", page);
  });
  it("may hold two games in one line", () => {
    const line =
      "GAME 1. OPEN 1. P-K4 P-K4 A sound reply. 2. N-KB3 Resigns. GAME 2. A GAMBIT 1. P-Q4 P-Q4 2. P-QB4 1-0\n";
    assert.deepEqual(
      parsePgn(fixAll(asGame(line))).map(({ comments }) => comments),
      [["GAME 1. OPEN"], ["GAME 2. A GAMBIT"]],
    );
  });
  it("leaves the games above and below its line alone", () => {
    const [above, below] = [game("1. d4 d5 1-0"), game("1. c4 *")];
    for (const ending of ["", " 0-1"])
      for (const gap of ["\n", "\n\n"]) {
        const text = asGame(
          `${above.trim()}${gap}Morphy v. Duke, Paris 1858 1. e4 e5 2. Nf3 d6 A passive move. 3. d4${ending}${gap}${below}`,
        );
        assert.ok(text.startsWith(above) && text.endsWith(below), text);
        assert.deepEqual(
          parsePgn(fixAll(text)).map(({ moves }) => [...moves.mainline()].length),
          [2, 5, 1],
          text,
        );
      }
  });
  it("is not a game with variations and a stray remark", () =>
    assert.equal(
      pageFixIn(game("1. e4 (1. d4 d5 2. c4 e6 3. Nc3) the best by test 1... e5 2. Nf3 *")),
      undefined,
    ));
});

describeCorpus("the pages of 1921", () => {
  for (const name of corpusFiles("descriptive").filter((file) => file.endsWith(".txt"))) {
    it(`gives the game of ${name}`, () => {
      const text = asGame(corpusText(name));
      const [before, after] = [text, fixAll(text)].map(readByChessops);
      assert.deepEqual(after.moves, readByChessops(corpusText(name.replace(".txt", ".pgn"))).moves);
      assert.deepEqual(lost(before.words, after.words), []);
    });
    it(`gives the game of ${name} from one line`, () => {
      const { moves } = readByChessops(corpusText(name.replace(".txt", ".pgn")));
      for (const gap of [/\s+/g, /\r?\n/g])
        assert.equal(movesOf(`\n${corpusText(name).replace(gap, " ")}`), moves.join(" "));
    });
  }
});
