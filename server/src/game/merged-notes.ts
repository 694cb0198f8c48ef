// Adds one game's glyphs and comments to a move that may have those of other games.
import { commandsIn } from "../pgn/annotations/commands";
import { scoreIn } from "../pgn/annotations/engine-comments";
import { writeEvaluation } from "../pgn/annotations/scores";
import { emptySyntax } from "../pgn/parser";
import { applyEdits, replace, textOf } from "../text/span";
import {
  areContraryGlyphs,
  commandAsOther,
  describeGlyph,
  glyphAsComment,
  isSingleCommand,
  scoreAsComment,
} from "./contrary-notes";
import type { TreeNode } from "./tree";

export type CommentPlace = "leadingComments" | "comments" | "commentsAfterVariation";

/** Two glyphs or two scores for one move, in words. */
export interface Contrary {
  kept: string;
  other: string;
}

/** A chapter's introduction, where its first move is that of other chapters too. */
export const introducing = (move: string, comment: string): string =>
  `On the line with ${move}: ${comment.trimStart()}`;
const INTRODUCING = /^On the line with \d+\.+ \S+: /;

/** Writing a game may break a comment's lines anew. */
export const wordsOf = (comment: string): string => comment.trim().replace(/\s+/g, " ");

function scoreOf(comment: string): string | undefined {
  if (!/\d/.test(comment)) return undefined;
  const text = `{${comment}}`;
  const score = scoreIn(emptySyntax(text, false), [{ kind: "comment", start: 0, end: text.length }]);
  return score && writeEvaluation(score.evaluation);
}

/** A comment as its `[%...]` commands and the rest. */
function partsOf(comment: string): { commands: ReturnType<typeof commandsIn>; prose: string } {
  const commands = commandsIn(comment, { start: 0, end: comment.length });
  const prose = applyEdits(
    comment,
    commands.map((command) => replace(command, " ")),
  );
  return { commands, prose: wordsOf(prose).replace(INTRODUCING, "") };
}

/** What the comments in one place say already. A first move may gather one from every game, which is too many to search. */
class Said {
  private readonly parts = new Set([""]);
  private readonly commandNames = new Set<string>();
  private score: string | undefined;

  constructor(comments: readonly string[]) {
    for (const comment of comments) this.learn(comment);
  }

  private learn(comment: string): void {
    const { commands, prose } = partsOf(comment);
    this.parts.add(prose);
    for (const command of commands) {
      this.parts.add(wordsOf(textOf(comment, command)));
      this.commandNames.add(command.name);
    }
    this.score ??= scoreOf(comment);
  }

  /** The comments that say what is new in this one. */
  newIn(comment: string, report: (contrary: Contrary) => void): string[] {
    const { commands, prose } = partsOf(comment);
    const others: string[] = [];
    const addOther = (text: string): boolean => !this.parts.has(wordsOf(text)) && others.push(text) > 0;
    /** Gives false for a part that is known, or that has gone to `others`. */
    const stays = (written: string, name?: string): boolean => {
      if (this.parts.has(wordsOf(written))) return false;
      const [kept, other] = [this.score, this.score && scoreOf(written)];
      if (kept && other && kept !== other) {
        if (addOther(scoreAsComment(written))) report({ kept, other });
        return false;
      }
      if (!name || !isSingleCommand(name) || !this.commandNames.has(name)) return true;
      addOther(commandAsOther(written));
      return false;
    };
    const staying = commands.filter((command) => stays(textOf(comment, command), command.name));
    const gone = commands.filter((command) => !staying.includes(command));
    const rest = stays(prose)
      ? applyEdits(
          comment,
          gone.map((command) => replace(command, " ")),
        )
      : staying.map((command) => textOf(comment, command)).join(" ");
    const comments = [...(rest.trim() === "" ? [] : [gone.length > 0 ? rest.trim() : rest]), ...others];
    for (const added of comments) this.learn(added);
    return comments;
  }
}

/** The notes of one merged game. The lists of its nodes are its own, and grow in place. */
export class MergedNotes {
  /** About the characters that they will take. */
  length = 0;
  private readonly said = new Map<readonly string[], Said>();

  addComments(node: TreeNode, place: CommentPlace, comments: readonly string[]): Contrary[] {
    const contraries: Contrary[] = [];
    if (comments.length === 0) return contraries;
    const list = node[place] as string[];
    let added = comments;
    if (list.length === 0) node[place] = [...comments];
    else {
      const said = this.said.get(list) ?? new Said(list);
      this.said.set(list, said);
      added = comments.flatMap((comment) => said.newIn(comment, (contrary) => contraries.push(contrary)));
      for (const comment of added) list.push(comment);
    }
    for (const comment of added) this.length += comment.length + "{} ".length;
    return contraries;
  }

  addGlyphs(node: TreeNode, nags: readonly number[]): Contrary[] {
    const earlier = node.nags;
    return nags.flatMap((nag) => {
      if (node.nags.includes(nag)) return [];
      const kept = earlier.find((other) => areContraryGlyphs(nag, other));
      if (kept === undefined) {
        node.nags = [...node.nags, nag];
        return [];
      }
      const { length } = node.comments;
      this.addComments(node, "comments", [glyphAsComment(nag)]);
      return node.comments.length > length ? { kept: describeGlyph(kept), other: describeGlyph(nag) } : [];
    });
  }
}
