// The fixes for findings about two games. Each is a choice, and may change games other than the one that it stands on.
import type { Entry } from "../document/document";
import { setValue } from "../edit/tags";
import { analyzeGame, type Game } from "../game/game";
import { mergeInto } from "../game/merge";
import { type GameTree, gameTreeOf } from "../game/tree";
import type { RuleClash } from "../lint/tournament-judges";
import { bodyOf } from "../pgn/annotations/comments";
import { readTags } from "../pgn/header";
import { endOfGame } from "../pgn/splitter";
import { isComment, tagNamed } from "../pgn/syntax";
import { differenceOf } from "../text/edits";
import { textOf } from "../text/span";
import { countOf, excerpt, listOf } from "../text/wording";
import {
  hasExtraResult,
  headingOf,
  isRicher,
  notesOf,
  offsetOfCopy,
  resultsDiffer,
  richnessOf,
} from "../tournament/copies";
import { copyTagsOf, differingTags, extraTags, isCovered, weightOf } from "../tournament/copy-tags";
import { areOneEvent, LONGEST_EVENT } from "../tournament/occasions";
import { type Seat, SEAT_TAGS, SeatField } from "../tournament/summary";
import { rewritten } from "./merging";
import type { OpenFile } from "./open-file";
import { type PlacedEdit, placeEdits } from "./placed-edits";
import type { Member } from "./tournament-clashes";

export interface PlacedFix {
  title: string;
  edits: PlacedEdit[];
}

const replacement = (entry: Entry, text: string): PlacedEdit[] =>
  placeEdits([differenceOf(entry.text, text)], entry.lines());

function spellingFixes(file: OpenFile, later: Seat<Member>, earlier: Seat): PlacedFix[] {
  const games = file.findings.tournament.events
    .of(later.game)
    .filter((game) => game.entry && areOneEvent(game, later.game, LONGEST_EVENT));
  const seats = games.flatMap((game) => [game.seat(0), game.seat(1)]);
  const [usual, rare] = [earlier, later]
    .map((first) => ({
      name: first.name,
      // A namesake with another id keeps the name.
      seats: seats.filter(
        (seat) => seat.agreesIn(SeatField.Spelling, first) && !seat.differsIn(SeatField.FideId, first),
      ),
    }))
    .sort((a, b) => b.seats.length - a.seats.length);
  return [
    [usual, rare],
    [rare, usual],
  ].map(([kept, changed]) => ({
    title: `Write "${excerpt(kept.name, 80)}" for "${excerpt(changed.name, 80)}" in ${countOf(changed.seats.length, "game")} of this event`,
    edits: changed.seats.flatMap(({ game: { entry }, side }) => {
      const tag = entry && tagNamed({ tags: readTags(entry.text) }, SEAT_TAGS[side]);
      return tag?.value === changed.name && entry
        ? placeEdits([setValue(tag, kept.name)], entry.lines())
        : [];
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

/** Without the heading, which stays in the text. The comments among the tags go before the first move. */
function treeOfCopy(game: Game): GameTree | undefined {
  const { text, tags, tokens } = game.syntax;
  const tree = gameTreeOf(game);
  if ("reason" in tree || tokens.some(({ kind }) => kind === "escape")) return undefined;
  const [from, to] = [tags.at(0)?.start ?? 0, tags.at(-1)?.end ?? 0];
  const remarks = tokens
    .filter(({ kind, start }) => kind !== "tag" && start > from && start < to)
    .map((token) => textOf(text, isComment(token) ? bodyOf(text, token) : token));
  return { ...tree, heading: [], root: { ...tree.root, comments: [...remarks, ...tree.root.comments] } };
}

/** The richer copy, with the poorer's notes, its `extra` tags, and its result if that is the only one. */
function joined(richer: GameTree, poorer: GameTree, extra: string[]): GameTree {
  const tags = new Map(richer.tags);
  const ownWeightOf = (name: string): number => weightOf(tags.get(name) ?? "");
  for (const [name, value] of poorer.tags)
    if (extra.includes(name) && isCovered(name, ownWeightOf(name), weightOf(value))) tags.set(name, value);
  const result = richer.result === "*" ? poorer.result : richer.result;
  const isKnown = (value = ""): boolean => !/^[-?*\s]*$/.test(value);
  if (!isKnown(tags.get("Result")))
    tags.set("Result", [new Map(poorer.tags).get("Result"), result].find(isKnown) ?? "*");
  const target = { ...richer, tags: [...tags], result };
  // A comment gives the poorer's value where the two differ.
  const others = poorer.tags.filter(
    ([name, value]) =>
      name !== "PlyCount" && name !== "Result" && !isCovered(name, weightOf(value), ownWeightOf(name)),
  );
  return mergeInto(target, { ...target, tags: others, root: poorer.root }, { keepsAllTags: true });
}

function copyFixes(file: OpenFile, later: Member, earlier: Member): PlacedFix[] {
  const [first, second] = [earlier, later].flatMap((member) => {
    const { entry } = member;
    if (!entry) return [];
    const game = analyzeGame(entry.text, file.settings);
    const notes = notesOf(game);
    return {
      entry,
      line: entry.lines().placeOf(offsetOfCopy(game.syntax.tags, member)).line + 1,
      notes: notes.key,
      richness: richnessOf(game, member, notes),
      tags: copyTagsOf(game.syntax.tags),
      tree: treeOfCopy(game),
    };
  });
  if (!second) return [];
  const [richer, poorer] = isRicher(second.richness, first.richness) ? [second, first] : [first, second];
  const lossOf = (copy: typeof first, other: typeof first): string[] => [
    ...(copy.notes !== "" && copy.notes !== other.notes ? ["comments", "variations"] : []),
    ...(hasExtraResult(copy.richness, other.richness) ? ["result"] : []),
    ...(extraTags(copy.tags, other.tags).length > 0 ? ["extra tags"] : []),
    ...(differingTags(copy.tags, other.tags).length > 0 ? ["differing tags"] : []),
  ];
  const deleting = (copy: typeof first, other: typeof first): PlacedFix[] => {
    // What cannot be read may be moves that the other copy lacks.
    const edits = copy.tree && deletionOf(file, copy.entry);
    const which = copy === second ? "this copy" : `the copy on line ${copy.line}`;
    const loss = listOf(lossOf(copy, other));
    return edits ? [{ title: `Delete ${which}${loss && `, with its ${loss}`}`, edits }] : [];
  };
  // Only the user knows which result is true.
  if (resultsDiffer(later, earlier)) return [...deleting(poorer, richer), ...deleting(richer, poorer)];
  const [deletion] = deleting(poorer, richer);
  if (!deletion) return [];
  if (!richer.tree || !poorer.tree || lossOf(poorer, richer).length === 0) return [deletion];
  const merged = rewritten(
    [joined(richer.tree, poorer.tree, extraTags(poorer.tags, richer.tags))],
    file,
    richer.entry.text,
  );
  if (merged === undefined) return [deletion];
  const edits = [...replacement(richer.entry, headingOf(richer.entry.text) + merged), ...deletion.edits];
  return [{ title: "Merge the two copies, with the comments and variations of both", edits }, deletion];
}

export function tournamentFixes(
  file: OpenFile,
  entry: Entry,
  { remedy, earlier, tag }: RuleClash,
): PlacedFix[] {
  const later = file.findings.tournament.memberOf(entry);
  if (!later || !earlier) return [];
  if (remedy === "spelling") return spellingFixes(file, later.seat(tag === "White" ? 0 : 1), earlier);
  return remedy === "copy" ? copyFixes(file, later, earlier.game as Member) : [];
}
