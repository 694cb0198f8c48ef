// The event at a place, from the games of one open file.
import { eventKey, eventsOf } from "../../collection/events";
import { BROADCAST_TITLE, eventNameOf, type Pairing, playersIn } from "../../collection/pairing";
import type { Entry } from "../../document/document";
import { readHead } from "../../game/positions";
import { knownValue, readTags } from "../../pgn/header";
import type { StandingsResult, StandingsView } from "../../protocol";
import { PairingReader } from "../../runs/pairing-reader";
import { type Place, placeAfter } from "../../text/lines";
import { countOf, folded } from "../../text/wording";
import { type Encounter, type Standings, standingsOf } from "../../tournament/standings";
import { tableOf, titleOf } from "../../tournament/table";
import type { OpenFile, Sliced } from "../file/open-file";

const BATCH = 200;
const MOST_ROWS = 500;

interface Game extends Pairing {
  entry: Entry;
}

/** An entry's text never changes, so an edit reads only the games that it replaced. */
const eventKeys = new WeakMap<Entry, string>();
const games = new WeakMap<Entry, { settings: OpenFile["settings"]; game: Game | undefined }>();
/** The last event asked for, which holds while the cursor moves within it. */
const latest = new WeakMap<OpenFile, { revision: number; members: Set<Pairing>; standings: Standings }>();

function eventKeyOf(entry: Entry): string {
  const key = eventKeys.get(entry) ?? eventKey(eventNameOf(readTags(entry.text)));
  eventKeys.set(entry, key);
  return key;
}

function gameOf({ settings }: OpenFile, entry: Entry, reader?: PairingReader): Game | undefined {
  const known = games.get(entry);
  if (known?.settings === settings) return known.game;
  const pairing = (reader ?? new PairingReader()).read(readHead(entry.text, settings));
  const game = pairing && Object.assign(pairing, { entry });
  games.set(entry, { settings, game });
  return game;
}

const EVENT_TAG = /^\s*\[Event "([^"\\\r\n]*)"\]/;

/** A quick test that rules out most games of other events, so that a large file need not be read whole. */
function namesEventOf(key: string): (text: string) => boolean {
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
  const key = eventKeyOf(own.entry);
  const hasName = namesEventOf(key);
  const entries: Entry[] = [];
  for (const entry of document.entries) {
    const isNamed = (eventKeys.has(entry) || hasName(entry.text)) && eventKeyOf(entry) === key;
    if (isNamed && entries.push(entry) > mostGames) return undefined;
    if (entry.index % BATCH === 0) yield [];
  }
  const named: Game[] = [];
  const reader = new PairingReader();
  for (const [index, entry] of entries.entries()) {
    const game = gameOf(file, entry, reader);
    if (game) named.push(game);
    if (index % BATCH === BATCH - 1) yield [];
  }
  const members = eventsOf(named).find((event) => event.includes(own));
  if (!members) return undefined;
  yield [];
  const standings = standingsOf(members);
  latest.set(file, { revision, members: new Set(members), standings });
  yield [];
  return standings;
}

function resultOf(text: string, { game }: Encounter): StandingsResult {
  const { entry, round } = game as Game;
  const players = playersIn(game);
  const start = { line: entry.line, character: entry.character };
  return {
    text,
    label: round === undefined ? players : `Round ${round}: ${players}`,
    position: placeAfter(start, entry.text.slice(0, Math.max(0, entry.text.search(/\S/)))),
  };
}

export function* standingsView(file: OpenFile, at: Place): Sliced<StandingsView> {
  const own = file.type === "pgn" && gameOf(file, file.document.entryAt(at));
  const standings = own && (yield* eventOf(file, own));
  if (!standings) return;
  const table = tableOf(standings, MOST_ROWS);
  const rows = table.rows.map((row) =>
    row.map((cell) =>
      typeof cell === "string" ? cell : cell.map(({ text, encounter }) => resultOf(text, encounter)),
    ),
  );
  yield [{ ...table, rows }];
}

/** A hover cannot pause, and a name with more games is a server's "Rated blitz game", not an event. */
const MOST_HOVER_GAMES = 5000;

/** The score of one side's player in a game's event. `side` is 0 for White. */
export function scoreOf(
  file: OpenFile,
  entry: Entry,
  side: number,
): { term: string; meaning: string } | undefined {
  const own = gameOf(file, entry);
  if (!own?.seats[side]) return undefined;
  const work = eventOf(file, own, MOST_HOVER_GAMES);
  let step = work.next();
  while (!step.done) step = work.next();
  const standings = step.value;
  if (!standings) return undefined;
  const counted = standings.copies.get(own) ?? own;
  // Another record of the game may have the colours swapped.
  const countedSide = counted.seats[1 - side]?.name === own.seats[side].name ? 1 - side : side;
  const player = standings.players.find(({ encounters }) =>
    encounters.some((one) => one.game === counted && one.side === (counted === own ? side : countedSide)),
  );
  if (!player) return undefined;
  const leftOut = player.encounters.filter(({ isLeftOut }) => isLeftOut).length;
  const finished = player.encounters.filter(({ points }) => points !== undefined);
  if (finished.length + leftOut === 0) return undefined;
  const { name, points, games, rank, performance } = player;
  const parts = [
    `${points}/${finished.length} in ${titleOf(standings)}`,
    `Place ${rank} of ${standings.players.length} in this file`,
    finished.length > games && `${countOf(finished.length - games, "result")} by forfeit or bye`,
    leftOut > 0 && `${countOf(leftOut, "game")} with an unclear result left out`,
    performance !== undefined && `Performance ${performance}`,
  ];
  return { term: name, meaning: `${parts.filter(Boolean).join(". ")}.` };
}
