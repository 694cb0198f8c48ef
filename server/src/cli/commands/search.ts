import { Option } from "commander";
import { FILE_TYPES, type FileType, fileTypeOfPath } from "../../document/file-type";
import { inFile } from "../../operations/batch";
import { type Searched, searchEntries } from "../../operations/search";
import { printable } from "../../text/wording";
import { formatOption, pairOption } from "../arguments";
import { fileCommand } from "../command";
import type { Done } from "../driver/input-file";
import type { Output } from "../io/output";
import { isFolder } from "../where";
import { filterOfFlags, type QueryFlags } from "./search-query";

/** The forms in which the matches are given. */
const WRITERS = {
  pgn(output, done) {
    for (const { index, text } of done.result.matches)
      output.copy(done, index, text?.replaceAll("\n", done.input.lineEnd ?? "\n"));
  },
  text(output, { input, result, before }) {
    const lines = result.matches.map((match) => {
      const { game, line, column, ply, text } = inFile(match, before);
      const place = input.type === "pgn" ? `game ${game}, ply ${ply}` : `position ${game}`;
      return printable(`${input.path}:${line}:${column}: ${place}: ${text}`);
    });
    output.writeLines(lines);
  },
  json(output, { input, result, before }) {
    const items = result.matches.map((match) => {
      const { game, line, column, ply } = inFile(match, before);
      return JSON.stringify({ file: input.path, game, line, column, ply });
    });
    output.writeItems(items);
  },
} satisfies Record<string, (output: Output, done: Done<Searched>) => void>;

interface SearchFlags extends QueryFlags {
  format: keyof typeof WRITERS;
  count?: boolean;
}

function mayHoldGames(paths: string[], firstType: FileType): boolean {
  if (paths.length === 1 && !isFolder(paths[0]) && !/[*?]/.test(paths[0])) return firstType === "pgn";
  return paths.length === 0 || paths.some((path) => (fileTypeOfPath(path) ?? "pgn") === "pgn");
}

export const search = fileCommand({
  name: "search",
  description: "find the games that match a query",
  activity: "searching",
  types: FILE_TYPES,
  flags: [
    new Option("--fen <fen>", "a position, in quotes"),
    new Option("--moves <moves>", "the position that these moves reach, by any order"),
    new Option("--material <pieces>", "the pieces of both sides, such as KRPvKR"),
    new Option("--player <text>", "whole words in the name of either player; twice for a match").argParser(
      (name, earlier: string[] = []) => [...earlier, name],
    ),
    pairOption(
      "--tag <name=text>",
      "a tag that has these words",
      /^(\w+)=(.*)$/s,
      "NAME=TEXT, such as ECO=B90",
    ),
    new Option("--variations", "also look for the position or material in variations"),
    formatOption(...Object.keys(WRITERS)),
    new Option("--count", "print only how many games match"),
  ],
  filter: filterOfFlags,
  operation: searchEntries,
  pace: () => "quick",
  async run(driver, flags: SearchFlags) {
    const { paths, output } = driver;
    const format = flags.count ? undefined : flags.format;
    let isPgn: boolean | undefined;
    let count = 0;
    await driver.forEachFile((file) => {
      // Where games may come too, a position is written as a game. Only its text tells the type of standard input.
      output.isPgn = isPgn ??= mayHoldGames(paths, file.input.type);
      const describes = format === "text" ? "title" : format === "pgn" && isPgn ? "game" : undefined;
      return file.apply({ describes, onlyCounts: !format }, (done) => {
        count += done.result.count;
        if (format) WRITERS[format](output, done);
      });
    });
    if (format === "pgn") output.endEntry();
    if (format === "json") output.endArray();
    if (!format) output.write(`${count}\n`);
  },
});
