import type { Entry } from "../document/document";
import { Refactoring } from "../edit/refactorings";
import { formatGame } from "../format/format-game";
import { applySafeFixes } from "../lint/fixing";
import { differenceOf, withLineEnds } from "../text/edits";
import type { Range } from "../text/lines";
import type { OpenFile } from "./open-file";
import { type PlacedEdit, placedEdits } from "./quick-fixes";

/** Work on a whole file, an entry at a time, so that its caller can pause between entries. */
export type EditSteps = Iterable<PlacedEdit[]>;

function* rewriteEntries(entries: readonly Entry[], rewrite: (entry: Entry) => string): EditSteps {
  for (const entry of entries) {
    const text = rewrite(entry);
    yield text === entry.text ? [] : placedEdits([differenceOf(entry.text, text)], entry.lines());
  }
}

/** Applies the safe fixes of all rules, or of one. */
export function fixAll(file: OpenFile, rule?: string): EditSteps {
  const isWanted = (finding: { rule: string }): boolean => rule === undefined || finding.rule === rule;
  return rewriteEntries(file.document.entries, (entry) => {
    if (file.findings.knownOf(entry)?.some(isWanted) === false) return entry.text;
    return applySafeFixes(file.type, entry.text, (text) => file.lintText(text).filter(isWanted), file.lineEnd)
      .text;
  });
}

/** Formats the whole file, or every game that a range touches. */
export function formatAll(file: OpenFile, range?: Range): EditSteps {
  const entries =
    file.type !== "pgn"
      ? []
      : range
        ? file.document.entriesIn(range.start, range.end)
        : file.document.entries;
  return rewriteEntries(entries, (entry) => formatGame(entry.text, file.configuration, file.lineEnd));
}

export function* refactor(
  file: OpenFile,
  { takesSelection, edit }: Refactoring,
  { start, end }: Range,
): EditSteps {
  const isCursor = start.line === end.line && start.character === end.character;
  for (const entry of file.document.entriesIn(start, takesSelection ? end : start)) {
    const game = file.analysisOf(entry);
    if (game.kind !== "game" || game.syntax.overLimit) continue;
    const lines = entry.lines();
    const at =
      takesSelection && isCursor
        ? { start: 0, end: entry.text.length }
        : { start: lines.offsetOf(start), end: lines.offsetOf(end) };
    yield placedEdits(withLineEnds(edit(game, at), entry.text, file.lineEnd), lines);
  }
}
