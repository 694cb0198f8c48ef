import { splitterOf } from "../document/file-type";
import { entriesOf } from "../document/splitting";
import type { Linter } from "../lint/linter";
import { type Block, placeInMarkdown, rewriteBlock } from "../markdown/blocks";
import { blocksIn } from "../markdown/find-blocks";
import { applyEdits } from "../text/span";
import { checkRun, type Region, type Reported, type RunOptions, type RunResult } from "./check-run";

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

/** Checks the chess blocks alone. The linter's configuration is one for notes. */
export function checkMarkdown(
  original: string,
  linter: Linter,
  { fix, suggest }: Pick<RunOptions, "fix" | "suggest">,
): MarkdownResult {
  const run = ({ type, text }: Block, fixes: boolean): RunResult =>
    checkRun(entriesOf(splitterOf(type), text), linter, {
      type,
      fix: fixes,
      suggest: suggest && !fixes,
      lineEnd: "\n",
    });
  const result: MarkdownResult = { text: original, findings: [], games: 0, positions: 0, fixCount: 0 };
  const edits = (fix ? blocksIn(original) : []).flatMap((block) => {
    const { fixedTexts, fixCount } = run(block, true);
    const edit = fixedTexts && rewriteBlock(block, fixedTexts.join(""));
    if (edit) result.fixCount += fixCount;
    return edit ?? [];
  });
  result.text = applyEdits(original, edits);
  for (const block of blocksIn(result.text)) {
    const { findings, entryCount } = run(block, false);
    for (const finding of findings) {
      finding.game += result.games + result.positions;
      moveOut(finding, block);
      for (const edit of finding.suggestions?.flatMap((repair) => repair.edits) ?? []) {
        moveOut(edit, block);
        edit.text = edit.text.replaceAll("\n", `\n${block.prefix}`);
      }
      result.findings.push(finding);
    }
    result[block.type === "pgn" ? "games" : "positions"] += entryCount;
  }
  return result;
}
