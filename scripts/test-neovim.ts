import { spawnSync } from "node:child_process";
import { findOrInstallNeovim, NEOVIM_NEEDS } from "./editor/find-neovim";
import { reportNoEditor } from "./editor/no-editor";

const neovim = findOrInstallNeovim();
if (neovim) {
  const args = [require.resolve("mocha/bin/mocha.js"), "test/neovim/*.test.ts", ...process.argv.slice(2)];
  const env = { ...process.env, NEOVIM: neovim };
  process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit", env }).status ?? 1;
} else {
  reportNoEditor("Neovim tests", NEOVIM_NEEDS);
}
