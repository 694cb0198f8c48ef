#!/usr/bin/env node
// Each program of the Node build is this file, which runs it from parts that the programs share. A part is read only when
// one of its names is first used, and not by `require`, which takes five times as long over a small file.
import { readFileSync } from "node:fs";
import { sep } from "node:path";
import { compileFunction } from "node:vm";

/** The build sets it to the part that starts the program. */
declare const MAIN_PART: string;

const PART = "./core-";
const PARAMETERS = ["module", "exports", "require", "__filename", "__dirname"];
/** These modules of Node take milliseconds to load, and most runs import them without using them. */
const SLOW_MODULES = ["node:child_process", "node:crypto", "node:fs/promises", "node:worker_threads"];

const standIns = new Map<string, object>();

function load(name: string): object {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  if (!name.startsWith(PART)) return require(name);
  const filename = __dirname + sep + name.slice("./".length);
  const part = { exports: {} };
  const run = compileFunction(readFileSync(filename, "utf8"), PARAMETERS, { filename });
  run(part, part.exports, requireOnDemand, filename, __dirname);
  return part.exports;
}

/** It inherits from a proxy until a name is asked of it, and from then on from the module, so that later uses are fast. */
function standInFor(name: string): object {
  let loaded: object | undefined;
  const get = (_: object, key: string | symbol): unknown => {
    Object.setPrototypeOf(standIn, (loaded ??= load(name)));
    return Reflect.get(loaded, key);
  };
  const standIn: object = Object.create(new Proxy({}, { get }));
  standIns.set(name, standIn);
  return standIn;
}

function requireOnDemand(name: string): object {
  const mayWait = name.startsWith(PART) || SLOW_MODULES.includes(name);
  return mayWait ? (standIns.get(name) ?? standInFor(name)) : load(name);
}

module.exports = load(MAIN_PART);
