// Merges the copies that `dedupe` has found, and says what became of each.
import { type Copy, type Doubt, MOST_COMPARED } from "../collection/duplicates";
import { byRichness, richnessOf } from "../collection/richness";
import type { Refusal } from "../game/readable";
import { countOf, listOf, sentencesOf } from "../text/wording";
import { tagsNamed } from "../tree/left-out";
import { describeDisagreement } from "../tree/merged-lines";
import { type CopyText, headingOf, mergeCopies, type MergedCopies } from "./merge-copies";
import { mergePositions } from "./merge-positions";

export interface CopySource extends CopyText {
  isEpd: boolean;
  /** Whether the output's encoding has the letters of this text, were it to take the copy's place. */
  canBecome(text: string): boolean;
}

type Member = CopySource & { copy: Copy; mergeCount: number };

/** Each merge reads the kept game again, so one game that is there thousands of times must not take them all in. */
const MOST_MERGED = 100;

export const nounOf = ({ game }: Copy): string => (game ? "game" : "position");
export const whereIs = ({ file, line }: Pick<Copy, "file" | "line">, from: Pick<Copy, "file">): string =>
  `line ${line}${file === from.file ? "" : ` of ${file}`}`;

export const doubtNotice = ({ copy, earlier, reason }: Doubt): string =>
  `Kept, although it may be the game on ${whereIs(earlier, copy)}: ${reason}.`;

function mergedNotice({ copy, text }: Member, kept: Copy, merged: MergedCopies): string {
  const { gains, differingTags, disagreements } = merged;
  const missing = (kept.game?.plies ?? 0) - (copy.game?.plies ?? 0);
  const more = disagreements.length - 1;
  return sentencesOf(
    gains.length + differingTags.length > 0
      ? `Merged into the ${nounOf(copy)} on ${whereIs(kept, copy)}${gains.length > 0 ? `, which gains its ${listOf(gains)}` : ""}.`
      : droppedNotice(copy, kept),
    missing > 0 && `It was ${countOf(missing, "half-move")} shorter.`,
    differingTags.length > 0 &&
      `They differ in their ${tagsNamed(differingTags)}, and a comment has the rest.`,
    more >= 0 && describeDisagreement(disagreements[0]),
    more > 0 && `Likewise for ${more} more.`,
    copy.game && headingOf(text) !== "" && "The text above it stays.",
  );
}

const droppedNotice = (copy: Copy, kept: Copy): string =>
  `Dropped a copy of the ${nounOf(copy)} on ${whereIs(kept, copy)}.`;

function merge(kept: Member, other: Member): MergedCopies | Refusal {
  if (kept.mergeCount === MOST_MERGED)
    return { reason: `That one has taken in ${MOST_MERGED} copies already.` };
  const merged = kept.copy.game
    ? mergeCopies(kept, other)
    : mergePositions(kept.text, other.text, kept.isEpd);
  if ("reason" in merged || merged.text === kept.text) return merged;
  return kept.canBecome(merged.text)
    ? merged
    : { reason: "The encoding of that one lacks a letter of this one. Save both as UTF-8." };
}

export class CopyMerger {
  /** By the index of each entry that goes or changes, its new text or undefined. */
  readonly changes = new Map<number, string | undefined>();
  readonly notices: { copy: Copy; text: string }[] = [];
  droppedCount = 0;
  /** By the index of each group's first copy: the later ones, by the hashes of their texts. */
  private readonly groups = new Map<number, { first: Copy; later: Map<number, Member> }>();

  /** In the first reading: keeps the text of a copy, unless an earlier one has that text. */
  hold(copy: Copy, sourceOf: () => CopySource): void {
    const first = copy.copies?.[0];
    if (!first) return;
    const group = this.groups.get(first.index) ?? { first, later: new Map<number, Member>() };
    this.groups.set(first.index, group);
    if (copy.hash !== first.hash && !group.later.has(copy.hash))
      group.later.set(copy.hash, { ...sourceOf(), copy, mergeCount: 0 });
  }

  /** In the second reading: a group is merged at its first copy, so `changes` is then complete up to this index. */
  reach(index: number, sourceOf: () => CopySource): void {
    const group = this.groups.get(index);
    if (!group) return;
    this.groups.delete(index);
    const { first, later } = group;
    if (later.size === 0) this.dropRepeats(first.copies ?? [], new Map([[first.hash, first]]));
    else this.mergeGroup([{ ...sourceOf(), copy: first, mergeCount: 0 }, ...later.values()]);
  }

  private mergeGroup(members: Member[]): void {
    // The richest game takes the others in, and of positions the first.
    const richness = new Map(
      members.map((member) => [member, member.copy.game && richnessOf(member.text, member.copy.game)]),
    );
    members.sort((a, b) => {
      const [one, other] = [richness.get(a), richness.get(b)];
      return one && other ? byRichness(one, other) : 0;
    });
    const kept: Member[] = [];
    const homes = new Map<number, Copy>();
    for (const member of members) {
      const home = this.mergeIntoOneOf(kept.slice(-MOST_COMPARED), member);
      if (!home) kept.push(member);
      homes.set(member.copy.hash, (home ?? member).copy);
    }
    this.dropRepeats(members[0].copy.copies ?? [], homes);
  }

  private mergeIntoOneOf(candidates: Member[], member: Member): Member | undefined {
    const { copy } = member;
    let notice: string | undefined;
    for (const kept of candidates) {
      const merged = merge(kept, member);
      if ("reason" in merged) {
        notice ??= `Kept, although it is a copy of the ${nounOf(copy)} on ${whereIs(kept.copy, copy)}. ${merged.reason}`;
        continue;
      }
      if (merged.text !== kept.text) {
        kept.mergeCount++;
        this.changes.set(kept.copy.index, (kept.text = merged.text));
      }
      this.drop(copy, mergedNotice(member, kept.copy, merged));
      return kept;
    }
    if (notice) this.notices.push({ copy, text: notice });
    return undefined;
  }

  /** Drops each copy with the text of an earlier one. `homes` gives, by its hash, the copy that has that text now. */
  private dropRepeats(group: Copy[], homes: Map<number, Copy>): void {
    const seen = new Set<number>();
    for (const copy of group) {
      const home = homes.get(copy.hash);
      if (home && seen.has(copy.hash)) this.drop(copy, droppedNotice(copy, home));
      seen.add(copy.hash);
    }
  }

  private drop(copy: Copy, notice: string): void {
    this.droppedCount++;
    this.changes.set(copy.index, undefined);
    this.notices.push({ copy, text: notice });
  }
}
