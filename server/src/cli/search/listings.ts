// The forms in which `search` gives its matches.
import { printable } from "../../text/wording";
import type { BatchFile } from "../batch";
import type { Destination } from "../io/destination";
import { EntryWriter } from "../io/entry-writer";
import type { Entries } from "../io/input";
import type { Match, SearchRunOptions } from "./search-run";

export interface Listing {
  describes?: SearchRunOptions["describes"];
  add(file: BatchFile, entries: Entries, matches: Match[]): Promise<void>;
  finish(): Promise<void>;
}

/** Where games may come too, a position is written as a game. Otherwise it keeps its line. */
export function pgnListing(destination: Destination, isPgn: boolean): Listing {
  const writer = new EntryWriter(destination, { isPgn });
  return {
    describes: isPgn ? "game" : undefined,
    add({ input }, entries, matches) {
      for (const { index, text } of matches)
        writer.copy(input, entries, index, { changed: text?.replaceAll("\n", input.lineEnd ?? "\n") });
      return writer.flush();
    },
    finish() {
      writer.endEntry();
      return writer.flush();
    },
  };
}

export const textListing = (destination: Destination): Listing => ({
  describes: "title",
  add({ path, input }, _, matches) {
    const lines = matches.map(({ game, line, column, ply, text }) => {
      const place = input.type === "pgn" ? `game ${game}, ply ${ply}` : `position ${game}`;
      return `${printable(`${path}:${line}:${column}: ${place}: ${text}`)}\n`;
    });
    return destination.write(lines.join(""));
  },
  finish: () => Promise.resolve(),
});

export function jsonListing(destination: Destination): Listing {
  let count = 0;
  return {
    add({ path: file }, _, matches) {
      const items = matches.map(
        ({ game, line, column, ply }) =>
          (count++ > 0 ? ",\n" : "[\n") + JSON.stringify({ file, game, line, column, ply }),
      );
      return destination.write(items.join(""));
    },
    finish: () => destination.write(count > 0 ? "\n]\n" : "[]\n"),
  };
}

export function countListing(destination: Destination): Listing {
  let count = 0;
  return {
    async add(_file, _entries, matches) {
      count += matches.length;
    },
    finish: () => destination.write(`${count}\n`),
  };
}
