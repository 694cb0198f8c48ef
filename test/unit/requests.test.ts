import assert from "node:assert/strict";
import { CancellationToken } from "vscode-languageserver";
import { createAnswer } from "../../server/src/lsp/requests";

describe("a request that throws", () => {
  it("is logged, and answered with null", async () => {
    const log = [];
    const workspace = {
      files: { get: () => ({ settings: {} }) },
      checker: { giveWay() {} },
      indexer: { giveWay() {} },
    };
    const handler = createAnswer(
      { console: { error: (text) => log.push(text) } },
      workspace,
    )(() => assert.fail("broken"));
    assert.equal(await handler({ textDocument: { uri: "a" } }, CancellationToken.None), null);
    assert.match(log.join(), /broken/);
  });
});
