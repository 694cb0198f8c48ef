// Reads games for the standings, in the command, the editor and the HTML page alike.
import { type Keep, type Pairing, readPairing } from "../collection/pairing";
import { Summarizer } from "../collection/summarize";
import { Summary } from "../collection/summary";
import type { GameHead } from "../game/game";
import { duplicateGame } from "../lint/rules/file/duplicate-game";
import { silencedRules } from "../lint/silencing";

export class PairingReader {
  private readonly summarizer = new Summarizer();

  constructor(private readonly keep: Keep = (text) => text) {}

  /** Undefined for a game that names neither player. */
  read(game: GameHead): Pairing | undefined {
    const { summarizer, keep } = this;
    const pairing = readPairing(game, new Summary(summarizer.page, summarizer.add(game, 0)), keep);
    if (pairing) pairing.isUnique = silencedRules(game).has(duplicateGame.name);
    return pairing;
  }
}
