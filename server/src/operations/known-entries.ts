// For `dedupe --against`: leaves out the games or positions that other files have. Those files come first.
import { type Copy, MOST_COMPARED } from "../collection/duplicates";
import { countOf, listOf } from "../text/wording";
import { type CopySource, nounOf, whereIs } from "./copy-merger";
import { mergeCopies } from "./merge-copies";
import { mergePositions } from "./merge-positions";

export type Place = Pick<Copy, "file" | "line" | "index">;

interface Notice {
  copy: Place;
  text: string;
}

const pliesOf = ({ game }: Copy): number => game?.plies ?? 0;

/** What the dropped copy has, and the known one lacks. Tags differ too often to be worth a word. */
function gainsOf(known: CopySource, dropped: CopySource, isGame: boolean): string[] {
  const merged = isGame ? mergeCopies(known, dropped) : mergePositions(known.text, dropped.text, true);
  if ("reason" in merged) return [isGame ? "text" : "operations or comment"];
  return merged.gains.filter((gain) => gain !== "tags");
}

export class KnownEntries {
  /** How many entries the other files have. Every lower index is one of theirs. */
  count = 0;
  /** By the index of each entry that goes: empty, or undefined if a title above it is to stay. */
  readonly changes = new Map<number, "" | undefined>();
  readonly notices: Notice[] = [];
  droppedCount = 0;
  /** Of the dropped copies that have something which the known ones lack. */
  richerCount = 0;
  private readonly texts = new Map<number, Place>();
  /** By the index of a known entry, its dropped copies. */
  private readonly waiting = new Map<number, { source: CopySource; notice: Notice; isGame: boolean }[]>();
  /** By a known game, the copies that go on where it stops. */
  private readonly longer = new Map<Copy, Copy[]>();

  /** An entry with the text of a known one goes, even if it is too short or too damaged to be compared as a game. */
  addText(place: Place, fingerprint: number, noun: string): void {
    const known = this.texts.get(fingerprint);
    if (place.index < this.count) this.texts.set(fingerprint, known ?? place);
    else if (known) this.drop(place, known, noun, "");
  }

  /** For a copy that `Duplicates` has taken. Gives it back, without its known copies, unless it is not to be written. */
  add(copy: Copy, sourceOf: () => CopySource): Copy | undefined {
    if (copy.index < this.count) return undefined;
    const known = copy.copies?.slice(0, MOST_COMPARED).filter(({ index }) => index < this.count) ?? [];
    if (known.length === 0) return copy;
    const longest = known.reduce((one, other) => (pliesOf(other) > pliesOf(one) ? other : one));
    if (pliesOf(copy) > pliesOf(longest)) return this.keepLonger(copy, longest);
    const notice = this.drop(copy, longest, nounOf(copy), undefined);
    const waiting = this.waiting.get(longest.index) ?? [];
    waiting.push({ source: sourceOf(), notice, isGame: copy.game !== undefined });
    this.waiting.set(longest.index, waiting);
    return undefined;
  }

  /** In the second reading, for each known entry. */
  reach(index: number, sourceOf: () => CopySource): void {
    for (const { source, notice, isGame } of this.waiting.get(index) ?? []) {
      const gains = gainsOf(sourceOf(), source, isGame);
      if (gains.length === 0) continue;
      notice.text += ` That one lacks its ${listOf(gains)}.`;
      this.richerCount++;
    }
    this.waiting.delete(index);
  }

  private keepLonger(copy: Copy, known: Copy): Copy {
    const copies = this.longer.get(known) ?? [];
    const own = { ...copy, copies };
    this.longer.set(known, copies);
    if (copies.push(own) > 1) return own;
    const more = countOf(pliesOf(copy) - pliesOf(known), "half-move");
    this.notices.push({
      copy,
      text: `Kept, since it is ${more} longer than the game on ${whereIs(known, copy)}.`,
    });
    return own;
  }

  private drop(copy: Place, known: Place, noun: string, change: "" | undefined): Notice {
    const notice = { copy, text: `Dropped a copy of the ${noun} on ${whereIs(known, copy)}.` };
    this.changes.set(copy.index, change);
    this.notices.push(notice);
    this.droppedCount++;
    return notice;
  }
}
