import {
  type IndexedFiles,
  type Location,
  locationOf,
  occurrenceAt,
} from "../../collection/positions/occurrences";
import type { Page } from "../../collection/positions/page";
import { headerMatcher, queryWordsOf } from "../../collection/query";
import {
  eventBesideTitle,
  finalResultOf,
  joinFields,
  type ShortHeader,
  titleOf,
} from "../../collection/titles";
import type { Task } from "../../text/task";
import { fileNameOf } from "../../text/uri";
import { folded } from "../../text/wording";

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

/** Most pages of a database lack a name altogether. A number may be a rating, which is no text. */
function mayHaveAll(page: Page, words: string[]): boolean {
  const texts = folded(page.allTexts());
  return words.every((word) => /^\d+$/.test(word) || texts.includes(word));
}

export function* findGames(files: IndexedFiles, query: string, limit: number): Task<GameSymbol[]> {
  const words = queryWordsOf(query);
  const found: GameSymbol[] = [];
  for (const [uri, parts] of files) {
    for (const part of parts) {
      yield;
      const { page, from, to } = part;
      if (!page.hasHeaders || !mayHaveAll(page, words)) continue;
      const [matches, headerAt] = [headerMatcher(words), page.headerReader()];
      for (let entry = from; entry < to; entry++) {
        const header = headerAt(entry);
        if (!page.hasPositions(entry) || !matches(header)) continue;
        const location = locationOf(occurrenceAt(uri, part, entry, 0));
        found.push({ name: symbolNameOf(header, words), fileName: fileNameOf(uri), location });
        if (found.length === limit) return found;
      }
    }
  }
  return found;
}
