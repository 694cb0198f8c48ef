import { type Command, commandsIn } from "../pgn/annotations/commands";
import { bodyOf } from "../pgn/annotations/comments";
import type { HeadSyntax, Token } from "../pgn/syntax";
import { joined, removeTidily } from "../text/edits";
import { type Edit, remove, replace, type Span, textOf } from "../text/span";

/** Joins the spans that only a `gap` parts. */
export function runsOf(text: string, spans: Span[], gap = /^\s*$/): Span[] {
  const runs: Span[] = [];
  for (const { start, end } of spans) {
    const last = runs.at(-1);
    if (last && gap.test(text.slice(last.end, start))) last.end = end;
    else runs.push({ start, end });
  }
  return runs;
}

/** Leaves one space where words stand on both sides, and none at an end of the comment that had none. */
function removeFromComment(text: string, body: Span, { start, end }: Span): Edit {
  const [isFirst, isLast] = [start === body.start, end === body.end];
  const [hasSpaceBefore, hasSpaceAfter] = [/\s/.test(text[start - 1]), /\s/.test(text.charAt(end))];
  // A line that starts with % means something to other programs.
  if ((isFirst || hasSpaceBefore) && text[end] === " " && text[end + 1] !== "%")
    return remove({ start, end: end + 1 });
  if (isLast && text[start - 1] === " ") return remove({ start: start - 1, end });
  return replace({ start, end }, isFirst || isLast || hasSpaceBefore || hasSpaceAfter ? "" : " ");
}

/** Takes parts out of comments. Those that held nothing else are `emptied`, and left to the caller. */
export function withoutParts(
  text: string,
  comments: Token[],
  partsOf: (comment: Token) => Span[],
): { edits: Edit[]; emptied: Set<Token> } {
  const emptied = new Set<Token>();
  const edits = comments.flatMap((comment) => {
    const [runs, body] = [runsOf(text, partsOf(comment)), bodyOf(text, comment)];
    if (runs.length !== 1 || textOf(text, runs[0]) !== textOf(text, body).trim())
      return runs.map((run) => removeFromComment(text, body, run));
    emptied.add(comment);
    return [];
  });
  return { edits, emptied };
}

export const withoutCommands = (
  text: string,
  comments: Token[],
  goes: (command: Command) => boolean,
): ReturnType<typeof withoutParts> =>
  withoutParts(text, comments, (comment) => commandsIn(text, comment).filter(goes));

/** A comment that held nothing else goes too. */
export function eraseCommands({ text, comments }: HeadSyntax, commands: readonly Command[]): Edit[] {
  const starts = new Set(commands.map(({ start }) => start));
  const { edits, emptied } = withoutCommands(text, comments, ({ start }) => starts.has(start));
  const removals = [...emptied].map((comment) => removeTidily(text, comment));
  // Neighbours may both claim the space between them.
  const apart = removals.map((edit, at) => ({
    ...edit,
    start: Math.max(edit.start, removals[at - 1]?.end ?? 0),
  }));
  return joined([...edits, ...apart]);
}
