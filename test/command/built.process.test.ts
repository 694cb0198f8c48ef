import { encode } from "iconv-lite";
import assert from "node:assert/strict";
import { arbiter, folderWith, spawnArbiter, spawnArbiterAfter } from "../support/command";
import { game } from "../support/fixtures";

describe("the built command", () => {
  const cwd = folderWith({
    "a.pgn": encode(game("1. e4 c5 2. Ke3 *", { White: "Карпов, Анатолий" }) + game("1. d4 *"), "cp1251"),
    "notes.md": "```pgn\n1. e5\n```\n",
  });
  for (const [line, expected] of [
    ["--version", 0],
    ["check --nonsense", 2],
    ["check a.pgn notes.md -", 1],
    ["convert --to pgn --add-openings *.pgn", 1],
    ["format - missing.pgn", 2],
  ])
    it(`gives what the command gives in this process: ${line}`, async () => {
      const run = [line.split(" "), { cwd, input: game("1.e4  e5 *") }];
      const { status, stdout, stderr } = spawnArbiter(...run);
      assert.deepEqual({ status, stdout, stderr }, await arbiter(...run));
      assert.equal(status, expected);
    });

  it("checks a sound game without the code of other commands, or the modules of Node that only they use", () => {
    const script = `const vm = require("node:vm"), { compileFunction } = vm, loaded = [];
      vm.compileFunction = (code, ...rest) => (loaded.push(code), compileFunction(code, ...rest));
      const marks = /function\\s(?:checkEntries|standingsOf)\\b|NativeModule (?:child_process|crypto|worker_threads)$/gm;
      process.on("exit", () => console.error([...loaded, ...process.moduleLoadList].join("\\n").match(marks).join()));`;
    const loadedBy = (command) =>
      spawnArbiterAfter(script, [command, "-"], { input: game("1. e4 c5 *") }).stderr;
    assert.match(loadedBy("check"), /^function\scheckEntries\n$/);
    assert.match(loadedBy("standings"), /standingsOf/);
  });

  it("loads no library for UTF-8", () => {
    const script =
      'process.on("exit", () => console.log("" + Object.keys(require.cache).some((path) => /code-pages/.test(path))))';
    const loads = (encoding) =>
      spawnArbiterAfter(script, ["check", "-", "--format", "github"], {
        input: encode(game("{ü} *"), encoding),
      }).stdout;
    assert.deepEqual(["utf8", "latin1"].map(loads), ["false\n", "true\n"]);
  });
});

describe("the table of openings", () => {
  it("is loaded only by a command that needs it", () => {
    const script =
      'process.on("exit", () => console.error("" + Object.keys(require.cache).some((path) => /openings\\.js/.test(path))))';
    const loads = (...args) =>
      spawnArbiterAfter(script, ["check", ...args, "-"], {
        input: game("1. e4 c5 *", { ECO: "B20" }),
      }).stderr.trim();
    assert.deepEqual([loads(), loads("--hints")], ["false", "true"]);
  });
});
