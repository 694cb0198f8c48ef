import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { window } from "vscode";
import { expectRules, openPgn, rangeOf } from "../documents";
import { eventually } from "../eventually";
import { ROSTER } from "../roster";

/** The language servers that this extension host has started. */
const servers = (): number[] =>
  execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(
      ([, parent, ...args]) =>
        Number(parent) === process.pid && args.some((arg) => arg.endsWith("/dist/server.js")),
    )
    .map(([id]) => Number(id));

// It finds the server with ps.
(process.platform === "win32" ? describe.skip : describe)("after the server crashes", () => {
  it("a new one takes over the open file", async () => {
    const document = await openPgn(`${ROSTER}\n1. d4 e6 2. Nc3 Bb4 3. Ne4 *\n`);
    await expectRules(document, ["illegal-move"]);
    const crashed = servers();
    assert.equal(crashed.length, 1);
    process.kill(crashed[0], "SIGKILL");
    await eventually(() => assert.ok(servers().some((id) => id !== crashed[0])));

    await expectRules(document, ["illegal-move"]);
    await window.activeTextEditor.edit((text) => text.replace(rangeOf(document, "Ne4"), "e2e4"));
    await expectRules(document, ["nonstandard-move"]);
  });
});
