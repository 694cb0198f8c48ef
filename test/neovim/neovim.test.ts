import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { ROOT } from "../../scripts/project";
import { ROSTER } from "../editor/roster";

describe("Neovim, set up as docs/other-editors.md says", () => {
  let folder: string;
  let seen: { diagnostics: object[]; hover: string; fixed: string; formatted: string };

  before(() => {
    folder = mkdtempSync(join(tmpdir(), "pgn-arbiter-"));
    const page = readFileSync(join(ROOT, "docs", "other-editors.md"), "utf8");
    writeFileSync(join(folder, "init.lua"), /```lua\n(.*?)```/s.exec(page)[1]);
    writeFileSync(join(folder, "game.pgn"), `${ROSTER}\n1. e2e4   e5\n2.Nf3 *\n`);
    symlinkSync(join(ROOT, "dist", "cli.js"), join(folder, "pgn-arbiter"));
    const args = ["--clean", "--headless", "-n", "-u", "init.lua", "-l", join(__dirname, "session.lua")];
    const env = {
      ...process.env,
      PATH: folder + delimiter + process.env.PATH,
      XDG_STATE_HOME: folder,
      XDG_CACHE_HOME: folder,
    };
    seen = JSON.parse(execFileSync(process.env.NEOVIM, args, { cwd: folder, env, encoding: "utf8" }));
  });

  after(() => rmSync(folder, { recursive: true, force: true }));

  it("shows diagnostics", () => {
    assert.deepEqual(seen.diagnostics, [{ rule: "nonstandard-move", line: 8, column: 3 }]);
  });

  it("shows the position in a hover, without an image", () => {
    assert.ok(seen.hover.includes("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq"), seen.hover);
    assert.doesNotMatch(seen.hover, /data:image/);
  });

  it("applies a quick fix", () => {
    assert.equal(seen.fixed, `${ROSTER}\n1. e4   e5\n2.Nf3 *`);
  });

  it("formats", () => {
    assert.equal(seen.formatted.trimEnd(), `${ROSTER}\n1. e4 e5 2. Nf3 *`);
  });
});
