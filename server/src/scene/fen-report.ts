import { type Fen, type FenContext, readFen } from "../chess/fen/fen";
import { unescapeFen } from "../chess/fen/spacing";
import type { Variant } from "../chess/variant";
import { VARIANTS, variantShownBy } from "../chess/variants/registry";
import { standard } from "../chess/variants/standard";
import { checklistOf } from "../lint/checklist";
import type { FenReport } from "../protocol";
import { applyEdits } from "../text/span";

/** The FEN in a board editor's address, as its fen parameter or as the end of its path. */
function fenInAddress(text: string): string | undefined {
  if (!/^https?:\/\/\S{1,1000}$/.test(text)) return undefined;
  const [, fen] = /[?&]fen=([^&#]+)/i.exec(text) ?? /\/((?:[pnbrqk1-8~]{1,16}\/){7}[^?#]+)/i.exec(text) ?? [];
  return fen && unescapeFen(fen);
}

/** A FEN as people paste it: in a tag, in quotes, in a web address, after "FEN:" or an engine's "position fen", with stray spaces. */
export function readPastedFen(pasted: string, variant: Variant | undefined, context?: FenContext): Fen {
  const text = pasted
    .replace(/\s+/g, " ")
    .replace(/\p{Pd}/gu, "-")
    .trim();
  const bare = (/\[ ?FEN ?["“]([^"”]*)/i.exec(text)?.[1] ?? fenInAddress(text) ?? text)
    .replace(/^(?:position )?fen\b ?[:=]? ?/i, "")
    .replace(/^["'`“”‘’ ]+|(?<!["'`“”‘’, ])["'`“”‘’, ]+$|(?<=[\d"'] ?);$/g, "")
    .replace(/ ?\/ ?(?![wb] )/g, "/");
  const rules = variant ?? variantShownBy(bare) ?? standard;
  return readFen(rules.dialectFor?.(bare) ?? rules, bare, context);
}

/** The checklist as plain data, for the panel and the command. */
export function reportOn(fen: Fen): FenReport {
  const { rows, verdict } = checklistOf(fen);
  return {
    fen: fen.source,
    verdict,
    checks: rows.map(({ rule, status, problem }) => ({
      rule: rule.name,
      status,
      message:
        problem?.message ??
        `${rule.passes}${rule.name === "fen-rank-count" && fen.board?.note ? `, ${fen.board.note}` : ""}.`,
      squares: problem?.squares?.map((square) => fen.variant.geometry.nameOf(square)) ?? [],
    })),
    fixes: rows.flatMap(({ rule, problem }) =>
      (problem?.fixes?.() ?? []).map(({ title, edits }) => ({
        rule: rule.name,
        title,
        fen: applyEdits(fen.source, edits),
      })),
    ),
    variant: fen.variant.name,
    variants: VARIANTS.map(({ name }) => name),
  };
}
