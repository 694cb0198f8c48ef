import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, chownSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  COMMAND,
  folderWith,
  itAsRoot,
  itOnPosix,
  spawnArbiter,
  spawnArbiterAfter,
} from "../support/command";
import { game } from "../support/fixtures";

const [FAULTY, FIXED] = [game("1. e2e4 *"), game("1. e4 *")];
const [NOBODY, CLUB] = [65534, 4242];
const textIn = (cwd, name = "a.pgn") => readFileSync(join(cwd, name), "utf8");

/** Root may do anything, so it runs the command as a user of the club's group. */
function asUser(args, cwd) {
  if (process.getuid() !== 0) return spawnArbiter(args, { cwd });
  chownSync(cwd, NOBODY, NOBODY);
  const home = folderWith({
    ...Object.fromEntries(
      readdirSync(dirname(COMMAND))
        .filter((name) => /^(?:cli|core-\w+)\.js$/.test(name))
        .map((name) => [name, readFileSync(join(dirname(COMMAND), name))]),
    ),
    "user.cjs": `process.setgroups([${CLUB}]); process.setgid(${NOBODY}); process.setuid(${NOBODY}); require("./cli.js");`,
  });
  chmodSync(home, 0o755);
  return spawnSync(process.execPath, [join(home, "user.cjs"), ...args], { cwd, encoding: "utf8" });
}

describe("finding files", () => {
  for (const path of [".", "*/*.pgn"])
    itOnPosix(`fails on a folder in ${path} that it cannot read, and checks the others`, () => {
      const cwd = folderWith({ "a/a.pgn": FIXED, "b/b.pgn": FIXED });
      chmodSync(join(cwd, "a"), 0);
      const { status, stdout, stderr } = asUser(["check", path], cwd);
      chmodSync(join(cwd, "a"), 0o755);
      assert.match(stderr, /\ba\/?: permission denied/);
      assert.match(stdout, /1 game \(1 file\)/);
      assert.equal(status, 2);
    });
});

describe("replacing a file", () => {
  itAsRoot("keeps a shared file's group where it cannot keep the owner", () => {
    const cwd = folderWith({ "a.pgn": FAULTY });
    chownSync(join(cwd, "a.pgn"), 0, CLUB);
    chmodSync(join(cwd, "a.pgn"), 0o660);
    asUser(["check", "--fix"], cwd);
    const { gid, mode } = statSync(join(cwd, "a.pgn"));
    assert.deepEqual([textIn(cwd), gid, mode & 0o777], [FIXED, CLUB, 0o660]);
  });

  itAsRoot("does not shut a group out", () => {
    const cwd = folderWith({ "a.pgn": FAULTY });
    chownSync(join(cwd, "a.pgn"), NOBODY, CLUB + 1);
    chmodSync(join(cwd, "a.pgn"), 0o640);
    assert.match(asUser(["check", "--fix"], cwd).stderr, /would change its group/);
    assert.deepEqual([textIn(cwd), readdirSync(cwd)], [FAULTY, ["a.pgn"]]);
  });

  itOnPosix("blames a read-only folder, not the file", () => {
    const cwd = folderWith({ "a.pgn": FAULTY });
    chmodSync(join(cwd, "a.pgn"), 0o666);
    chmodSync(cwd, 0o555);
    const { status, stderr } = asUser(["check", "--fix"], cwd);
    chmodSync(cwd, 0o755);
    assert.match(stderr, /a\.pgn: its folder \S+ cannot take the new copy \(permission denied\)/);
    assert.deepEqual([status, textIn(cwd)], [2, FAULTY]);
  });

  const failingRename = (times) => `
    const files = require("node:fs/promises"), { rename } = files;
    let left = ${times};
    files.rename = (...paths) => left-- > 0
      ? Promise.reject(Object.assign(new Error(), { code: left % 2 ? "EPERM" : "EBUSY" }))
      : rename(...paths);`;
  for (const [times, status, text] of [
    [2, 0, FIXED],
    [100, 2, FAULTY],
  ])
    it(`ends with status ${status} if the file is busy ${times} times`, () => {
      const cwd = folderWith({ "a.pgn": FAULTY });
      const run = spawnArbiterAfter(failingRename(times), ["check", "--fix"], { cwd });
      assert.deepEqual([run.status, textIn(cwd), readdirSync(cwd)], [status, text, ["a.pgn"]]);
    });
});
