import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeAll } from "../../server/src/encoding/codec";
import { analyzeGame } from "../../server/src/game/game";
import { split } from "./fixtures";
import { describeSlow } from "./stages";

const root = process.env.PGN_CORPUS;
export const hasCorpus = root !== undefined && existsSync(root);

/** Tests that need the public files named by PGN_CORPUS. `npm run test:corpus` runs them. */
export const describeCorpus = (title, suite) => describeSlow("corpus", hasCorpus, title, suite);

export const corpusPath = (name) => join(root, name);
export const corpusFiles = (folder) =>
  hasCorpus ? readdirSync(corpusPath(folder)).map((name) => `${folder}/${name}`) : [];

function oncePerFile(read) {
  const known = new Map();
  return (name) => known.get(name) ?? known.set(name, read(name)).get(name);
}

export const decoded = (bytes) => decodeAll(bytes);

// All tests share what these three give, and must not change it.
export const corpusText = oncePerFile((name) => decoded(readFileSync(corpusPath(name))));
/** The text of each game. */
export const corpusEntries = oncePerFile((name) => split(corpusText(name)));
/** Each game, parsed and replayed. */
export const corpusGames = oncePerFile((name) => corpusEntries(name).map((text) => analyzeGame(text, {})));
