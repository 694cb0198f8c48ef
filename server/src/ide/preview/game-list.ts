import type { Document, Entry } from "../../document/document";
import type { GameRow } from "../../protocol";
import { glanceAt } from "../glance";
import { known, shortDate, shortResult } from "./header";

const BATCH = 200;

/** An entry's text never changes, so what was read from it holds for as long as it lives. */
const searchTexts = new WeakMap<Entry, string>();

/** So that "reti" finds "Réti". */
const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function searchTextOf(entry: Entry): string {
  const text = searchTexts.get(entry) ?? folded(Object.values(glanceAt(entry)).join(" "));
  searchTexts.set(entry, text);
  return text;
}

/** The games whose tags hold every word, in batches. `#12` is the twelfth game. */
export function* matchingGames({ entries }: Document, query: string): Iterable<Entry[]> {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const matches = (entry: Entry): boolean =>
    words.every((word) => word === `#${entry.index + 1}` || searchTextOf(entry).includes(word));
  for (let first = 0; first < entries.length; first += BATCH)
    yield entries.slice(first, first + BATCH).filter(matches);
}

export function rowOf(entry: Entry): GameRow {
  const tags = glanceAt(entry);
  const player = (side: string): string => {
    const rating = known(tags[`${side}Elo`]);
    return (known(tags[side]) ?? "?") + (rating ? ` (${rating})` : "");
  };
  const date = shortDate(known(tags.Date) ?? known(tags.UTCDate));
  return {
    index: entry.index,
    white: player("White"),
    black: player("Black"),
    result: shortResult(known(tags.Result) ?? "*"),
    details: [known(tags.Event), date, known(tags.ECO), known(tags.Opening)].filter(Boolean).join(" · "),
  };
}
