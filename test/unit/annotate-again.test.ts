import assert from "node:assert/strict";
import { parseComment, parsePgn, makePgn } from "chessops/pgn";
import { languageNamed } from "../../server/src/chess/notation/languages";
import { writeSan } from "../../server/src/chess/notation/san";
import { variationMerger } from "../../server/src/edit/merge-variation";
import { numberDue } from "../../server/src/game/numbering";
import { formatGame } from "../../server/src/format/format-game";
import { analyzeGame } from "../../server/src/game/game";
import { mergeCopies } from "../../server/src/operations/merge-copies";
import { checksumOf } from "../../server/src/pgn/annotations/engine-marks";
import { finished } from "../../server/src/text/task";
import { gameTreeOf } from "../../server/src/tree/tree";
import { annotated, keptIn, oneLine, removed } from "../support/annotating";
import { runs, SEED } from "../support/arbitraries";
import { arbiter } from "../support/command";
import { corpusEntries, corpusFiles, describeCorpus } from "../support/corpus";
import { SLIPS } from "../support/damage";
import { expectClean, fixAll, game } from "../support/fixtures";
import { randomGame, seeded } from "../support/games";
import { act, markPlace, openMarked, textAfter } from "../support/marked-file";
import { lost, notesByPosition, readByChessops } from "../support/other-reader";
import { WHOLE } from "../support/workspace";

const PLAIN = "1. e4 e5 2. Ke2 Nc6 3. d3 *";
/** 2. Ke2 is a blunder. */
const blunder = (text, settings = {}) =>
  annotated(text, (ply) => (ply < 3 ? 30 : -300), { best: "Nf3 Nc6 Bb5", settings });
const ONCE = oneLine(blunder(PLAIN));
const LINE = /\(2\. Nf3 Nc6 3\. Bb5 (\{[^}]*\})\)/;
const edited = (old, fresh) => {
  assert.notEqual(ONCE.replace(old, fresh), ONCE);
  return ONCE.replace(old, fresh);
};

describe("the engine's marks", () => {
  it("have the documented form", () => {
    assert.equal(
      ONCE,
      "1. e4 {[%eval 0.30] [%engine 0.30]} 1... e5 {[%eval 0.30] [%engine 0.30]} " +
        `2. Ke2 $4 {[%eval -3.00] [%engine -3.00 nag=4]} (2. Nf3 Nc6 3. Bb5 {[%engine line=${checksumOf(["Nf3", "Nc6", "Bb5"])}]}) ` +
        "2... Nc6 {[%eval -3.00] [%engine -3.00]} 3. d3 {[%eval -3.00] [%engine -3.00 accuracy=44,100 formatted]} " +
        "{Accuracy: White 44%, Black 100%} *",
    );
    // One of FNV-1a's published values.
    assert.equal(checksumOf(["foobar"]), "bf9cf968");
  });

  it("leave another reader the scores, and raise no finding", () => {
    const [first] = parsePgn(ONCE)[0].moves.mainline();
    assert.equal(parseComment(first.comments[0]).evaluation.pawns, 0.3);
    expectClean(blunder(game(PLAIN)));
  });

  it("show neither in the move list, nor in a hover, nor in HTML", async () => {
    const { file, at } = openMarked(game(ONCE.replace("Bb5", "B|b5")));
    const { stdout } = await arbiter(["convert", "--to", "html", "-"], { input: game(ONCE) });
    const hover = file.hover(at, "image");
    for (const shown of [JSON.stringify(file.board.preview(at)), JSON.stringify(hover), stdout]) {
      assert.match(shown, /[B♗]b5/);
      assert.doesNotMatch(shown, /%engine|line=|nag=/);
    }
  });

  const REWRITES = {
    formatted: (text) => formatGame(text, { preset: "strict" }, "\n"),
    indented: (text) => formatGame(text, { formatStyle: "indented" }, "\n"),
    "broken at every space": (text) => text.replaceAll(" ", "\r\n"),
    "written by chessops": (text) => makePgn(parsePgn(text, () => new Map())[0]),
    "joined and shortened": (text) => text.replaceAll("} {", " ").replace(/%eval (-?\d\.\d)0/g, "%eval $1"),
  };
  for (const [name, rewrite] of Object.entries(REWRITES))
    it(`are known in a game that was ${name}`, () => {
      assert.equal(oneLine(removed(rewrite(ONCE))), PLAIN);
      assert.equal(keptIn(rewrite(ONCE)), "");
    });

  it("are known in other piece letters, and after those are made English", () => {
    const german = blunder("1. e4 e5 2. Ke2 Sc6 3. De1 *");
    assert.match(oneLine(german), /\(2\. Sf3 Sc6 3\. Lb5 /);
    assert.equal(removed(german), "1. e4 e5 2. Ke2 Sc6 3. De1 *");
    assert.match(removed(fixAll(german)), /^1\. e4 e5 2\. Ke2 Nc6 3\. Qe1 \*/m);
    const settings = { pieceLetters: languageNamed("ru") };
    assert.equal(removed(blunder("1. e4 e5 2. Крe2 Кc6 *", settings), settings), "1. e4 e5 2. Крe2 Кc6 *");
  });

  it("are not confused with another program's command", () => {
    const text = "1. e4 {[%eval 0.30] [%engine Stockfish 16]} *";
    assert.equal(removed(text), text);
  });
});

describe("annotating again", () => {
  it("replaces all that the engine wrote for a move that is corrected", () => {
    const calm = (text) => oneLine(annotated(text, () => 10));
    assert.equal(calm(edited("Ke2", "Nc3")), calm(PLAIN.replace("Ke2", "Nc3")));
  });

  it("replaces a variation that a correction has made illegal", () => {
    const corrected = edited("1. e4", "1. d4").replace("Ke2", "Kd2").replace("d3", "e3");
    assert.match(gameTreeOf(analyzeGame(corrected, {})).reason, /Bb5/);
    assert.equal(removed(corrected), "1. d4 e5 2. Kd2 Nc6 3. e3 *");
    assert.equal(oneLine(blunder(corrected)), oneLine(blunder(removed(corrected))));
  });

  it("takes up new moves, and moves the accuracy to the end", () =>
    assert.equal(oneLine(blunder(edited("*", "3... d6 *"))), oneLine(blunder(PLAIN.replace("*", "d6 *")))));

  it("leaves a game's layout alone if the engine says the same", () => {
    for (const text of [ONCE, ONCE.replaceAll(" ", "\n")]) assert.equal(blunder(text), text);
  });
});

describe("what the user did to the engine's annotations", () => {
  const onBoard = (after, action) => act(edited(after, "$&|"), action).replace("|", "");
  const around = (middle) => `1. e4 e5 2. Ke2 ${middle} 3. d3 *`;
  const CASES = {
    "another glyph": [edited("$4", "$$2"), around("$2 Nc6"), "1 glyph"],
    "the same glyph as a sign": [edited(" $4", "??"), "1. e4 e5 2. Ke2?? Nc6 3. d3 *", "1 glyph"],
    "a second glyph": [edited("$4", "$$4 $$17"), around("$17 Nc6")],
    "another score": [edited("%eval -3.00", "%eval -2.5"), around("{[%eval -2.5]} 2... Nc6"), "1 score"],
    "a second score": [edited("nag=4]}", "$& {[%eval -3.00]}"), around("{[%eval -3.00]} 2... Nc6")],
    "a comment": [onBoard("Ke2", { type: "comment", text: "Why?" }), around("{Why?} 2... Nc6")],
    "an arrow": [
      onBoard("Ke2", { type: "draw", ink: "G", from: "g1", to: "f3" }),
      around("{[%cal Gg1f3]} 2... Nc6"),
    ],
    "words after the accuracy": [edited("100%}", "100% Poor}"), PLAIN.replace("*", "{Poor} *")],
    "a longer variation": [
      onBoard("Bb5", { type: "play", san: "a6" }),
      around("(2. Nf3 Nc6 3. Bb5 a6) 2... Nc6"),
      "1 variation",
    ],
    "a shorter one": [edited(" 3. Bb5", ""), around("(2. Nf3 Nc6) 2... Nc6"), "1 variation"],
    "another move in it": [edited("Bb5", "Bc4"), around("(2. Nf3 Nc6 3. Bc4) 2... Nc6"), "1 variation"],
    "a glyph in it": [edited("Nf3", "Nf3!"), around("(2. Nf3! Nc6 3. Bb5) 2... Nc6"), "1 variation"],
    "a comment in it": [
      onBoard("Bb5", { type: "comment", text: "Spanish" }),
      around("(2. Nf3 Nc6 3. Bb5 {Spanish}) 2... Nc6"),
      "1 variation",
    ],
    "a comment after it": [
      edited(LINE, "$& {is usual}"),
      around("(2. Nf3 Nc6 3. Bb5) {is usual} 2... Nc6"),
      "1 variation",
    ],
    "a glyph after it": [edited(LINE, "$& $$14"), around("(2. Nf3 Nc6 3. Bb5) $14 2... Nc6"), "1 variation"],
    "a variation in it": [
      edited(LINE, "(2. Nf3 Nc6 (2... d6) 3. Bb5 $1)"),
      around("(2. Nf3 Nc6 (2... d6) 3. Bb5) 2... Nc6"),
      "1 variation",
    ],
    "a promotion": [
      onBoard("Nf3", { type: "promote" }),
      "1. e4 e5 2. Nf3 (2. Ke2 Nc6 3. d3) 2... Nc6 3. Bb5 *",
      "1 variation",
    ],
    "a variation beside it": [edited(LINE, "$& (2. d4)"), around("(2. d4) 2... Nc6")],
  };
  for (const [name, [text, left, kept]] of Object.entries(CASES))
    it(`stays: ${name}`, () => {
      assert.equal(oneLine(removed(text)), left);
      assert.equal(
        keptIn(text),
        kept ? `Kept as yours, since you changed what the engine wrote: ${kept}.` : "",
      );
      const again = blunder(text);
      assert.equal(oneLine(removed(again)), left);
      assert.equal(blunder(again), again);
    });

  it("is no different for the scores and notes of lichess and ChessBase", () => {
    for (const text of [
      "1. e4 { [%eval 0.30] } 1... e5 { [%eval 0.3] [%clk 0:03:00] } 2. Ke2?? { Blunder. } { [%eval -3.0] } (2. Nf3 Nc6 3. Bb5) *",
      "{[%evp 0,3,19,30,30,-300]} 1. e4 {[%eval 30,18]} 1... e5 2. Ke2 $4 {[%eval -300,20]} *",
    ])
      assert.equal(removed(blunder(text)), text);
  });
});

describe("merging an annotated game with the user's own copy", () => {
  const merged = (kept, other) =>
    mergeCopies({ text: game(kept), settings: {} }, { text: game(other), settings: {} }).text;

  for (const notes of ["$4", "{[%eval -3.00]} 2...", "(2. Nf3) 2...", "(2. Nf3 Nc6 3. Bb5) 2..."])
    it(`leaves a note that both have to the user: ${notes}`, () => {
      const own = PLAIN.replace("Ke2", `Ke2 ${notes}`);
      const left = oneLine(game(own.replace("Nf3)", "Nf3 Nc6 3. Bb5)")));
      for (const text of [merged(own, ONCE), merged(ONCE, own)]) assert.equal(oneLine(removed(text)), left);
    });

  it("does so in the merge command too", async () => {
    const input = game(PLAIN.replace("Ke2", "Ke2 $4 (2. Nf3)")) + game(ONCE);
    const { stdout } = await arbiter(["merge", "-"], { input });
    assert.match(
      oneLine(removed(stdout)),
      /1\. e4 e5 2\. Ke2 \$4 \(2\. Nf3 Nc6 3\. Bb5\) 2\.\.\. Nc6 3\. d3 \*$/,
    );
  });

  it("keeps the marks on what only the engine wrote", () => {
    for (const text of [merged(PLAIN, ONCE), merged(ONCE, PLAIN), merged(ONCE, ONCE)])
      assert.equal(oneLine(text), oneLine(game(ONCE)));
  });

  it("folds no variation of the user's into one of the engine's", () => {
    for (const text of [edited(LINE, "$& (2. Nf3 Nc6)"), edited(LINE, "(2. Nf3 Nc6) $&")]) {
      const both = analyzeGame(text, {});
      const [earlier, later] = both.syntax.variations.map(({ moves }) => moves[0]);
      assert.deepEqual(variationMerger(both)(earlier, later), []);
    }
  });
});

describe("a game that was annotated without marks", () => {
  const OLD = ONCE.replace(/ \{\[%engine[^}]*\}| \[%engine[^\]]*\]/g, "");

  it("gives up only its accuracy, and says why", () => {
    assert.equal(oneLine(removed(OLD)), OLD.replace(/ \{Accuracy.*\}/, ""));
    assert.match(keptIn(OLD), /older version .* cannot be told from your own/);
    assert.equal(blunder(OLD).match(/Accuracy/g).length, 1);
    assert.equal(blunder(blunder(OLD)), blunder(OLD));
  });

  it("keeps an accuracy that its scores do not give, or that has other words or other scores beside it", () => {
    for (const text of [
      OLD.replace("44%", "85%"),
      OLD.replace("Accuracy", "The site says Accuracy"),
      OLD.replace("0.30", "0.3"),
      "1. e4 e5 {Accuracy: White 100%, Black 100%} *",
    ]) {
      assert.equal(removed(text), text);
      assert.equal(oneLine(removed(blunder(text))), text);
    }
  });
});

describe("removing in the editor", () => {
  const remove = (text) => finished(openMarked(`|${text}`).file.analysis.removeAnnotations(WHOLE));

  it("takes every selected game, but none with a lost brace", () => {
    const broken = game(ONCE.replace("})", "}"));
    const text = blunder(game(PLAIN)) + game("1. d4 *") + broken + blunder(game(PLAIN));
    const { edits, summary, problem } = remove(text);
    assert.equal(textAfter(text, edits), game(PLAIN) + game("1. d4 *") + broken + game(PLAIN));
    assert.equal(summary, "Removed the engine's annotations from 2 games.");
    assert.equal(problem, "Nothing was removed from 1 game with a syntax error.");
    assert.equal(remove(game(PLAIN)).summary, "There is nothing here that the engine wrote.");
  });

  it("keeps the cursor on its move, or on the one whose variation is gone", () => {
    const text = edited(LINE, "$& (2. d4 exd4)");
    const { edits, landmarks } = remove(text);
    const cursorFor = (words) => {
      const { to } = landmarks.findLast(({ from }) => from.character <= text.indexOf(words));
      return /\S+\|/.exec(markPlace(textAfter(text, edits), to))[0];
    };
    assert.deepEqual(["1... e5", "nag=4", "Bb5", "exd4", " 2... Nc6", "Accuracy"].map(cursorFor), [
      "e5|",
      "Ke2|",
      "Ke2|",
      "exd4|",
      "Ke2|",
      "d3|",
    ]);
  });

  it("is what the command does, without an engine and in spite of an illegal move", async () => {
    const input = (
      blunder(game(PLAIN)).replace("Ke2", "Ke3").replace("$4", "$2") + game("1. d4 *")
    ).replaceAll("\n", "\r\n");
    const { stdout, stderr, status } = await arbiter(["annotate", "--remove", "-"], { input });
    assert.equal(stdout, (game("1. e4 e5 2. Ke3 $2 Nc6 3. d3 *") + game("1. d4 *")).replaceAll("\n", "\r\n"));
    assert.equal(stdout, textAfter(input, remove(input).edits));
    assert.match(
      stderr,
      /^Removed the engine's annotations from 1 of 2 games\. Kept as yours.*: 1 glyph\.\n$/,
    );
    assert.equal(status, 0);
  });
});

const NOTES = [
  "$1",
  "$4",
  "$14",
  "{mine}",
  "{}",
  "{[%clk 0:01:00]}",
  "{ [%eval 0.30] }",
  "; why\n",
  `{${"long ".repeat(12)}}`,
];

/** A random game with a user's notes, laid out in one of the ways that people do. */
function usersGame(seed) {
  const random = seeded(seed);
  const words = [];
  let followsBreak = false;
  for (const { position, moves, move } of randomGame(seed, undefined, 24 + random(30))) {
    if (move === undefined) break;
    words.push(numberDue(position, followsBreak || random(9) === 0) + writeSan(position, move));
    const notes = NOTES.filter(() => random(14) === 0);
    if (random(8) === 0)
      notes.push(`(${numberDue(position, true)}${writeSan(position, moves[random(moves.length)])})`);
    if (notes.at(-1)?.startsWith("(") && random(2)) notes.push("{after}");
    words.push(...notes);
    followsBreak = notes.some((note) => !note.startsWith("$"));
  }
  const line = `${words.join(" ")} *`;
  const text = [
    () => game(line),
    () => formatGame(game(line), {}, "\n"),
    () => game(line.replace(/(.{40,60}[^.]) (?=\d)/g, "$1\n")),
    () => game(line.replace(/(?<=[^\n]) (?=\d+\. )/g, "\n")).trimEnd(),
  ][random(4)]();
  return random(3) === 0 ? text.replaceAll("\n", "\r\n") : text;
}

const swinging = (text, every = 5, settings = {}) =>
  annotated(text, (ply) => (ply % every < 2 ? 200 : -200), { length: 8, settings });

describe("annotating random games", () => {
  it("gives the same bytes twice, and removing gives the first ones back", () => {
    for (let seed = SEED; seed < SEED + runs(50); seed++) {
      const text = usersGame(seed);
      const once = swinging(text);
      assert.match(once, /line=/);
      assert.equal(swinging(once), once);
      assert.equal(removed(once), text);
      assert.equal(swinging(once, 3), swinging(text, 3));
      const [old, now] = [text, once].map(readByChessops);
      for (const part of ["moves", "words", "glyphs"]) assert.deepEqual(lost(old[part], now[part]), []);
      for (const settings of [{}, { preset: "strict" }, { formatStyle: "indented" }])
        assert.deepEqual(notesByPosition(removed(formatGame(once, settings, "\n"))), notesByPosition(text));
    }
  });

  it("loses nothing of the user's when the annotated game is damaged", () => {
    for (let seed = SEED; seed < SEED + runs(65); seed++) {
      const slips = Object.values(SLIPS);
      const damaged = slips[seed % slips.length](swinging(usersGame(seed)), seeded(seed));
      const { file } = openMarked(`|${damaged}`);
      const after = textAfter(damaged, finished(file.analysis.removeAnnotations(WHOLE)).edits);
      const own = (text) => text.match(/mine|long|why|after|%clk|\$14?\b|\{ \[%eval 0\.30\]|^\[\w+ "/gm);
      assert.deepEqual(own(after), own(damaged));
      const words = (text) => readByChessops(text).words.filter((word) => /mine|long|why|after/.test(word));
      assert.deepEqual(lost(words(damaged), words(after)), []);
    }
  });
});

describeCorpus("annotating public games", () => {
  for (const name of [...corpusFiles("clean"), ...corpusFiles("messy")].filter((name) =>
    /\.pgn$/i.test(name),
  ))
    it(`loses nothing that chessops reads, and can be undone: ${name}`, () => {
      for (const text of corpusEntries(name).slice(0, 8)) {
        if ("reason" in gameTreeOf(analyzeGame(text, {}))) continue;
        const after = swinging(text);
        const [old, now] = [text, after].map(readByChessops);
        for (const part of ["moves", "words", "glyphs"]) assert.deepEqual(lost(old[part], now[part]), []);
        assert.deepEqual(parsePgn(after)[0]?.headers, parsePgn(text)[0]?.headers);
        assert.equal(gameTreeOf(analyzeGame(after, {})).reason, undefined, after);
        assert.equal(swinging(after), after);
        assert.equal(removed(after), text);
      }
    });
});
