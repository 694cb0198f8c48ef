import assert from "node:assert/strict";
import { completionList } from "../../server/src/ide/completion/completion";
import { game } from "../support/fixtures";
import { openMarked, textAfter } from "../support/marked-file";

function complete(marked, isAutomatic) {
  const { file, at } = openMarked(marked);
  return completionList(file.model, at, isAutomatic);
}
const labels = (marked, isAutomatic) => complete(marked, isAutomatic)?.items.map(({ label }) => label) ?? [];

/** Each row is a text, the label that is chosen, and the text afterwards. */
function itAccepts(rows) {
  for (const [marked, label, expected] of rows)
    it(`turns ${JSON.stringify(marked)} into ${label}`, () => {
      const { items } = complete(marked);
      const { range, text, snippet = text, otherEdits = [] } = items.find((item) => item.label === label);
      assert.equal(
        textAfter(marked.replace("|", ""), [{ range, newText: snippet }, ...otherEdits]),
        expected,
      );
    });
}

describe("completion", () => {
  describe("of moves", () => {
    itAccepts([
      ["1. e4 |", "e5", "1. e4 e5"],
      ["1. e4 (1. d4 d5) e|6 *", "e5", "1. e4 (1. d4 d5) 1... e5 *"],
      ["1. Sf3 Sf6 2. Sc3 Sc6 | *", "Tb1", "1. Sf3 Sf6 2. Sc3 Sc6 3. Tb1 *"],
      ["1. e4 e5 2. Sf3 Sc6 3. Lb| *", "Lb5", "1. e4 e5 2. Sf3 Sc6 3. Lb5 *"],
      ["1. e4 e5 2. Sf3 Sc6 3. G| *", "Gb5", "1. e4 e5 2. Sf3 Sc6 3. Gb5 *"],
      ["1. e4 e5 2. L|", "Lc4", "1. e4 e5 2. Lc4"],
      ["1. e4 e5 2. Cf3 Cc6 3. Fb|", "Fb5", "1. e4 e5 2. Cf3 Cc6 3. Fb5"],
      ["1. e4 *\n\n1. d4 d5 2. c|", "c4", "1. e4 *\n\n1. d4 d5 2. c4"],
    ]);
    it("keeps an English game English", () =>
      assert.ok(!labels("1. e4 e5 2. Nf3 Nc6 3. L|").includes("Lb5")));
    it("finds a German move by its English letter", () => {
      const { items } = complete("1. e4 e5 2. Sf3 Sc6 3. R| *");
      assert.equal(items.find(({ filter }) => filter === "Rg1").text, "Tg1");
    });
    it("offers exactly the legal ones", () => assert.deepEqual(labels(game("1. e4 f5 2. Qh5+ | *")), ["g6"]));
    it("follows the configured variant", () => {
      const { file, at } = openMarked("1. e4 d5 2. |");
      file.configure({ variant: "Antichess" });
      assert.deepEqual(
        completionList(file.model, at).items.map(({ label }) => label),
        ["exd5"],
      );
    });
    it("offers none in a comment or past an illegal move", () =>
      assert.deepEqual([labels("1. e4 {N|} *"), labels("1. e5 | *")], [[], []]));
    it("offers none unasked", () =>
      assert.deepEqual([labels("1. e4 |").length, labels("1. e4 |", true)], [20, []]));
    it("offers none in a file of positions", () => {
      const { file, at } = openMarked("4k3/8/8/8/8/8/8/4K3 w - - bm |", "epd");
      assert.equal(completionList(file.model, at), undefined);
    });
  });

  describe("of move numbers", () => {
    itAccepts([
      ["1. e4 e5 N| *", "Nf3", "1. e4 e5 2. Nf3 *"],
      ["1. e4 e5 2.N|", "Nf3", "1. e4 e5 2.Nf3"],
      ["1. e4 {good} | *", "e5", "1. e4 {good} 1... e5 *"],
      ["1. e4 e5 2. {thinks} N| *", "Nf3", "1. e4 e5 2. {thinks} Nf3 *"],
      ["1. e4 e5 (|) *", "c5", "1. e4 e5 (1... c5) *"],
    ]);
    it("leaves a written one alone", () => assert.deepEqual(labels("1. e4 e5 |2. Nf3 *"), []));
  });

  describe("of results", () => {
    itAccepts([
      ["1. e4 1/|", "1/2-1/2", "1. e4 1/2-1/2"],
      ['[Result "*"]\n\n1. e4 1/| *', "1/2-1/2", '[Result "1/2-1/2"]\n\n1. e4 1/2-1/2'],
      ['[Result "*"]\n\n1. e4 1-0| *', "1-0", '[Result "1-0"]\n\n1. e4 1-0'],
      ["1. f3 e5 2. g4 Qh4# |\n*", "0-1", "1. f3 e5 2. g4 Qh4# 0-1\n"],
      ["1. e4 e5 1| ; c\n* 1. d4 *", "1-0", "1. e4 e5 1-0 ; c\n1. d4 *"],
      ["1. e4 e5 |*", "Nf3", "1. e4 e5 2. Nf3 *"],
      ["1. e4 e5 N|*", "Nf3", "1. e4 e5 2. Nf3 *"],
    ]);
    it("leaves a tag right that was set after the list was made", () => {
      const { otherEdits } = complete('[Result "*"]\n\n1. e4 1| *').items.find(
        ({ label }) => label === "1-0",
      );
      assert.equal(textAfter('[Result "1-0"]\n\n1. e4 1-0', otherEdits), '[Result "1-0"]\n\n1. e4 1-0');
    });
    it("offers the one that mate gives", () => assert.deepEqual(labels("1. f3 e5 2. g4 Qh4# |"), ["0-1"]));
    it("offers none in a variation", () => assert.ok(!labels("1. e4 (1. d4 1/|) *").includes("1/2-1/2")));
  });

  describe("of tags", () => {
    itAccepts([
      ['[Event "a"]\n[Wh|]', "White", '[Event "a"]\n[White "$1"]'],
      ['[Event "a"]\n[Wh| "b"]', "White", '[Event "a"]\n[White "b"]'],
    ]);
    it("leaves out those that the game has", () => assert.equal(labels('[Event "a"]\n[|]', true)[0], "Site"));
    it("offers all for the next game", () =>
      assert.equal(labels('[Event "a"]\n\n1. e4 *\n\n[Ev|]')[0], "Event"));
  });

  describe("of tag values", () => {
    itAccepts([
      [
        '[Black "Morphy, Paul"]\n*\n[White "mor|"]',
        "Morphy, Paul",
        '[Black "Morphy, Paul"]\n*\n[White "Morphy, Paul"]',
      ],
      ['[Variant "cr|"]', "Crazyhouse", '[Variant "Crazyhouse"]'],
    ]);
    it("offers the four results", () =>
      assert.deepEqual(labels('[Result "|"]', true).sort(), ["*", "0-1", "1-0", "1/2-1/2"]));
    it("says when the file holds more", () => {
      const games = Array.from({ length: 250 }, (_, index) => `[Event "Open ${index}"]\n\n*\n\n`).join("");
      assert.deepEqual(
        [complete(`${games}[Event "|"]`).isPartial, complete(`${games}[Event "24|"]`).isPartial],
        [true, false],
      );
    });
  });

  describe("of glyphs", () => {
    itAccepts([["1. e4 $bl|", "$4 Blunder", "1. e4 $4"]]);
    it("never makes a tab stop of a NAG", () =>
      assert.deepEqual(
        new Set(complete("1. e4 $|").items.map(({ snippet }) => snippet)),
        new Set([undefined]),
      ));
    it("leaves a suffix alone", () => assert.deepEqual(labels("1. e4!|"), []));
  });

  describe("of a new game", () => {
    it("has today's date", () => {
      const [{ snippet }] = complete("1. e4 *\n\nnew|").items;
      assert.match(
        snippet,
        new RegExp(`\\[Date "\\$\\{3:${new Date().getFullYear()}\\.\\d\\d\\.\\d\\d\\}"\\]`),
      );
    });
    it("goes on with the event above it", () => {
      const first = game("1. e4 *", { Event: 'The \\"$5}\\" Cup', Site: "Oslo", Date: "2024.03.09" });
      for (const marked of [`${first}new|`, `${first}new|\n${game("1. d4 *", { Event: "Other" })}`]) {
        const [same, other] = complete(marked).items;
        assert.match(
          same.text,
          /^\[Event "The \\"\$5\}\\" Cup"\]\n\[Site "Oslo"\]\n\[Date "2024.03.09"\]\n\[Round "\?"\]/,
        );
        assert.ok(same.snippet.startsWith('[Event "${1:The \\\\"\\$5\\}\\\\" Cup}"]'));
        assert.match(other.text, /^\[Event "\?"\]/);
      }
    });
    it("leaves the first move number to the typist", () =>
      assert.ok(complete("new|").items.at(-1).snippet.endsWith('"]\n\n$0 $7\n')));
    it("takes the marker that Enter has pushed down back to its game, however it is spelt", () => {
      for (const Result of [
        "1-0",
        "*",
        "½-½",
        "1/2",
        "½",
        "0.5-0.5",
        "1:0",
        "1 - 0",
        "remi",
        "+/-",
        "0-0",
        "?",
      ])
        for (const [typed, expected] of [
          ["1. e4 {x}", `1. e4 {x} ${Result}`],
          ["1. e4 1/2-1/2", "1. e4 1/2-1/2"],
          ["", Result],
        ])
          for (const below of ["", game("1. d4 *")])
            for (const lineEnd of ["\n", "\r\n"]) {
              const file = (moves) => (game(moves, { Result }) + below).replaceAll("\n", lineEnd);
              const marked = file(`${typed}\n\nnew| ${Result}`);
              const { range, otherEdits } = complete(marked).items.find(({ kind }) => kind === "game");
              const text = textAfter(marked.replace("|", ""), [
                { range, newText: "NEW" },
                ...(otherEdits ?? []),
              ]);
              assert.equal(text.replace(/(\r?\n){3,}(?=NEW)/, "$1$1"), file(`${expected}\n\nNEW`));
            }
    });
    it("keeps a marker that contradicts the game's", () => {
      const marked = game("1. e4 1-0\n\nnew| 0-1", { Result: "1-0" });
      const [{ range, otherEdits }] = complete(marked).items;
      assert.deepEqual([range.end.character, otherEdits], [3, undefined]);
    });
    it("replaces the marker with the word, as the word may grow before the item is taken", () => {
      for (const marked of ["1. e4\n\nn| 1-0", "1. e4\n1| *"]) {
        const { range, otherEdits } = complete(marked).items.find(({ kind }) => kind !== "move");
        assert.equal(range.end.character, marked.split("\n").at(-1).length - 1);
        assert.ok(otherEdits.every((edit) => edit.range.start.line < range.start.line));
      }
    });
    it("leaves a blank line after the game above", () =>
      assert.match(complete('[Event "a"]\n\n1. e4 *\nnew|').items[0].text, /^\n\[Event "a"\]/));
    it("has the file's line ends", () => {
      const [{ text, snippet }] = complete("1. e4\r\n*\r\n\r\nnew|").items;
      assert.deepEqual(new Set((text + snippet).match(/\r?\n/g)), new Set(["\r\n"]));
    });
    it("is offered only at the start of a line", () =>
      assert.deepEqual([labels("|").at(-1), labels("1. e4 * new|")], ["New game", []]));
  });
});
