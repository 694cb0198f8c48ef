import { findOrInstallNeovim, NEOVIM_NEEDS } from "./editor/find-neovim";
import { reportNoEditor } from "./editor/no-editor";
import { runMocha } from "./mocha";

const neovim = findOrInstallNeovim();
if (neovim) {
  runMocha(["test/neovim/*.test.ts"], { ...process.env, NEOVIM: neovim });
} else {
  reportNoEditor("Neovim tests", NEOVIM_NEEDS);
}
