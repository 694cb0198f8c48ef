import type { Document, Entry } from "../../document/document";
import { knownValue, readTags, shortDateOf } from "../../pgn/header";
import type { GameRow } from "../../protocol";
import { folded } from "../../text/wording";
import { shortResult } from "./header";

const BATCH = 200;
const SEARCHED = new Set(
  "White Black WhiteElo BlackElo Event Site Date UTCDate Result ECO Opening Variant".split(" "),
);

/** An entry's text never changes, so what was read from it holds for as long as it lives. */
const searchTexts = new WeakMap<Entry, string>();

function searchTextOf(entry: Entry): string {
  const text =
    searchTexts.get(entry) ??
    folded(
      readTags(entry.text)
        .flatMap(({ name, value }) => (SEARCHED.has(name) ? value : []))
        .join(" "),
    );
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
  const tags = readTags(entry.text);
  const tag = (name: string): string | undefined => knownValue(tags, name);
  const player = (side: string): string => {
    const rating = tag(`${side}Elo`);
    return (tag(side) ?? "?") + (rating ? ` (${rating})` : "");
  };
  return {
    index: entry.index,
    white: player("White"),
    black: player("Black"),
    result: shortResult(tag("Result") ?? "*"),
    details: [tag("Event"), shortDateOf(tags), tag("ECO"), tag("Opening")].filter(Boolean).join(" · "),
  };
}
