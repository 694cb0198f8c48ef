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

type CommentPlace = "leadingComments" | "comments" | "commentsAfterVariation";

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
  return { commands, prose: wordsOf(prose) };
}

/** What the comments in one place say already. A first move may gather one from every game, which is too many to search. */
class Said {
  readonly parts = new Set([""]);
  readonly commandNames = new Set<string>();
  score: string | undefined;

  constructor(comments: readonly string[]) {
    for (const comment of comments) this.learn(comment);
  }

  learn(comment: string): void {
    const { commands, prose } = partsOf(comment);
    this.parts.add(prose);
    for (const command of commands) {
      this.parts.add(wordsOf(textOf(comment, command)));
      this.commandNames.add(command.name);
    }
    this.score ??= scoreOf(comment);
  }
}

/**
 * The comments that say what is new in this one. `onMove` is all that is said of its move, and `here` the part of
 * that in which its prose need not be repeated.
 */
function newIn(comment: string, onMove: Said[], here: Said[], contraries: Contrary[]): string[] {
  const { commands, prose } = partsOf(comment);
  const isIn = (places: Said[], text: string): boolean =>
    places.some(({ parts }) => parts.has(wordsOf(text)));
  const kept = onMove.find(({ score }) => score)?.score;
  const others: string[] = [];
  const addOther = (text: string): boolean => !isIn(onMove, text) && others.push(text) > 0;
  /** Gives false for a part that is known, or that has gone to `others`. Only a command has a name. */
  const stays = (written: string, name?: string): boolean => {
    if (name ? isIn(onMove, written) : isIn(here, written) || isIn(here, written.replace(INTRODUCING, "")))
      return false;
    const other = kept && scoreOf(written);
    if (kept && other && kept !== other) {
      if (addOther(scoreAsComment(written))) contraries.push({ kept, other });
      return false;
    }
    if (!name || !isSingleCommand(name) || !onMove.some(({ commandNames }) => commandNames.has(name)))
      return true;
    addOther(commandAsOther(written));
    return false;
  };
  const staying = new Set(commands.filter((command) => stays(textOf(comment, command), command.name)));
  const gone = commands.filter((command) => !staying.has(command)).map((command) => replace(command, " "));
  const rest = stays(prose)
    ? applyEdits(comment, gone)
    : [...staying].map((command) => textOf(comment, command)).join(" ");
  return rest.trim() === "" ? others : [gone.length > 0 ? rest.trim() : rest, ...others];
}

interface Surroundings {
  /** The other comments that stand between the same two moves of a line, before and after their variations. */
  nearby?: (readonly string[])[];
  /** Words such as "or" lead into a variation, and are needed there even if they stand nearby too. */
  leadsOn?: boolean;
}

/** The notes of one merged game. The lists of its nodes are its own, and grow in place. */
export class MergedNotes {
  /** About the characters that they will take. */
  length = 0;
  private readonly said = new Map<readonly string[], Said>();
  /** How many comments at the end of a list lead into the variation after it. Others go before them. */
  private readonly leadIns = new Map<readonly string[], number>();

  private saidIn(list: readonly string[]): Said {
    const said = this.said.get(list) ?? new Said(list);
    this.said.set(list, said);
    return said;
  }

  addComments(
    node: TreeNode,
    place: CommentPlace,
    comments: readonly string[],
    { nearby = [], leadsOn = false }: Surroundings = {},
  ): Contrary[] {
    const contraries: Contrary[] = [];
    if (comments.length === 0) return contraries;
    const others = nearby.filter(({ length }) => length > 0).map((list) => this.saidIn(list));
    const isFirst = node[place].length + others.length === 0;
    if (node[place].length === 0) node[place] = [];
    const list = node[place] as string[];
    const said = isFirst ? undefined : this.saidIn(list);
    const onMove = said ? [said, ...others] : [];
    for (const comment of comments)
      for (const added of said ? newIn(comment, onMove, leadsOn ? [said] : onMove, contraries) : [comment]) {
        const leadIns = this.leadIns.get(list) ?? 0;
        list.splice(leadsOn ? list.length : list.length - leadIns, 0, added);
        if (leadsOn) this.leadIns.set(list, leadIns + 1);
        said?.learn(added);
        this.length += added.length + "{} ".length;
      }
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
