import assert from "node:assert/strict";
import { writeFen } from "../../server/src/chess/fen/fen";
import { analyzeGame } from "../../server/src/game/game";
import { judgeInnerBraces } from "../../server/src/game/lost-braces";
import { readHead } from "../../server/src/game/positions";
import { analyzeRecord } from "../../server/src/game/record";
import { fix, format, readGames, writeGame } from "../../server/src/index";
import { faultOfGame, faultOfRecord } from "../../server/src/lint/faults";
import { parseGame } from "../../server/src/pgn/parser";
import { runs, SEED } from "../support/arbitraries";
import { corpusEntries, describeCorpus } from "../support/corpus";
import { SLIPS } from "../support/damage";
import { expectClean, expectFinding, from, game, rulesIn, START } from "../support/fixtures";
import { seeded } from "../support/games";
import { readByChessops } from "../support/other-reader";

const errorsIn = (text) => readGames(text).flatMap(({ error }) => error ?? []);
const rewritten = (text) => readGames(text).map(writeGame).join("");

describe("a { inside a comment", () => {
  for (const movetext of [
    "1. e4 c5 2. Nf3 { [2.c3 {ECO ] } 2... d6 *",
    "1. e4 c5 { [2.c3 {ECO ] } 2. Nf3 d6 *",
    "1. e4 c5 { also [2.c3 {ECO ] } *",
    "1. e4 c5 { also 2. c3 d5 {ECO } 2. Nf3 d6 *",
    "1. e4 c5 2. Nf3 {or 2. c3 {ECO } d6 3. d4 *",
    "1. e4 c5 2. Nf3 {or 2. c3 {ECO } *",
    "1. e4 c5 2. Nf3 {or 2. c3 d5 {ECO } *",
    "1. e4 c5 2. Nf3 {or 2. c3 d5 3. d4 Nf6 4. cxd4 {ECO } *",
    "1. e4 c5 2. Nf3 d6 {or 2... Nc6 3. d4 Nxd4 {ECO } *",
    "1. e4 c5 {also 2. c3 {ECO } Nf3 *",
    "1. e4 c5 {2. c3 is next {ECO } *",
    "1. e4 c5 {2. c3 is met by 2... d5 3. exd5 Qxd5 {ECO } *",
    "1. e4 c5 {2. c3 and then 2... d5 {ECO } *",
    "1. e4 c5 {see (2. c3 {ECO) } *",
    "1. e4 (1. d4 {or 1. c4 {English}) 1... c5 *",
    "e4 {or 1... c5 {Sicilian} e5 Nf3 *",
    "{After 1. d4 {sic} 1. e4 *",
  ])
    it(`is only a sign in ${movetext}`, () => {
      const text = game(movetext);
      expectClean(text);
      assert.deepEqual(errorsIn(text), []);
      assert.deepEqual(readByChessops(format(text)), readByChessops(text));
      assert.deepEqual(readByChessops(rewritten(text)), readByChessops(text));
    });

  it("does not take the blame for an illegal move after it", () =>
    void expectFinding("1. e4 c5 2. Nf3 {or 2. c3 {ECO } 2... «d4» 3. d4 *", "illegal-move"));

  for (const movetext of [
    "1. e4 «{good e5 2. Nf3» {ok} Nc6 3. Bb5 *",
    "1. e4 e5 «{good 2. Nf3 Nc6» {ok} 3. Bc4 Bc5 *",
    "1. e4 «{[%clk 0:01:00] e5» {[%clk 0:01:00]} 2. Nf3 *",
    "e4 «{good e5» {ok} Nf3 Nc6 *",
    "1. e4 «{good e5 (»{or} 1... c5) 2. Nf3 *",
    "1. e4 (1. d4 «{solid) e5 (1... c5» {sharp}) 2. Nf3 *",
    "1. e4 «{good e5 2. Nf3» { [2.c3 {ECO ] } Nc6 3. Bb5 *",
    "1. e4 «{good) e5 2. Nf3» {ok} *",
    "1. e4 «{good e5 2. Nf3» {ok} Nc6 *",
    "1. e4 «{good e5» {ok} *",
    "1. e4 c5 «{2. c3» {ECO } *",
    "1. e4 e5 «{good 2. Nf3 Nc6» {ok} Bc4 Bc5 *",
    "1. e4 e5 «{or 1... c5 2. Nf3 Nc6» {ok} *",
    "1. e4 (1. d4 «{solid 1... d5» {ok}) e5 *",
    "1. e4 (1. d4 «{solid) (1. c4» {flank} e5) e5 *",
    ...[
      "3. Bb5 a6 4. Ba4 Nf6",
      "3. Bb5 a6 4. Ba4 Nf6 5. Nd2",
      "3. Bb5 a6 (3... Nf6 4. Ke3) 4. Ba4 Nf6",
      "3. Bb6 a6 4. Ba4 Nf6",
      "3. Bb5 a6 4. Bz4 Nf6",
      "3. Bb5 a6 5. Ba4 Nf6",
      "3. Bb5 a6 oops 4. Ba4 Nf6",
      "3. Bb5 oops a6 oops 4. Ba4 Nf6",
      "3. Bb5 a6 oh dear 4. Ba4 Nf6",
      "3. Bb5 az6 Bz4 Nf6 5. O-O Be7",
      "3. Bb5 a6 4. Ba4 short of time Nf6 5. O-O Be7",
      "3. Bb5 a6 4. Ba4 Nz6",
    ].map((hidden) => `1. e4 e5 2. Nf3 Nc6 «{The usual move. ${hidden}» {Black resigned.} 1-0`),
  ])
    it(`shows a lost } in ${movetext}`, () => {
      expectFinding(movetext, "moves-in-comment", /seems to lack/);
      assert.match(String(errorsIn(game(movetext.replace(/[«»]/g, "")))), /seems to lack/);
    });

  it("shows each lost } of a game", () =>
    assert.deepEqual(rulesIn("1. e4 {a e5 2. Nf3 {b} Nc6 3. Bb5 {c a6 4. Ba4 {d} Nf6 5. O-O *"), [
      "moves-in-comment",
      "moves-in-comment",
    ]));

  for (const movetext of ["1. e4 «{good (1. d4 d5)» {back} 1... e5 *", "1. e4 «{good (1. d4 d5)» {back} *"])
    it(`is pointed out, and read as the standard says, in ${movetext}`, () => {
      expectFinding(movetext, "moves-in-comment", /may lack/);
      const text = game(movetext.replace(/[«»]/g, ""));
      assert.deepEqual(errorsIn(text), []);
      assert.deepEqual(readByChessops(rewritten(text)), readByChessops(text));
    });

  it("shows a lost } before moves that do not count on from the FEN", () => {
    const puzzle = (movetext) => from("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", movetext);
    assert.match(String(errorsIn(puzzle("{White wins. 35. Ra8# {mate} *"))), /seems to lack/);
    assert.deepEqual(errorsIn(puzzle("{Not 1. Kf8 {sic} 1. Ra8# *")), []);
  });

  it("is settled by the PlyCount tag", () => {
    const counted = (PlyCount) => game("1. e4 {good e5 2. Nf3 {ok} *", { PlyCount });
    expectClean(counted("1"));
    expectFinding(counted("3"), "moves-in-comment", /seems to lack/);
    expectFinding(game("1. e4 {or 1. d4 e5 {ok} *", { PlyCount: "2" }), "moves-in-comment", /seems to lack/);
  });

  it("is tried only a few times in a long game, whose lost } is still found", () => {
    const text = game(`1. e4 ${"{a (1. d4) { b} ".repeat(2000)} 1... e5 {good 2. Nf3 {ok} *`);
    let trials = 0;
    const plain = analyzeGame(game("1. e4 *"), {});
    const verdicts = judgeInnerBraces({ ...plain, syntax: parseGame(text) }, () => (trials++, plain));
    assert.ok(trials > 0 && trials < 10);
    assert.equal(verdicts.at(-1)[1], "lost");
  });
});

describe("a broken tag with a clear value", () => {
  const withTag = (tag) => game("1.e4 {best}   e5 *").replace("[Result", `${tag}\n[Result`);
  for (const [tag, value] of [
    ['[Annotator "Berg "The Hammer""]', 'Berg "The Hammer"'],
    ['[Annotator "Berg]', "Berg"],
    ['[Annotator "Berg"', "Berg"],
    ['Annotator "Berg"]', "Berg"],
    ["[Annotator Berg]", "Berg"],
    ["[Annotator “Berg”]", "Berg"],
    ['[Annotator "Berg\tand\nHolt"]', "Berg and Holt"],
    ['[Annotator "C:\\"]', "C:\\"],
  ])
    it(`is read in ${JSON.stringify(tag)}`, () => {
      const text = withTag(tag);
      assert.equal(faultOfGame(readHead(text, {}), {}), undefined);
      assert.equal(new Map(readByChessops(rewritten(text)).tags).get("Annotator"), value);
      assert.equal(rewritten(text), rewritten(fix(text)));
      assert.ok(format(text).includes(`${tag}\n[Result "*"]\n\n1. e4 {best} 1... e5 *`));
    });

  it("gives the start position", () => {
    const text = from(START, "1. e4 *");
    assert.equal(rewritten(text.replace(" w KQkq", "\nw KQkq")), rewritten(text));
  });

  it("is not blamed for another fault", () =>
    assert.match(String(errorsIn(withTag('[Annotator "a "b""]').replace("e5", "oops"))), /oops/));

  it("differs from one whose value is unclear", () =>
    assert.match(String(errorsIn(withTag('[Annotator "Berg" Holt"]'))), /quote/));
});

describe("a FEN that lacks only its spaces", () => {
  const FEN = "r3k3/8/8/8/8/8/8/4K2R b Kq - 3 20";
  const movesOf = (fen) =>
    readGames(from(fen, "20... O-O-O 21. O-O *")).map(({ error, moves }) => error ?? moves);
  for (const written of [FEN.replaceAll(" ", "_"), FEN.replaceAll(" ", "%20"), FEN.replace(" ", "")])
    it(`is read in ${written}`, () => {
      assert.deepEqual(movesOf(written), movesOf(FEN));
      const record = analyzeRecord(`${written}\n`, false, {});
      assert.equal(faultOfRecord(record), undefined);
      assert.equal(writeFen(record.fen.position), FEN);
    });

  it("is refused where they could be elsewhere", () =>
    assert.ok(faultOfRecord(analyzeRecord("4k3/8/8/8/8/8/8/4K3 w - -1 20\n", false, {}))));
});

describeCorpus("games that safe fixes would mend", () => {
  const isMended = (text) => errorsIn(fix(text, { type: "pgn" })).length === 0;

  it("are read as they are", () => {
    for (const name of ["newyork1924", "perle", "hartwig"])
      for (const text of corpusEntries(`messy/${name}.pgn`))
        assert.ok(errorsIn(text).length === 0 || !isMended(text), text);
  });

  it("are read after a slip", () => {
    const games = corpusEntries("messy/mate_in_2.pgn");
    const random = seeded(SEED);
    for (const slip of Object.values(SLIPS))
      for (let run = 0; run < runs(60); run++) {
        const text = slip(games[random(games.length)], random);
        assert.ok(errorsIn(text).length === 0 || !isMended(text), text);
      }
  });
});
