import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeAll } from "../../server/src/encoding/codec";

const root = process.env.PGN_CORPUS;
export const hasCorpus = root !== undefined && existsSync(root);

/** Tests that need the public files named by PGN_CORPUS. */
export const describeCorpus = hasCorpus ? describe : describe.skip;

export const corpusPath = (name) => join(root, name);
export const corpusFiles = (folder) =>
  hasCorpus ? readdirSync(corpusPath(folder)).map((name) => `${folder}/${name}`) : [];

export const decoded = (bytes) => decodeAll(bytes);
export const corpusText = (name) => decoded(readFileSync(corpusPath(name)));
