// The event at a place, from the games of one open file.
import type { Entry } from "../document/document";
import { readHead } from "../game/positions";
import { duplicateGame } from "../lint/rules/file/duplicate-game";
import { silencedRules } from "../lint/silencing";
import { knownValue, readTags } from "../pgn/header";
import type { StandingsResult, StandingsView } from "../protocol";
import { type Place, placeAfter } from "../text/lines";
import { countOf, folded } from "../text/wording";
import { eventKey, eventsOf } from "../tournament/events";
import { noteOf, startFindingRepeats } from "../tournament/notes";
import { BROADCAST_TITLE, type Pairing, readPairing } from "../tournament/pairing";
import { type Encounter, type Standings, standingsOf } from "../tournament/standings";
import { Summarizer } from "../tournament/summarize";
import { Summary } from "../tournament/summary";
import { tableOf, titleOf } from "../tournament/table";
import type { OpenFile, Sliced } from "./open-file";

const BATCH = 200;
const MOST_ROWS = 500;

interface Game extends Pairing {
  entry: Entry;
  key: string;
  /** Made only for the view. There is no summary where the game silences `duplicate-game`. */
  read?: { settings: OpenFile["settings"]; summary: Summary | undefined };
}

/** An entry's text never changes, so an edit reads only the games that it replaced. */
const games = new WeakMap<Entry, Game | null>();
/** The last event asked for, which holds while the cursor moves within it. */
const latest = new WeakMap<OpenFile, { revision: number; members: Set<Pairing>; standings: Standings }>();

function gameOf(entry: Entry): Game | null {
  let game = games.get(entry);
  if (game === undefined) {
    const read = readPairing(entry.text);
    game = read && "seats" in read ? Object.assign(read, { entry, key: eventKey(read) }) : null;
    games.set(entry, game);
  }
  return game;
}

const EVENT_TAG = /^\s*\[Event "([^"\\\r\n]*)"\]/;

/** A quick test that rules out most games of other events, so that a large file need not be read whole. */
function namesEventOf({ key }: Game): (text: string) => boolean {
  let [lastValue, lastAnswer] = ["", true];
  return (text) => {
    const value = EVENT_TAG.exec(text)?.[1] ?? "";
    if (value !== lastValue) {
      const name = folded(knownValue(readTags(text), "Event") ?? "");
      [lastValue, lastAnswer] = [value, value === "" || key.startsWith(name) || BROADCAST_TITLE.test(value)];
    }
    return lastAnswer;
  };
}

/** Yields nothing but pauses. Gives up if more than `mostGames` have the event's name. */
function* eventOf(
  file: OpenFile,
  own: Game,
  mostGames = Infinity,
): Generator<never[], Standings | undefined> {
  const { revision, document } = file;
  const known = latest.get(file);
  if (known?.revision === revision && known.members.has(own)) return known.standings;
  const named: Game[] = [];
  const hasName = namesEventOf(own);
  for (const entry of document.entries) {
    const game = games.has(entry) || hasName(entry.text) ? gameOf(entry) : undefined;
    if (game?.key === own.key && named.push(game) > mostGames) return undefined;
    if (entry.index % BATCH === 0) yield [];
  }
  const members = eventsOf(named).find((event) => event.includes(own)) ?? [own];
  yield [];
  const standings = standingsOf(members);
  latest.set(file, { revision, members: new Set(members), standings });
  yield [];
  return standings;
}

const repeatCounts = new WeakMap<Standings, number>();

/** Yields nothing but pauses. The file's findings may not be ready, and take in other events. */
function* repeatsIn({ settings }: OpenFile, standings: Standings): Generator<never[], number> {
  const known = repeatCounts.get(standings);
  if (known !== undefined) return known;
  const isRepeat = startFindingRepeats();
  let summarizer: Summarizer | undefined;
  let count = 0;
  for (const [index, game] of (standings.games as Game[]).entries()) {
    if (game.read?.settings !== settings) {
      const head = readHead(game.entry.text, settings);
      summarizer ??= new Summarizer();
      const isSilenced = silencedRules(head).has(duplicateGame.name);
      game.read = {
        settings,
        summary: isSilenced ? undefined : new Summary(summarizer.page, summarizer.add(head, 0)),
      };
    }
    const { summary } = game.read;
    if (summary && !standings.selfGames.has(game) && isRepeat(summary)) count++;
    if (index % BATCH === BATCH - 1) yield [];
  }
  repeatCounts.set(standings, count);
  return count;
}

function resultOf(text: string, { game }: Encounter): StandingsResult {
  const { entry, round, seats, kind } = game as Game;
  const players = seats.map((seat) => seat?.name ?? (kind === "bye" ? "bye" : "?")).join(" – ");
  const start = { line: entry.line, character: entry.character };
  return {
    text,
    label: round === undefined ? players : `Round ${round}: ${players}`,
    position: placeAfter(start, entry.text.slice(0, Math.max(0, entry.text.search(/\S/)))),
  };
}

export function* standingsView(file: OpenFile, at: Place): Sliced<StandingsView> {
  const own = file.type === "pgn" && gameOf(file.document.entryAt(at));
  const standings = own && (yield* eventOf(file, own));
  if (!standings) return;
  const note = noteOf(standings, yield* repeatsIn(file, standings));
  const table = tableOf(standings, MOST_ROWS);
  const rows = table.rows.map((row) =>
    row.map((cell) =>
      typeof cell === "string" ? cell : cell.map(({ text, encounter }) => resultOf(text, encounter)),
    ),
  );
  yield [{ ...table, note, rows }];
}

/** A hover cannot pause, and a name with more games is a server's "Rated blitz game", not an event. */
const MOST_HOVER_GAMES = 10_000;

/** The score of one side's player in a game's event. `side` is 0 for White. */
export function scoreOf(
  file: OpenFile,
  entry: Entry,
  side: number,
): { term: string; meaning: string } | undefined {
  const own = gameOf(entry);
  if (!own?.seats[side]) return undefined;
  const work = eventOf(file, own, MOST_HOVER_GAMES);
  let step = work.next();
  while (!step.done) step = work.next();
  const standings = step.value;
  const player = standings?.players.find(({ encounters }) =>
    encounters.some((one) => one.game === own && one.side === side),
  );
  if (!standings || !player) return undefined;
  const finished = player.encounters.filter(({ points }) => points !== undefined);
  if (finished.length === 0) return undefined;
  const { name, points, games, rank, performance } = player;
  const parts = [
    `${points}/${finished.length} in ${titleOf(standings)}`,
    `Place ${rank} of ${standings.players.length} in this file`,
    finished.length > games && `${countOf(finished.length - games, "result")} by forfeit or bye`,
    performance !== undefined && `Performance ${performance}`,
  ];
  return { term: name, meaning: `${parts.filter(Boolean).join(". ")}.` };
}
