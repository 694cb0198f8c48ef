import { headerOf } from "../../collection/header";
import { headerMatcher, queryWordsOf } from "../../collection/query";
import { joinFields, shortHeaderOf, shortResult, shownField } from "../../collection/titles";
import type { Entry } from "../../document/document";
import { readTags } from "../../pgn/header";
import type { GamePage, GameRow } from "../../protocol";
import { cached } from "../../text/cached";
import type { Task } from "../../text/task";
import type { OpenFile } from "../file/open-file";

const BATCH = 200;
const PAGE_LENGTH = 100;

const cachedHeaderOf = cached(({ text }: Entry) => shortHeaderOf(headerOf(readTags(text))));

function rowOf(entry: Entry): GameRow {
  const { white, black, whiteElo, blackElo, result, event, dateText, eco, opening } = cachedHeaderOf(entry);
  const player = (name: string, elo: number): string => shownField(name || "?") + (elo ? ` (${elo})` : "");
  return {
    index: entry.index,
    white: player(white, whiteElo),
    black: player(black, blackElo),
    result: shortResult(result),
    details: joinFields(" · ", event, dateText, eco, opening),
  };
}

/** One page of the games that have every word. `#12` is also the twelfth game. */
export function* gamePage({ document }: OpenFile, query: string, skip: number): Task<GamePage> {
  let found = document.entries;
  for (const word of queryWordsOf(query)) {
    const matches = headerMatcher([word]);
    const numbered = /^#\d+$/.test(word) ? Number(word.slice(1)) - 1 : -1;
    const kept: Entry[] = [];
    for (let at = 0; at < found.length; at++) {
      if (found[at].index === numbered || matches(cachedHeaderOf(found[at]))) kept.push(found[at]);
      if (at % BATCH === 0) yield;
    }
    found = kept;
  }
  return { matches: found.length, skip, rows: found.slice(skip, skip + PAGE_LENGTH).map(rowOf) };
}
