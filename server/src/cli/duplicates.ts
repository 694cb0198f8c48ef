// Decides which games and positions `dedupe` drops. It keeps none of their text.
import { type Key, keyOf } from "../chess/key";
import type { GameHead } from "../game/game";
import type { PositionRecord } from "../game/record";
import { readTags } from "../pgn/header";
import { countOf, excerpt, listOf } from "../text/wording";
import {
  areCopies,
  canHaveCopies,
  conflictOf,
  hasExtraResult,
  isRicher,
  notesOf,
  resultsDiffer,
  type Richness,
  richnessOf,
} from "../tournament/copies";
import { CopyFinder } from "../tournament/copy-finder";
import {
  type CopyTags,
  copyTagsOf,
  differingTags,
  extraTags,
  type TagWeights,
} from "../tournament/copy-tags";
import { hashOf } from "../tournament/hash";
import { FEWEST_PLIES, Summarizer } from "../tournament/summarize";
import { Summary } from "../tournament/summary";

/** A game or position that may have copies. */
export interface Copy {
  file: string;
  line: number;
  /** Among all entries of the run. */
  index: number;
  richness: Richness;
  /** A hash of its comments and variations, or of its operations; 0 without any. */
  notes: number;
  /** Set once it has a copy. The first is the one that is kept. */
  copies?: Copy[];
  game?: Game;
  tags?: CopyTags;
}

class Game extends Summary {
  copy: Copy | undefined;
}

/** Comparing with more would take too long where a file repeats one game all through. */
const MOST_COMPARED = 16;

export class Duplicates {
  private readonly summarizer = new Summarizer();
  private readonly games = new CopyFinder();
  private readonly positions = new Map<Key | string, Copy>();
  /** The copies of each game or position that has some. */
  readonly groups: Copy[][] = [];
  /** By their text, the games that are too short to be told from a repeat. */
  private readonly unsure = new Map<number, Copy>();
  /** Most games of a file have the same tags, and share one list. */
  private readonly tagLists = new Map<string, TagWeights>();
  /** Repeats that are kept, since only the user can decide. */
  readonly disputes: { copy: Copy; earlier: Copy; reason: string }[] = [];

  addGame(head: GameHead, index: number): Copy {
    const game = new Game(this.summarizer.page, this.summarizer.add(head, 0));
    const notes = notesOf(head);
    const copy = {
      file: "",
      line: 0,
      index,
      richness: richnessOf(head, game, notes),
      notes: notes.key ? hashOf(notes.key) : 0,
      game,
    };
    game.copy = copy;
    let disputed: Copy | undefined;
    // A copy without a date fits two games of different days, and must not make them one.
    const fitsAll = (earlier: Summary): boolean => {
      const { copy: known } = earlier as Game;
      const others = (known?.copies ?? [known]).slice(0, MOST_COMPARED).flatMap((other) => other?.game ?? []);
      if (!others.every((other) => areCopies(game, other))) return false;
      if (!others.some((other) => resultsDiffer(game, other))) return true;
      disputed = known;
      return false;
    };
    const earlier = (this.games.add(game, fitsAll) as Game | undefined)?.copy;
    if (earlier) this.join(copy, earlier);
    else if (disputed) this.disputes.push({ copy, earlier: disputed, reason: "their results differ" });
    else if (!canHaveCopies(game)) this.addUnsure(copy, hashOf(head.syntax.text.replace(/\s+/g, "")));
    else this.noteRival(copy, game);
    return copy;
  }

  addPosition({ text, fen, operations }: PositionRecord, index: number): Copy | undefined {
    if (!fen?.position) return undefined;
    const notes = operations.length > 0 ? text.slice(operations[0].opcode.start).replace(/\s+/g, "") : "";
    const copy: Copy = {
      file: "",
      line: 0,
      index,
      richness: [0, 0, notes.length, 0],
      notes: notes ? hashOf(notes) : 0,
    };
    // Words after a FEN may be a label, or moves that lead to another position.
    const surplus = fen.fields.surplus.map((field) => field.text).join(" ");
    const key = surplus ? `${keyOf(fen.position)} ${hashOf(surplus)}` : keyOf(fen.position);
    const earlier = this.positions.get(key);
    if (earlier) this.join(copy, earlier);
    else this.positions.set(key, copy);
    return copy;
  }

  /** For the second reading, since only the games that have copies need their tags compared. */
  noteTags(copy: Copy, text: string): void {
    const { weights, hashes } = copyTagsOf(readTags(text));
    copy.tags = { weights: this.shared(weights), hashes };
  }

  private shared(tags: TagWeights): TagWeights {
    let key = "";
    for (const [name, weight] of tags) key += `${name} ${weight} `;
    let known = this.tagLists.get(key);
    // A slice would keep the text around it in memory.
    if (!known) this.tagLists.set(structuredClone(key), (known = structuredClone(tags)));
    return known;
  }

  private noteRival(copy: Copy, game: Game): void {
    const rival = this.games.rivalOf(game) as Game | undefined;
    if (rival?.copy) this.disputes.push({ copy, earlier: rival.copy, reason: conflictOf(game, rival) });
  }

  private addUnsure(copy: Copy, hash: number): void {
    const earlier = this.unsure.get(hash);
    if (!earlier?.game || !copy.game?.hasTagsOf(earlier.game)) this.unsure.set(hash, copy);
    else
      this.disputes.push({ copy, earlier, reason: `it has no players, or under ${FEWEST_PLIES} half-moves` });
  }

  private join(copy: Copy, earlier: Copy): void {
    if (!earlier.copies) this.groups.push((earlier.copies = [earlier]));
    const copies = (copy.copies = earlier.copies);
    copies.push(copy);
    if (isRicher(copy.richness, copies[0].richness))
      [copies[0], copies[copies.length - 1]] = [copy, copies[0]];
  }
}

export const whereIs = ({ file, line }: Copy, from: Copy): string =>
  `line ${line}${file === from.file ? "" : ` of ${file}`}`;

const tagsNamed = (names: string[]): string =>
  `${excerpt(listOf(names), 200)} ${names.length > 1 ? "tags" : "tag"}`;

/** What is said of a copy that goes. */
export function droppedNotice(copy: Copy, kept: Copy): string {
  const missing = kept.richness[0] - copy.richness[0];
  const notes = copy.game ? "comments or variations" : "operations";
  const extra = copy.tags && kept.tags ? extraTags(copy.tags, kept.tags) : [];
  const differing = copy.tags && kept.tags ? differingTags(copy.tags, kept.tags) : [];
  return [
    `Dropped a copy of the ${copy.game ? "game" : "position"} on ${whereIs(kept, copy)}.`,
    missing > 0 && `It was ${countOf(missing, "half-move")} shorter.`,
    copy.notes !== 0 && copy.notes !== kept.notes && `Its ${notes} differ from the kept copy's.`,
    hasExtraResult(copy.richness, kept.richness) &&
      `The kept copy lacks its result${copy.game?.result ? `, ${copy.game.result}` : ""}.`,
    extra.length > 0 && `The kept copy lacks its ${tagsNamed(extra)}.`,
    differing.length > 0 && `The two differ in their ${tagsNamed(differing)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
