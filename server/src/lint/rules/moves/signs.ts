import type { Misspelling } from "../../../game/replay";

export const hasFalseCapture = ({ written, captures }: Misspelling): boolean => written.captures && !captures;

/** A + on a mate is true, if not the whole truth. */
export const hasFalseCheck = ({ written, checkSign }: Misspelling): boolean =>
  written.checkSign === "#" ? checkSign !== "#" : written.checkSign === "+" && checkSign === "";

/** The move in SAN. A false mark is kept, since it may be the only trace of an earlier slip. */
export function respelling(misspelling: Misspelling): string {
  const { bare, written, checkSign } = misspelling;
  const core = hasFalseCapture(misspelling) ? bare.replace(/^([A-Z].*?)([a-z]\d+)$/, "$1x$2") : bare;
  return core + (hasFalseCheck(misspelling) ? written.checkSign : checkSign);
}
