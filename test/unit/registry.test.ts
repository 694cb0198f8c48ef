import assert from "node:assert/strict";
import { RULES } from "../../server/src/lint/registry";
import { from, rulesIn } from "../support/fixtures";

describe("every rule", () => {
  for (const rule of RULES) {
    it(`finds its own example: ${rule.name}`, () => {
      const text = rule.checkFen ? from(rule.example, "*") : `${rule.example}\n`;
      assert.ok(rulesIn(text, { preset: "strict", skipsHints: false }).includes(rule.name));
    });
  }
});
