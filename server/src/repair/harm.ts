// The search follows one line. Others branch off it, or it off them, and a repair may break those.
import { Flaws } from "../game/flaws";
import { analyzeGame } from "../game/game";
import type { Replay } from "../game/replay";
import type { GameSyntax, MoveNode } from "../pgn/syntax";
import { applyEdits, type Edit, indexAt, remove, type Span } from "../text/span";

/** With a bracket unpaired or a result astray, how a word is read can depend on text far from it. */
function areVariationsClear({ text, variations, rareTokens }: GameSyntax): boolean {
  return (
    variations.every(({ close }) => close) &&
    !rareTokens.some(({ kind, end }) => kind === "close" || kind === "result" || text[end - 1] === "}")
  );
}

/** Counts the lines that fail after a repair, and replays no more of a large game than it must. */
export class HarmTest {
  private readonly flaws: Flaws;
  private readonly mayPrune: boolean;

  constructor(
    private readonly syntax: GameSyntax,
    private readonly replay: Replay,
  ) {
    this.flaws = new Flaws(syntax, replay);
    // A variant with dialects tells them apart by all the moves.
    this.mayPrune = !syntax.partsMoves && !replay.start.variant.dialectFor && areVariationsClear(syntax);
  }

  /** Whether more than `allowed` lines fail after edits to a move and the rest of its line. */
  harms(changed: MoveNode, edits: readonly Edit[], allowed: number): boolean {
    if (!this.mayPrune) return this.failureCount(edits, []) > allowed;
    // Most harm shows in the nearest variations, so the deeper ones are left for a second try.
    return [changed.line.depth + 1, Infinity].some(
      (deepest) => this.failureCount(edits, this.prunable(changed, deepest)) > allowed,
    );
  }

  /** The insides of the variations without a flaw that do not follow from a move, or lie deeper than `deepest`. */
  private prunable(changed: MoveNode, deepest: number): Span[] {
    const { flaws, syntax } = this;
    const lineEnd = changed.line.close?.start ?? syntax.text.length;
    const spans: Span[] = [];
    for (const { open, close, depth } of syntax.variations) {
      if (!open || !close || open.start < (spans.at(-1)?.end ?? 0)) continue;
      const holdsChange = open.start < changed.start && changed.start < close.start;
      const followsChange = changed.start < open.start && open.start < lineEnd;
      if (holdsChange || (followsChange && depth <= deepest)) continue;
      const inside = { start: open.end, end: close.start };
      if (!flaws.areIn(inside)) spans.push(inside);
    }
    return spans;
  }

  private failureCount(edits: readonly Edit[], pruned: Span[]): number {
    const { text, start, language } = this.replay;
    const isKept = (edit: Edit): boolean => edit.start >= (pruned[indexAt(pruned, edit.start)]?.end ?? 0);
    const repaired = applyEdits(text, [...edits.filter(isKept), ...pruned.map(remove)]);
    return (
      analyzeGame(repaired, { variant: start.variant, pieceLetters: language }).replay?.failures.length ?? 0
    );
  }
}
