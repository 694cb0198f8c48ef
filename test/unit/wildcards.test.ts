// Runs the code and its library as on Windows: with that system's paths, and a disk in memory.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { posix, win32 } from "node:path";
import { buildSync } from "esbuild";

const HERE = "C:\\Users\\ann";
const FILES = [
  "C:\\Users\\ann\\own.pgn",
  "C:\\Users\\bob\\his.pgn",
  "D:\\top.pgn",
  "D:\\club (old)\\2023\\a.pgn",
  "D:\\club (old)\\2024\\B.PGN",
  "D:\\club (old)\\2024\\notes.txt",
  "\\\\nas\\chess\\open\\r1.pgn",
];

const resolve = (...parts) =>
  win32.resolve("D:\\", HERE, ...parts.map((part) => part.replace(/^D:$/, "D:\\")));

function readdir(folder, _options, done) {
  const prefix = win32.join(resolve(folder), "\\");
  const inside = FILES.filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length));
  const entries = [...new Set(inside.map((file) => file.split("\\")[0]))].map((name) => ({
    name,
    isFile: () => inside.includes(name),
    isDirectory: () => !inside.includes(name),
    isSymbolicLink: () => false,
  }));
  setImmediate(done, null, entries);
}

function loadOnWindows(file) {
  const [{ text }] = buildSync({
    entryPoints: [file],
    bundle: true,
    platform: "node",
    write: false,
    define: { "import.meta.url": JSON.stringify(__filename) },
  }).outputFiles;
  const own = { path: { ...win32, resolve, posix }, fs: { readdir, existsSync: () => false } };
  const load = (name) => own[name.replace("node:", "")] ?? createRequire(__filename)(name);
  const module = { exports: {} };
  new Function("module", "require", "process", text)(module, load, {
    platform: "win32",
    env: {},
    cwd: () => HERE,
  });
  return module.exports;
}

describe("a wildcard on Windows", () => {
  let expandWildcards;
  before(() => ({ expandWildcards } = loadOnWindows("server/src/cli/io/wildcards.ts")));

  for (const [pattern, ...found] of [
    ["*.pgn", "own.pgn"],
    ["..\\*\\h?s.pgn", "..\\bob\\his.pgn"],
    ["C:\\Users\\*\\*.pgn", FILES[0], FILES[1]],
    ["\\Users\\bob\\*.pgn", "\\Users\\bob\\his.pgn"],
    ["D:\\*.pgn", FILES[2]],
    ["D:*.pgn", "D:top.pgn"],
    ["D:\\club (old)\\*\\*.pgn", FILES[3], FILES[4]],
    ["D:/club*/2023/*", FILES[3]],
    ["\\\\nas\\chess\\*\\r?.pgn", FILES[6]],
  ])
    it(`finds ${pattern}`, async () => assert.deepEqual(await expandWildcards(pattern, assert.fail), found));

  it("is not the question mark of a long path", async () => {
    const path = "\\\\?\\D:\\missing.pgn";
    assert.deepEqual(await expandWildcards(path, assert.fail), [path]);
  });
});
