import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scoped, tokenize } from "./tokenizer";

const MOVE = "entity.name.function.move";
const SIDE_MOVE = "variable.other.move";
const RESULT = "keyword.control.result";

describe("the PGN grammar", () => {
  it("tells a tag's name from its value and its escapes", async () => {
    const text = String.raw`[Event "The \"Big\" ] {Open"][Site "e4"] 1. d4`;
    assert.deepEqual(await scoped(text, "entity.name.tag"), ["Event", "Site"]);
    assert.deepEqual(await scoped(text, "constant.character.escape"), ['\\"', '\\"']);
    assert.deepEqual(await scoped(text, MOVE), ["d4"]);
  });

  it("ends a broken tag with its line", async () => {
    assert.deepEqual(await scoped('[Event "Open\n[FEN "8/8\n1. e4', MOVE), ["e4"]);
  });

  it("colours only the known results, in the tag and as the marker", async () => {
    for (const result of ["1-0", "0-1", "1/2-1/2", "*", "1/2-0", "0-1/2"]) {
      assert.deepEqual(await scoped(`[Result "${result}"]\n1. e4 ${result}`, RESULT), [result, result]);
    }
    assert.deepEqual(await scoped('[Result "2-0"]\n1. e4 11-0', RESULT), []);
  });

  it("takes each kind of move whole", async () => {
    const moves = "e4 exd5 Nbd7 R1a3 Qh4xe1# e8=Q+ O-O O-O-O+ 0-0 Ng1-f3 e2e4 N@f7 -- Z0".split(" ");
    assert.deepEqual(await scoped(moves.join(" "), MOVE), moves);
  });

  it("knows the files and ranks of larger boards", async () => {
    const moves = ["f11=Q", "Bxl6", "kxi5", "R10f9", "Qe10g10"];
    assert.deepEqual(await scoped(moves.join(" "), MOVE), moves);
  });

  it("leaves other words plain", async () => {
    assert.deepEqual(await scoped("hello Nz3 e444 Round1", MOVE), []);
  });

  it("separates numbers, moves, suffixes and NAGs that touch", async () => {
    const text = "1.e4!?$14 1...c5?? 12 Nf3";
    assert.deepEqual(await scoped(text, "constant.numeric.move-number"), ["1.", "1...", "12"]);
    assert.deepEqual(await scoped(text, MOVE), ["e4", "c5", "Nf3"]);
    assert.deepEqual(await scoped(text, "constant.language.suffix"), ["!?", "??"]);
    assert.deepEqual(await scoped(text, "constant.language.nag"), ["$14"]);
  });

  it("sets nested variations apart from the main line", async () => {
    const text = "1. e4 (1. d4 {:)} d5 (1... f5)\n2. c4) e5";
    assert.deepEqual(await scoped(text, MOVE), ["e4", "e5"]);
    assert.deepEqual(await scoped(text, SIDE_MOVE), ["d4", "d5", "f5", "c4"]);
  });

  it("finds no moves in either form of comment", async () => {
    const text = "1. e4 {not d4;\n\n[see c4]} e5 ; nor {c5\n2. Nf3";
    assert.deepEqual(await scoped(text, MOVE), ["e4", "e5", "Nf3"]);
    assert.deepEqual(await scoped(text, "comment.line"), ["; nor {c5"]);
  });

  it("takes % as an escape only in the first column", async () => {
    assert.deepEqual(await scoped("% e4\n1. d4 % d5", "comment.line"), ["% e4"]);
  });

  it("colours commands, across lines too, and ends an unclosed one with its comment", async () => {
    const text = "1. e4 {[%clk\n0:03:00] ok [%eval 0.3} e5";
    assert.deepEqual(await scoped(text, "entity.name.type.command"), ["%clk", "%eval"]);
    assert.deepEqual(await scoped(text, "string.unquoted.operand"), ["0:03:00", "0.3"]);
    assert.deepEqual(await scoped(text, MOVE), ["e4", "e5"]);
  });

  for (const opening of ["{oops", "(1. c4", "(1. c4 (1. f4 {[%clk"]) {
    it(`colours the next game after an unclosed ${opening}`, async () => {
      const text = `1. e4 ${opening} *\n\n[Event "Next"]\n\n1. d4 *`;
      assert.deepEqual(await scoped(text, "entity.name.tag"), ["Event"]);
      assert.deepEqual(await scoped(text, MOVE), ["e4", "d4"]);
    });
  }

  it("leaves nothing in the example game without a scope", async () => {
    const tokens = await tokenize(readFileSync("examples/opera-game.pgn", "utf8"));
    const plain = tokens.filter(
      ({ text, scopes }) => text.trim() && /^(source|meta)\./.test(scopes.at(-1) ?? ""),
    );
    assert.deepEqual(plain, []);
  });
});
