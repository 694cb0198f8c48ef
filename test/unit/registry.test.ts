import assert from "node:assert/strict";
import { RULES } from "../../server/src/lint/registry";
import { rulesIn } from "../support/fixtures";

describe("every rule", () => {
  for (const rule of RULES) {
    it(`finds its own example: ${rule.name}`, () => {
      const type = rule.checkFen ? "fen" : rule.checkRecord && !rule.checkGame ? "epd" : "pgn";
      assert.ok(
        rulesIn(`${rule.example}\n`, { type, preset: "strict", skipsHints: false }).includes(rule.name),
      );
    });
  }
});
