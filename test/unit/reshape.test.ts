import assert from "node:assert/strict";
import { LANGUAGES } from "../../server/src/chess/notation/languages";
import { analyzeGame } from "../../server/src/game/game";
import { soundReplayOf } from "../../server/src/game/readable";
import { mistakeIn, reshapeGame, STRIP_PARTS } from "../../server/src/operations/reshape";
import { isGame } from "../../server/src/pgn/syntax";
import { oneLine, removed } from "../support/annotating";
import { runs, SEED } from "../support/arbitraries";
import { SLIPS } from "../support/damage";
import { from, game, split, START } from "../support/fixtures";
import { seeded } from "../support/games";
import { largeGame } from "../support/large-game";

const outcome = (text, reshaping, settings = {}) => reshapeGame(text, reshaping, settings, "\n");
const reshaped = (...given) => outcome(...given).text;
const refusal = (...given) => outcome(...given).reason ?? "It was not refused.";
const ENDING = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";

describe("reshaping a game", () => {
  describe("strips", () => {
    const ALL = "1. e4! {[%eval 0.3] [%clk 0:05:00] Best} 1... c5 $14 (1... e5?! ; old\n) 2. Nf3 ± *";
    for (const [strip, before, after] of [
      ["comments", ALL, "1. e4! c5 $14 (1... e5?!\n) 2. Nf3 ± *"],
      ["variations", ALL, "1. e4! {[%eval 0.3] [%clk 0:05:00] Best} 1... c5 $14 2. Nf3 ± *"],
      ["glyphs", ALL, "1. e4 {[%eval 0.3] [%clk 0:05:00] Best} 1... c5 (1... e5 ; old\n) 2. Nf3 *"],
      ["clocks,evals,variations", ALL, "1. e4! {Best} 1... c5 $14 2. Nf3 ± *"],
      ["comments,variations,glyphs", ALL, "1. e4 c5 2. Nf3 *"],
      ["glyphs", "1. e4!e5 = 2. Nf3 +- *", "1. e4 e5 2. Nf3 *"],
      ["glyphs", "1. e4 e5 = 2. Nf3 N *", "1. e4 e5 2. Nf3 *"],
      ["glyphs", "1. e4 e5 2. Nf3 N *", "1. e4 e5 2. Nf3 *"],
      [
        "evals",
        "{[%evp 0,2,20,30,25]} 1. e4 {(d4) [%eval 25,18] [%emt 0:00:05]} *",
        "1. e4 {[%emt 0:00:05]} *",
      ],
      [
        "evals",
        "1. e4 {+0.25/18 5.9s} e5 {book} 2. Nf3 {-M5/31 0.2s, White resigns} *",
        "1. e4 {5.9s} e5 {book} 2. Nf3 {0.2s, White resigns} *",
      ],
      ["clocks", "1. e4 {+0.25/18 5.9s, tl=58.7s, n=2553} *", "1. e4 {+0.25/18 n=2553} *"],
      ["clocks,evals", "1. e4 {+0.25/18 5.9s} e5 {d=20, mt=1200, tl=1552242,\nwv=0.25,} *", "1. e4 e5 *"],
      [
        "clocks,evals",
        "1. e4 {2.5/3 so far, after 5s of thought} *",
        "1. e4 {2.5/3 so far, after 5s of thought} *",
      ],
      ["comments,variations", "1. e4 {Best} e5 (1... c5) 2. Ke3 {Oh} *", "1. e4 e5 2. Ke3 *"],
    ])
      it(`${strip} from ${oneLine(before)}`, () =>
        assert.equal(reshaped(game(before), { strip: strip.split(",") }), game(after)));

    it("no comment that changes how the game is read, and counts those", () => {
      const text = game("1. e4 {Best} e5 2. Ke3 {[%illegal]} Nc6 {arbiter-ignore kept-illegal-move} *");
      assert.deepEqual(outcome(text, { strip: STRIP_PARTS }), {
        text: text.replace(" {Best}", ""),
        keptComments: 1,
        lostMarks: 0,
      });
    });

    it("no comment that stray braces have made of a game", () => {
      const text = game(`1. e4 {Best} e5 { 1-0\n\n${game("1. d4 d5 } *").trimEnd()}`);
      const { text: left, keptComments } = outcome(text, { strip: ["comments"] });
      assert.deepEqual([left, keptComments], [text.replace(" {Best}", ""), 1]);
    });

    it("an engine's scores or glyphs, and leaves the rest for annotate --remove", () => {
      const plain = game("1. e4 e5 2. Qh5 Ke7 3. Qxe5# 1-0");
      const marked = plain.replace("Ke7 3.", "Ke7 $4 {[%eval #1] [%engine #1 nag=4]} 3.");
      const [withoutScores, withoutGlyphs] = ["evals", "glyphs"].map((part) =>
        reshaped(marked, { strip: [part] }),
      );
      assert.match(withoutScores, /Ke7 \$4 \{\[%engine nag=4\]\} 3\./);
      assert.match(withoutGlyphs, /Ke7 \{\[%eval #1\] \[%engine #1\]\} 3\./);
      for (const text of [withoutScores, withoutGlyphs]) assert.equal(removed(text), plain);
      assert.equal(reshaped(marked, { strip: ["evals", "glyphs"] }), plain);
      assert.equal(outcome(marked, { strip: ["comments"] }).lostMarks, 1);
      assert.equal(outcome(marked, { strip: ["comments", "glyphs"] }).lostMarks, 0);
    });

    it("nothing from a game whose notes may hide moves", () => {
      for (const moves of [
        "1. e4 {Best e5 2. Nf3 {Fine} Nc6 *",
        "1. e4 (1. d4 e5 2. Nf3 *",
        "1. e4 Best} e5 {x} *",
      ])
        assert.match(refusal(game(moves), { strip: STRIP_PARTS }), /unclear/);
    });

    it("no variation that alone shows the language of the piece letters", () => {
      const text = from("4k3/8/8/8/8/8/8/2R1K3 w - - 0 1", "1. Rd1 (1. Tc2) *");
      assert.match(refusal(text, { strip: ["variations"] }), /read differently/);
    });
  });

  describe("sets a tag", () => {
    const set = (text, name, value) => reshaped(text, { setTags: [[name, value]] });

    it("in its place, whatever its letter case, with escapes", () => {
      assert.equal(set(game("*"), "site", 'The "Hall" \\'), game("*", { Site: 'The \\"Hall\\" \\\\' }));
      assert.equal(set(game("*", { Own: "a" }), "OWN", "b"), game("*", { Own: "b" }));
      assert.equal(set(game("*", { Round: null }), "round", "1"), game("*"));
      assert.equal(set('[Event "The "Big" Open"]\n\n*', "Event", "Open"), '[Event "Open"]\n\n*');
    });

    it("with the game's line ends, and below the title of a game without tags", () => {
      const crlf = (text) => text.replaceAll("\n", "\r\n");
      assert.equal(set(crlf(game("*")), "Annotator", "Tal"), crlf(game("*", { Annotator: "Tal" })));
      assert.equal(set("My games\n\n1. e4 *\n", "Own", "x"), 'My games\n\n[Own "x"]\n\n1. e4 *\n');
    });

    it("Result, and the marker with it", () => {
      assert.equal(set(game("1. e4 *"), "Result", "1-0"), game("1. e4 1-0"));
      assert.equal(set(game("1. e4", { Result: null }), "Result", "0-1"), game("1. e4 0-1"));
    });

    it("FEN with its SetUp, if the moves can be played from there", () => {
      assert.equal(set(game("1. Kd2 *"), "FEN", ENDING), from(ENDING, "1. Kd2 *"));
      assert.match(refusal(game("1. Nf3 *"), { setTags: [["FEN", ENDING]] }), /could then not be read/);
      assert.match(refusal(game("*"), { setTags: [["FEN", "nonsense"]] }), /could then not be read/);
      assert.match(refusal(game("1. e4 *"), { setTags: [["Variant", "Go"]] }), /could then not be read/);
    });

    it("in a game with an illegal move, but not among doubtful tags", () => {
      assert.equal(set(game("1. e5 *"), "Site", "Oslo"), game("1. e5 *", { Site: "Oslo" }));
      const twice = game("1. e4 *").replace("[Black", '[White "C"]\n[Black');
      assert.match(refusal(twice, { setTags: [["White", "D"]] }), /tags may have been misread/);
    });
  });

  describe("removes a tag", () => {
    it("with its line, and no more", () => {
      assert.equal(reshaped(game("*", { ECO: "A00", Own: "x" }), { removeTags: ["eco", "own"] }), game("*"));
      for (const [before, after] of [
        ['[A "1"] [B "2"] [C "3"] *', '[A "1"] [C "3"] *'],
        ['[A "1"]\n\t[B "2"]\t\n[C "3"]\n\n*', '[A "1"]\n[C "3"]\n\n*'],
        ['[A "1"]\r[B "2"]\r\r*', '[A "1"]\r\r*'],
      ])
        assert.equal(reshaped(before, { removeTags: ["B"] }), after);
    });

    it("but not one that says where or by which rules the game starts", () => {
      assert.equal(reshaped(from(START, "1. e4 *"), { removeTags: ["FEN"] }), game("1. e4 *"));
      assert.match(refusal(from(ENDING, "1. e4 *"), { removeTags: ["FEN"] }), /start position/);
      assert.match(refusal(game("1. e4 *", { Variant: "Atomic" }), { removeTags: ["Variant"] }), /variant/);
    });

    it("but not all that there is of a game", () =>
      assert.match(refusal('[Event "x"]\n', { removeTags: ["Event"] }), /no longer be one game/));
  });

  describe("writes piece letters", () => {
    const ENGLISH =
      "1. e4 d5 2. exd5 Qxd5 (2... c6 3. dxc6 Nf6 4. cxb7 Bg4 5. bxa8=Q) 3. Nc3 {Bc4} Qe5+ 4. Be2 Kd8 5. Rb1 *";

    it("in variations and promotions, and not in comments", () =>
      assert.equal(
        reshaped(game(ENGLISH), { letters: "German" }),
        game(
          "1. e4 d5 2. exd5 Dxd5 (2... c6 3. dxc6 Sf6 4. cxb7 Lg4 5. bxa8=D) 3. Sc3 {Bc4} De5+ 4. Le2 Kd8 5. Tb1 *",
        ),
      ));

    it("that read back as the same game, in every language", () => {
      for (const language of LANGUAGES) {
        const there = reshaped(game(ENGLISH), { letters: language.name, readerLetters: language.name });
        assert.equal(reshaped(there, { letters: "English" }, { pieceLetters: language }), game(ENGLISH));
      }
    });

    it("that read back as the same game without being told, or none", () => {
      const random = seeded(SEED);
      let writtenCount = 0;
      for (let run = 0; run < runs(400); run++) {
        const text = largeGame(2 + random(40), random(100_000));
        const written = reshaped(text, { letters: LANGUAGES[run % LANGUAGES.length].name });
        if (written === undefined) continue;
        assert.deepEqual(
          soundReplayOf(analyzeGame(written, {})).moves,
          analyzeGame(text, {}).replay.moves,
          written,
        );
        writtenCount++;
      }
      assert.ok(writtenCount > runs(200));
    });

    it("for figurines, descriptive notation and a kept illegal move", () => {
      for (const [before, after] of [
        ["1. ♘f3 ♞f6 *", "1. Sf3 Sf6 *"],
        ["1. P-K4 P-K4 2. N-KB3 N-QB3 *", "1. e4 e5 2. Sf3 Sc6 *"],
        ["1. Nf3 e5 2. Qd3 {[%illegal]} Nc6 *", "1. Sf3 e5 2. Dd3 {[%illegal]} Sc6 *"],
      ])
        assert.equal(reshaped(game(before), { letters: "German" }), game(after));
    });

    it("only if a reader who is not told the language would read the same moves", () => {
      const text = from("4k3/8/8/8/8/8/8/2R1K3 w - - 0 1", "1. Kd1 *");
      const french = LANGUAGES.find(({ code }) => code === "fr");
      assert.match(refusal(text, { letters: "French" }), /--piece-letters fr/);
      assert.match(reshaped(text, { letters: "French", readerLetters: "French" }), /1\. Rd1 \*/);
      assert.match(
        refusal(text.replace("Kd1", "Rd1"), { letters: "French" }, { pieceLetters: french }),
        /may be French already/,
      );
      assert.match(refusal(game("1. Nf3 Nf3 *"), { letters: "French" }), /can be read/);
    });
  });

  it("names what no game could take", () => {
    for (const [reshaping, pattern] of [
      [{ setTags: [["My Tag", "x"]] }, /one word/],
      [{ removeTags: [""] }, /one word/],
      [{ setTags: [["Site", 'a"]\n[Event "b']] }, /line break/],
      [{ setTags: [["Result", "won"]] }, /1-0, 0-1/],
      [{ setTags: [["site", "a"]], removeTags: ["SITE"] }, /both/],
      [{ removeTags: ["SetUp"] }, /follows the FEN/],
    ])
      assert.match(mistakeIn(reshaping), pattern);
    assert.equal(mistakeIn({ removeTags: ["SetUp", "FEN"], setTags: [["Site", ""]] }), undefined);
  });

  it("never changes the main line of a damaged game, nor makes a sound one unreadable", () => {
    const random = seeded(SEED);
    const mainLineOf = ({ syntax, replay }) => syntax.mainLine.moves.map(({ index }) => replay?.moves[index]);
    const isSound = (analysis) => !("reason" in soundReplayOf(analysis));
    let changedCount = 0;
    for (let run = 0; run < runs(600); run++) {
      const slips = Object.values(SLIPS);
      const [text] = split(slips[run % slips.length](largeGame(30, random(1000)), random));
      const before = analyzeGame(text ?? "", {});
      if (!isGame(before.syntax)) continue;
      const strip = STRIP_PARTS.filter(() => random(2));
      const changed = reshaped(text, { strip, setTags: [["Own", "}"]], removeTags: ["Event"] });
      if (changed === undefined) continue;
      const after = analyzeGame(changed, {});
      assert.deepEqual(mainLineOf(after), mainLineOf(before), text);
      assert.ok(isSound(after) || !isSound(before), text);
      assert.equal(split(changed).length, 1, text);
      changedCount++;
    }
    assert.ok(changedCount > 0);
  });
});
