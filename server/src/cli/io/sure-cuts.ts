// Finds where a game surely starts in the bytes of a PGN file, by looking only near that place. The two sides of such a
// cut can be split apart from each other, and give the same entries as the whole.
import { LOOK_AHEAD } from "../../pgn/limits";
import { CR } from "../../text/lines";

/** How far a brace can act, in bytes: a character has up to three. */
const REACH = 3 * (LOOK_AHEAD / 2);
/** These keep the search short in a file that has no sure cut. */
const MOST_TRIES = 32;
const LONGEST_MOVETEXT = 200_000;
const LONGEST_TAG = 1000;

const TAG = String.raw`\[\w{1,40} "[ !#-[\]-\xff]*"\] *\r?\n`;
const FIRST_TAG = new RegExp(`^${TAG}`);
/** One with a quote and a bracket in it may be unclosed, and hold the tags of another game. */
const COMMENT = /\{(?:[^{}"]*|[^{}[]*)\}/g;
/** No blank line or result stands among the moves, so nothing there can start a game or a title. */
const MOVES = String.raw`[1-9]\d{0,3}\.(?:[ a-hKQRBNx\d.+#=()$!?]|\{\}|O-O(?:-O)?|\r?\n(?! *\r?\n))*(?<=[ \n])`;
const PLAIN_ENDING = new RegExp(
  String.raw`^${TAG}(?:[ \n]|\r\n|\{\})*(?:${MOVES})?(?:1-0|0-1|1/2-1/2|\*)(?: \{\})?(?: *\r?\n){1,9}$`,
);

/** Whether a whole tag starts here, and before it stand a tag, plain moves and a result. */
function partsPlainGames(bytes: Buffer, at: number): boolean {
  if (!FIRST_TAG.test(bytes.toString("latin1", at, at + LONGEST_TAG))) return false;
  const before = bytes.subarray(Math.max(0, at - LONGEST_MOVETEXT), at);
  const endOfTags = before.lastIndexOf('"]');
  const lineEnd = endOfTags < 0 ? -1 : before.lastIndexOf("\n", endOfTags);
  if (lineEnd < 0) return false;
  const lastTag = before.toString("latin1", lineEnd + 1, endOfTags);
  return PLAIN_ENDING.test(lastTag + before.toString("latin1", endOfTags).replace(COMMENT, "{}"));
}

/** Whether a comment may be open here: the last brace is a {, or the next is a }. */
function mayBeInComment(bytes: Buffer, at: number): boolean {
  const [before, after] = [bytes.subarray(Math.max(0, at - REACH), at), bytes.subarray(at, at + REACH)];
  if (before.lastIndexOf("{") > before.lastIndexOf("}")) return true;
  const [open, close] = [after.indexOf("{"), after.indexOf("}")];
  // In Japanese and Chinese encodings, a { can be the second byte of a letter.
  return close >= 0 && (open < 0 || close < open || after[open - 1] > 0x7f);
}

/** Whether the line above ends with a bracket, as it does for most tags. */
const followsTag = (bytes: Buffer, at: number): boolean =>
  bytes[at - (bytes[at - 2] === CR ? 3 : 2)] === 0x5d;

/** A git conflict can reach across any number of games. Hot path: a search for one rare byte is the quickest. */
const startOfConflict = (bytes: Buffer): number => (bytes.includes(0x3c) ? bytes.indexOf("<<<<<<<") : -1);

/**
 * The last sure start of a game, whatever may follow the bytes; or 0. They must start with an entry, and be in UTF-8 or
 * another encoding in which no letter holds the byte of a brace.
 */
export function lastSureCut(bytes: Buffer): number {
  const conflict = startOfConflict(bytes);
  let at = Math.min(bytes.length - REACH, conflict < 0 ? Infinity : conflict);
  for (let tries = 0; tries < MOST_TRIES && at > 1;) {
    at = bytes.lastIndexOf("\n[", at - 2) + 1;
    // A comment's [%clk] may start a line too.
    if (at === 0 || followsTag(bytes, at) || bytes[at + 1] === 0x25) continue;
    if (!mayBeInComment(bytes, at) && partsPlainGames(bytes, at)) return at;
    tries++;
  }
  return 0;
}
