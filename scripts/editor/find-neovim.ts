import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { cacheOf, installInCache } from "./conda";
import { findProgram } from "./programs";

export const NEOVIM_NEEDS = "Put Neovim 0.11 or later on PATH, or micromamba.";

const CACHED = join(cacheOf("nvim"), "bin", "nvim");

/** The documented set-up uses vim.lsp.config, which came with 0.11. */
function isRecent(program: string): boolean {
  const args = ["--clean", "--headless", "-c", "execute has('nvim-0.11') ? 'quit' : 'cquit'"];
  return spawnSync(program, args).status === 0;
}

export function findOrInstallNeovim(): string | undefined {
  if (existsSync(CACHED)) return CACHED;
  const program = findProgram("nvim");
  if (program && isRecent(program)) return program;
  installInCache("nvim", "0.12");
  return existsSync(CACHED) ? CACHED : undefined;
}
