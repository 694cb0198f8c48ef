import type { Configuration } from "../config/configuration";
import { type Block, configurationForNotes, placeInMarkdown, rewriteBlock } from "../markdown/blocks";
import { blocksIn } from "../markdown/find-blocks";
import { LineTable } from "../text/lines";
import { applyEdits, type Edit } from "../text/span";
import { batchOf, textsAfter } from "./batch";
import { checkEntries, type CheckOptions } from "./check";
import type { Filter } from "./filter";
import { rangeOfRegion, type Region, type Reported, reportedRepairOf } from "./reported";

export interface MarkdownResult {
  /** With `fix`, the fixed text, in which the findings are placed. */
  text: string;
  findings: Reported[];
  games: number;
  positions: number;
  fixCount: number;
  /** Of the games that a filter has judged. */
  tagNames: Set<string>;
}

function moveOut(region: Region, block: Block): void {
  const start = placeInMarkdown(block, { line: region.line - 1, character: region.column });
  const end = placeInMarkdown(block, { line: region.endLine - 1, character: region.endColumn });
  Object.assign(region, {
    line: start.line + 1,
    column: start.character,
    endLine: end.line + 1,
    endColumn: end.character,
  });
}

/** Turns each fix into one edit of the note. One that then touches another waits for the next check. */
function moveFixesOut(findings: Reported[], block: Block, note: LineTable): void {
  const lines = new LineTable(block.text);
  const taken: Edit[] = [];
  for (const finding of findings) {
    const { fix } = finding;
    if (!fix) continue;
    const edits = fix.edits.map((edit) => ({ ...lines.spanOf(rangeOfRegion(edit)), text: edit.text }));
    const edit = rewriteBlock(block, applyEdits(block.text, edits));
    const isFree = edit && taken.every(({ start, end }) => end < edit.start || edit.end < start);
    if (isFree) taken.push(edit);
    finding.fix = isFree ? reportedRepairOf({ title: fix.title, edits: [edit] }, note) : undefined;
  }
}

/** Checks the chess blocks alone. */
export function checkMarkdown(
  original: string,
  configuration: Configuration,
  { fix, suggest, withFixes }: CheckOptions,
  filter?: Filter,
): MarkdownResult {
  const forNotes = configurationForNotes(configuration);
  const result: MarkdownResult = {
    text: original,
    findings: [],
    games: 0,
    positions: 0,
    fixCount: 0,
    tagNames: new Set(),
  };
  const edits = (fix ? blocksIn(original) : []).flatMap((block) => {
    const batch = batchOf(block.text, block.type, forNotes, filter);
    const { fixCount } = checkEntries(batch, { fix });
    const fixed = textsAfter(batch).join("");
    const edit = fixed === block.text ? undefined : rewriteBlock(block, fixed);
    if (edit) result.fixCount += fixCount;
    return edit ?? [];
  });
  result.text = applyEdits(original, edits);
  const lines = new LineTable(result.text);
  let count = 0;
  for (const block of blocksIn(result.text)) {
    const batch = batchOf(block.text, block.type, forNotes, filter);
    const { findings } = checkEntries(batch, { suggest, withFixes });
    moveFixesOut(findings, block, lines);
    for (const finding of findings) {
      finding.game += count;
      moveOut(finding, block);
      for (const edit of finding.suggestions?.flatMap((repair) => repair.edits) ?? []) {
        moveOut(edit, block);
        edit.text = edit.text.replaceAll("\n", `\n${block.prefix}`);
      }
      result.findings.push(finding);
    }
    result[block.type === "pgn" ? "games" : "positions"] += batch.outcome.selectedCount;
    count += batch.outcome.count;
    for (const name of batch.outcome.tagNames) result.tagNames.add(name);
  }
  return result;
}
