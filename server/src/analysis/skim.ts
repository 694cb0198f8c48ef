// Most games in a database are flawless. This proves it in one pass over their moves, and builds no tree of them.
// It reports nothing itself: at the first thing out of the ordinary, the game gets the full analysis.
import { startPosition } from "../chess/fen";
import { ENGLISH } from "../chess/languages";
import { NO_MOVE } from "../chess/move";
import { EMPTY, PAWN } from "../chess/piece";
import type { Position } from "../chess/position";
import { checkMarkOf, isExactOrigin, readSan } from "../chess/san";
import { standard } from "../chess/variants/standard";
import { AMBIGUOUS, ANY, findMove, type WrittenMove } from "../chess/written-move";
import { type Gap, parseGame } from "../pgn/parser";
import { tagNamed } from "../pgn/syntax";
import { type Game, variantOf } from "./game";
import { emptyReplay } from "./replay";
import type { ReadingSettings } from "./settings";

/** Short enough to be within every limit. */
const LONGEST = 40_000;
const SPACE = 32;
const BRACE = 0x7b;
const DOT = 0x2e;
const ZERO = 0x30;

/** Five bits for each character of SAN, so that a word of up to six makes a small integer. */
const KEY_OF_CODE = new Uint8Array(128);
[..."abcdefgh12345678KQRBNx+#=O-"].forEach(
  (character, index) => (KEY_OF_CODE[character.charCodeAt(0)] = index + 1),
);

/** Games use few distinct words, so each is read once. A word pushes out an earlier one in its slot. */
const SLOT_BITS = 14;
const cachedKeys = new Int32Array(1 << SLOT_BITS);
const cachedMoves = new Array<WrittenMove | undefined>(1 << SLOT_BITS).fill(undefined);

function readCached(text: string, start: number, end: number, key: number): WrittenMove | undefined {
  if (end - start > 6) return readSan(standard.geometry, text, start, end);
  const slot = Math.imul(key, 0x61c88647) >>> (32 - SLOT_BITS);
  if (cachedKeys[slot] !== key) {
    cachedKeys[slot] = key;
    cachedMoves[slot] = readSan(standard.geometry, text, start, end);
  }
  return cachedMoves[slot];
}

/** False unless the move is legal and written exactly as SAN has it. A mate is looked for only where it is claimed. */
function playExactly(position: Position, written: WrittenMove): boolean {
  const move = findMove(position, written);
  if (move === NO_MOVE || move === AMBIGUOUS || (position.capturedBy(move) !== EMPTY) !== written.captures)
    return false;
  if (
    written.role !== PAWN &&
    (written.fromFile !== ANY || written.fromRank !== ANY) &&
    !isExactOrigin(position, written, move)
  )
    return false;
  position.play(move);
  return written.mark === ""
    ? !position.inCheck
    : written.mark === "+"
      ? position.inCheck
      : checkMarkOf(position) === "#";
}

/** Plays numbers, moves and comments from `gap.start` for as long as they are flawless, and extends the gap over them. */
function playFlawless(text: string, gap: Gap, position: Position): boolean {
  const { length } = text;
  let mark = "";
  for (let at = gap.start; at < length; at++) {
    let code = text.charCodeAt(at);
    if (code === SPACE || code === 10 || code === 13) continue;
    const start = at;
    if (code === BRACE) {
      at = text.indexOf("}", start);
      if (at < 0 || text.lastIndexOf("{", at) !== start) return false;
      gap.comments.push({ kind: "comment", start, end: (gap.end = at + 1) });
    } else if (code >= ZERO && code <= ZERO + 9) {
      let number = 0;
      for (; code >= ZERO && code <= ZERO + 9 && at + 1 < length; code = text.charCodeAt(++at))
        number = 10 * number + code - ZERO;
      if (code !== DOT) break;
      if (number !== position.moveNumber || at - start > 4) return false;
      while (at + 1 < length && text.charCodeAt(at + 1) === DOT) at++;
    } else {
      let key = 0;
      for (; code < 128 && KEY_OF_CODE[code] !== 0 && at + 1 < length; code = text.charCodeAt(++at))
        key = (key << 5) | KEY_OF_CODE[code];
      if (at === start) break;
      const written =
        code === SPACE || code === 10 || code === 13 ? readCached(text, start, at, key) : undefined;
      if (written === undefined || written.isNull || !playExactly(position, written)) return false;
      mark = written.mark;
      gap.end = at;
    }
  }
  return mark !== "+" || checkMarkOf(position) === "+";
}

/** The game without its moves, if those give no rule anything to find. That is enough to lint it, and no more. */
export function skimGame(text: string, settings: ReadingSettings): Game | undefined {
  const start = text.indexOf("\n1.") + 1;
  if (start === 0 || text.length > LONGEST || (settings.pieceLetters ?? ENGLISH) !== ENGLISH)
    return undefined;
  const gap: Gap = { start, end: start, comments: [] };
  const end = startPosition(standard).clone();
  if (!playFlawless(text, gap, end) || gap.end === start) return undefined;

  const syntax = parseGame(text, gap);
  const { tags, moves, variations, oddments, result } = syntax;
  const hasMore = moves.length + variations.length + oddments.length > 0;
  if (
    !syntax.hasGap ||
    hasMore ||
    tags.length === 0 ||
    !result ||
    result.start < gap.end ||
    tagNamed(syntax, "FEN")
  )
    return undefined;
  if (variantOf(syntax, settings).variant !== standard) return undefined;
  const replay = Object.assign(emptyReplay(text, startPosition(standard), ENGLISH, 0), {
    end,
    rivals: [],
    isLanguageSet: false,
  });
  return { kind: "game", syntax, variant: standard, isVariantGuessed: false, fen: undefined, replay };
}
