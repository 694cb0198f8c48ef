import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, itOnPosix } from "../support/command";

/** Notes its arguments, and installs a code-server that only says where it listens. */
const MICROMAMBA = `#!${process.execPath}
const fs = require("fs"), args = process.argv.slice(2), prefix = args[args.indexOf("-p") + 1];
fs.writeFileSync(process.env.HOME + "/asked", args.join(" "));
for (const folder of ["bin", "share/code-server/out/node"]) fs.mkdirSync(prefix + "/" + folder, { recursive: true });
fs.symlinkSync(process.execPath, prefix + "/bin/node");
fs.writeFileSync(prefix + "/share/code-server/out/node/entry.js", 'console.log("listening on http://127.0.0.1:8080/")');
`;

describe("npm start, on a machine with no editor", () => {
  async function start(files) {
    const home = folderWith(files);
    for (const name of Object.keys(files)) chmodSync(join(home, name), 0o755);
    const child = spawn(process.execPath, ["--import", "tsx", "scripts/start.ts"], {
      env: { HOME: home, PATH: home, TMPDIR: home },
      stdio: ["ignore", "pipe", "inherit"],
    });
    let output = "";
    child.stdout.on("data", (chunk) => (output += chunk));
    const [status] = await once(child, "close");
    return { home, output, status };
  }

  itOnPosix("installs code-server, and opens the examples in it", async () => {
    const { home, output } = await start({ micromamba: MICROMAMBA });
    assert.match(readFileSync(join(home, "asked"), "utf8"), /-c conda-forge code-server=/);
    assert.match(output, /Open +http:.*mistakes\.pgn.*\nPassword/);
  });

  itOnPosix("checks the examples in the terminal if it cannot install one", async () => {
    const { output, status } = await start({});
    assert.match(output, /^No editor[^]*illegal-move/);
    assert.equal(status, 0);
  });
});
