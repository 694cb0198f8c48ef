// A command's query, as a batch applies it.
import { ENGLISH } from "../chess/notation/languages";
import type { Query } from "../collection/query/query";
import { tagNamesOf } from "../collection/query/values";
import { pgnOfUnreadable } from "../export/from-plain";
import { treeOfJson } from "../export/json-entries";
import { sourceOf } from "../game/source";
import { writeGame } from "../tree/write-game";
import type { BatchEntry } from "./batch";
import { Selector } from "./selector";

/** Plain data, since it passes between threads. */
export interface Filter {
  query: Query;
  /** Positions and material count in variations too. */
  inVariations?: boolean;
  /** The entries are games in JSON. */
  isJson?: boolean;
}

let last: { key: string; selector: Selector } | undefined;

/** A thread keeps its selector, and with it the code that has been compiled for the query. */
function selectorFor(filter: Filter): Selector {
  const key = JSON.stringify(filter);
  if (last?.key !== key) last = { key, selector: new Selector(filter.query, filter.inVariations) };
  return last.selector;
}

export class BatchFilter {
  private readonly selector: Selector;
  private lastNames: readonly string[] | undefined;

  /** `tagNames` gets those of every entry. */
  constructor(
    private readonly filter: Filter,
    private readonly tagNames: Set<string>,
  ) {
    this.selector = selectorFor(filter);
  }

  /** Sets the entry's `isLeftOut`, and with it what `read` would. */
  apply(entry: BatchEntry): void {
    const pgn = this.filter.isJson ? pgnOfJson(entry.text) : "";
    // What is no game is left to the operation, which names it.
    if (pgn === undefined) return;
    const { isSelected, candidate, fault } = this.selector.judge(
      pgn === "" ? entry : { type: "pgn", settings: { pieceLetters: ENGLISH }, source: sourceOf(pgn) },
    );
    const names = tagNamesOf(candidate.tagged);
    if (names !== this.lastNames) for (const name of (this.lastNames = names)) this.tagNames.add(name);
    if (isSelected) {
      entry.selected = candidate;
      return;
    }
    entry.isLeftOut = true;
    entry.holdsChess = candidate.holdsChess;
    entry.fault = fault && pgn !== "" ? { ...fault, at: entry.text.indexOf("{") } : fault;
  }
}

function pgnOfJson(text: string): string | undefined {
  const tree = treeOfJson(text);
  if (!tree || "reason" in tree) return undefined;
  return "error" in tree ? pgnOfUnreadable(tree) : writeGame(tree);
}
