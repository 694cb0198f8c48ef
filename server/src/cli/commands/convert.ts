import { InvalidArgumentError, Option } from "commander";
import type { Key } from "../../chess/key";
import { ArrayEnds, endOfJsonGame } from "../../export/json-entries";
import {
  type Converted,
  convertEntries,
  type ConvertOptions,
  type Piece,
  type Format,
} from "../../operations/convert";
import { WaitingPieces } from "../../operations/waiting-pieces";
import { countOf } from "../../text/wording";
import { escapesLeftOut, tagsNamed } from "../../tree/left-out";
import { fileCommand } from "../command";
import type { Driver } from "../driver/driver";
import type { Done } from "../driver/input-file";
import { ConfigurationError, UserError } from "../failure";
import type { Output } from "../io/output";
import { toHtml } from "./convert-html";

type ConvertFlags = Omit<ConvertOptions, "isJson" | "to"> & { to: Format | "html" };

/** A `Set` holds few more. */
const MOST_UNIQUE = 16_000_000;

function readPly(value: string): number | "all" {
  if (value !== "all" && !/^\d+$/.test(value))
    throw new InvalidArgumentError("It must be a whole number, or all.");
  return value === "all" ? value : Number(value);
}

const textsOf = (pieces: Piece[]): string[] => pieces.map(({ text = "" }) => text);

/** For every format but JSON. */
function writerFor(to: Format, output: Output): (pieces: Piece[], done: Done<Converted>) => void {
  if (to !== "pgn") return (pieces) => output.writeLines(textsOf(pieces));
  let hasGap = false;
  return (pieces, done) => {
    const { input, texts } = done;
    let next = 0;
    for (const { index, text } of pieces) {
      const follows = input.type === "pgn" && !hasGap && index === next;
      if (input.isJson) output.add(text ?? "", "\n");
      else output.copy(done, index, text, follows);
      [next, hasGap] = [index + 1, false];
    }
    hasGap ||= next < texts.length;
  };
}

async function toText(
  driver: Driver<ConvertOptions, Converted>,
  options: Omit<ConvertOptions, "isJson">,
): Promise<void> {
  const write = writerFor(options.to, driver.output);
  const seen = new Set<Key>();
  const droppedTags = new Set<string>();
  let [short, repeated, setUp, escapes] = [0, 0, 0, 0];

  function isNew({ key }: Piece): boolean {
    if (key === undefined) return true;
    if (seen.size === MOST_UNIQUE && !seen.has(key))
      throw new ConfigurationError(`--unique compares at most ${countOf(MOST_UNIQUE, "position")}.`);
    const isRepeat = seen.size === seen.add(key).size;
    if (isRepeat) repeated++;
    return !isRepeat;
  }

  await driver.forEachFile(async (file) => {
    const { isJson } = file.input;
    const array = new ArrayEnds();
    const json = options.to === "json" ? new WaitingPieces() : undefined;
    const take = (done: Done<Converted>): void => {
      const { result } = done;
      if (isJson) array.note(done.texts.all());
      short += result.shortCount;
      setUp += result.setUpCount;
      escapes += result.escapeCount;
      for (const name of result.droppedTags) droppedTags.add(name);
      const pieces = result.pieces.filter(isNew);
      if (json) driver.output.writeItems(textsOf(json.add(done.texts.length, { ...result, pieces })));
      else write(pieces, done);
    };
    try {
      await file.apply({ ...options, isJson }, take, file.input.entries(isJson ? endOfJsonGame : undefined));
    } finally {
      if (json) driver.output.writeItems(textsOf(json.end()));
    }
    const missing = { game: 1, line: 1, column: 1, text: "The array is cut short before it." };
    if (array.isOpen) await file.report({ faults: [missing], notes: [] });
  });
  if (options.to === "json") driver.output.endArray();
  await driver.tell([
    short > 0 &&
      `Left out ${countOf(short, "game")} shorter than ${countOf(Number(options.ply), "half-move")}.`,
    repeated > 0 && `Left out ${countOf(repeated, "repeat")} of a position.`,
    setUp > 0 && `${countOf(setUp, "game")} began from a FEN, which --to fen --ply 0 gives.`,
    escapes > 0 && escapesLeftOut(escapes),
    droppedTags.size > 0 && `Left out the ${tagsNamed([...droppedTags].sort())} of the games that were cut.`,
  ]);
}

export const convert = fileCommand({
  name: "convert",
  description: "write games in another form",
  activity: "converting",
  flags: [
    new Option("--to <format>", "the form to write")
      .choices(["pgn", "json", "fen", "epd", "uci", "html"])
      .makeOptionMandatory(),
    new Option("--ply <n|all>", "stop after this many half-moves; all gives each position").argParser(
      readPly,
    ),
    new Option("--unique", "leave out what repeats an earlier position"),
    new Option("--add-openings", "add the ECO and Opening tags where they are missing"),
  ],
  operation: convertEntries,
  run(driver, { to, ply, unique, addOpenings }: ConvertFlags) {
    if (to !== "html") return toText(driver, { to, ply, unique, addOpenings });
    if (ply !== undefined || unique)
      throw new UserError("--to html takes neither --ply nor --unique. Convert --to pgn with them first.");
    return toHtml(driver, addOpenings);
  },
});
