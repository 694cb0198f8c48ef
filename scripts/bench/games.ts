import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeSan } from "../../server/src/chess/notation/san";
import { Document } from "../../server/src/document/document";
import { newRoster } from "../../server/src/edit/new-game";
import { formatGame } from "../../server/src/format/format-game";
import { endOfGame } from "../../server/src/pgn/splitter";
import { randomGame } from "../../test/support/games";

export const gamesIn = (text: string): string[] =>
  new Document(endOfGame, text).entries.map((entry) => entry.text);

const GENERATED_GAMES = 1500;
const SIZE = 25_000_000;

/** The games as those of other events and players, so that they are no duplicates. */
function distinctCopy(text: string, copy: number): string {
  if (copy === 0) return text;
  return text
    .replace(/^(\[(?:Event|White|Black) ".*)"\]/gm, `$1 ${copy}"]`)
    .replace(
      /^(\[(?:White|Black)FideId ")(\d+)/gm,
      (_, tag: string, id: string) => tag + (Number(id) + copy),
    );
}

/** With a `series` of its own, the text has none of the games of another. */
export function repeatedToSize(text: string, series = 0): string {
  const count = Math.round(SIZE / text.length);
  return Array.from({ length: count }, (_, copy) => distinctCopy(text, series * count + copy)).join("");
}

/** The file is flushed, since doing that later would take a core from a timed run. */
export function writeSeries(file: string, unit: string, count: number): void {
  for (let series = 0; series < count; series++)
    appendFileSync(file, repeatedToSize(unit, series), { flush: true });
}

/** A file of the corpus that PGN_CORPUS names, if there is one. */
export function corpusFile(name: string): string | undefined {
  const path = join(process.env.PGN_CORPUS ?? "", "clean", name);
  return process.env.PGN_CORPUS && existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

/** Seeded random games, for a machine without the corpus. */
export function generatedGames(): string {
  const texts = Array.from({ length: GENERATED_GAMES }, (_, seed) => {
    const moves = [...randomGame(seed, undefined, 40 + (seed % 120))].flatMap(({ position, move }) =>
      move ? writeSan(position, move) : [],
    );
    return formatGame(`${newRoster(new Date(0))}\n${moves.join(" ")} *`, {}, "\n");
  });
  return texts.join("");
}

export const median = (values: number[]): number => percentile(values, 0.5);
export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

const SAMPLES = 60;

export async function medianOf(measure: () => Promise<number>, samples = SAMPLES): Promise<number> {
  const times: number[] = [];
  while (times.length < samples) times.push(await measure());
  return median(times);
}
