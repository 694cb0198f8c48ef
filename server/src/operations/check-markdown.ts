import type { Configuration } from "../config/configuration";
import { type Block, configurationForNotes, placeInMarkdown, rewriteBlock } from "../markdown/blocks";
import { blocksIn } from "../markdown/find-blocks";
import { applyEdits } from "../text/span";
import { batchOf, textsAfter } from "./batch";
import { checkEntries, type CheckOptions } from "./check";
import type { Region, Reported } from "./reported";

export interface MarkdownResult {
  /** With `fix`, the fixed text, in which the findings are placed. */
  text: string;
  findings: Reported[];
  games: number;
  positions: number;
  fixCount: number;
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

/** Checks the chess blocks alone. */
export function checkMarkdown(
  original: string,
  configuration: Configuration,
  { fix, suggest }: CheckOptions,
): MarkdownResult {
  const forNotes = configurationForNotes(configuration);
  const result: MarkdownResult = { text: original, findings: [], games: 0, positions: 0, fixCount: 0 };
  const edits = (fix ? blocksIn(original) : []).flatMap((block) => {
    const batch = batchOf(block.text, block.type, forNotes);
    const { fixCount } = checkEntries(batch, { fix });
    const fixed = textsAfter(batch).join("");
    const edit = fixed === block.text ? undefined : rewriteBlock(block, fixed);
    if (edit) result.fixCount += fixCount;
    return edit ?? [];
  });
  result.text = applyEdits(original, edits);
  for (const block of blocksIn(result.text)) {
    const batch = batchOf(block.text, block.type, forNotes);
    for (const finding of checkEntries(batch, { suggest }).findings) {
      finding.game += result.games + result.positions;
      moveOut(finding, block);
      for (const edit of finding.suggestions?.flatMap((repair) => repair.edits) ?? []) {
        moveOut(edit, block);
        edit.text = edit.text.replaceAll("\n", `\n${block.prefix}`);
      }
      result.findings.push(finding);
    }
    result[block.type === "pgn" ? "games" : "positions"] += batch.outcome.count;
  }
  return result;
}
