import assert from "node:assert/strict";
import { editsAfter } from "../../client/src/late-edits";
import { TYPING_TRIGGERS } from "../../server/src/ide/features/typing";
import { markPlace, openMarked, textAfter } from "../support/marked-file";

/** Types the keys at |, where \b is Backspace. Each answer comes `delay` keys after its request. */
function type(marked, keys, delay) {
  let { text, at } = openMarked(marked);
  const pending = [];
  function change(edits) {
    // As the editor tells them: from the last to the first.
    const changes = edits.toSorted(
      ({ range: { start: a } }, { range: { start: b } }) => b.line - a.line || b.character - a.character,
    );
    text = textAfter(text, edits);
    for (const answer of pending) answer.changes.push(...changes);
    return changes;
  }
  function deliver() {
    const { edits, changes } = pending.shift();
    const made = change(editsAfter(edits, changes) ?? []);
    at = editsAfter([{ range: { start: at, end: at }, newText: "" }], made)[0].range.start;
  }
  [...keys].forEach((key, index) => {
    const start = key === "\b" ? { ...at, character: at.character - 1 } : at;
    change([{ range: { start, end: at }, newText: key === "\b" ? "" : key }]);
    if (key === "\n") at = { line: at.line + 1, character: 0 };
    else at = key === "\b" ? start : { ...at, character: at.character + 1 };
    if (TYPING_TRIGGERS.includes(key))
      pending.push({
        due: index + delay,
        changes: [],
        edits: openMarked(markPlace(text, at)).file.text.afterTyping(at),
      });
    while (pending[0]?.due <= index) deliver();
  });
  while (pending.length > 0) deliver();
  return markPlace(text, at);
}

const tagged = (result, moves) => `[Result "${result}"]\n\n${moves}`;

describe("typing, however late the answers come", () => {
  for (const [before, keys, after] of [
    ["| *\n", "1. e4 e5 1-0", tagged("1-0", "1. e4 e5 1-0|\n")],
    ["| *\n", "1. e4 ½-½\n\nnew", tagged("1/2-1/2", "1. e4 1/2-1/2\n\nnew|\n")],
    ["| *\n", "1. e4 1/2\n\nnew", tagged("1/2-1/2", "1. e4 1/2-1/2\n\nnew|\n")],
    ["| *\n", "1. e4 1/2-1/2 {agreed}", tagged("1/2-1/2", "1. e4 1/2-1/2 {agreed}|\n")],
    ["1. e4 | *\n", '0-1\n\n[Event "b"]\n\n1. d4', tagged("0-1", '1. e4 0-1\n\n[Event "b"]\n\n1. d4|\n')],
    ["1. e4 *|\n", " 0-1\n\n1. d4", tagged("0-1", "1. e4 0-1\n\n1. d4|\n")],
    ["1. e4 | *\n", "1-0\b\b\b0-1", tagged("1-0", "1. e4 0-1|\n")],
    ["| *\n", "1. 1. e4", tagged("*", "1. 1. e4| *\n")],
  ])
    it(`gives one text for ${JSON.stringify(keys)}`, () => {
      for (let delay = 0; delay <= keys.length; delay++)
        assert.equal(type(tagged("*", before), keys, delay), after, `${delay} keys late`);
    });

  it("drops an answer whose text was rewritten meanwhile", () =>
    assert.equal(type(tagged("*", "1. e4 *|"), " 0-1\b\b", 9), tagged("*", "1. e4 * 0|")));
});
