import {
  type IndexedFiles,
  type Location,
  locationOf,
  occurrenceAt,
  partsOf,
} from "../../collection/positions/occurrences";
import { matcherIn } from "../../collection/positions/page-query";
import type { Page } from "../../collection/positions/page";
import { predicateOf } from "../../collection/query/matcher";
import { allOf, type Query, termsOf } from "../../collection/query/query";
import { eventBesideTitle, finalResultOf, joinFields, titleOf } from "../../collection/titles";
import type { Task } from "../../text/task";
import { fileNameOf } from "../../text/uri";
import { quote } from "../../text/wording";
import { readToFind } from "./typed-query";

export interface GameSymbol {
  name: string;
  fileName: string;
  location: Location;
}

/** Editors filter the list again by name, so it also gets any other value that the query has found. */
function symbolNameOf(page: Page, entry: number, query: Query): string {
  const header = page.headerOf(entry);
  if (!header) return "";
  const { dateText, eco, opening } = header;
  const usual = [finalResultOf(header), eventBesideTitle(header), dateText, `${eco} ${opening}`.trim()];
  const name = [titleOf(header), joinFields(" · ", ...usual)].filter(Boolean).join(" · ");
  const others = termsOf(query).flatMap((term) => {
    if (term.kind !== "value" || term.field === "date") return [];
    const value = page.valueAt(entry, term.field);
    return predicateOf(term.test)(value) && !name.includes(value) ? value : [];
  });
  return others.length > 0 ? `${name} · ${joinFields(" · ", ...new Set(others))}` : name;
}

function* gamesMeeting(files: IndexedFiles, query: Query, limit: number): Task<GameSymbol[]> {
  const found: GameSymbol[] = [];
  for (const [uri, parts] of files) {
    for (const part of parts) {
      yield;
      const { page, from, to } = part;
      const matches = matcherIn(part, query);
      for (let entry = from; entry < to; entry++) {
        if (!page.hasPositions(entry) || !matches(entry)) continue;
        const location = locationOf(occurrenceAt(uri, part, entry, 0));
        found.push({ name: symbolNameOf(page, entry, query), fileName: fileNameOf(uri), location });
        if (found.length === limit) return found;
      }
    }
  }
  return found;
}

/** A comma parts terms as a space does, since VS Code sends nothing after a space. A mistake is the only symbol. */
export function* findGames(files: IndexedFiles, typed: string, limit: number): Task<GameSymbol[]> {
  const text = typed.replace(/("[^"]*"?)|,/g, (_, quoted?: string) => quoted ?? " ");
  const { query, mistake } = yield* readToFind(text, partsOf(files));
  if (query) return yield* gamesMeeting(files, query, limit);
  const name = `At ${quote(typed.slice(mistake.start, mistake.end))}: ${mistake.message}`;
  // A symbol must lead somewhere.
  return (yield* gamesMeeting(files, allOf([]), 1)).map(({ location }) => ({ name, fileName: "", location }));
}
