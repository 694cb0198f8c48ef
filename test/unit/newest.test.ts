import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { Newest } from "../../client/src/newest";

describe("the newest answer wins", () => {
  let newest, started;
  const ask = (subject) =>
    newest.run((token) => new Promise((end, fail) => started.push({ subject, token, end, fail })), subject);
  const states = () => started.map(({ subject, token }) => [subject, token.isCancellationRequested]);
  beforeEach(() => ([newest, started] = [new Newest(), []]));

  it("but work ends before its subject is asked for again, once", async () => {
    const answers = ["e4", "e4", "e4"].map(ask);
    assert.deepEqual(states(), [["e4", false]]);
    for (const at of [0, 1]) await setImmediate(started[at].end(at));
    assert.deepEqual(await Promise.all(answers), [0, undefined, 1]);
    assert.equal(started.length, 2);
  });

  it("and another subject cancels the work at once", async () => {
    const answers = ["e4", "e4", "d4"].map(ask);
    assert.deepEqual(states(), [
      ["e4", true],
      ["d4", false],
    ]);
    started.forEach(({ end, subject }) => end(subject));
    assert.deepEqual(await Promise.all(answers), [undefined, undefined, "d4"]);
  });

  it("and only its failure is one", async () => {
    const [old, latest] = [ask(), ask()];
    for (const { fail } of started) fail(new Error("gone"));
    await assert.rejects(latest, /gone/);
    assert.equal(await old, undefined);
  });
});
