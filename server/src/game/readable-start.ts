// For work that takes only the first half-moves of a game: a fault after them does not matter.
import { runOnComments } from "../pgn/annotations/comments";
import { type GameSyntax, isComment, isGlyph, type Line, type MoveNode } from "../pgn/syntax";
import { applyEdits, type Edit, replace, textOf } from "../text/span";
import { analyzeGame, type Game } from "./game";
import { soundReplayOf, startsOver } from "./readable";
import type { GameSettings } from "./settings";

/** The end of a move with the notes and variations straight after it. */
function endOfMove({ tokens }: GameSyntax, { tokenIndex, end, variations = [] }: MoveNode): number {
  const closes = new Map(variations.map(({ open, close }) => [open, close]));
  for (let index = tokenIndex + 1; index < tokens.length; index++) {
    const token = tokens[index];
    if (token.start < end) continue;
    const last = isComment(token) || isGlyph(token) ? token : closes.get(token);
    if (!last) break;
    end = last.end;
  }
  return end;
}

/**
 * The game with each line cut after some half-moves, if that much can be read with no risk of misreading it.
 * Its tags and its result stay. It is for a game that cannot be read whole.
 */
export function readableStartOf(game: Game, plies: number, settings: GameSettings): Game | undefined {
  const { syntax, replay } = game;
  const { text, mainLine, result } = syntax;
  if (!replay || syntax.overLimit || mainLine.moves.length < plies) return undefined;
  const mainEnd = plies > 0 ? endOfMove(syntax, mainLine.moves[plies - 1]) : syntax.tags.at(-1)?.end;
  if (mainEnd === undefined || runOnComments(syntax).some(({ start }) => start < mainEnd)) return undefined;
  // What is cut off must not be a second game.
  if (startsOver(syntax)) return undefined;

  const marker = result ? textOf(text, result) : "*";
  const cuts: Edit[] = [replace({ start: mainEnd, end: text.length }, `\n${marker}\n`)];
  const kept: MoveNode[] = [];
  const lines: [Line, firstPly: number][] = [[mainLine, 0]];
  // The loop also visits what it adds.
  for (const [{ moves, close }, firstPly] of lines) {
    const start = moves.slice(0, plies - firstPly);
    for (const node of start) {
      kept.push(node);
      for (const variation of node.variations ?? []) lines.push([variation, firstPly + node.ply]);
    }
    const last = start.at(-1);
    if (close && last && start.length === plies - firstPly)
      cuts.push(replace({ start: endOfMove(syntax, last), end: close.start }, "\n"));
  }
  if (kept.some(({ isInDoubt }) => isInDoubt)) return undefined;
  // They overlap where a variation that must be kept stands behind unreadable text.
  cuts.sort((a, b) => a.start - b.start);
  if (cuts.some(({ start }, index) => index > 0 && start < cuts[index - 1].end)) return undefined;
  const cut = analyzeGame(applyEdits(text, cuts), settings);
  const cutReplay = soundReplayOf(cut);
  if ("reason" in cutReplay || cut.syntax.moves.length !== kept.length) return undefined;
  // The later moves may have shown the language of the piece letters.
  kept.sort((a, b) => a.index - b.index);
  return kept.every(({ index }, at) => replay.moves[index] === cutReplay.moves[at]) ? cut : undefined;
}
