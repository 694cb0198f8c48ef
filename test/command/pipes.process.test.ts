// The command among real pipes, open files and signals.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, linkSync, openSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, folderWith, itOnPosix, spawnArbiter } from "../support/command";
import { game } from "../support/fixtures";

const SICILIAN = game("1. e4 c5 {Très bien} 1-0", { White: "Réti" });
const FRENCH = game("1. e4 e6 0-1");
const textIn = (cwd, name) => readFileSync(join(cwd, name), "utf8");

describe("check", () => {
  itOnPosix("reads a pipe that has a size, as on macOS", () => {
    const cwd = folderWith({
      "a.pgn": FRENCH,
      "sized.cjs": `const fs = require("node:fs"), { statSync } = fs;
        fs.statSync = (...args) => {
          const stats = statSync(...args);
          return stats?.isFIFO() ? Object.assign(stats, { size: 100 }) : stats;
        };`,
    });
    const script = 'cat a.pgn | "$0" --require ./sized.cjs "$1" check /dev/stdin';
    const { status, stdout, stderr } = spawnSync("sh", ["-c", script, process.execPath, COMMAND], {
      cwd,
      encoding: "utf8",
    });
    assert.deepEqual([status, stderr], [0, ""]);
    assert.match(stdout, /1 game/);
  });

  it("finishes fixing when the pipe closes", async () => {
    const cwd = folderWith({ "a.pgn": game("1. e2e4 e5+ *").repeat(15_000) });
    const child = spawn(process.execPath, [COMMAND, "check", "--fix", "--format", "json"], { cwd });
    child.stdout.once("data", () => child.stdout.destroy());
    await once(child, "close");
    assert.ok(readFileSync(join(cwd, "a.pgn"), "utf8") === game("1. e4 e5+ *").repeat(15_000));
  });

  it("stops quietly when the pipe closes", async () => {
    const child = spawn(process.execPath, [COMMAND, "check"], {
      cwd: folderWith({ "a.pgn": game("1. e5 *").repeat(20_000) }),
    });
    let stderr = "";
    child.stderr.on("data", (data) => (stderr += data));
    child.stdout.once("data", () => child.stdout.destroy());
    assert.deepEqual([(await once(child, "close"))[0], stderr], [1, ""]);
  });

  itOnPosix("leaves the old file whole when it is interrupted", async () => {
    const text = game("1. e2e4 e4 *").repeat(30_000);
    const cwd = folderWith({ "a.pgn": text });
    const child = spawn(process.execPath, [COMMAND, "check", "--fix"], { cwd });
    // Output that nobody reads holds the command in mid-file.
    let length = 0;
    await new Promise((resolve) =>
      child.stdout.on("data", (data) => (length += data.length) > 1e6 && resolve(child.stdout.pause())),
    );
    assert.equal(readdirSync(cwd).length, 2);
    child.kill("SIGINT");
    await once(child, "exit");
    assert.deepEqual(
      [readFileSync(join(cwd, "a.pgn"), "utf8") === text, readdirSync(cwd)],
      [true, ["a.pgn"]],
    );
  });
});

for (const command of [["search"], ["merge"], ["convert", "--to", "pgn"]])
  describe(`the output of ${command[0]}`, () => {
    itOnPosix("is never an input, under any name", () => {
      const cwd = folderWith({ "a.pgn": SICILIAN + FRENCH });
      linkSync(join(cwd, "a.pgn"), join(cwd, "link.txt"));
      const file = openSync(join(cwd, "a.pgn"), "a+");
      for (const [args, stdio] of [
        [["--output", "./a.pgn"]],
        [["a.pgn", "--output", "link.txt"]],
        [
          ["-", "--output", "a.pgn"],
          [file, "pipe", "pipe"],
        ],
        [["a.pgn"], ["pipe", file, "pipe"]],
      ]) {
        const { status, stderr } = spawnArbiter([...command, ...args], { cwd, stdio });
        assert.deepEqual([status, textIn(cwd, "a.pgn"), readdirSync(cwd).length], [2, SICILIAN + FRENCH, 2]);
        assert.match(stderr, /is also (?:an input|the output)/);
      }
      closeSync(file);
    });

    it("stops quietly when the pipe closes", async () => {
      const games = Array.from({ length: 20_000 }, (_, index) =>
        game("1. e4 *", { White: `Player ${index}` }),
      );
      const child = spawn(process.execPath, [COMMAND, ...command], {
        cwd: folderWith({ "a.pgn": games.join("") }),
      });
      let stderr = "";
      child.stderr.on("data", (data) => (stderr += data));
      child.stdout.once("data", () => child.stdout.destroy());
      assert.deepEqual([(await once(child, "close"))[0], stderr], [0, ""]);
    });
  });
