import assert from "node:assert/strict";
import { Progress } from "../../server/src/cli/io/progress";

function shownOn(isTTY, printed = "\n") {
  const written = [];
  const progress = new Progress({ isTTY, write: (text) => written.push(text) });
  progress.dueAt = 0;
  progress.makeWayFor(printed);
  progress.show("a\x1b.pgn", 1200, 0.5);
  progress.clear();
  return written;
}

describe("the command's progress", () => {
  it("is one line on a terminal, wiped at the end", () =>
    assert.deepEqual(shownOn(true), ["\r\x1b[KChecking a\ufffd.pgn: 50%, 1,200 games", "\r\x1b[K"]));
  it("does not wipe an unfinished line of output", () => {
    assert.deepEqual(shownOn(true, "[\n{}"), []);
    assert.equal(shownOn(true, Buffer.from("1. e4 *\n")).length, 2);
  });
  it("is nothing elsewhere", () => assert.deepEqual(shownOn(false), []));
});
