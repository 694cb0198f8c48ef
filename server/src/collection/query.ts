// What to look for in games, and the matchers behind `search`, the preview's game list and workspace symbols.
import { type Key, keyOf } from "../chess/key";
import type { GameHead } from "../game/game";
import { PositionList } from "../game/position-list";
import type { PositionRecord } from "../game/record";
import type { GameSettings } from "../game/settings";
import { folded } from "../text/wording";
import { earlierHit, type Hit } from "./hit";
import { findMaterial, hasMaterial, type Material } from "./material";
import type { ShortHeader } from "./titles";

/** A game must meet all of it. Its texts are folded. It is plain data, since it passes between threads. */
export interface Query {
  /** The words of each player that is asked for. */
  players?: string[][];
  tags?: [name: string, text: string][];
  key?: Key;
  /** On the board of that position. */
  menCount?: number;
  material?: Material;
  inVariations?: boolean;
}

export const queryWordsOf = (text: string): string[] =>
  folded(text)
    .split(/[\s,]+/)
    .filter(Boolean);

/** Games share their names, so each text is searched only once. */
function headerTest(word: string): (header: ShortHeader) => boolean {
  const known = new Map<string, boolean>();
  const holds = (text: string): boolean =>
    text !== "" && (known.get(text) ?? known.set(text, folded(text).includes(word)).get(text) === true);
  const isNumber = /^\d+$/.test(word);
  const rates = (elo: number): boolean => isNumber && elo > 0 && String(elo).includes(word);
  return (header) =>
    holds(header.white) ||
    holds(header.black) ||
    holds(header.event) ||
    holds(header.site) ||
    holds(header.dateText) ||
    holds(header.result) ||
    holds(header.eco) ||
    holds(header.opening) ||
    holds(header.variant) ||
    rates(header.whiteElo) ||
    rates(header.blackElo);
}

/** Each word must be part of some field. */
export function headerMatcher(words: string[]): (header: ShortHeader) => boolean {
  const tests = words.map(headerTest);
  return (header) => tests.every((test) => test(header));
}

/** Tags as a scanned game gives them without being decoded. */
interface TagList {
  names: readonly string[];
  valueAt(index: number): string;
}

const listOf = (tags: readonly { name: string; value: string }[]): TagList => ({
  names: tags.map(({ name }) => name),
  valueAt: (index) => tags[index].value,
});

/** Only asking for its place decodes the game. */
class WholeGameHit implements Hit {
  readonly ply = 0;
  readonly isMainLine = true;

  constructor(private readonly game: GameHead) {}

  get at(): number {
    const { text, tags } = this.game.syntax;
    return tags.at(0)?.start ?? text.search(/\S/);
  }
}

export class Matcher {
  /** A game is read to its end, so that its faults can be named, but played only while the position can come. */
  readonly positions = new PositionList();

  constructor(private readonly query: Query) {
    this.positions.fewestMen = query.menCount ?? 0;
  }

  /** A game must have been read into `positions`. */
  find(entry: GameHead | PositionRecord, settings: GameSettings): Hit | undefined {
    return entry.kind === "game" ? this.findInGame(entry, settings) : this.findInRecord(entry);
  }

  private matchesTags(list: TagList): boolean {
    const { names } = list;
    const { players = [], tags = [] } = this.query;
    const holds = (index: number, text: string): boolean => folded(list.valueAt(index)).includes(text);
    const isPlaying = (words: string[]): boolean =>
      names.some(
        (name, index) => (name === "White" || name === "Black") && words.every((word) => holds(index, word)),
      );
    return (
      players.every(isPlaying) &&
      tags.every(([wanted, text]) =>
        names.some((name, index) => name.toLowerCase() === wanted && holds(index, text)),
      )
    );
  }

  private findKey(key: Key): Hit | undefined {
    const { positions, query } = this;
    const { keys, count } = positions;
    let best: Hit | undefined;
    for (let index = 0; index < count; index++)
      if (keys[index] === key && (query.inVariations || positions.isMainLine(index)))
        best = earlierHit(best, {
          at: positions.startOf(index),
          ply: positions.plyOf(index),
          isMainLine: positions.isMainLine(index),
        });
    return best;
  }

  private findInGame(game: GameHead, settings: GameSettings): Hit | undefined {
    const { key, material, inVariations = false } = this.query;
    const hit = key === undefined ? undefined : this.findKey(key);
    if (key !== undefined && !hit) return undefined;
    if (!this.matchesTags(game.scanned ?? listOf(game.syntax.tags))) return undefined;
    if (!material) return hit ?? new WholeGameHit(game);
    const materialHit = findMaterial(game, settings, material, inVariations);
    return materialHit && (hit ?? materialHit);
  }

  /** The operations of an EPD line stand for tags. It has no header. */
  private findInRecord({ fen, operations }: PositionRecord): Hit | undefined {
    const { key, material } = this.query;
    const tags = operations.map(({ opcode, operands }) => ({
      name: opcode.text,
      value: operands.map(({ text }) => text).join(" "),
    }));
    const isMatch =
      fen?.position &&
      this.matchesTags(listOf(tags)) &&
      (key === undefined || (fen.knowsTurn && keyOf(fen.position) === key)) &&
      (!material || hasMaterial(fen.position, material));
    return isMatch ? { at: fen.span.start, ply: 0, isMainLine: true } : undefined;
  }
}
