import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { Searches } from "../../client/src/preview/searches";

describe("the explorer's searches", () => {
  let searches, started;
  const start = (place) =>
    void searches.start(place, (token) => new Promise((end) => started.push({ place, token, end })));
  const states = () => started.map(({ place, token }) => [place, token.isCancellationRequested]);
  beforeEach(() => ([searches, started] = [new Searches(), []]));

  it("end before the same place is searched again, once", async () => {
    ["e4", "e4", "e4"].forEach(start);
    assert.deepEqual(states(), [["e4", false]]);
    for (const at of [0, 1]) await setImmediate(started[at].end());
    assert.deepEqual(states(), [
      ["e4", false],
      ["e4", false],
    ]);
  });

  it("give way to another place at once", async () => {
    ["e4", "e4", "d4"].forEach(start);
    await setImmediate(started[0].end());
    assert.deepEqual(states(), [
      ["e4", true],
      ["d4", false],
    ]);
  });
});
