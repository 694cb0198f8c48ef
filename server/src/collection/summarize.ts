// Packs games into summaries.
import { keyOf } from "../chess/key";
import type { Position } from "../chess/position";
import { type GameHead, hasMoves } from "../game/game";
import { markedResult, taggedResult } from "../game/outcome";
import { mainLineCodesOf, startPositionOf } from "../game/positions";
import { knownValue } from "../pgn/header";
import { STANDARD_RESULTS } from "../pgn/results";
import type { Tag } from "../pgn/syntax";
import { append, hashOf, mix } from "./hash";
import { LONGEST_NAME, packTags } from "./pack-tags";
import { isUnplayed } from "./pairing";
import { Field, type Page } from "./summary";

/** Shorter games are alike by chance. */
export const FEWEST_PLIES = 10;

const pageOf = (words: Int32Array): Page => ({ words, units: new Uint16Array(words.buffer) });

const isForfeited = (tags: Tag[]): boolean =>
  isUnplayed(knownValue(tags, "Result") ?? "", knownValue(tags, "Termination") ?? "");

/** Keeps the code of a result such as 1/2-0 apart from those of the standard ones. */
const OTHER_RESULT = 0x100;

function resultCodeOf(game: GameHead): number {
  const marked = markedResult(game) ?? "*";
  const result = marked === "*" ? (taggedResult(game) ?? "*") : marked;
  if (result === "*") return 0;
  const index = STANDARD_RESULTS.indexOf(result);
  return index >= 0 ? index + 2 : hashOf(result) | OTHER_RESULT;
}

const startOf = (position?: Position): { position?: Position; hash: number; ply: number } => ({
  position,
  hash: position ? keyOf(position) | 0 : 0,
  ply: position ? 2 * position.moveNumber + position.turn : 0,
});

/** Nearly all games start from one position. */
let start = startOf();

function hashOfMoves(hash: number, codes: Uint16Array, from: number, to: number): number {
  for (let ply = from; ply < to; ply++) hash = append(hash, codes[ply]);
  return mix(hash, to) || 1;
}

function packMoves(codes: Uint16Array, { words, units }: Page, at: number, unit: number): void {
  const plies = codes.length;
  const opening = plies < FEWEST_PLIES ? 0 : hashOfMoves(start.hash, codes, 0, FEWEST_PLIES);
  units.set(codes, unit);
  words[at + Field.FirstPly] = start.ply;
  words[at + Field.Plies] = plies;
  words[at + Field.Opening] = opening;
  words[at + Field.Line] = opening && hashOfMoves(opening, codes, FEWEST_PLIES, plies);
}

/** Grows one page. Its summaries stay valid when it does. */
export class Summarizer {
  readonly page = pageOf(new Int32Array(4096));
  /** In words. */
  length = 0;

  /** Gives the summary's offset in the page. */
  add(game: GameHead, silenced: number): number {
    const codes = mainLineCodesOf(game);
    const plies = codes.length;
    const { page, length: at } = this;
    const end = at + Field.Count + LONGEST_NAME + 1 + (plies >> 1);
    if (end > page.words.length) this.grow(2 * end);
    const { words } = page;
    const { tags } = game.syntax;
    const unit = packTags(tags, page, at);
    words[at + Field.Silenced] = silenced;
    words[at + Field.Result] = resultCodeOf(game);
    words[at + Field.IsCutShort] = hasMoves(game) && game.syntax.mainLine.moves.length > plies ? 1 : 0;
    if (plies === 0 && isForfeited(tags)) words[at + Field.IsOutsideRounds] = 1;
    const position = startPositionOf(game);
    if (position !== start.position) start = startOf(position);
    packMoves(codes, page, at, unit);
    this.length = (unit + plies + 1) >> 1;
    return at;
  }

  /** A copy of the page with no room to spare. */
  packed(): Page {
    return pageOf(this.page.words.slice(0, this.length));
  }

  /** Empties the page, to fill it again. */
  clear(): void {
    this.page.words.fill(0, 0, this.length);
    this.length = 0;
  }

  private grow(length: number): void {
    const words = new Int32Array(length);
    words.set(this.page.words);
    Object.assign(this.page, pageOf(words));
  }
}
