// Cuts the text of the move box into words. A word is finished only once no further key can change it, so the words
// are the same however little of the text has arrived.
import { readWord } from "../../pgn/words";

const WORDS = [
  String.raw`\{[^}]*\}`,
  // A scoresheet's notes look like variations.
  String.raw`\((?:=|e\.?p\.?)\)`,
  String.raw`\((?!(?:=|e\.?p?\.?)?$)`,
  String.raw`\)`,
  String.raw`\d*(?:\.+(?=[^.])|…)`,
  String.raw`[!?]+(?=[^!?])`,
  String.raw`\$\d*(?=\D)`,
  // Any other word. The parentheses in e8(Q) are part of it.
  String.raw`(?:[^\s!?{()$]|\(\p{L}\))+(?=[\s!?{)$]|\((?!\p{L}?$|\p{L}\)))`,
];
const WORD = new RegExp(String.raw`\s*(${WORDS.join("|")})\s*`, "uy");

export interface Word {
  text: string;
  /** Past the white space after it. */
  end: number;
}

/** Where a sign or a result that touches a move begins, as in Nf3± and Qh4#0-1. */
function startOfSign(word: string): number | undefined {
  const move = readWord(word, 0);
  if (move.kind !== "move" || !/^\P{L}+$/u.test(word.slice(move.end))) return undefined;
  const { kind, end } = readWord(word, move.end);
  return end === word.length && (kind === "symbol" || kind === "result") ? move.end : undefined;
}

/** The next comment, parenthesis, move number, glyph or other word. Undefined until it is finished. */
export function finishedWord(typed: string, from: number): Word | undefined {
  WORD.lastIndex = from;
  const [all, text] = WORD.exec(typed) ?? [];
  if (!all || !text) return undefined;
  const sign = startOfSign(text);
  return sign === undefined
    ? { text, end: from + all.length }
    : { text: text.slice(0, sign), end: typed.indexOf(text, from) + sign };
}
