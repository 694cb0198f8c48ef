import { followMainLine } from "../../edit/result";
import type { FormatSettings } from "../../format/format-game";
import { layOutLike } from "../../format/lay-out";
import { analyzeGame, type Game } from "../../game/game";
import { lastPlayedAt, placeAt } from "../../pgn/cursor";
import { parseGame } from "../../pgn/parser";
import { endOfTags, type MoveNode } from "../../pgn/syntax";
import { applyEdits, type Edit } from "../../text/span";

/** A game while a gesture changes it, in as many steps as that takes. The editor gets them as one edit. */
export class Draft {
  game: Game;
  /** The move that the cursor is on, by its index, which edits after it leave alone. */
  private current: number | undefined;

  constructor(
    private readonly original: Game,
    node: MoveNode | undefined,
    private readonly settings: FormatSettings,
    private readonly lineEnd: string,
  ) {
    this.game = original;
    this.node = node;
  }

  get node(): MoveNode | undefined {
    return this.current === undefined ? undefined : this.game.syntax.moves[this.current];
  }

  set node(node: MoveNode | undefined) {
    this.current = node?.index;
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
    const { original, game, settings, lineEnd, current } = this;
    const before = original.syntax.text;
    if (game === original) return { text: before, cursor: this.node?.end ?? endOfTags(game.syntax) };
    const text = layOutLike(original.syntax, game.syntax, settings, lineEnd);
    const syntax = parseGame(text, game.syntax.partsMoves);
    return { text, cursor: current === undefined ? endOfTags(syntax) : syntax.moves[current].end };
  }
}
