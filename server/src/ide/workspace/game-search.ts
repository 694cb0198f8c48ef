import { folded } from "../../text/wording";
import { shortResult } from "../preview/header";
import { fileNameOf, type IndexedFiles, type Location, locationOf, titleOfEntry } from "./occurrences";

const MOST_GAMES = 300;

export interface GameSymbol {
  /** Holds all that was searched, since editors filter the list again by it. */
  name: string;
  fileName: string;
  location: Location;
}

/** The games whose players, event, date and opening hold every word. */
export function findGames(files: IndexedFiles, query: string): GameSymbol[] {
  // Games share their names, so each name is searched once for each word.
  const tests = folded(query)
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((word) => {
      const known = new Map<string, boolean>();
      return (name: string): boolean =>
        known.get(name) ?? known.set(name, folded(name).includes(word)).get(name) === true;
    });
  const found: GameSymbol[] = [];
  for (const [uri, file] of files) {
    for (const [entryIndex, entry] of file.entries.entries()) {
      if (found.length === MOST_GAMES) return found;
      if (!entry?.result || entry.positions.count === 0) continue;
      const { white, black, event, date, opening, result } = entry;
      if (
        !tests.every((holds) => holds(white) || holds(black) || holds(event) || holds(opening) || holds(date))
      )
        continue;
      const parts = [
        titleOfEntry(entry),
        result === "*" ? "" : shortResult(result),
        white || black ? event : "",
        date,
        opening,
      ];
      const location = locationOf({ uri, file, entryIndex, entry, index: 0 });
      found.push({ name: parts.filter(Boolean).join(" · "), fileName: fileNameOf(uri), location });
    }
  }
  return found;
}
