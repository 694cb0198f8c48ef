import { followMainLine } from "../../edit/result";
import type { FormatSettings } from "../../format/format-game";
import { layOutLike } from "../../format/lay-out";
import { analyzeGame, type Game } from "../../game/game";
import { markedResult } from "../../game/outcome";
import { finalEnding } from "../../game/verdict";
import { lastPlayedAt, placeAt } from "../../pgn/cursor";
import { parseGame } from "../../pgn/parser";
import { endOfTags, type GameSyntax, type MoveNode } from "../../pgn/syntax";
import { applyEdits, type Edit } from "../../text/span";

/** What the cursor stands after: its move, a variation of that move, or the game's result. */
type Stand = "move" | "variations" | "result";

export function standAt({ result }: GameSyntax, node: MoveNode | undefined, offset: number): Stand {
  if (node && result && offset >= result.end) return "result";
  return offset >= (node?.variations?.[0].close?.end ?? Infinity) ? "variations" : "move";
}

function cursorAt(syntax: GameSyntax, node: MoveNode | undefined, stand: Stand): number {
  if (!node) return endOfTags(syntax);
  const { end } =
    { move: node, variations: node.variations?.at(-1)?.close, result: syntax.result }[stand] ?? node;
  // More moves may come before the result, and the next move may touch a ).
  return lastPlayedAt(placeAt(syntax, end)) === node ? end : node.end;
}

/** A game while a gesture changes it, in as many steps as that takes. The editor gets them as one edit. */
export class Draft {
  game: Game;
  stand: Stand = "move";
  /** The move that the cursor is on, by its index, which edits after it leave alone. */
  private current: number | undefined;

  constructor(
    private readonly original: Game,
    private readonly settings: FormatSettings,
    private readonly lineEnd: string,
  ) {
    this.game = original;
  }

  get node(): MoveNode | undefined {
    return this.current === undefined ? undefined : this.game.syntax.moves[this.current];
  }

  set node(node: MoveNode | undefined) {
    this.current = node?.index;
    this.stand = "move";
  }

  /** A * does not count, since it may only mean that the rest is still to be entered. */
  get isAfterResult(): boolean {
    return this.stand === "result" && markedResult(this.game) !== "*";
  }

  /** Whether the cursor is past the end of a game that has moves: after its result, or on its mate. */
  get isOver(): boolean {
    const { game, node } = this;
    if (!node || node !== game.syntax.mainLine.moves.at(-1)) return false;
    return this.isAfterResult || finalEnding(game) !== undefined;
  }

  /** `cursor` is the end of a move in the new text. */
  apply(edits: Edit[], cursor?: number): void {
    const { syntax } = this.game;
    if (edits.length > 0) this.game = analyzeGame(applyEdits(syntax.text, edits), this.settings, this.game);
    if (cursor !== undefined) this.node = lastPlayedAt(placeAt(this.game.syntax, cursor - 1));
  }

  /** Brings the result and PlyCount in line with the moves. */
  followMainLine(): void {
    this.apply(followMainLine(this.original, this.game));
  }

  /** The new text, laid out as the old was, and the cursor in it. */
  finish(): { text: string; cursor: number } {
    const { original, game, settings, lineEnd, current, stand } = this;
    const before = original.syntax.text;
    if (game === original) return { text: before, cursor: cursorAt(game.syntax, this.node, stand) };
    const text = layOutLike(original.syntax, game.syntax, settings, lineEnd);
    const syntax = parseGame(text, game.syntax.partsMoves);
    return { text, cursor: cursorAt(syntax, syntax.moves[current ?? -1], stand) };
  }
}
