import { REFACTORINGS } from "../../edit/refactorings";
import { formatGame } from "../../format/format-game";
import { applySafeFixes } from "../../lint/fixing";
import type { Finding } from "../../lint/rule";
import { endOfTags, type GameSyntax } from "../../pgn/syntax";
import { withLineEnds } from "../../text/edits";
import type { PlacedEdit, Range } from "../../text/lines";
import type { Span } from "../../text/span";
import { flatMapTask, type Task } from "../../text/task";
import type { OpenFile, Ranges } from "../file/open-file";

/** Applies the safe fixes of all rules, or of one. */
export function fixAll(file: OpenFile, rule?: string): Task<PlacedEdit[]> {
  const isWanted = (finding: { rule: string }): boolean => rule === undefined || finding.rule === rule;
  return flatMapTask(file.document.entries, (entry) => {
    if (file.findings.knownOf(entry)?.some(isWanted) === false) return [];
    const lint = (text: string): Finding[] => file.lintText(text).filter(isWanted);
    return entry.editsTo(applySafeFixes(file.type, entry.text, lint, file.lineEnd).text);
  });
}

/** Formats the whole file, or every game that a range touches. */
export function format(file: OpenFile, range?: Range): Task<PlacedEdit[]> {
  return flatMapTask(file.gamesIn(range), (entry) =>
    entry.editsTo(formatGame(entry.text, file.settings, file.lineEnd)),
  );
}

/** By name, in the order of a menu. */
export const REFACTORING_TITLES: ReadonlyMap<string, string> = new Map(
  Object.entries(REFACTORINGS).map(([name, { title }]) => [name, title]),
);

/** A cursor stands for its whole game, and so does a selection within the tags, such as a player's name. */
function selectedPart(syntax: GameSyntax, selection: Span): Span {
  const isWhole = selection.start === selection.end || selection.end <= endOfTags(syntax);
  return isWhole ? { start: 0, end: syntax.text.length } : selection;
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
    const spans = own.map((range) => lines.spanOf(range));
    const parts = takesSelection ? spans.map((span) => selectedPart(game.syntax, span)) : spans;
    return lines.place(withLineEnds(edit(game, parts), entry.text, file.lineEnd));
  });
}
