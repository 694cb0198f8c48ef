import { LIMITS } from "../pgn/limits";
import { endOfGame } from "../pgn/splitter";
import { GameField, Stop } from "../scan/layout";
import { theScan } from "../scan/module";

const FIRST_TAG = '[Event "';

/** As `endOfGame`, and several times faster for a game as programs write it. */
export function scannedEndOfGame(text: string, start: number): number {
  const scan = text.startsWith(FIRST_TAG, start) ? theScan() : null;
  const next = scan ? text.indexOf(FIRST_TAG, start + 1) : -1;
  const end = next < 0 ? text.length : next + FIRST_TAG.length;
  if (!scan || end - start > LIMITS.gameLength) return endOfGame(text, start);
  scan.loadText(text.slice(start, end));
  const isPlain = scan.scanShape(scan.textStart, scan.textEnd) > Stop.EndUnsure;
  return isPlain ? start + scan.report[GameField.Length] : endOfGame(text, start);
}
