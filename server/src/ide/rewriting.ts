import type { Entry } from "../document/document";
import { REFACTORINGS } from "../edit/refactorings";
import { formatGame } from "../format/format-game";
import { applySafeFixes } from "../lint/fixing";
import { differenceOf, withLineEnds } from "../text/edits";
import type { Range } from "../text/lines";
import type { OpenFile, Sliced } from "./open-file";
import { type PlacedEdit, placeEdits } from "./placed-edits";

function* rewriteEntries(entries: readonly Entry[], rewrite: (entry: Entry) => string): Sliced<PlacedEdit> {
  for (const entry of entries) {
    const text = rewrite(entry);
    yield text === entry.text ? [] : placeEdits([differenceOf(entry.text, text)], entry.lines());
  }
}

/** Applies the safe fixes of all rules, or of one. */
export function fixAll(file: OpenFile, rule?: string): Sliced<PlacedEdit> {
  const isWanted = (finding: { rule: string }): boolean => rule === undefined || finding.rule === rule;
  return rewriteEntries(file.document.entries, (entry) => {
    if (file.findings.knownOf(entry)?.some(isWanted) === false) return entry.text;
    return applySafeFixes(file.type, entry.text, (text) => file.lintText(text).filter(isWanted), file.lineEnd)
      .text;
  });
}

/** Formats the whole file, or every game that a range touches. */
export function formatAll(file: OpenFile, range?: Range): Sliced<PlacedEdit> {
  const entries = file.type === "pgn" ? file.entriesIn(range) : [];
  return rewriteEntries(entries, (entry) => formatGame(entry.text, file.settings, file.lineEnd));
}

/** By name, in the order of a menu. */
export const REFACTORING_TITLES: ReadonlyMap<string, string> = new Map(
  Object.entries(REFACTORINGS).map(([name, { title }]) => [name, title]),
);

export function* refactor(file: OpenFile, name: string, { start, end }: Range): Sliced<PlacedEdit> {
  const { takesSelection, edit } = REFACTORINGS[name];
  const isCursor = start.line === end.line && start.character === end.character;
  for (const entry of file.document.entriesIn(start, takesSelection ? end : start)) {
    const game = file.analysisOf(entry);
    if (game.kind !== "game" || game.syntax.overLimit) continue;
    const lines = entry.lines();
    const at =
      takesSelection && isCursor
        ? { start: 0, end: entry.text.length }
        : { start: lines.offsetOf(start), end: lines.offsetOf(end) };
    yield placeEdits(withLineEnds(edit(game, at), entry.text, file.lineEnd), lines);
  }
}
