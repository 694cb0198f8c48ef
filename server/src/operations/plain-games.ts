// The library's games, from a whole text or from a stream.
import type { Query } from "../collection/query/query";
import { splitterOf } from "../document/file-type";
import { entriesOf, StreamSplitter } from "../document/splitting";
import { cutTree } from "../export/cut";
import type * as Plain from "../export/plain";
import { plainGameOf, readGame } from "../export/to-plain";
import { gameBeforeFault } from "../game/before-fault";
import type { Game } from "../game/game";
import type { GameSettings } from "../game/settings";
import { sourceOf } from "../game/source";
import type { Fault } from "../lint/faults";
import { canBeOutvoted, type SideVote, StreamedVotes, voteOf } from "../pgn/annotations/engine-side";
import type { ScoreSide } from "../pgn/annotations/score-side";
import { LIMITS } from "../pgn/limits";
import { countOf } from "../text/wording";
import { read } from "./read";
import { Selector } from "./selector";

/** In characters. The splitter holds two games, and waits for as much again before it looks for their ends. */
const MOST_HELD = 5 * LIMITS.gameLength;

type ReadGame = Plain.Game | Plain.UnreadableGame;

function plainGameBeforeFault(game: Game, settings: GameSettings, side?: ScoreSide): Plain.Game | undefined {
  const cut = gameBeforeFault(game, settings);
  const start = cut && readGame(cut, side, game.syntax);
  if (!start || "reason" in start) return undefined;
  cutTree(start.tree, Infinity, true);
  return { ...plainGameOf(start), isPartial: true };
}

/** Undefined for prose or comments alone. */
function plainGameIn(text: string, settings: GameSettings, side?: ScoreSide): ReadGame | undefined {
  const entry = {
    type: "pgn" as const,
    source: sourceOf(text),
    settings,
    fault: undefined as Fault | undefined,
  };
  const { game } = read(entry, "moves");
  if (!game) return undefined;
  const full = entry.fault ?? readGame(game, side);
  if (!("reason" in full)) return plainGameOf(full);
  const tags = Object.fromEntries(game.syntax.tags.map(({ name, value }) => [name, value]));
  const beforeError = plainGameBeforeFault(game, settings, side);
  return { tags, error: full.reason, text, ...(beforeError && { beforeError }) };
}

/** Takes a file's entries in order. One waits, as text, while later games can still turn its engine's scores. */
class GameQueue {
  private readonly votes = new StreamedVotes();
  private readonly waiting: { text: string; index: number; vote: SideVote | undefined }[] = [];
  private readonly selector: Selector | undefined;

  constructor(
    private readonly settings: GameSettings,
    query: Query | undefined,
  ) {
    this.selector = query && new Selector(query);
  }

  *add(texts: string[]): Generator<ReadGame> {
    for (const text of texts) {
      const vote = voteOf(text);
      // A game outside the query votes too.
      const index = this.votes.add(1, new Map(vote && [[0, vote]]));
      if (this.selector?.selects({ type: "pgn", source: sourceOf(text), settings: this.settings }) ?? true)
        this.waiting.push({ text, vote, index });
      yield* this.settled();
    }
  }

  *end(texts: string[]): Generator<ReadGame> {
    yield* this.add(texts);
    this.votes.end();
    yield* this.settled();
  }

  private *settled(): Generator<ReadGame> {
    while (this.waiting.length > 0) {
      const [{ text, index, vote }] = this.waiting;
      const side = vote && canBeOutvoted(vote) ? this.votes.sideAt(index) : vote;
      if (vote && !side) return;
      this.waiting.shift();
      const game = plainGameIn(text, this.settings, side);
      if (game) yield game;
    }
  }
}

export const plainGamesIn = (text: string, settings: GameSettings, query?: Query): ReadGame[] => [
  ...new GameQueue(settings, query).end(entriesOf(splitterOf("pgn"), text)),
];

export async function* streamPlainGames(
  pieces: AsyncIterable<string>,
  settings: GameSettings,
  query?: Query,
): AsyncGenerator<ReadGame, void, undefined> {
  const splitter = new StreamSplitter(splitterOf("pgn"));
  const queue = new GameQueue(settings, query);
  let held = 0;
  for await (const piece of pieces) {
    const texts = splitter.push(piece);
    held = texts.reduce((length, text) => length - text.length, held + piece.length);
    if (held > MOST_HELD)
      throw new Error(
        `The stream cannot be read. One of its games has over ${countOf(LIMITS.gameLength, "character")}.`,
      );
    for (const game of queue.add(texts)) yield game;
  }
  for (const game of queue.end(splitter.end())) yield game;
}
