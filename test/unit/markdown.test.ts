import fc from "fast-check";
import MarkdownIt from "markdown-it";
import assert from "node:assert/strict";
import { TextDocument } from "vscode-languageserver-textdocument";
import { fenAround } from "../../client/src/hover/find-fen";
import { check, fix } from "../../server/src";
import { startPosition, writeFen } from "../../server/src/chess/fen/fen";
import { VARIANTS } from "../../server/src/chess/variants/registry";
import { fenHoverText, openChessFile } from "../../server/src/ide";
import { renderBlock } from "../../server/src/markdown-main";
import { finished } from "../../server/src/text/task";
import { runs } from "../support/arbitraries";
import { readByChessops } from "../support/other-reader";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const MARKDOWN = { type: "markdown" };
const fenced = (body, info = "pgn", prefix = "") =>
  `\`\`\`${info}\n${body}\n\`\`\`\n`.replace(/^(?=.|\n)/gm, prefix);
const placesOf = (text) => check(text, MARKDOWN).map(({ rule, line, column }) => `${rule} ${line}:${column}`);

function opened(text) {
  const file = openChessFile(text, { language: "markdown" });
  while (!file.check(() => true));
  return file;
}
const applied = (text, edits) => TextDocument.applyEdits(TextDocument.create("", "", 0, text), edits);
const at = (line, character) => ({ start: { line, character }, end: { line, character } });

describe("chess blocks in Markdown", () => {
  it("are checked alone, at their real places, with no roster demanded", () => {
    const text = `# 1. e5?\n\n${fenced("1. e4 e5\n2. Ke3")}\n${fenced(START.replace("RNBQKBNR", "RNBQKBN1"), "FEN title")}`;
    assert.deepEqual(placesOf(text), ["illegal-move 5:4", "fen-castling-rights 9:47"]);
    assert.deepEqual(
      check(text, MARKDOWN).map(({ game }) => game),
      [1, 2],
    );
  });

  for (const [where, text, ...expected] of [
    ["a quote", fenced("1. e5", "pgn", "> "), "illegal-move 2:6"],
    ["a list", "1. Try:\n\n   ```pgn\n   1. e5\n   ```\n", "illegal-move 4:7"],
    ["a list, after a tab", "- ```pgn\n\t1. e5\n\t```\n", "illegal-move 2:5"],
    ["tildes, with CRLF", "~~~ pgn\r\n1. e5\r\n~~~\r\n", "illegal-move 2:4"],
    ["another block", `\`\`\`\`md\n${fenced("1. e5")}\`\`\`\`\n`],
    ["an indented block", fenced("1. e5", "pgn", "    ")],
    ["an HTML comment", `<!--\n${fenced("1. e5")}-->\n`],
    ["a language that only starts alike", fenced("1. e5", "fennel")],
  ])
    it(`are ${expected.length > 0 ? "" : "not "}found in ${where}`, () =>
      assert.deepEqual(placesOf(text), expected));

  it("may show one game twice", () => {
    const game = '[White "A"]\n[Black "B"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 *\n';
    assert.deepEqual(placesOf(fenced(`${game}\n${game}`)), []);
  });

  it("are not fixed without their closing fence, since they run on over prose", () => {
    const text = "```pgn\n1. e2e4 e5\n\nSome prose.\n";
    assert.equal(fix(text, MARKDOWN), text);
    assert.deepEqual(finished(opened(text).fixAll()), []);
  });

  it("keep their moves and the text around them through any fixes, in the editor as in the command", () => {
    const bodies = [
      "1. e2e4 e7e5\n2. Ng1f3 {a\n\nb} Nc6",
      '[Event "A"] [Date "2024-03-09"]\n1. e4 e5 2.Nf3 1:0',
      "1. d4 d5\n\n2. c2c4",
    ];
    const block = fc.record({
      body: fc.constantFrom(...bodies),
      prefix: fc.constantFrom("", "  ", "> ", ">> ", ">"),
    });
    const reader = new MarkdownIt();
    const prose = (text) => reader.render(text).replace(/<code[^]*?<\/code>/g, "");
    const moves = (text) =>
      reader
        .parse(text, {})
        .filter(({ type }) => type === "fence")
        .map(({ content }) => readByChessops(content).moves.length);
    fc.assert(
      fc.property(
        fc.array(block, { minLength: 1, maxLength: 3 }),
        fc.constantFrom("\n", "\r\n"),
        (blocks, end) => {
          const text = blocks
            .map(({ body, prefix }) => `Then 1. e2e4.\n\n${fenced(body, "pgn", prefix)}\n`)
            .join("")
            .replaceAll("\n", end);
          const fixed = fix(text, { ...MARKDOWN, hints: true });
          assert.notEqual(fixed, text);
          assert.deepEqual([prose(fixed), moves(fixed)], [prose(text), moves(text)]);
          assert.ok(end === "\n" || !/(?<!\r)\n/.test(fixed));
          assert.equal(applied(text, finished(opened(text).fixAll())), fixed);
        },
      ),
      { seed: 20, numRuns: runs(60) },
    );
  });
});

describe("an open Markdown file", () => {
  const TEXT = `Notes\n\n${fenced("1. e4 e5\n2. g1f3", "pgn", "> ")}`;

  it("has findings, hovers and fixes in its blocks alone", () => {
    const file = opened(TEXT);
    const [{ rule, range }] = file.findings(10).shown;
    assert.deepEqual([rule, range.start], ["nonstandard-move", { line: 4, character: 5 }]);
    const hover = file.hover({ line: 3, character: 9 }, "plain");
    assert.deepEqual(
      [hover.text.split("\n")[0], hover.range.start],
      ["After 1... e5", { line: 3, character: 8 }],
    );
    assert.equal(file.hover({ line: 0, character: 2 }, "plain"), undefined);
    const [first] = finished(file.quickFixes(at(4, 6)));
    assert.equal(applied(TEXT, first.edits), TEXT.replace("g1f3", "Nf3"));
    assert.equal(file.text, undefined);
  });

  it("follows edits that move, mend and end a block", () => {
    const file = opened(TEXT);
    const linesAfter = (range, text) => {
      file.edit(range, text);
      while (!file.check(() => true));
      return file.findings(10).shown.map(({ range }) => range.start.line);
    };
    assert.deepEqual(linesAfter(at(0, 0), "\n\n"), [6]);
    assert.deepEqual(linesAfter(at(5, 10), " {"), [5]);
    assert.deepEqual(linesAfter(at(4, 5), "not"), []);
  });

  it("offers no edit once a letter was lost in decoding", () => {
    assert.deepEqual(finished(opened(`Caf\ufffd\n${TEXT}`).fixAll()), []);
  });
});

describe("a block in the Markdown preview", () => {
  const count = (html, part) => html.split(part).length - 1;

  it("is a game with its last position, or a diagram for each FEN", () => {
    assert.match(renderBlock("pgn", "1. e4 e5 2. Nf3", {}), /2\.♘f3[^]*<figure>/);
    assert.equal(count(renderBlock("FEN", `${START}\n${START}\n`, {}), "<figure>"), 2);
  });

  it("shows why it stops, with the last board", () => {
    assert.match(renderBlock("pgn", "1. e4 e5 2. Ke3", {}), /2\. Ke3 is illegal[^]*After 1\.\.\. e5/);
    assert.match(renderBlock("fen", "8/8/8/8/8/8/8/K7 w - - 0 1", {}), /class="fault">[^<]*king/);
  });

  it("follows the settings, and gives different boards different ids", () => {
    const ids = [{}, { variant: "Glinski" }].map(
      (settings) => /href="#(board-\d+)"/.exec(renderBlock("pgn", "1. b3", settings))[1],
    );
    assert.notEqual(ids[0], ids[1]);
  });

  it("keeps the text as text, and leaves a huge block alone", () => {
    for (const text of ['[White "<img>"]\n\n1. e4 {<img>}', "1. e5 {<img>}", "<img>"])
      assert.doesNotMatch(renderBlock("pgn", text, {}), /<img/);
    assert.equal(renderBlock("fen", `${START}\n`.repeat(201), {}), undefined);
  });
});

describe("a FEN in any language", () => {
  const EPD = START.slice(0, -4);
  const foundIn = (line) => fenAround(line, line.indexOf("/8/") + 1)?.fen;

  for (const [line, expected] of [
    [`assert_eq!(perft("${START}", 3), 8902);`, START],
    [`send("uci\\n${START}\\n")`, START],
    [`position fen ${START} moves e2e4`, START],
    [`${EPD} bm e4; id "1";`, EPD],
    [`${START},20,400`, START],
    [`# See ${START}.`, START],
    [`${EPD} 1. e4`, EPD],
    [`https://lichess.org/analysis/standard/${START.replaceAll(" ", "_")})`, START.replaceAll(" ", "_")],
    [`board = '${START.split(" ")[0]}'`, START.split(" ")[0]],
    [`"${START.replace("q", "x")}"`, START.replace("q", "x")],
    [`"${START.replace("8/", "")}"`, START.replace("8/", "")],
    ["/usr/lib/8/a/b/c/d/e/f w", undefined],
    ["1/2/3/4/5/6/7/8/", undefined],
    ["1/2/3/8/5/6/7/8", undefined],
  ])
    it(`is ${expected ? "" : "not "}found in ${line}`, () => assert.equal(foundIn(line), expected));

  it("is found whole in every variant, and only under the pointer", () => {
    for (const variant of VARIANTS) {
      const fen = writeFen(startPosition(variant));
      assert.deepEqual(fenAround(`x = "${fen}";`, 20), { fen, start: 5 }, variant.name);
    }
    assert.equal(fenAround(`let start = "${START}"`, 5), undefined);
  });

  it("gets its verdict, with or without counters", () => {
    assert.match(fenHoverText(EPD, {}, "plain"), /^Legal position, White to move/);
    assert.match(fenHoverText(START.replaceAll(" ", "_"), {}, "plain"), /^Legal position/);
    assert.match(fenHoverText("8/8/8/8/8/8/8/K7 w - -", {}, "plain"), /^Drawable but not legal/);
  });
});
