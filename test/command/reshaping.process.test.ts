import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { COMMAND, folderWith, itOnPosix, spawnArbiter } from "../support/command";
import { game } from "../support/fixtures";

const gamesOf = (count, moves = "1. e4 {Best} e5 *") =>
  Array.from({ length: count }, (_, at) => game(moves, { Round: 1 + ((at * 7) % 50) })).join("");

describe("convert, as a process,", () => {
  it("ends at its limit while the pipe is still open", async () => {
    const child = spawn(process.execPath, [COMMAND, "convert", "--limit", "2", "-"]);
    child.stdin.on("error", () => undefined).write(gamesOf(500));
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    assert.deepEqual([status, stdout], [0, gamesOf(2)]);
  });

  it("writes the same on several threads", () => {
    const cwd = folderWith({ "a.pgn": gamesOf(6000), "b.pgn": game("1. e4 (1. d4 *") + gamesOf(3000) });
    const flags = ["convert", "--strip", "comments", "--set-tag", "Own=é", "--sort", "-round"];
    const [one, three] = ["1", "3"].map((count) => spawnArbiter([...flags, "--threads", count], { cwd }));
    assert.equal(one.stdout.match(/Own "é"/g).length, 9000);
    assert.ok(three.stdout === one.stdout);
    assert.deepEqual([three.status, three.stderr], [1, one.stderr]);
  });

  itOnPosix("splits into more files than it may have open", () => {
    const cwd = folderWith({ "a.pgn": gamesOf(500) });
    const script = 'ulimit -n 64 && exec "$0" "$1" convert --split 1 a.pgn --output out';
    const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, COMMAND], {
      cwd,
      encoding: "utf8",
    });
    assert.equal(status, 0, stderr);
    assert.equal(readdirSync(join(cwd, "out")).length, 500);
  });

  itOnPosix("leaves no part of a split that is interrupted", async () => {
    const cwd = folderWith({ "a.pgn": gamesOf(30_000) });
    const child = spawn(process.execPath, [COMMAND, "convert", "--split", "1", "a.pgn", "--output", "out"], {
      cwd,
    });
    const exit = once(child, "exit");
    while (!existsSync(join(cwd, "out", "00002.pgn")) && child.exitCode === null) await setTimeout(5);
    child.kill("SIGINT");
    assert.deepEqual([(await exit)[1], readdirSync(join(cwd, "out"))], ["SIGINT", []]);
  });

  itOnPosix("writes no half of a sort if its temporary folder is missing", () => {
    const cwd = folderWith({ "a.pgn": gamesOf(600, `1. e4 {${"x".repeat(9000)}} *`) });
    const env = { TMPDIR: join(cwd, "none") };
    const { status, stdout, stderr } = spawnArbiter(["convert", "--sort", "round", "a.pgn"], { cwd, env });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /must wait in .*none, but there is no such file or folder/);
  });
});
