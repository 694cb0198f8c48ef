import assert from "node:assert/strict";
import { RULES } from "../../server/src/lint/registry";
import { expectChoice, expectClean, expectFinding, game, rulesIn } from "../support/fixtures";

/** It breaks null-move and illegal-move. */
const marked = (comment) => game(`{${comment}} 1. -- e4 *`);

describe("the list after arbiter-ignore", () => {
  for (const list of [
    " null-move illegal-move",
    ": null-move, illegal-move",
    " null-move:illegal-move",
    "\nnull-move\r\nillegal-move\n",
    " null-move; illegal-move.",
    " null-move and illegal-move",
    ' rules "null-move" / "illegal-move"',
    "\n- null-move\n- illegal-move",
    " null-move arbiter-ignore illegal-move",
    " null-move illegal-move [%clk 0:01:00]",
    " null-move illegal-move - well-known",
    " for now null-move illegal-move",
    " null-move illegal-move well-known from a book",
  ])
    it(`silences both in ${JSON.stringify(list)}`, () => expectClean(marked(`arbiter-ignore${list}`)));

  it("ends where prose starts", () =>
    assert.deepEqual(rulesIn(marked("arbiter-ignore null-move - this is no illegal-move")), [
      "illegal-move",
    ]));
  it("ends at a reason that starts with a name", () =>
    assert.deepEqual(rulesIn(marked("arbiter-ignore null-move - illegal-move is not meant")), [
      "illegal-move",
    ]));
  it("goes on after a misspelt name", () =>
    void expectFinding(marked("arbiter-ignore null-move «nul-move» illegal-move"), "unknown-rule"));
  it("knows every rule's name from prose", () =>
    expectClean(marked(`arbiter-ignore ${RULES.map(({ name }) => name).join(" ")}`)));

  for (const list of [
    "«all»",
    "«nullmove»",
    "«Null-Move»",
    "null-move «no-such-thing»",
    "«no-such-thing» at all",
  ])
    it(`finds ${list}`, () => void expectFinding(`{arbiter-ignore ${list}} 1. e4 *`, "unknown-rule"));
  it("offers the likely name", () =>
    expectChoice("{arbiter-ignore nul-move} 1. e4 *", /null-move/, "{arbiter-ignore null-move} 1. e4 *"));
  it("lets prose mention the marker", () => expectClean("{Use arbiter-ignore to silence a rule} 1. e4 *"));

  for (const sign of ["#", "%", "//"])
    it(`is read after ${sign} above a position`, () =>
      void expectFinding(
        `${sign} arbiter-ignore fen-king-count «fen-kings»\n8/8/8/8/8/8/8/8 w - -\n`,
        "unknown-rule",
        /fen-kings/,
        { type: "epd" },
      ));
});

describe("letters lost in decoding", () => {
  it("are one finding a game", () =>
    void expectFinding(game("1. e4 {\ufffd\ufffd} *", { White: "R«\ufffd»ti" }), "undecoded-text", /2 more/));
  it("are found in EPD", () =>
    void expectFinding('4k3/8/8/8/8/8/8/4K3 w - - id "R«\ufffd»ti";', "undecoded-text", /lost/, {
      type: "epd",
    }));
});
