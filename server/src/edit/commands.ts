import type { Command } from "../pgn/annotations/commands";
import { bodyOf } from "../pgn/annotations/comments";
import type { HeadSyntax, Token } from "../pgn/syntax";
import { joined, removeTidily } from "../text/edits";
import { applyEdits, type Edit, lastPassing, remove, replace, textOf } from "../text/span";

/** Takes commands out of their comments. A comment that held nothing else goes too. */
export function eraseCommands({ text, comments }: HeadSyntax, commands: readonly Command[]): Edit[] {
  const byComment = new Map<Token, Command[]>();
  for (const command of commands.toSorted((a, b) => a.start - b.start)) {
    const comment = comments[lastPassing(comments.length, (at) => comments[at].start < command.start)];
    const own = byComment.get(comment) ?? [];
    own.push(command);
    byComment.set(comment, own);
  }
  const edits = [...byComment].map(([comment, own]) => {
    const body = bodyOf(text, comment);
    const rest = own.reduceRight(
      (left, { start, end }) => {
        const at = { start: start - body.start, end: end - body.start };
        return applyEdits(left, [left.trim() === textOf(left, at) ? remove(at) : removeTidily(left, at)]);
      },
      textOf(text, body),
    );
    return rest.trim() === "" ? removeTidily(text, comment) : replace(body, rest);
  });
  // Neighbours may both claim the space between them.
  return joined(edits.map((edit, at) => ({ ...edit, start: Math.max(edit.start, edits[at - 1]?.end ?? 0) })));
}
