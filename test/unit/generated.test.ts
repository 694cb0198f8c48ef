import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { generatedFiles } from "../../scripts/generated-files";

describe("the rules page and the schemas", () => {
  it("match the rule registry", async () => {
    for (const [path, text] of Object.entries(await generatedFiles())) {
      assert.ok(readFileSync(path, "utf8") === text, `${path} is stale. Run npm run generate.`);
    }
  });
});
