import type { Misspelling } from "../analysis/replay";

export const hasFalseCapture = ({ written, captures }: Misspelling): boolean => written.captures && !captures;

/** A + on a mate is true, if not the whole truth. */
export const hasFalseCheck = ({ written, mark }: Misspelling): boolean =>
  written.mark === "#" ? mark !== "#" : written.mark === "+" && mark === "";

/** The move in SAN. A false mark is kept, since it may be the only trace of an earlier slip. */
export function respelling(misspelling: Misspelling): string {
  const { bare, written, mark } = misspelling;
  const core = hasFalseCapture(misspelling) ? bare.replace(/^([A-Z].*?)([a-z]\d+)$/, "$1x$2") : bare;
  return core + (hasFalseCheck(misspelling) ? written.mark : mark);
}
