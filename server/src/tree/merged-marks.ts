// Keeps an engine's marks true while games are merged. A note is written once, and is the user's if it was so in any game.
import { commandsIn } from "../pgn/annotations/commands";
import {
  type EngineMark,
  LISTED_PARTS,
  type ListedPart,
  mayHaveMark,
  readEngineMark,
  writeEngineMark,
} from "../pgn/annotations/engine-marks";
import { applyEdits, replace } from "../text/span";
import type { TreeNode } from "./tree";

const commandsOf = (comment: string): ReturnType<typeof commandsIn> =>
  commandsIn(comment, { start: 0, end: comment.length });

const lists = ({ comments }: TreeNode, part: ListedPart, value: string): boolean =>
  comments.some(
    (comment) =>
      mayHaveMark(comment) && commandsOf(comment).some((one) => readEngineMark(one)?.[part] === value),
  );

const scoresIn = (comment: string): string[] =>
  commandsOf(comment).flatMap(({ name, operands }) => (name === "eval" ? operands : []));

/** Takes parts out of the marks. A comment that held nothing else goes too. */
function unlisted(comments: readonly string[], goes: (part: ListedPart, value: string) => boolean): string[] {
  return comments.flatMap((comment) => {
    const edits = (mayHaveMark(comment) ? commandsOf(comment) : []).flatMap((command) => {
      const mark = readEngineMark(command);
      const gone = LISTED_PARTS.filter((part) => mark?.[part] && goes(part, mark[part]));
      const rest: EngineMark = { ...mark };
      for (const part of gone) rest[part] = undefined;
      return gone.length > 0 ? replace(command, writeEngineMark(rest) ?? "") : [];
    });
    return edits.length === 0 ? comment : applyEdits(comment, edits).trim() || [];
  });
}

/** The last move of the line that goes on from here, unless it branches first. */
function endOfLine(node: TreeNode): TreeNode {
  let end = node;
  while (end.children.length === 1) [end] = end.children;
  return end;
}

export class MergedMarks {
  /** The nodes of the merged tree that were given a mark. */
  private readonly marked = new Set<TreeNode>();

  /**
   * The comments of a game's move `from`, to be added to `to`. Its marks list only what it brings, and those in the tree
   * no longer list what it has of its own. `isLineNew` says that no earlier game has the first move of its line.
   */
  admit(from: TreeNode, to: TreeNode, isLineNew: () => boolean): readonly string[] {
    if (this.marked.has(to)) {
      const notes = { score: from.comments.flatMap(scoresIn), nag: from.nags.map(String) };
      for (const part of ["score", "nag"] as const)
        for (const own of notes[part].filter((value) => !lists(from, part, value)))
          this.release(to, (other, value) => other === part && value === own);
    }
    if (this.marked.size > 0 && from.children.length === 0)
      this.release(endOfLine(to), (part, value) => part === "line" && !lists(from, part, value));
    if (!from.comments.some(mayHaveMark)) return from.comments;
    this.marked.add(to);
    return unlisted(from.comments, (part, value) => {
      if (part === "score") return to.comments.some((comment) => scoresIn(comment).length > 0);
      if (part === "nag") return to.nags.includes(Number(value));
      return part === "line" ? !isLineNew() : lists(to, part, value);
    });
  }

  /** In place, since `MergedNotes` knows a list by its identity. */
  private release(node: TreeNode, goes: (part: ListedPart, value: string) => boolean): void {
    if (!this.marked.has(node)) return;
    const list = node.comments as string[];
    const kept = unlisted(list, goes);
    kept.forEach((comment, index) => (list[index] = comment));
    if (kept.length < list.length) list.length = kept.length;
  }
}
