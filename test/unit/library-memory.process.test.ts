import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

// Each letter of a code page, and each game, would be too much to keep.
const SCRIPT = String.raw`
  const { streamGames } = require("./dist/library/index.cjs");
  const game = '[White "R\xe9ti"]\n\n1. e4 {' + "d\xe9j\xe0 vu, and much more text ".repeat(100) + "} e5 *\n\n";
  const source = Array(200).fill(Buffer.from(game.repeat(100), "latin1"));
  (async () => {
    let count = 0;
    for await (const { tags } of streamGames(source, { encoding: "latin1" })) if (tags.White === "R\xe9ti") count++;
    console.log(String(count));
  })();`;

describe("the built library", () => {
  it("streams 57 MB of games in a heap of 48 MB", () =>
    assert.equal(
      execFileSync(process.execPath, ["--max-old-space-size=48", "--eval", SCRIPT], { encoding: "utf8" }),
      "20000\n",
    ));
});
