// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const isInstalled = ([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && read(manifest).version === version;
};

if (!Object.entries(read("package.json").devDependencies).every(isInstalled)) {
  // Skipping scripts keeps this package's own build from starting a second time.
  // An install from a git URL runs this too, and hands its --global down.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --global=false", {
    stdio: "inherit",
    shell: true,
  });
  process.exitCode = status ?? 1;
}
