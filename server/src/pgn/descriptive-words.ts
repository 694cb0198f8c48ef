// Where a move in descriptive notation or in shorthand ends. Books put spaces in such a move: Kt - K B 3.

export const DASHES = String.raw`\-\u2010-\u2015\u2212`;
/** Those of Unicode, and what a chess font's come out as when they are copied from a PDF. */
export const FIGURINES = "♔-♟¢-§";

const SPACE = String.raw`[ \u00a0]`;
/** A paragraph of moves may be wrapped in the middle of one. */
const GAP = String.raw`(?:${SPACE}|${SPACE}?\r?\n)?`;
const DASH = `${GAP}[${DASHES}]${GAP}`;
const TAKES = `${GAP}[x×]${GAP}`;
const RANK = String.raw`[1-8](?!\d)`;

const PIECE = "(?:K[tT]|[RNB])";
const FILE = `(?:(?:[KQ]${GAP})?${PIECE}|[KQ])`;
const MAN = `(?:(?:${FILE}${GAP})?P|${FILE})`;
const areaOf = (file: string): string => {
  const area = `(?:${file}(?:${SPACE}?${RANK})?|${RANK}(?:${SPACE}?${file})?)`;
  return String.raw`(?:${SPACE}?\(${area}\)|/${area.replaceAll(`${SPACE}?`, "").replaceAll(GAP, "")})`;
};
const AREA = areaOf(FILE);
/** In B x B P - Q 4, the P is the next move's. */
const NO_MOVER = `(?!${AREA}?(?:${DASH}|${TAKES})[KQRBNP])`;
/** Q x Q R P x Q is far likelier to take a queen than a queen's rook. */
const TAKEN = `(?:(?:${FILE}${GAP})?P|[KQ](?:${PIECE}|${SPACE}${PIECE}(?!${SPACE}P${TAKES}))|${PIECE}|Q)${NO_MOVER}`;
const promotionTo = (letters: string): string =>
  String.raw`(?:${SPACE}?=${SPACE}?(?:${letters})|${SPACE}?\((?:${letters})\)|/?(?:${letters}))`;
const ENGLISH =
  `${MAN}(?:${AREA}|[1-8](?=[${DASHES}x]))?` +
  String.raw`(?:${DASH}${FILE}${GAP}(?:${RANK}|sq\.?)|${TAKES}${TAKEN}${AREA}?)${promotionTo("K[tT]|[QRBN]")}?`;

const SPANISH_AREA = areaOf(`(?:[TCA](?:${SPACE}?[DR])?|[DR])`);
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
const CASTLES =
  String.raw`(?:Castles|Enroque)(?:${SPACE}?\((?:${SIDE})\)|${SPACE}(?:${SIDE})(?![\p{L}\d])(?!${SPACE}(?:${PIECE}|P)(?:${SPACE}P)?(?:${DASH}|${TAKES}))${NO_MOVER})?` +
  `|[O0](?:${SPACE}[${DASHES}]${SPACE}[O0]){1,2}`;

const CAPITAL = String.raw`(?:[КK][рp]|[\p{Lu}${FIGURINES}][\ufe0e\ufe0f]?)`;
const SHORTHAND = String.raw`(?:${CAPITAL}|[a-h])[x×]${CAPITAL}(?:[=/]${CAPITAL}|\(${CAPITAL}\))?|${CAPITAL}[x×][a-h]`;

const CHECK_WORD = String.raw`(?:(?:disc?|dbl|double)\.?${SPACE}?)?(?:(?:check|jaque ?)?mate|check|jaque|ch\.?|j\.?)`;
const IN_WORDS = String.raw`(?:${SPACE}?(?:${CHECK_WORD}|[ea]\.? ?p\.?)|${SPACE}?\((?:${CHECK_WORD}|[ea]\.?p\.?)\))`;

/** It starts so unlike a title that a number before it shows a game. */
export const DESCRIPTIVE_MOVE = String.raw`(?:${ENGLISH}|${SPANISH})(?:ch|(?![\p{L}\d]))`;

/** `check` is the pattern of a sign for check. */
export const describedMove = (check: string): string =>
  String.raw`(?:${ENGLISH}|${SPANISH}|${CASTLES}|${SHORTHAND}|O-O(?:-O)?(?=${IN_WORDS}))` +
  String.raw`(?:(?:${check})?${IN_WORDS}{1,2})?(?![\p{L}\d])(?:${check})?`;
