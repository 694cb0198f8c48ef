import assert from "node:assert/strict";
import { scoped } from "./tokenizer";

const POSITION = "4k3/8/8/8/8/8/4P3/4K2R w K -";
const inEpd = (text: string, scope: string): Promise<string[]> => scoped(text, scope, "source.epd");

describe("the EPD grammar", () => {
  const line = `${POSITION} bm Rh8+ O-O; ce -35; id "a; b/c"; c0 1/2-1/2;`;
  const parts = {
    "keyword.control.side-to-move": ["w"],
    "constant.language.en-passant": ["-"],
    "keyword.other.opcode": ["bm", "ce", "id", "c0"],
    "entity.name.function.move": ["Rh8+", "O-O"],
    "constant.numeric.epd": ["-35"],
    "string.quoted": ['"a; b/c"'],
    "string.unquoted": ["1/2-1/2"],
  };
  for (const [scope, expected] of Object.entries(parts)) {
    it(`gives ${scope}`, async () => assert.deepEqual(await inEpd(line, scope), expected));
  }

  it("reads counters and perft counts", async () => {
    const perft = `${POSITION} 0 7 ;D1 15 ;D2 66`;
    assert.deepEqual(await inEpd(perft, "constant.numeric.fullmove-number"), ["7"]);
    assert.deepEqual(await inEpd(perft, "keyword.other.opcode"), ["D1", "D2"]);
  });

  it("starts each line afresh after an unclosed string or a missing semicolon", async () => {
    const text = `${POSITION} id "open\n${POSITION} bm e4\n${POSITION}`;
    assert.deepEqual(await inEpd(text, "keyword.control.side-to-move"), ["w", "w", "w"]);
  });

  it("knows each sign that starts a comment line", async () => {
    assert.deepEqual(await inEpd("% one\n// two", "comment"), ["one", "two"]);
  });

  it("tells a comment from a mate sign", async () => {
    assert.deepEqual(await inEpd(`# a/b\n${POSITION} bm Rh8#;`, "comment"), ["a/b"]);
  });
});
