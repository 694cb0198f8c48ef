// Finds a FEN in a line of any language. The server judges it, so a faulty one should be found too.

/** In characters, on either side of the pointer. A minified line may be megabytes long. */
const REACH = 400;

const GAP = String.raw`(?:[ \t]+|_|%20|\+)`;
const POCKET = String.raw`(?:\[[A-Za-z]*\])?`;
const CASTLING = String.raw`(?:-|[KQkqA-Ha-h]{1,4})(?![A-Za-z\d])`;
const EN_PASSANT = String.raw`(?:-|(?:[a-l]\d{1,2}){1,3})(?![A-Za-z\d])`;
/** Three-check has its count before the counters, or after them. A stop after the first number starts the moves. */
const COUNTERS = String.raw`(?: \d\+\d)?(?:${GAP}\d+(?![\d.])(?:${GAP}\d+(?!\.?\d))?)?(?: \+\d\+\d)?`;
const FIELDS = String.raw`${GAP}[wb](?![A-Za-z\d])(?:${GAP}${CASTLING})?(?:${GAP}${EN_PASSANT})?${COUNTERS}`;
const RANK = String.raw`[pnbrqkPNBRQK\d~]{1,24}`;

/** The surer the fields, the more the board may be wrong. */
const SHAPES = [
  String.raw`(?<![\w~/.])[A-Za-z\d~]{1,24}(?:/[A-Za-z\d~]{0,24}){4,20}${POCKET}(?=${GAP}[wb]${GAP}(?:${CASTLING}|${EN_PASSANT}))${FIELDS}`,
  String.raw`(?<![A-Za-z\d~])${RANK}(?:/${RANK}){5,20}/?${POCKET}${FIELDS}`,
  String.raw`(?<![A-Za-z\d~])(?=[\d/]*[A-Za-z])${RANK}(?:/${RANK}){7}(?![\w/])${POCKET}`,
].map((shape) => new RegExp(shape, "g"));

export function fenAround(line: string, character: number): { fen: string; start: number } | undefined {
  const from = Math.max(0, character - REACH);
  // The letter of an escape such as \n would pass for a knight.
  const near = line.slice(from, character + REACH).replace(/\\[nrt]/g, '""');
  for (const shape of SHAPES)
    for (const { 0: fen, index } of near.matchAll(shape))
      if (from + index <= character && character <= from + index + fen.length)
        return { fen, start: from + index };
  return undefined;
}
