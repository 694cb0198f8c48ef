import assert from "node:assert/strict";
import { dirname } from "node:path";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { serverProcesses } from "./rig/server-process";
import { workbench } from "./rig/shared";

// It finds the server with ps.
(process.platform === "win32" ? describe.skip : describe)("after the server crashes", () => {
  it("a new one takes over the open file", async () => {
    const editor = await workbench.open("crash.pgn", `${ROSTER}\n1. d4 e6 2. Nc3 Bb4 3. Ne4 *\n`);
    await editor.squiggles("error").waitFor();
    const workspace = dirname(dirname(editor.path));
    const crashed = serverProcesses(workspace);
    assert.notDeepEqual(crashed, []);
    for (const id of crashed) process.kill(id, "SIGKILL");
    await eventually(() => assert.ok(serverProcesses(workspace).some((id) => !crashed.includes(id))));

    await editor.hover("Nc3", { holding: "img" });
    await editor.squiggles("error").waitFor();
    await editor.click("Ne4");
    await workbench.page.keyboard.press("Backspace");
    await editor.squiggles("error").waitFor({ state: "detached" });
  });
});
