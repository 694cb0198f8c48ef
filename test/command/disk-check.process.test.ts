// How the extension reads the command's output and exit status.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type CheckOutcome, runCheck } from "../../client/src/disk-check/process";
import { ROOT } from "../../scripts/project";
import { ROSTER } from "../editor/roster";

const NEVER = {
  isCancellationRequested: false,
  onCancellationRequested: () => ({ dispose: () => undefined }),
};
const NOISY = `process.emitWarning("Noise"); console.error("[1:ERROR:display.cc] Noise");
require(${JSON.stringify(join(ROOT, "dist", "cli.js"))});`;

describe("the process behind Check File on Disk", () => {
  let folder: string;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "pgn-arbiter-"))));
  afterEach(() => rmSync(folder, { recursive: true }));

  async function check(script: string, ...paths: string[]): Promise<CheckOutcome & { rules: string[] }> {
    const rules: string[] = [];
    writeFileSync(join(folder, "script.js"), script);
    const job = { paths: [folder, ...paths], settings: "{}" };
    const outcome = await runCheck(join(folder, "script.js"), job, NEVER, ({ rule }) => rules.push(rule));
    return { ...outcome, rules };
  }

  it("takes no noise on standard error for a failure", async () => {
    writeFileSync(join(folder, "a.pgn"), `${ROSTER}\n1. e5 *\n`);
    assert.deepEqual(await check(NOISY), { fileCount: 1, failures: [], rules: ["illegal-move"] });
  });

  it("counts no files in an empty folder, and reports only the command's own complaints", async () => {
    const missing = join(folder, "missing.pgn");
    const failures = [`${missing}: there is no such file or folder`];
    assert.deepEqual(await check(NOISY, missing), { fileCount: 0, failures, rules: [] });
  });

  it("reports a crash, even a silent one", async () => {
    const { failures } = await check('throw new RangeError("Too deep");');
    assert.deepEqual(failures, ["The check ended with status 1. RangeError: Too deep"]);
    assert.deepEqual((await check("process.exit(1);")).failures, ["The check ended with status 1."]);
  });
});
