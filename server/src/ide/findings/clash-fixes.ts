// The fixes for findings about two games. Each is a choice, and may change games other than the one that it stands on.
import { offsetOfCopy, resultsDiffer } from "../../collection/copies";
import { byRichness, richnessOf } from "../../collection/richness";
import { Seat, SEAT_TAGS, type Summary } from "../../collection/summary";
import type { Entry } from "../../document/document";
import { setValue } from "../../edit/tags";
import { analyzeGame } from "../../game/game";
import { type Refusal, soundReplayOf } from "../../game/readable";
import type { RuleClash } from "../../lint/comparing/comparison";
import { entryOf } from "../../lint/comparing/incremental";
import { headingOf, mergeCopies, type MergedCopies } from "../../operations/merge-copies";
import { readTags } from "../../pgn/header";
import { endOfGame } from "../../pgn/splitter";
import { tagNamed } from "../../pgn/syntax";
import type { PlacedEdit } from "../../text/lines";
import { countOf, excerpt, listOf } from "../../text/wording";
import type { OpenFile } from "../file/open-file";

interface PlacedFix {
  title: string;
  edits: PlacedEdit[];
}

/** Two spellings may differ only in spaces, which a menu would not show. */
const shown = (name: string): string =>
  excerpt(
    name.replace(/\s{2,}|^\s|\s$/g, (spaces) => "␣".repeat(spaces.length)),
    80,
  );

/** The commoner spelling first. */
function spellingFixes(own: Seat[], other: Seat[]): PlacedFix[] {
  const [usual, rare] = [other, own].sort((a, b) => b.length - a.length);
  return [
    [usual, rare],
    [rare, usual],
  ].map(([[{ name }], seats]) => ({
    title: `Write "${shown(name)}" for "${shown(seats[0].name)}" in ${countOf(seats.length, "game")} of this event`,
    edits: seats.flatMap((seat) => {
      const entry = entryOf(seat.game);
      const tag = tagNamed({ tags: readTags(entry.text) }, SEAT_TAGS[seat.side]);
      return tag?.value === seat.name ? entry.lines().place([setValue(tag, name)]) : [];
    }),
  }));
}

/** Undefined where the games on both sides of the gap would be read as one. */
function deletionOf({ document }: OpenFile, entry: Entry): PlacedEdit[] | undefined {
  const [before, after] = [entry.index - 1, entry.index + 1].map(
    (index) => document.entries[index]?.text ?? "",
  );
  const heading = headingOf(entry.text);
  if (before && after && endOfGame(before + heading + after, 0) > before.length + heading.length)
    return undefined;
  return entry.lines().place([{ start: heading.length, end: entry.text.length, text: "" }]);
}

function copyFixes(file: OpenFile, later: Summary, earlier: Summary): PlacedFix[] {
  const { settings } = file;
  const copies = [earlier, later].map((game) => {
    const entry = entryOf(game);
    const { text } = entry;
    const line = entry.lines().placeOf(offsetOfCopy(readTags(text), game)).line + 1;
    const name = game === later ? "this copy" : `the copy on line ${line}`;
    return { entry, text, settings, name, richness: richnessOf(text, game) };
  });
  const [richer, poorer] = copies.sort((a, b) => byRichness(a.richness, b.richness));
  const deleting = (copy: typeof richer, merged: MergedCopies | Refusal): PlacedFix[] => {
    // What cannot be read may be moves that the other copy lacks.
    const isRead = !("reason" in merged && "reason" in soundReplayOf(analyzeGame(copy.text, settings)));
    const edits = isRead && deletionOf(file, copy.entry);
    const losses =
      "reason" in merged
        ? ["own notes and tags"]
        : [...merged.gains, ...(merged.differingTags.length > 0 ? ["other tag values"] : [])];
    const loss = losses.length > 0 ? `, and lose its ${listOf(losses)}` : "";
    return edits ? [{ title: `Delete ${copy.name}${loss}`, edits }] : [];
  };
  const merged = mergeCopies(richer, poorer);
  const deletions = deleting(poorer, merged);
  // Only the user knows which result is true.
  if (resultsDiffer(later, earlier)) return [...deletions, ...deleting(richer, mergeCopies(poorer, richer))];
  if ("reason" in merged || merged.text === richer.text) return deletions;
  return deletions.flatMap((deletion) => {
    const edits = [...richer.entry.editsTo(merged.text), ...deletion.edits];
    const { length } = merged.disagreements;
    const contrary =
      length > 0
        ? ` (${countOf(length, "contrary glyph or score goes", "contrary glyphs or scores go")} into comments)`
        : "";
    return [{ title: `Merge the two copies, with the notes and tags of both${contrary}`, edits }, deletion];
  });
}

export function clashFixes(
  file: OpenFile,
  entry: Entry,
  { isCopy, earlier, spellings }: RuleClash,
): PlacedFix[] {
  if (spellings) return spellings.slice(1).flatMap((other) => spellingFixes(spellings[0], other));
  const later = file.findings.summaryOf(entry);
  return isCopy && later && earlier instanceof Seat ? copyFixes(file, later, earlier.game) : [];
}
