import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { corpusFile, repeatedToSize } from "./games";
import { printRow } from "./table";
import { FEW_ROUNDS, race, timeCommand, timeExtract, timeOneThread } from "./timing";

const timeTwoThreads = (path: string): number => timeCommand("check", "--threads", "2", path);

/** A file of the corpus, repeated to the usual size. */
export function benchCorpusFile(kind: string, name: string, folder: string): void {
  const text = corpusFile(name);
  if (text === undefined) return;
  const file = join(folder, name);
  writeFileSync(file, repeatedToSize(text));
  const [peer, own] = race([() => timeExtract(file), () => timeOneThread(file)]);
  printRow(`One thread on ${kind}`, own, peer, "s");
}

function benchFolder(unit: string, folder: string): void {
  mkdirSync(folder);
  const files = Array.from({ length: 16 }, (_, index) => join(folder, `${index}.pgn`));
  for (const file of files) writeFileSync(file, unit, { flush: true });
  const [peer, own] = race([() => timeExtract(...files), () => timeTwoThreads(folder)], FEW_ROUNDS);
  printRow("Two threads on a folder of sixteen files", own, peer, "s");
}

export function benchCheck(unit: string, folder: string): void {
  const file = join(folder, "games.pgn");
  writeFileSync(file, repeatedToSize(unit));
  const [peer, one, two] = race([
    () => timeExtract(file),
    () => timeOneThread(file),
    () => timeTwoThreads(file),
  ]);
  printRow("`check --threads 1`, against pgn-extract", one, peer, "s");
  printRow("`check --threads 2`, against pgn-extract", two, peer, "s");
  benchCorpusFile("annotated games", "annotated-linares.pgn", folder);
  benchFolder(unit, join(folder, "many"));
}
