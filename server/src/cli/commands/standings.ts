import { resolveSettings } from "../../config/configuration";
import { readHead } from "../../game/positions";
import type { GameSettings } from "../../game/settings";
import { duplicateGame } from "../../lint/rules/file/duplicate-game";
import { silencedRules } from "../../lint/silencing";
import { readTags } from "../../pgn/header";
import { parseGame } from "../../pgn/parser";
import { isGame } from "../../pgn/syntax";
import { type Fault, readRun } from "../../runs/read-run";
import { printable } from "../../text/wording";
import { eventsOf } from "../../tournament/events";
import { noteOf, startFindingRepeats } from "../../tournament/notes";
import { type Pairing, readPairing } from "../../tournament/pairing";
import { type Standings, standingsOf } from "../../tournament/standings";
import { Summarizer } from "../../tournament/summarize";
import { Summary } from "../../tournament/summary";
import { titleOf } from "../../tournament/table";
import { type BatchOptions, runBatch } from "../batch";
import { UserError } from "../failure";
import { print } from "../io/output";
import { STANDINGS_FORMATS } from "../reports/standings";

export interface StandingsOptions extends BatchOptions {
  format: keyof typeof STANDINGS_FORMATS;
}

interface Game extends Pairing {
  /** Of its summary. Undefined where it silences `duplicate-game`. */
  summaryAt?: number;
}

export function standings(paths: string[], options: StandingsOptions): Promise<number> {
  const games: Game[] = [];
  let hasPositions = false;
  const summarizer = new Summarizer();
  const strings = new Map<string, string>();

  /** One copy of each name: a slice would keep the text around it in memory. */
  function keep(text: string): string {
    const known = strings.get(text);
    if (known !== undefined) return known;
    const copy = structuredClone(text);
    strings.set(copy, copy);
    return copy;
  }

  function add(text: string, settings: GameSettings): Fault | undefined | false {
    const game = readPairing(text, keep);
    if (!game) return readTags(text).length > 0 || isGame(parseGame(text)) ? undefined : false;
    if ("reason" in game) return game;
    const head = readHead(text, settings);
    const isSilenced = silencedRules(head).has(duplicateGame.name);
    games.push(Object.assign(game, { summaryAt: isSilenced ? undefined : summarizer.add(head, 0) }));
    return undefined;
  }

  function repeatsIn({ games, selfGames }: Standings): number {
    const isRepeat = startFindingRepeats();
    return games.filter(
      (game: Game) =>
        game.summaryAt !== undefined &&
        !selfGames.has(game) &&
        isRepeat(new Summary(summarizer.page, game.summaryAt)),
    ).length;
  }

  return runBatch(paths, options, (destination) => ({
    types: ["pgn"],
    activity: "reading",
    async read({ input, configuration, account }) {
      if (input.type !== "pgn") {
        hasPositions = true;
        throw new UserError("it holds positions, and standings need games.");
      }
      const settings = resolveSettings(configuration);
      for await (const { texts } of input.entries())
        await account(readRun(texts, (text) => add(text, settings)));
    },
    async finish() {
      const format = STANDINGS_FORMATS[options.format];
      await destination.write(format.start);
      const notes: string[] = [];
      for (const [index, event] of eventsOf(games).entries()) {
        const table = standingsOf(event);
        await destination.write((index > 0 ? format.between : "") + format.event(table));
        const note = noteOf(table, repeatsIn(table));
        if (note) notes.push(`${printable(titleOf(table))}: ${note}\n`);
      }
      await destination.write(format.end);
      if (games.length === 0 && !hasPositions)
        notes.push("Found no game that names a player, so there are no standings.\n");
      await print(notes.join(""), process.stderr);
    },
  }));
}
