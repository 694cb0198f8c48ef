import { type IndexedFiles, type Location, locationOf } from "../../collection/positions/occurrences";
import { headerMatcher, queryWordsOf } from "../../collection/query";
import {
  eventBesideTitle,
  finalResultOf,
  joinFields,
  type ShortHeader,
  titleOf,
} from "../../collection/titles";
import { fileNameOf } from "../../text/uri";
import { folded } from "../../text/wording";

const MOST_GAMES = 300;

export interface GameSymbol {
  name: string;
  fileName: string;
  location: Location;
}

/** Editors filter the list again by name, so it also gets any other field that a word was found in. */
function symbolNameOf(header: ShortHeader, words: string[]): string {
  const { dateText, eco, opening, site, variant, whiteElo, blackElo, result } = header;
  const usual = [finalResultOf(header), eventBesideTitle(header), dateText, `${eco} ${opening}`.trim()];
  const name = [titleOf(header), joinFields(" · ", ...usual)].filter(Boolean).join(" · ");
  const searched = folded(name);
  const missing = words.filter((word) => !searched.includes(word));
  const others = [site, variant, `${whiteElo || ""}`, `${blackElo || ""}`, result].filter((text) =>
    missing.some((word) => folded(text).includes(word)),
  );
  return others.length > 0 ? `${name} · ${joinFields(" · ", ...others)}` : name;
}

export function findGames(files: IndexedFiles, query: string): GameSymbol[] {
  const words = queryWordsOf(query);
  const matches = headerMatcher(words);
  const found: GameSymbol[] = [];
  for (const [uri, file] of files) {
    for (const [entryIndex, entry] of file.entries.entries()) {
      if (found.length === MOST_GAMES) return found;
      if (!entry?.header || entry.positions.count === 0 || !matches(entry.header)) continue;
      const location = locationOf({ uri, file, entryIndex, entry, index: 0 });
      found.push({ name: symbolNameOf(entry.header, words), fileName: fileNameOf(uri), location });
    }
  }
  return found;
}
