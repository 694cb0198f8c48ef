import type { Entry } from "../analysis/document";
import { formatGame } from "../format/format-game";
import { applySafeFixes } from "../lint/fixing";
import { differenceOf } from "../text/difference";
import type { Range } from "../text/lines";
import type { OpenFile } from "./open-file";
import { type PlacedEdit, placedEdits } from "./quick-fixes";

/** Work on a whole file, an entry at a time, so that its caller can pause between entries. */
export type Rewriting = Iterable<PlacedEdit[]>;

function* rewriting(entries: readonly Entry[], rewrite: (entry: Entry) => string): Rewriting {
  for (const entry of entries) {
    const text = rewrite(entry);
    yield text === entry.text ? [] : placedEdits([differenceOf(entry.text, text)], entry.lines());
  }
}

/** Applies the safe fixes of all rules, or of one. */
export function fixingAll(file: OpenFile, rule?: string): Rewriting {
  const isWanted = (finding: { rule: string }): boolean => rule === undefined || finding.rule === rule;
  return rewriting(file.document.entries, (entry) => {
    if (file.findings.knownOf(entry)?.some(isWanted) === false) return entry.text;
    return applySafeFixes(file.type, entry.text, (text) => file.lintText(text).filter(isWanted), file.lineEnd)
      .text;
  });
}

/** Formats the whole file, or every game that a range touches. */
export function formatting(file: OpenFile, range?: Range): Rewriting {
  const entries =
    file.type !== "pgn"
      ? []
      : range
        ? file.document.entriesIn(range.start, range.end)
        : file.document.entries;
  return rewriting(entries, (entry) => formatGame(entry.text, file.configuration, file.lineEnd));
}
