import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { arbiter, folderWith } from "../support/command";
import { game, START } from "../support/fixtures";

const SLIP = "1. e4 e5 2. Nf3 Nc6 3. Bb4 {déjà} a6 4. Bxc6 *";
const MENDED = "1. e4 e5 2. Nf3 Nc6 3. Bb5 {[%written Bb4]} {déjà} 3... a6 4. Bxc6 *";

describe("repair", () => {
  it("lists its changes, keeps every other byte, and does nothing the second time", async () => {
    const bytesOf = (movetext) =>
      Buffer.from(
        (game("1.d4   d5 *", { White: "Müller" }) + game(movetext)).replaceAll("\n", "\r\n"),
        "latin1",
      );
    const cwd = folderWith({ "a.pgn": bytesOf(SLIP) });
    const { status, stderr } = await arbiter(["repair", "a.pgn", "--output", "b.pgn"], { cwd });
    assert.deepEqual(
      [status, stderr],
      [0, "a.pgn:19:24: Game 2: 3. Bb4 becomes Bb5.\nRepaired 1 of 2 games.\n"],
    );
    assert.deepEqual(
      ["a.pgn", "b.pgn"].map((name) => readFileSync(join(cwd, name))),
      [SLIP, MENDED].map(bytesOf),
    );
    assert.deepEqual(
      (await arbiter(["repair", "b.pgn"], { cwd, encoding: "buffer" })).stdout,
      bytesOf(MENDED),
    );
  });

  it("passes on what it cannot mend, and fails", async () => {
    const input = game("1. e4 {open e5 2. Ke3 *") + game("1. e4 (1. e5) e5 *");
    const { status, stdout, stderr } = await arbiter(["repair", "-"], { input });
    assert.deepEqual([status, stdout], [1, input]);
    assert.match(stderr, /Game 1 cannot be read[^]*Game 2 cannot be read\. 1\. e5 is illegal/);
  });

  it("refuses a file of positions", async () =>
    assert.match((await arbiter(["repair", "-"], { input: START })).stderr, /only games/));
});
