import { headerOf } from "../../collection/header";
import { eventBesideTitle, joinFields, titleOf } from "../../collection/titles";
import type { Entry } from "../../document/document";
import { PositionList } from "../../game/position-list";
import { readPositions } from "../../game/positions";
import type { GameSettings } from "../../game/settings";
import { openingAmong, openingOf } from "../../openings/names";
import type { Opening } from "../../openings/table";
import { positionLine } from "../../pgn/epd";
import { isKnown, readTags } from "../../pgn/header";
import { startOfGame } from "../../pgn/syntax";
import { cached } from "../../text/cached";
import { endOfLine, type LineTable, type Range } from "../../text/lines";
import type { Span } from "../../text/span";
import { flatMapTask, type Task } from "../../text/task";
import { countOf, excerpt } from "../../text/wording";
import type { OpenFile } from "../file/open-file";
import { type Branch, mainBranches } from "./main-branches";

/** An editor asks again after every edit, so a large file is outlined only around the last one. */
const MOST_ENTRIES = 2000;
/** Branches need a parse, so fewer games show theirs, and those share a budget. */
const MOST_BRANCHED_ENTRIES = 100;
const BRANCH_BUDGET = 1000;

export function outlinedEntries({ document: { entries }, findings }: OpenFile, most = MOST_ENTRIES): Entry[] {
  const first = Math.max(0, Math.min(findings.focusIndex - most / 2, entries.length - most));
  return entries.slice(first, first + most);
}

export interface Heading {
  name: string;
  detail: string;
  range: Range;
  /** The first line of a game, or the first move of a branch. */
  head: Range;
  /** Its main variations, in the order of the text. */
  branches: Heading[];
}

const positions = new PositionList();

function openingIn(file: OpenFile, entry: Entry): Opening | undefined {
  // The game that the user works in may be huge, and other features need its analysis anyway.
  if (entry.index === file.findings.focusIndex) {
    const analysis = file.analysisOf(entry);
    return analysis.kind === "game" ? openingOf(analysis) : undefined;
  }
  readPositions(entry.text, file.settings, positions);
  return openingAmong(positions);
}

function describe(entry: Entry, file: OpenFile): { title: string; detail: string; head: Span } | undefined {
  const { text } = entry;
  if (file.type !== "pgn") {
    const head = positionLine(text);
    const id = /\bid "([^"\r\n]*)"/.exec(text)?.[1] ?? "";
    return head && { title: isKnown(id) ? excerpt(id, 60) : "Position", detail: "", head };
  }
  const tags = readTags(text);
  const start = startOfGame(text, tags);
  if (start < 0) return undefined;
  const header = headerOf(tags);
  const result = header.result === "*" ? "" : header.result;
  const opening = openingIn(file, entry)?.name ?? "";
  return {
    title: titleOf(header),
    detail: joinFields(", ", result, eventBesideTitle(header), header.dateText, opening),
    head: { start, end: endOfLine(text, start) },
  };
}

/** The settings can change an opening, so each has a cache of its own. */
const describerFor = cached<GameSettings, [], typeof describe>(() => cached(describe));

const branchesOf = cached((entry: Entry, file: OpenFile) =>
  entry.text.includes("(") ? mainBranches(file.syntaxOf(entry)) : [],
);

/** Puts each branch under the innermost one that holds it. */
function nested(branches: Branch[], lines: LineTable): Heading[] {
  const top: Heading[] = [];
  const open: { end: number; branches: Heading[] }[] = [];
  for (const branch of branches.toSorted((a, b) => a.start - b.start)) {
    while (open.length > 0 && open[open.length - 1].end <= branch.start) open.pop();
    const heading: Heading = {
      name: branch.name,
      detail: countOf(branch.moveCount, "half-move"),
      range: lines.rangeOf(branch),
      head: lines.rangeOf(branch.firstMove),
      branches: [],
    };
    (open.at(-1)?.branches ?? top).push(heading);
    open.push({ end: branch.end, branches: heading.branches });
  }
  return top;
}

export function* outline(file: OpenFile): Task<Heading[]> {
  const branched = new Map<Entry, Branch[]>();
  for (const entry of file.type === "pgn" ? outlinedEntries(file, MOST_BRANCHED_ENTRIES) : []) {
    const branches = branchesOf(entry, file);
    if (branches.length > 0) branched.set(entry, branches);
    yield;
  }
  const share = Math.floor(BRANCH_BUDGET / branched.size);
  return yield* flatMapTask(outlinedEntries(file), (entry) => {
    const found = describerFor(file.settings)(entry, file);
    if (!found) return [];
    const { title, detail, head } = found;
    const lines = entry.lines();
    const range = lines.rangeOf({ start: 0, end: Math.max(head.end, entry.text.trimEnd().length) });
    const branches = nested(branched.get(entry)?.slice(0, share) ?? [], lines);
    return [{ name: `${entry.index + 1}. ${title}`, detail, range, head: lines.rangeOf(head), branches }];
  });
}
