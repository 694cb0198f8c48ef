// Where git could not merge two versions of a file, it leaves both, between lines of <<<<<<<, ======= and >>>>>>>.
import { startOfLine, startOfNextLine } from "../text/lines";
import type { Span } from "../text/span";
import { isUnclosed } from "./annotations/comments";
import { Lexer } from "./lexer";
import { LIMITS } from "./limits";
import { hasMarker } from "./words";

/** From the start of its first marker to the end of its last. */
export interface Conflict extends Span {
  /** The line of its first marker. */
  marker: Span;
  /** The marker that is gone, where someone began to resolve the conflict. */
  lacks: "opening" | "closing" | undefined;
}

/** Git puts a branch's name after the signs. A line such as `<<<<<<< Round 1 >>>>>>>` is a title. */
const OPENING = String.raw`<{7}(?: (?!.*(?:<<<|>>>)).*|$(?=[^]{0,2000}?^={7}$))`;
const CLOSING = String.raw`>{7}(?: (?!.*(?:<<<|>>>)).*|$)`;
const MARKER = new RegExp(String.raw`(?<=^\ufeff?)(?:${OPENING}|${CLOSING})`, "gm");
export const NO_CONFLICTS: readonly Conflict[] = [];

/** Hot path: a search for one rare character is the quickest. */
const mayHaveMarker = (text: string): boolean =>
  (text.includes("<") && text.includes("<<<<<<<")) || (text.includes(">") && text.includes(">>>>>>>"));

function nextMarker(text: string, from: number): Span | undefined {
  MARKER.lastIndex = from;
  const match = MARKER.exec(text);
  return match ? { start: match.index, end: MARKER.lastIndex } : undefined;
}

/** A conflict that is never closed runs up to the next one, or as far as the longest game would. */
function conflictAt(text: string, marker: Span): Conflict {
  if (text[marker.start] === ">") return { ...marker, marker, lacks: "opening" };
  const reach = text.slice(0, startOfNextLine(text, marker.start + LIMITS.gameLength));
  const next = nextMarker(reach, marker.end);
  if (next && text[next.start] === ">")
    return { start: marker.start, end: next.end, marker, lacks: undefined };
  return { start: marker.start, end: next?.start ?? reach.length, marker, lacks: "closing" };
}

const isWhole = (text: string, { start, end, lacks }: Conflict): boolean =>
  !lacks && /^={7}$/m.test(text.slice(start, end));

/** The markers that start before `end`. Inside a closed comment they are words, unless `text` has their whole conflict. */
function* markersIn(text: string, end: number): Generator<Span, undefined> {
  const lexer = new Lexer(text.slice(0, end));
  for (
    let marker = nextMarker(text, 0);
    marker && marker.start < end;
    marker = nextMarker(text, marker.end)
  ) {
    while (lexer.end <= marker.start && lexer.next());
    const isInComment = lexer.kind === "comment" && lexer.start < marker.start && !isUnclosed(text, lexer);
    if (!isInComment || isWhole(text, conflictAt(text, marker))) yield marker;
  }
}

/** The conflicts in one entry of a file. */
export function conflictsIn(text: string): readonly Conflict[] {
  if (!mayHaveMarker(text)) return NO_CONFLICTS;
  const conflicts: Conflict[] = [];
  const markers = markersIn(text, text.length);
  for (let marker = markers.next().value; marker;) {
    const conflict = conflictAt(text, marker);
    // With no name after them and no conflict above, the signs are an ornament.
    if (conflict.lacks !== "opening" || /\w/.test(text.slice(marker.start, marker.end)))
      conflicts.push(conflict);
    // After a conflict, braces no longer show what is a comment.
    marker = conflicts.length > 0 ? nextMarker(text, conflict.end) : markers.next().value;
  }
  return conflicts;
}

/** The first conflict that opens between two offsets. It may close far beyond them, unless it opens in a comment. */
export function conflictOpenedIn(text: string, start: number, end: number): Conflict | undefined {
  if (!text.slice(start, end).includes("<")) return undefined;
  const ahead = text.slice(start, end + 2100);
  for (const marker of markersIn(ahead, end - start))
    if (ahead[marker.start] === "<")
      return conflictAt(text, { start: start + marker.start, end: start + marker.end });
  return undefined;
}

/** The start of the first line after a conflict. */
export const endOfConflictLines = (text: string, { end, lacks }: Conflict): number =>
  lacks === "closing" ? end : startOfNextLine(text, end);

const TAG_LINE = /^[ \t\ufeff]*\[\w+ +"/;
/** Blank lines, and those that are not read among tags. */
const PASSED_OVER = /^\s*(?:$|[;%])/;

/** The last line of each version of the text. An empty version ends as the text above the conflict does. */
function lastLinesOf(text: string, conflict: Conflict, lineAbove: string): string[] {
  const body = text.slice(
    conflict.marker.end,
    conflict.lacks ? conflict.end : startOfLine(text, conflict.end),
  );
  return body.split(/^(?:={7}|\|{7}(?: .*)?)$/m).map((version) => lastLineOf(version) ?? lineAbove);
}

const lastLineOf = (text: string): string | undefined =>
  text.split(/[\r\n]+/).findLast((line) => !PASSED_OVER.test(line));

/**
 * Where the game that starts at `start` ends, if it has a conflict. All the games in the conflict are one entry, which goes
 * on to the next game after it. Braces may not pair up across the versions, so this goes by lines and not by tokens.
 */
export function endOfConflictedGame(text: string, start: number, first: Conflict): number {
  let lastLines = lastLinesOf(text, first, lastLineOf(text.slice(start, first.start)) ?? "");
  let followsBlank = false;
  for (let at = endOfConflictLines(text, first); at < text.length;) {
    const end = startOfNextLine(text, at);
    const line = text.slice(at, end);
    const followsTag = lastLines.some((last) => TAG_LINE.test(last));
    const startsGame = TAG_LINE.test(line)
      ? !followsTag || (followsBlank && line.includes("[Event "))
      : followsBlank && /^1\.(?!\.)/.test(line) && !followsTag && lastLines.some(hasMarker);
    if (startsGame) return at;
    const conflict = conflictOpenedIn(text, at, end);
    if (conflict) lastLines = lastLinesOf(text, conflict, lastLines[0]);
    else if (!PASSED_OVER.test(line)) lastLines = [line];
    followsBlank = line.trim() === "";
    at = conflict ? endOfConflictLines(text, conflict) : end;
  }
  return text.length;
}

export function describeConflict({ lacks }: Conflict): string {
  if (lacks === "opening")
    return "This line is left over from a merge conflict. Remove it once the text above is right.";
  if (lacks === "closing")
    return "A merge conflict starts here and has no >>>>>>> to end it, so the text after it is not read. Remove this line once the conflict is resolved.";
  return "Git could not merge two versions here. Keep the right text, and remove the lines of <<<<<<<, ======= and >>>>>>>.";
}
