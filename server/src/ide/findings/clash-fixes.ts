// The fixes for findings about two games. Each is a choice, and may change games other than the one that it stands on.
import { offsetOfCopy, resultsDiffer } from "../../collection/copies";
import { Editions } from "../../collection/editions";
import { byRichness, richnessOf } from "../../collection/richness";
import { Seat, SEAT_TAGS, SeatField, type Summary } from "../../collection/summary";
import type { Entry } from "../../document/document";
import { setValue } from "../../edit/tags";
import { analyzeGame } from "../../game/game";
import { type Refusal, soundReplayOf } from "../../game/readable";
import { BY_EVENT, type RuleClash } from "../../lint/comparing/comparison";
import { entryOf } from "../../lint/comparing/incremental";
import { headingOf, mergeCopies, type MergedCopies } from "../../operations/merge-copies";
import { readTags } from "../../pgn/header";
import { endOfGame } from "../../pgn/splitter";
import { tagNamed } from "../../pgn/syntax";
import { differenceOf } from "../../text/edits";
import { groupBy } from "../../text/lists";
import { type PlacedEdit, placeEdits } from "../../text/placed-edits";
import { countOf, excerpt, listOf } from "../../text/wording";
import type { OpenFile } from "../file/open-file";

export interface PlacedFix {
  title: string;
  edits: PlacedEdit[];
}

const replacement = (entry: Entry, text: string): PlacedEdit[] =>
  placeEdits([differenceOf(entry.text, text)], entry.lines());

/** Two spellings may differ only in spaces, which a menu would not show. */
const shown = (name: string): string =>
  excerpt(
    name.replace(/\s{2,}|^\s|\s$/g, (spaces) => "␣".repeat(spaces.length)),
    80,
  );

function spellingFixes(file: OpenFile, later: Seat, earlier: Seat): PlacedFix[] {
  const editions = new Editions();
  const named = file.findings.compared.groupOf(later.game, BY_EVENT);
  const games = [...groupBy(named, (game) => editions.add(game)).values()].find((one) =>
    one.includes(later.game),
  );
  const seats = games?.flatMap((game) => [game.seat(0), game.seat(1)]) ?? [];
  const [usual, rare] = [earlier, later]
    .map((first) => ({
      name: first.name,
      // A namesake with another id keeps the name.
      seats: seats.filter((seat) => seat.name === first.name && !seat.differsIn(SeatField.FideId, first)),
    }))
    .sort((a, b) => b.seats.length - a.seats.length);
  return [
    [usual, rare],
    [rare, usual],
  ].map(([kept, changed]) => ({
    title: `Write "${shown(kept.name)}" for "${shown(changed.name)}" in ${countOf(changed.seats.length, "game")} of this event`,
    edits: changed.seats.flatMap(({ game, side }) => {
      const entry = entryOf(game);
      const tag = tagNamed({ tags: readTags(entry.text) }, SEAT_TAGS[side]);
      return tag?.value === changed.name ? placeEdits([setValue(tag, kept.name)], entry.lines()) : [];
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
  return placeEdits([{ start: heading.length, end: entry.text.length, text: "" }], entry.lines());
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
    const edits = [...replacement(richer.entry, merged.text), ...deletion.edits];
    const { length } = merged.disagreements;
    const contrary =
      length > 0
        ? ` (${countOf(length, "contrary glyph or score goes", "contrary glyphs or scores go")} into comments)`
        : "";
    return [{ title: `Merge the two copies, with the notes and tags of both${contrary}`, edits }, deletion];
  });
}

export function clashFixes(file: OpenFile, entry: Entry, { remedy, earlier, at }: RuleClash): PlacedFix[] {
  const later = file.findings.summaryOf(entry);
  if (!later || !(earlier instanceof Seat)) return [];
  if (remedy === "spelling") return spellingFixes(file, later.seat(at === "White" ? 0 : 1), earlier);
  return remedy === "copy" ? copyFixes(file, later, earlier.game) : [];
}
