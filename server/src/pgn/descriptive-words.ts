// Where a move in descriptive notation or in shorthand ends. Books put spaces in such a move: Kt - K B 3.
import { endOfMatch } from "../text/scan";

export const DASHES = String.raw`\-\u2010-\u2015\u2212`;
/** Those of Unicode, and what a chess font's come out as when they are copied from a PDF. */
export const FIGURINES = "♔-♟¢-§";

const SPACE = String.raw`[ \u00a0]`;
/** A paragraph of moves may be wrapped in the middle of one. */
const GAP = String.raw`(?:${SPACE}|${SPACE}?\r?\n)?`;
const DASH = `${GAP}[${DASHES}]${GAP}`;
const TAKES = `${GAP}[x×]${GAP}`;
const RANK = String.raw`[1-8](?!\d)`;

const PIECE = String.raw`(?:K[tT](?:\.(?=${SPACE}?[${DASHES}x×\d]))?|[RNB])`;
const FILE = `(?:(?:[KQ]${GAP})?${PIECE}|[KQ])`;
const MAN = `(?:(?:${FILE}${GAP})?P|${FILE})`;
const areaOf = (file: string, compact: string): string =>
  String.raw`(?:${SPACE}?\((?:${file}(?:${SPACE}?${RANK})?|${RANK}(?:${SPACE}?${file})?)\)|/(?:(?:${compact})[1-8]?|[1-8](?:${compact})?))`;
const AREA = areaOf(FILE, `[KQ]?${PIECE}|[KQ]`);
/** In B x B P - Q 4, the P is the next move's. */
const NO_MOVER = `(?!${AREA}?(?:${DASH}|${TAKES})[KQRBNP])`;
/** Q x Q R P x Q is far likelier to take a queen than a queen's rook. */
const TAKEN = `(?:(?:${FILE}${GAP})?P|[KQ](?:${PIECE}|${SPACE}${PIECE}(?!${SPACE}P${TAKES}))|${PIECE}|Q)${NO_MOVER}`;
const promotionTo = (letters: string): string =>
  String.raw`(?:${SPACE}?=${SPACE}?(?:${letters})|${SPACE}?\((?:${letters})\)|/?(?:${letters}))`;
const ENGLISH =
  `${MAN}(?:${AREA}|[1-8](?=[${DASHES}x]))?` +
  String.raw`(?:${DASH}${FILE}${GAP}(?:${RANK}|sq\.?)|${TAKES}${TAKEN}${AREA}?)${promotionTo("K[tT]|[QRBN]")}?`;

const SPANISH_AREA = areaOf(`(?:[TCA](?:${SPACE}?[DR])?|[DR])`, "[TCA][DR]?|[DR]");
const GOES = String.raw`${SPANISH_AREA}?(?:${DASH}|${SPACE})?[1-8]${SPACE}?[TCADR](?![\p{Ll}\d])`;
/** A letter that stands apart belongs to the next move if that goes on from it. */
const further = (letters: string, next = ""): string =>
  String.raw`(?:[${letters}]|${SPACE}[${letters}](?![\p{L}\d]|${GOES}|${SPANISH_AREA}?${TAKES}${next}))`;
const SPANISH_FILE = `(?:[TCA]${further("DR")}?|[DR])`;
const SPANISH_MOVER = `(?:P(?:${SPACE}?[TCA])?|[TCA])(?:${SPACE}?[DR])?|[DR]`;
const SPANISH_TAKEN = `(?:(?:P${further("TCA", `|${SPACE}[DR]${GOES}`)}?|[TCA])${further("DR")}?|D)`;
const SPANISH =
  `(?:${SPANISH_MOVER})(?:${SPANISH_AREA}|[1-8](?=[${DASHES}x]))?` +
  `(?:(?:${DASH}|${SPACE})?[1-8]${SPACE}?${SPANISH_FILE}|${TAKES}${SPANISH_TAKEN}${SPANISH_AREA}?)${promotionTo("[DTAC]")}?`;

const SIDE = String.raw`[KQ](?:${SPACE}?R|[ \-]?side)?|short|long|corto|largo`;
/**
 * The letters after Castles may start the next move instead, as in Castles Q R - K 1 and Castles K R P x P. Only a
 * capture names its pawn so, and whoever writes QR without a space writes QRP too.
 */
const STARTS_NEXT_MOVE = `[KQ]${SPACE}(?:${PIECE}(?:${SPACE}P${TAKES}|${DASH}|${TAKES})|P${TAKES})`;
const CASTLES =
  String.raw`(?:Castles|Enroque)(?:${SPACE}?\((?:${SIDE})\)|(?=\s)${GAP}(?!${STARTS_NEXT_MOVE})(?:${SIDE})(?![\p{L}\d])${NO_MOVER})?` +
  `|[O0](?:${SPACE}[${DASHES}]${SPACE}[O0]){1,2}`;

const CAPITAL = String.raw`(?:[КK][рp]|[\p{Lu}${FIGURINES}][\ufe0e\ufe0f]?)`;
const SHORTHAND = String.raw`(?:${CAPITAL}[a-h1-8]?|[a-h])[x×]${CAPITAL}(?:[=/]${CAPITAL}|\(${CAPITAL}\))?|${CAPITAL}[a-h1-8]?[x×][a-h]`;

const CHECK_WORD = String.raw`(?:(?:disc?|dbl|double)\.?${SPACE}?)?(?:(?:check|jaque ?)?[Mm]ate\.?|check|jaque|[Cc]h\.?|j\.?)`;
const IN_WORDS = String.raw`(?:${SPACE}?(?:${CHECK_WORD}|[ea]\.? ?p\.?)|${SPACE}?\((?:${CHECK_WORD}|[ea]\.?p\.?)\))`;

/** It starts so unlike a title that a number before it shows a game. */
export const DESCRIPTIVE_MOVE = String.raw`(?:${ENGLISH}|${SPANISH})(?:ch|(?![\p{L}\d]))`;

/** A plus that begins a sign such as +- or +/= is no check. One before -+ or =/+ is. */
export const CHECK = String.raw`(?:[+#]{2}|[+#†‡]|[ ][+#](?![\p{L}\d]))(?!/|[${DASHES}=](?!/?\+))`;

const withSigns = (move: string): RegExp =>
  new RegExp(String.raw`(?:${move})(?:(?:${CHECK})?${IN_WORDS}{1,2})?(?![\p{L}\d])(?:${CHECK})?`, "uy");
const IN_ENGLISH = withSigns(`${ENGLISH}|${CASTLES}|${SHORTHAND}|O-O(?:-O)?(?=${IN_WORDS})`);
const IN_SPANISH = withSigns(SPANISH);
const LOOKS_SPANISH = /[1-8] ?[TCAD](?!\p{L})/u;
/** The commonest words that those two cannot match. They take 50 ms to compile, which most files are thus spared. */
const NOT_DESCRIBED = new RegExp(
  String.raw`[1-9$!?.+=\-]|[a-h](?![x×])|(?:[KQRBN][a-h1-8]?x?|[a-h]x)[a-h][1-8]|0-|O-O(?!(?:-O)?${IN_WORDS})`,
  "y",
);

/** The end of the move that starts here, or -1. */
export function endOfDescribedMove(text: string, start: number): number {
  if (endOfMatch(NOT_DESCRIBED, text, start) >= 0) return -1;
  const [english, spanish] = [endOfMatch(IN_ENGLISH, text, start), endOfMatch(IN_SPANISH, text, start)];
  if (english < 0 || spanish <= english) return Math.max(english, spanish);
  // The R of P x P R ends a Spanish move, or starts the next English one.
  const startsNext = endOfMatch(IN_ENGLISH, text, english + 1) >= 0;
  return startsNext && !LOOKS_SPANISH.test(text.slice(english, english + 80)) ? english : spanish;
}
