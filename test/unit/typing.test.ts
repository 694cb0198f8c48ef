import assert from "node:assert/strict";
import { finished } from "../../server/src/text/task";
import { openMarked, textAfter } from "../support/marked-file";

const tagged = (result, moves) => `[Result "${result}"]\n\n${moves}`;

describe("a typed result", () => {
  for (const [what, before, after] of [
    ["replaces the open marker", tagged("*", "1. e4 1-0| *"), tagged("1-0", "1. e4 1-0")],
    ["may follow the open marker", tagged("*", "1. e4 * 0-1|\n"), tagged("0-1", "1. e4 0-1\n")],
    ["is not doubled", tagged("1-0", "1. e4 1-0| 1-0"), tagged("1-0", "1. e4 1-0")],
    ["takes the standard's spelling", tagged("*", "1. e4 ½-½| *"), tagged("1/2-1/2", "1. e4 1/2-1/2")],
    ["goes from the tag to the marker", tagged("0-1|", "1. e4 *"), tagged("0-1", "1. e4 0-1")],
    ["overrules no tag", tagged("0-1", "1. e4 1-0| 0-1"), tagged("0-1", "1. e4 1-0")],
    ["overrules no marker that the tag lacks", tagged("*", "1. e4 1-0| 0-1")],
    ["may have a colon", tagged("*", "1. e4 1:0| *"), tagged("1-0", "1. e4 1-0")],
    ["is still taken after Enter", tagged("*", "1. e4 1-0\n\n| *"), tagged("1-0", "1. e4 1-0\n\n")],
    ["follows a short draw", tagged("1/2", "1. e4 ½-½| 1/2"), tagged("1/2-1/2", "1. e4 1/2-1/2")],
    [
      "may be a short draw that Enter has ended",
      tagged("*", "1. e4 1/2\n| *"),
      tagged("1/2-1/2", "1. e4 1/2-1/2\n"),
    ],
    ["is not a move number", tagged("*", "1. e4 e5 2.| *")],
    ["waits until it is whole", tagged("*", "1. e4 1/2|\n*")],
    ["is left alone in a comment", tagged("*", "1. e4 {1-0|} *")],
    ["is left alone in a variation", tagged("*", "1. e4 (1. d4 1-0|) *")],
    ["is left alone before more moves", tagged("*", "1. e4 1-0| e5 *")],
  ])
    it(what, () => {
      const { file, text, at } = openMarked(before);
      assert.equal(textAfter(text, file.text.afterTyping(at)), after ?? text);
    });

  it("can be made the only one by a quick fix", () => {
    const { file, text, at } = openMarked(tagged("*", "1. e4 1-0 |*\n"));
    const fixes = finished(file.quickFixes({ start: at, end: at })).filter(({ silences }) => !silences);
    assert.deepEqual(
      fixes.map(({ edits }) => textAfter(text, edits)),
      [tagged("1-0", "1. e4 1-0\n"), tagged("*", "1. e4 *\n")],
    );
  });
});

describe("the light bulb", () => {
  it("offers to mend an error before a warning at the same place", () => {
    const { file, at } = openMarked(tagged("1-0", "1. e4 e5 2. Nf3 Res|igns."));
    const titles = finished(file.quickFixes({ start: at, end: at })).map(({ title }) => title);
    assert.equal(titles[0], "Make it a comment");
    assert.ok(titles.some((title) => title.startsWith("End the game with")));
  });
});
