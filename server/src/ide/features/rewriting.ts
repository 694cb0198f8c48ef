import type { Entry } from "../../document/document";
import { REFACTORINGS } from "../../edit/refactorings";
import { formatGame } from "../../format/format-game";
import { applySafeFixes } from "../../lint/fixing";
import type { GameSyntax } from "../../pgn/syntax";
import { differenceOf, withLineEnds } from "../../text/edits";
import type { Range } from "../../text/lines";
import { type PlacedEdit, placeEdits } from "../../text/placed-edits";
import type { Span } from "../../text/span";
import { flatMapTask, type Task } from "../../text/task";
import type { OpenFile, Ranges } from "../file/open-file";

function rewriteEntries(entries: readonly Entry[], rewrite: (entry: Entry) => string): Task<PlacedEdit[]> {
  return flatMapTask(entries, (entry) => {
    const text = rewrite(entry);
    return text === entry.text ? [] : placeEdits([differenceOf(entry.text, text)], entry.lines());
  });
}

/** Applies the safe fixes of all rules, or of one. */
export function fixAll(file: OpenFile, rule?: string): Task<PlacedEdit[]> {
  const isWanted = (finding: { rule: string }): boolean => rule === undefined || finding.rule === rule;
  return rewriteEntries(file.document.entries, (entry) => {
    if (file.findings.knownOf(entry)?.some(isWanted) === false) return entry.text;
    return applySafeFixes(file.type, entry.text, (text) => file.lintText(text).filter(isWanted), file.lineEnd)
      .text;
  });
}

/** Formats the whole file, or every game that a range touches. */
export function format(file: OpenFile, range?: Range): Task<PlacedEdit[]> {
  const entries = file.type === "pgn" ? file.entriesIn(range) : [];
  return rewriteEntries(entries, (entry) => formatGame(entry.text, file.settings, file.lineEnd));
}

/** By name, in the order of a menu. */
export const REFACTORING_TITLES: ReadonlyMap<string, string> = new Map(
  Object.entries(REFACTORINGS).map(([name, { title }]) => [name, title]),
);

/** A cursor stands for its whole game, and so does a selection within the tags, such as a player's name. */
function selectedPart({ text, tags }: GameSyntax, selection: Span): Span {
  const isWhole = selection.start === selection.end || selection.end <= (tags.at(-1)?.end ?? 0);
  return isWhole ? { start: 0, end: text.length } : selection;
}

/** `name` is a key of `REFACTORING_TITLES`. There are no edits where it does not apply. */
export function refactor(file: OpenFile, name: string, ranges: Ranges): Task<PlacedEdit[]> {
  const { takesSelection, edit } = REFACTORINGS[name];
  const all = [ranges].flat();
  const touched = takesSelection
    ? file.rangesByEntry(all)
    : [...file.rangesByEntry(all.slice(0, 1))].slice(0, 1);
  return flatMapTask(touched, ([entry, own]) => {
    const game = file.analysisOf(entry);
    if (game.kind !== "game" || game.syntax.overLimit) return [];
    const lines = entry.lines();
    const spans = own.map(({ start, end }) => ({ start: lines.offsetOf(start), end: lines.offsetOf(end) }));
    const parts = takesSelection ? spans.map((span) => selectedPart(game.syntax, span)) : spans;
    return placeEdits(withLineEnds(edit(game, parts), entry.text, file.lineEnd), lines);
  });
}
