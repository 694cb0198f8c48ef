// The scan of a line of a FEN or EPD file: a legal position of standard chess, with operations as the standard writes them.
import { ENGLISH } from "../chess/notation/languages";
import { standard } from "../chess/variants/standard";
import { IGNORE } from "../pgn/annotations/markers";
import { OPCODES, type Operands } from "../pgn/opcodes";
import { scanFen } from "../scan/fen";
import { type Scan, theScan } from "../scan/module";
import { endOfMatch } from "../text/scan";
import type { RecordHead } from "./record";
import type { GameSettings } from "./settings";

const ABOVE = /(?:[\r\n]|[#%][^\r\n\ufffd]*[\r\n]){0,500}/y;
const BLANK_LINES = /[\r\n]*/y;
const END_OF_LINE = /;?[ \t]*[\r\n]*$/y;
/** An opcode with one string, or with words. */
const OPERATION =
  /(?: *; *| +)(\w+) (?:("[ !#-[\]-~]*")|([-+#=\w]+(?: [-+#=\w]+){0,500}))(?= *;|[ \t]*[\r\n]*$)/y;
const PERFT = /^D\d{1,2}$/;
const INTEGER = /^-?\d{1,15}$/;

/** Whether the words are exact SAN, one after another from the position. */
function isLine(scan: Scan, words: string, needsExactMoves: boolean): boolean {
  scan.loadText(words);
  return scan.calls.isLine(scan.textStart, scan.textEnd, needsExactMoves) === 1;
}

function takesWords(scan: Scan, takes: Operands, operands: string, needsExactMoves: boolean): boolean {
  switch (takes.kind) {
    case "integer":
      return INTEGER.test(operands) && +operands >= takes.least && +operands <= (takes.most ?? Infinity);
    case "alternatives":
      return operands.split(" ").every((word) => isLine(scan, word, needsExactMoves));
    case "sequence":
      return isLine(scan, operands, needsExactMoves);
    case "move":
      return !operands.includes(" ") && isLine(scan, operands, needsExactMoves);
    default:
      return false;
  }
}

/** Operations that the full analysis holds against each other count as one, which may stand only once. */
const RIVALS = new Map([
  ["am", "bm"],
  ["pm", "pv"],
]);

function hasPlainOperations(
  scan: Scan,
  text: string,
  from: number,
  hasCounters: boolean,
  needsExactMoves: boolean,
): boolean {
  const seen = hasCounters ? ["hmvc", "fmvn"] : [];
  for (let at = from; endOfMatch(END_OF_LINE, text, at) < 0; at = OPERATION.lastIndex) {
    OPERATION.lastIndex = at;
    const [, opcode, string, words] = OPERATION.exec(text) ?? [];
    if (!opcode) return false;
    const takes = OPCODES.get(opcode)?.takes;
    const name = RIVALS.get(opcode) ?? opcode;
    if (seen.includes(name)) return false;
    seen.push(name);
    if (!takes) {
      if (!PERFT.test(opcode) || !INTEGER.test(words)) return false;
    } else if (string ? takes.kind !== "string" : !takesWords(scan, takes, words, needsExactMoves))
      return false;
  }
  return true;
}

/** The head of a record in which no rule finds a flaw; otherwise undefined. */
export function scanRecord(
  text: string,
  isEpd: boolean,
  { variant = standard, pieceLetters = ENGLISH }: GameSettings,
  needsExactMoves: boolean,
): RecordHead | undefined {
  const start = endOfMatch(ABOVE, text, 0);
  if (start > 0 && text.includes(IGNORE)) return undefined;
  const scan = variant === standard ? theScan() : null;
  const fen = scan && scanFen(scan, text, start);
  if (!scan || !fen) return undefined;
  const { end, hasCounters } = fen;
  const isPlain =
    endOfMatch(BLANK_LINES, text, end) === text.length
      ? isEpd || hasCounters
      : isEpd &&
        pieceLetters === ENGLISH &&
        hasPlainOperations(scan, text, end, hasCounters, needsExactMoves);
  return isPlain ? { kind: "record", text, scanned: { start, end, key: scan.calls.startKey() } } : undefined;
}
