import { type FileType, splitterOf } from "../analysis/file-type";
import { nagOf } from "../pgn/glyphs";
import { parseGame } from "../pgn/parser";
import type { Token } from "../pgn/syntax";
import { lineEndOf } from "../text/lines";
import { applyEdits, type Edit, textOf } from "../text/span";
import type { Finding, Fix } from "./rule";

/** One fix can uncover the next, but chains are short. */
const MOST_PASSES = 10;

/** Edits with the line end of the text, or of its file if the text has none. */
export function withLineEnds(edits: Edit[], text: string, fileLineEnd: string): Edit[] {
  return edits.map((edit) =>
    edit.text.includes("\n")
      ? { ...edit, text: edit.text.replace(/(?<!\r)\n/g, lineEndOf(text) ?? fileLineEnd) }
      : edit,
  );
}

/** The safe fixes that can be applied together. The others wait for the next pass. */
function compatibleFixes(findings: Finding[], length: number): Fix[] {
  const fixes = new Set(findings.flatMap((finding) => finding.fixes?.().find((fix) => fix.isSafe) ?? []));
  const isTaken = new Uint8Array(fixes.size > 0 ? length + 1 : 0);
  return [...fixes].filter(({ edits }) => {
    if (edits.some(({ start, end }) => isTaken.subarray(start, end + 1).includes(1))) return false;
    for (const { start, end } of edits) isTaken.fill(1, start, end + 1);
    return true;
  });
}

/** How many moves, comments in braces and glyphs a game has. */
function contentCounts(text: string): number[] {
  const { moves, comments, tokens } = parseGame(text);
  const isGlyph = (token: Token): boolean =>
    ["nag", "suffix", "symbol"].includes(token.kind) && nagOf(textOf(text, token)) !== undefined;
  return [moves, comments.filter(({ kind }) => kind === "comment"), tokens.filter(isGlyph)].map(
    ({ length }) => length,
  );
}

function losesContent(text: string, fixed: string): boolean {
  const after = contentCounts(fixed);
  return contentCounts(text).some((count, index) => after[index] < count);
}

export interface Fixed {
  text: string;
  fixCount: number;
  /** Those of the fixed text. */
  findings: Finding[];
}

/** Applies safe fixes to one game or position until none is left. `lint` decides which rules take part. */
export function applySafeFixes(
  type: FileType,
  original: string,
  lint: (text: string) => Finding[],
  fileLineEnd: string,
): Fixed {
  let text = original;
  let fixCount = 0;
  for (let pass = 0; ; pass++) {
    const findings = lint(text);
    const fixes = pass < MOST_PASSES ? compatibleFixes(findings, text.length) : [];
    if (fixes.length === 0) return { text, fixCount, findings };
    const fixed = applyEdits(
      text,
      fixes.flatMap((fix) => withLineEnds(fix.edits, text, fileLineEnd)),
    );
    // In text that is mostly noise, a fix could make one game read as two, or hide its neighbours.
    if (splitterOf(type)(fixed, 0) < fixed.length || (type === "pgn" && losesContent(text, fixed)))
      return { text, fixCount, findings };
    text = fixed;
    fixCount += fixes.length;
  }
}
