import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { arbiter, findingsOf, folderWith } from "../support/command";
import { game } from "../support/fixtures";

describe("pgn-arbiter check", () => {
  const cwd = folderWith({
    "good.pgn": game("1. e4 *"),
    "bad.pgn": game("1. e4 *") + game("1. e4 e5 2. Ke3 {\x1b[2J} *"),
  });

  it("shows the place, the rule and a caret, and no control character", async () => {
    const { stdout, status } = await arbiter(["check", "bad.pgn"], { cwd });
    assert.equal(status, 1);
    assert.deepEqual(stdout.split("\n").slice(0, 3), [
      "bad.pgn:19:13: error illegal-move: 2. Ke3 is illegal: no white king can reach e3 from e1.",
      " 19 | 1. e4 e5 2. Ke3 {\ufffd[2J} *",
      "    |             ^^^",
    ]);
  });

  it("prints JSON", async () => {
    const [{ message, ...rest }] = await findingsOf(["good.pgn", "bad.pgn"], { cwd });
    assert.deepEqual(rest, {
      file: "bad.pgn",
      game: 2,
      line: 19,
      column: 13,
      endLine: 19,
      endColumn: 16,
      rule: "illegal-move",
      severity: "error",
    });
    assert.match(message, /Ke3/);
  });

  it("places findings far into a large file", async () => {
    const [{ game: number, line }] = await findingsOf(["-"], {
      input: game("1. e4 *").repeat(9000) + game("1. e5 *"),
    });
    assert.deepEqual([number, line], [9001, 90009]);
  });

  it("exits with 0 for a good file, and 2 for a missing one or wrong usage", async () => {
    const runs = await Promise.all(
      [["good.pgn"], ["none.pgn", "good.pgn"], ["--format", "xml", "good.pgn"]].map((args) =>
        arbiter(["check", ...args], { cwd }),
      ),
    );
    assert.deepEqual(
      runs.map((run) => run.status),
      [0, 2, 2],
    );
    assert.equal(runs[1].stderr, "pgn-arbiter: none.pgn: there is no such file or folder\n");
  });

  it("fixes what is safe, and reports the rest in the fixed file", async () => {
    const folder = folderWith({ "a.pgn": game("1. e5 {keep me} *", { Round: null }) });
    const [{ line, rule }] = await findingsOf(["--fix", "a.pgn"], { cwd: folder });
    assert.equal(readFileSync(join(folder, "a.pgn"), "utf8"), game("1. e5 {keep me} *", { Round: "?" }));
    assert.deepEqual([line, rule], [9, "illegal-move"]);
  });
});
