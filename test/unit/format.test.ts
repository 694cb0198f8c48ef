import assert from "node:assert/strict";
import { formatGame } from "../../server/src/format/format-game";
import { split } from "../support/fixtures";

const format = (text, formatStyle) =>
  split(text)
    .map((entry) => formatGame(entry, { formatStyle }, "\n"))
    .join("");

function expectLayout(before, after, style) {
  assert.equal(format(before, style), after);
  assert.equal(format(after, style), after);
}

describe("the formatter", () => {
  it("writes the export layout", () => {
    expectLayout(
      '; mine\n[ Site  "?" ] [Event "a"] 1.e4!  {good}e5 ( 1...c5 $1 2.Nf3 )Nf3 2...Nc6\n\n1-0 ; end',
      '; mine\n[Site "?"]\n[Event "a"]\n\n1. e4! {good} 1... e5 (1... c5 $1 2. Nf3) 2. Nf3 Nc6 1-0 ; end\n\n',
    );
  });

  it("puts variations on indented lines", () => {
    expectLayout(
      "1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3 *",
      "1. e4 e5\n  (1... c5 2. Nf3\n    (2. c3)\n  2... d6)\n  (1... e6)\n2. Nf3 *\n\n",
      "indented",
    );
  });

  it("fills lines to 79 columns, and keeps a comment's own line breaks", () => {
    const text = format(`${"Nf3 Nf6 Ng1 Ng8 ".repeat(12)}{${"word ".repeat(50)}\n\nnext [%clk\n0:01:00]} *`);
    assert.ok(text.split("\n").every((line) => line.length <= 79));
    assert.match(text, /word \n\nnext \[%clk 0:01:00\]\} \*/);
    assert.equal(format(text), text);
  });

  it("keeps line comments and escapes on their lines", () =>
    expectLayout("1. e4 (1. d4 ;a\n)\n%x\ne5 *", "1. e4 (1. d4 ;a\n)\n%x\n1... e5 *\n\n"));
  it("keeps numbers that show a slip", () => expectLayout("1.e4 e5 3.Nf3 *", "1. e4 e5 3. Nf3 *\n\n"));
  it("keeps the line ends", () => expectLayout('[A "b"]\r\n1.e4 *', '[A "b"]\r\n\r\n1. e4 *\r\n\r\n'));
  it("leaves a game with a syntax error as it is", () =>
    expectLayout("1.e4  (1.d4 *\n1.d4  *", "1.e4  (1.d4 *\n1. d4 *\n\n"));
});
