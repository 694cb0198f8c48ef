import type { FileType } from "../document/file-type";
import { withLineEnds } from "../text/edits";
import { applyEdits } from "../text/span";
import type { Finding, Fix } from "./rule";
import { harmlessTo } from "./safety";

/** One fix can uncover the next, but chains are short. */
const MOST_PASSES = 10;
/** Each try reads the game again. */
const MOST_TRIES = 64;

const safeFixOf = (finding: Finding): Fix | undefined => finding.fixes?.().find((fix) => fix.isSafe);

/** The safe fixes that can be applied together. The others wait for the next pass. */
function compatibleFixes(offered: (Fix | undefined)[], length: number): Fix[] {
  const fixes = new Set(offered.flatMap((fix) => fix ?? []));
  const isTaken = new Uint8Array(fixes.size > 0 ? length + 1 : 0);
  return [...fixes].filter(({ edits }) => {
    if (edits.some(({ start, end }) => isTaken.subarray(start, end + 1).includes(1))) return false;
    for (const { start, end } of edits) isTaken.fill(1, start, end + 1);
    return true;
  });
}

/** The fixes that do no harm, and their text. A harmful one is found by halving, so that it holds back no other. */
function applyHarmless(
  type: FileType,
  text: string,
  fixes: Fix[],
  lineEnd: string,
): { text: string; fixes: Fix[] } {
  const isHarmless = harmlessTo(type, text);
  let applied = { text, fixes: [] as Fix[] };
  const batches = [fixes];
  for (let tries = 0, batch = batches.pop(); batch && tries < MOST_TRIES; tries++, batch = batches.pop()) {
    const tried = [...applied.fixes, ...batch];
    const fixed = applyEdits(
      text,
      withLineEnds(
        tried.flatMap((fix) => fix.edits),
        text,
        lineEnd,
      ),
    );
    if (isHarmless(fixed)) applied = { text: fixed, fixes: tried };
    else if (batch.length > 1)
      batches.push(batch.slice(batch.length >> 1), batch.slice(0, batch.length >> 1));
  }
  return applied;
}

/** By finding, the fixes that the first pass of `applySafeFixes` applies. One that findings share goes to the first. */
export function firstSafeFixes(
  type: FileType,
  text: string,
  findings: Finding[],
  fileLineEnd: string,
): (Fix | undefined)[] {
  const offered = findings.map(safeFixOf);
  const compatible = compatibleFixes(offered, text.length);
  const harmless = new Set(
    compatible.length > 0 ? applyHarmless(type, text, compatible, fileLineEnd).fixes : [],
  );
  return offered.map((fix) =>
    fix && harmless.delete(fix) ? { ...fix, edits: withLineEnds(fix.edits, text, fileLineEnd) } : undefined,
  );
}

interface Fixed {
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
    const fixes = pass < MOST_PASSES ? compatibleFixes(findings.map(safeFixOf), text.length) : [];
    const fixed = fixes.length > 0 ? applyHarmless(type, text, fixes, fileLineEnd) : undefined;
    if (!fixed?.fixes.length) return { text, fixCount, findings };
    text = fixed.text;
    fixCount += fixed.fixes.length;
  }
}
