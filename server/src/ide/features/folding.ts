import type { Entry } from "../../document/document";
import { cached } from "../../text/cached";
import { LineTable } from "../../text/lines";
import type { Span } from "../../text/span";
import { flatMapTask, type Task } from "../../text/task";
import type { OpenFile } from "../file/open-file";
import { outlinedEntries } from "./outline";

interface Fold {
  startLine: number;
  endLine: number;
  kind?: "comment";
}

/** Lines count from the start of the game. */
const foldsOf = cached((entry: Entry, file: OpenFile): Fold[] => {
  const { text, tokens, tags, variations, comments } = file.syntaxOf(entry);
  if (tokens.length === 0) return [];
  const lines = new LineTable(text);
  const fold = (from: Span, to: Span, kind?: Fold["kind"]): Fold => ({
    startLine: lines.placeOf(from.start).line,
    endLine: lines.placeOf(to.end).line,
    kind,
  });
  const folds = [
    fold(tags[0] ?? tokens[0], tokens[tokens.length - 1]),
    // An editor keeps one fold a line, and the first tag's line has the game's.
    ...(tags.length > 2 ? [fold(tags[1], tags[tags.length - 1])] : []),
    ...variations.flatMap(({ open, close }) => (open && close ? fold(open, close) : [])),
    ...comments.map((comment) => fold(comment, comment, "comment")),
  ];
  return folds.filter(({ startLine, endLine }) => endLine > startLine);
});

export function folds(file: OpenFile, limit: number): Task<Fold[]> {
  const entries = file.type === "pgn" ? outlinedEntries(file) : [];
  // Each game gets its own fold before any gets all its inner ones.
  let spare = limit - entries.length;
  return flatMapTask(entries.slice(0, limit), (entry) => {
    const kept = foldsOf(entry, file).slice(0, 1 + Math.max(0, spare));
    spare -= kept.length - 1;
    return kept.map(({ startLine, endLine, kind }) => ({
      startLine: entry.line + startLine,
      endLine: entry.line + endLine,
      kind,
    }));
  });
}
