import { belongsInEvent, eventsOf } from "../../collection/events";
import { Store } from "../../collection/store";
import type { Summary } from "../../collection/summary";
import { resolveSettings } from "../../config/configuration";
import { readHead } from "../../game/positions";
import type { GameSettings } from "../../game/settings";
import { type Fault, isChess, readRun } from "../../runs/read-run";
import { printable } from "../../text/wording";
import { notesOf } from "../../tournament/notes";
import { standingsOf } from "../../tournament/standings";
import { titleOf } from "../../tournament/table";
import { type BatchOptions, runBatch } from "../batch";
import { EXIT_FINDINGS, EXIT_OK, UserError } from "../failure";
import type { Io } from "../io/output";
import { STANDINGS_FORMATS } from "../reports/standings";

export interface StandingsOptions extends BatchOptions {
  format: keyof typeof STANDINGS_FORMATS;
}

export async function standings(paths: string[], options: StandingsOptions, io: Io): Promise<number> {
  const games: Summary[] = [];
  let hasPositions = false;
  let status = EXIT_OK;
  const store = new Store();

  function add(text: string, settings: GameSettings): Fault | undefined | false {
    const head = readHead(text, settings);
    const game = store.add(head);
    if (!belongsInEvent(game)) return isChess(head) && undefined;
    games.push(game);
    return game.fault;
  }

  const batchStatus = await runBatch(paths, options, io, (destination) => ({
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
        const note = notesOf(table).join(" ");
        if (note) notes.push(`${printable(`${titleOf(table)}: ${note}`)}\n`);
        if (table.disputed.size > 0) status = EXIT_FINDINGS;
      }
      await destination.write(format.end);
      if (games.length === 0 && !hasPositions)
        notes.push("Found no game that names a player, so there are no standings.\n");
      await io.tell(notes.join(""));
    },
  }));
  return Math.max(batchStatus, status);
}
