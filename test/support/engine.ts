import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { NODE_ENGINES } from "../../server/src/cli/io/engines";
import { LiveEngine, readEngineSettings, Reviewer } from "../../server/src/ide";
import { folderWith } from "./command";
import { openMarked } from "./marked-file";
import { describeSlow } from "./stages";

function pathOf(name) {
  try {
    return NODE_ENGINES.find(name)[0].path;
  } catch {
    return undefined;
  }
}

export const STOCKFISH = pathOf("stockfish");
export const FAIRY = pathOf("fairy-stockfish");
export const STAND_IN = resolve("test/support/stand-in.mjs");
export const RUN_STAND_IN = `import(${JSON.stringify(pathToFileURL(STAND_IN).href)});`;
/** The stand-in under a path of its own, so that its processes can be told from others. */
export const ownStandIn = () => join(folderWith({ "own.cjs": RUN_STAND_IN }), "own.cjs");

const skipped = new Set();
process.on("exit", () => {
  for (const name of skipped) console.warn(`SKIPPED: the tests that need ${name}, which is not installed.`);
});

/** CI turns a missing engine into a failure. */
const needing = (name, path) => (title, suite) => {
  const canRun = Boolean(path || process.env.CI);
  if (!canRun && process.env.PGN_STAGE === "process") skipped.add(name);
  describeSlow("process", canRun, title, suite);
};
export const describeStockfish = needing("stockfish", STOCKFISH);
export const describeFairy = needing("fairy-stockfish", FAIRY);

/** The processes whose command line has this text. One that is dead and not yet reaped has none. */
export const processesOf = (text) =>
  execFileSync("ps", ["-A", "-ww", "-o", "args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(text) && !line.includes("--engine"));

export const USUAL_OPTIONS = [
  "MultiPV type spin default 1 min 1 max 500",
  "UCI_Chess960 type check default false",
];

/** An engine in this process. `answer` gives the lines for a command, or undefined for the usual ones. */
export function scripted(answer, options = USUAL_OPTIONS) {
  const usual = {
    uci: ["id name Script", ...options.map((option) => `option name ${option}`), "uciok"],
    isready: ["readyok"],
  };
  const program = {
    path: "script",
    heard: [],
    starts: 0,
    alive: 0,
    get positions() {
      return this.heard.filter((line) => line.startsWith("position"));
    },
    start(onLine, onExit) {
      program.starts++;
      program.alive++;
      const say = (...lines) => setImmediate(() => lines.forEach(onLine));
      return {
        send(line) {
          program.heard.push(line);
          say(
            ...(answer(line, { say, exit: (reason) => setImmediate(onExit, reason) }) ?? usual[line] ?? []),
          );
        },
        kill: () => program.alive--,
      };
    },
  };
  return program;
}

/** Opens a text with | for the cursor, with a real engine whose searches are counted. */
export function withEngine(marked, section = {}) {
  const opened = openMarked(marked);
  const searches = [];
  const counted = (program) => ({
    ...program,
    start(...listeners) {
      const child = program.start(...listeners);
      return {
        ...child,
        send: (line) => (line.startsWith("position") && searches.push(line), child.send(line)),
      };
    },
  });
  const host = { cores: 2, find: (path) => NODE_ENGINES.find(path).map(counted) };
  const reviewer = new Reviewer(host);
  const settings = readEngineSettings({ nodes: 20_000, ...section });
  const watcher = { signal: new AbortController().signal, onProgress() {} };
  return {
    ...opened,
    engine: new LiveEngine(host),
    settings,
    searches,
    analyse: (annotates = false, own = watcher) =>
      reviewer.analyse(opened.file.model, opened.at, settings, annotates, own),
    catchUp: () => reviewer.catchUp(opened.file.model, settings, watcher),
    findings: () => opened.file.findings(999).shown,
  };
}
