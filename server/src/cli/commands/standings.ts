import { readTags } from "../../pgn/header";
import { parseGame } from "../../pgn/parser";
import { isGame } from "../../pgn/syntax";
import { eventsOf } from "../../tournament/events";
import { type Pairing, readPairing } from "../../tournament/pairing";
import { standingsOf } from "../../tournament/standings";
import { type BatchOptions, runBatch } from "../batch";
import { STANDINGS_FORMATS } from "../reports/standings";
import { type Fault, readRun } from "../workers/read-run";

export interface StandingsOptions extends BatchOptions {
  format: keyof typeof STANDINGS_FORMATS;
}

export function standings(paths: string[], options: StandingsOptions): Promise<number> {
  const games: Pairing[] = [];
  const strings = new Map<string, string>();

  /** One copy of each name: a slice would keep the text around it in memory. */
  function keep(text: string): string {
    const known = strings.get(text);
    if (known !== undefined) return known;
    const copy = structuredClone(text);
    strings.set(copy, copy);
    return copy;
  }

  function add(text: string): Fault | undefined | false {
    const game = readPairing(text, keep);
    if (!game) return readTags(text).length > 0 || isGame(parseGame(text)) ? undefined : false;
    if ("reason" in game) return game;
    games.push(game);
    return undefined;
  }

  return runBatch(paths, options, (destination) => ({
    types: ["pgn"],
    activity: "reading",
    async read({ input, account }) {
      for await (const { texts } of input.entries())
        if (input.type === "pgn") await account(readRun(texts, add));
    },
    async finish() {
      const format = STANDINGS_FORMATS[options.format];
      await destination.write(format.start);
      for (const [index, event] of eventsOf(games).entries())
        await destination.write((index > 0 ? format.between : "") + format.event(standingsOf(event)));
      await destination.write(format.end);
    },
  }));
}
