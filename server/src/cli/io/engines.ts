// Finds engines. It never looks in the current folder or a workspace, which may have been downloaded.
import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { availableParallelism, homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { EngineError, type EngineHost } from "../../engine/program";
import { programAt } from "./engine-process";

const IS_WINDOWS = process.platform === "win32";
/** An editor that is started from the desktop often has a shorter PATH than a terminal. */
const USUAL_FOLDERS = [
  "/usr/games",
  "/usr/local/games",
  "/usr/local/bin",
  "/opt/homebrew/bin",
  "/opt/local/bin",
  "/home/linuxbrew/.linuxbrew/bin",
];

const WAYS_TO_GET: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'Install Stockfish with your package manager, as by "sudo apt install stockfish"',
  darwin: 'Install Stockfish with "brew install stockfish"',
};

function isFile(path: string, mode = constants.F_OK): boolean {
  try {
    accessSync(path, mode);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function folders(): string[] {
  // npx and npm scripts put the current project's programs on the PATH.
  const isOwn = (folder: string): boolean =>
    isAbsolute(folder) && !/node_modules[\\/]+\.bin[\\/]*$/.test(folder);
  return [...(process.env.PATH ?? "").split(delimiter), ...(IS_WINDOWS ? [] : USUAL_FOLDERS)].filter(isOwn);
}

function installed(name: string): string | undefined {
  const file = IS_WINDOWS && !/\.exe$/i.test(name) ? `${name}.exe` : name;
  return (
    folders()
      .map((folder) => join(folder, file))
      // The npm package's own command is a wrapper, which needs a Node on the PATH.
      .find(
        (path) => isFile(path, constants.X_OK) && !/node_modules[\\/]stockfish[\\/]/.test(realpathSync(path)),
      )
  );
}

/** Of the npm package, installed globally. Its small build with one thread runs on any Node. */
function npmStockfish(): string | undefined {
  for (const folder of [...folders(), dirname(process.execPath)]) {
    const bin = join(folder, IS_WINDOWS ? "" : "../lib", "node_modules", "stockfish", "bin");
    const script = existsSync(bin) && readdirSync(bin).find((name) => name.endsWith("-lite-single.js"));
    if (script) return join(bin, script);
  }
  return undefined;
}

function named(written: string): string {
  const path = written.replace(/^~(?=[\\/])/, homedir());
  if (basename(path) === path) {
    const found = installed(path) ?? (path === "stockfish" ? npmStockfish() : undefined);
    if (found) return found;
    throw new EngineError(`There is no engine "${written}" on the PATH. Give its whole path.`, "engine");
  }
  if (!isAbsolute(path)) throw new EngineError(`The engine "${written}" needs its whole path.`, "engine");
  if (!isFile(path))
    throw new EngineError(
      `The engine "${written}" is not a file. Give the program alone, with no arguments.`,
      "engine",
    );
  return path;
}

export const NODE_ENGINES: EngineHost = {
  cores: availableParallelism(),
  find(path) {
    if (path) return [programAt(named(path))];
    const paths = [installed("stockfish") ?? npmStockfish(), installed("fairy-stockfish")];
    const programs = paths.flatMap((found) => (found ? programAt(found) : []));
    if (programs.length > 0) return programs;
    const way = WAYS_TO_GET[process.platform] ?? "Download Stockfish from stockfishchess.org and unpack it";
    throw new EngineError(
      `No chess engine was found. ${way}, or choose the file of any UCI engine.`,
      "engine",
    );
  },
};
