import type { Part } from "../../collection/positions/indexed-file";
import { matcherIn } from "../../collection/positions/page-query";
import { joinFields, shortResult, shownField } from "../../collection/titles";
import type { GamePage, GameRow } from "../../protocol";
import { flatMapTask, type Task } from "../../text/task";
import type { OpenFile } from "../file/open-file";
import { indexOf } from "../workspace/open-file-index";
import { mistakeOf, readToFind } from "../workspace/typed-query";

const PAGE_LENGTH = 100;

function rowOf({ page, from, shift }: Part): GameRow | [] {
  const header = page.headerOf(from);
  if (!header) return [];
  const { white, black, whiteElo, blackElo, result, event, dateText, eco, opening } = header;
  const player = (name: string, elo: number): string => shownField(name || "?") + (elo ? ` (${elo})` : "");
  return {
    index: shift + from,
    white: player(white, whiteElo),
    black: player(black, blackElo),
    result: shortResult(result),
    details: joinFields(" · ", event, dateText, eco, opening),
  };
}

function* matching(file: OpenFile, text: string): Task<{ found: number[] } & Pick<GamePage, "mistake">> {
  const { entries } = file.document;
  const [isNumbered, number] = /^\s*(?:#(\d*)\s*)?$/.exec(text) ?? [];
  if (isNumbered !== undefined)
    return { found: [...entries.keys()].filter((index) => !number || index + 1 === Number(number)) };
  yield* indexOf(file).complete();
  const { parts } = indexOf(file);
  const parsed = yield* readToFind(text, parts, file.settings);
  const { query } = parsed;
  const found = yield* flatMapTask(parts, (part) => {
    const [matches, indexes] = [query && matcherIn(part, query), [] as number[]];
    for (let entry = part.from; entry < part.to; entry++)
      if (matches?.(entry)) indexes.push(part.shift + entry);
    return indexes;
  });
  return { found, mistake: mistakeOf(text, parsed, parts) };
}

/** One page of the games that meet a query. `#12` is the twelfth game. */
export function* gamePage(file: OpenFile, query: string, skip: number): Task<GamePage> {
  const { found, mistake } = yield* matching(file, query);
  const [index, shown] = [indexOf(file), found.slice(skip, skip + PAGE_LENGTH)];
  // Without a query, the rest of the file can wait.
  yield* index.complete(shown.at(0) ?? 0, (shown.at(-1) ?? -1) + 1);
  return { matches: found.length, skip, rows: shown.flatMap((at) => rowOf(index.partAt(at))), mistake };
}
