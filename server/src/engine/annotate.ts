// Writes a review into its game. Nothing that is there is taken away.
import { appendToComment } from "../edit/comments";
import { insertAfter, numberResumed } from "../edit/insert";
import { writeLine } from "../edit/lines";
import type { FormatSettings } from "../format/format-game";
import { layOutLike } from "../format/lay-out";
import { alternativesTo, moveAfter } from "../game/branches";
import type { Game } from "../game/game";
import { commandsIn, evalCommand } from "../pgn/annotations/commands";
import { bodyOf } from "../pgn/annotations/comments";
import { commandsOn, lastTokenOf, nagsIn, nearNotes } from "../pgn/annotations/notes";
import { parseGame } from "../pgn/parser";
import type { GameSyntax, MoveNode, Token } from "../pgn/syntax";
import { applyEdits, type Edit, replace, type Span, textOf } from "../text/span";
import { VERDICT_NAGS } from "./judgement";
import type { Outcomes } from "./pool";
import { ACCURACY, judge, type Judged, judgeAll, type Ply, scoreOf, writeAccuracy } from "./review";
import { evaluationOf } from "./score";

/** In half-moves. The end of an engine's line is the least sure part. */
const VARIATION_LENGTH = 8;
/** ! ? !! ?? !? and ?! */
const LAST_VERDICT_NAG = 6;

export const verdictNagsOf = ({ text }: GameSyntax, node: MoveNode): number[] =>
  nagsIn(text, [...node.leadingNotes, ...node.notes]).filter((nag) => nag >= 1 && nag <= LAST_VERDICT_NAG);

const hasScore = (syntax: GameSyntax, { node }: Ply): boolean =>
  commandsOn(syntax, node).some(({ name }) => name === "eval");

/** A win on the board needs no score. */
const lacksScore = (syntax: GameSyntax, ply: Ply): boolean =>
  (!ply.after.ending || ply.after.ending.result === "1/2-1/2") && !hasScore(syntax, ply);

/** What an earlier run wrote. Without scores, or within a sentence, the same words are the user's. */
function accuracyIn(syntax: GameSyntax, plies: readonly Ply[]): Span | undefined {
  if (!plies.some((ply) => hasScore(syntax, ply)) && plies.some((ply) => lacksScore(syntax, ply)))
    return undefined;
  for (const note of plies.flatMap(({ node }) => node.notes).reverse()) {
    const found = ACCURACY.exec(textOf(syntax.text, note));
    if (found) return { start: note.start + found.index, end: note.start + found.index + found[0].length };
  }
  return undefined;
}

/**
 * The moves to write on. Another search may judge otherwise, so in a game that has its accuracy, these are only the
 * moves that could not be judged: those that lack the score before or after them.
 */
export function duePlies(syntax: GameSyntax, plies: readonly Ply[]): readonly Ply[] {
  if (!accuracyIn(syntax, plies)) return plies;
  const gaps = plies.map((ply) => lacksScore(syntax, ply));
  return plies.filter((_, index) => gaps[index] || (index > 0 && gaps[index - 1]));
}

/** Clocks and arrows, which a score may join. */
function holdsOnlyCommands(text: string, comment: Token): boolean {
  const letters = (span: Span): number => textOf(text, span).replace(/\s/g, "").length;
  const inCommands = commandsIn(text, comment).reduce((count, command) => count + letters(command), 0);
  return comment.kind === "comment" && inCommands === letters(bodyOf(text, comment));
}

interface Additions {
  judged?: Judged;
  score?: string;
  remark?: string;
}

/** The user's own glyph stands, and so does a variation that starts with the better move. */
export function annotateMove(
  { syntax, replay }: Game,
  ply: Ply,
  { judged, score, remark }: Additions,
): Edit[] {
  const { node } = ply;
  const edits: Edit[] = [];
  const following = new Map<Token, string[]>();
  const add = (token: Token, words: string): unknown =>
    following.set(token, [...(following.get(token) ?? []), words]);
  const notes = nearNotes(node);
  const lastNote = notes.findLast(({ kind }) => kind !== "line-comment") ?? node;

  if (judged?.verdict && verdictNagsOf(syntax, node).length === 0)
    add(notes[0]?.kind === "suffix" ? notes[0] : node, `$${VERDICT_NAGS[judged.verdict]}`);
  const shared = score && notes.find((note) => holdsOnlyCommands(syntax.text, note));
  if (shared) edits.push(appendToComment(syntax.text, shared, score));
  else if (score) add(lastNote, `{${score}}`);
  const isNew =
    judged?.verdict && !alternativesTo(node).some(({ index }) => replay?.moves[index] === judged.better[0]);
  if (isNew) {
    const moves = judged.better.slice(0, VARIATION_LENGTH);
    add(lastTokenOf(node), `(${writeLine(ply.before.position, moves, replay?.language)})`);
  }
  if (remark) add(lastTokenOf(node), `{${remark}}`);
  for (const [token, words] of following) edits.push(insertAfter(syntax, token, words.join(" ")));
  return score || isNew ? [...edits, ...numberResumed(moveAfter(syntax, node), ply.after.position)] : edits;
}

/** The new text of a game that has a tree. */
export function annotateGame(
  game: Game,
  plies: readonly Ply[],
  outcomes: Outcomes,
  settings: FormatSettings,
  lineEnd: string,
): string {
  const { syntax } = game;
  const accuracy = writeAccuracy(judgeAll(plies, outcomes));
  const oldAccuracy = accuracyIn(syntax, plies);
  const edits = duePlies(syntax, plies).flatMap((ply) => {
    const score = lacksScore(syntax, ply) ? scoreOf(ply.after, outcomes) : undefined;
    return annotateMove(game, ply, {
      judged: judge(ply, outcomes),
      score: score && evalCommand(evaluationOf(score)),
      remark: !oldAccuracy && ply === plies.at(-1) ? accuracy : undefined,
    });
  });
  if (edits.length === 0) return syntax.text;
  if (oldAccuracy && accuracy) edits.push(replace(oldAccuracy, accuracy));
  return layOutLike(syntax, parseGame(applyEdits(syntax.text, edits), syntax.partsMoves), settings, lineEnd);
}
