import assert from "node:assert/strict";
import { join } from "node:path";
import { folderWith, spawnArbiter } from "../support/command";
import { describeFairy, describeStockfish, FAIRY, withEngine } from "../support/engine";
import { game } from "../support/fixtures";

const QUIET = game(
  "1. e4 e6 2. d4 d5 3. exd5 exd5 4. Nf3 Nf6 5. Bd3 Bd6 6. O-O O-O 7. Bg5 Bg4 8. Nbd2 Nbd7 *",
);
const annotate = (...args) => spawnArbiter(["annotate", "--nodes", "20000", ...args, "-"], { input: QUIET });

describeFairy("an engine that has contempt", () => {
  /** In pawns, how much more White is given when it is White's turn. */
  function swingWith(...args) {
    const { stdout } = annotate("--engine", FAIRY, ...args);
    const scores = [...stdout.matchAll(/%eval\s+(-?[\d.]+)/g)].map(([, score]) => Number(score));
    assert.equal(scores.length, 16);
    return scores.reduce((sum, score, ply) => sum + (ply % 2 ? score : -score), 0) / 8;
  }

  it("analyses without it, unless the user wants it", () => {
    const usual = swingWith();
    assert.equal(usual, swingWith("--engine-option", "Contempt=0"));
    assert.ok(usual < swingWith("--engine-option", "analysis contempt=both"));
  });
});

describeStockfish("Stockfish without its network", () => {
  const EvalFile = join(folderWith({}), "missing.nnue");

  it("gives its reason in the command", () => {
    const { stderr, status } = annotate("--engine-option", `EvalFile=${EvalFile}`);
    assert.match(stderr, /It said: ".*missing\.nnue was not loaded/);
    assert.match(stderr, /failed 2 times in a row/);
    assert.notEqual(status, 0);
  });

  it("gives its reason in the editor", async () => {
    const { problem } = await withEngine(`|${QUIET}`, { options: { EvalFile } }).analyse();
    assert.match(problem, /It said: ".*missing\.nnue was not loaded/);
  });
});

describe("a program that cannot run as an engine", () => {
  it("is quoted from its standard error", () => {
    const script =
      'console.error("Engine 1.0\\nerror while loading libgpu.so\\nBye"); process.exitCode = 127;';
    const { stderr } = annotate("--engine", join(folderWith({ "broken.cjs": script }), "broken.cjs"));
    assert.match(stderr, /crashed \(exit status 127\)\. It said: "error while loading libgpu\.so"/);
  });
});
