import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Codec } from "../../server/src/cli/encoding";

const root = process.env.PGN_CORPUS;
export const hasCorpus = root !== undefined && existsSync(root);

/** Tests that need the public files named by PGN_CORPUS. */
export const describeCorpus = hasCorpus ? describe : describe.skip;

export const corpusPath = (name) => join(root, name);
export const corpusFiles = (folder) =>
  hasCorpus ? readdirSync(corpusPath(folder)).map((name) => `${folder}/${name}`) : [];

export const decoded = (bytes) => new Codec(bytes, false).decode(bytes, true);
export const corpusText = (name) => decoded(readFileSync(corpusPath(name)));
