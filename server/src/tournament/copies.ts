// Which games are copies of one game, for the rule and for `dedupe`.
import { type Color, COLOR_NAMES } from "../chess/piece";
import { DRAW } from "../chess/variant";
import { type GameHead, hasMoves } from "../game/game";
import { readTags } from "../pgn/header";
import { parseGame } from "../pgn/parser";
import { isComment, isGlyph, type MoveNode, type Tag, tagNamed } from "../pgn/syntax";
import { textOf } from "../text/span";
import { weightOf } from "./copy-tags";
import { Likeness, likenessOf } from "./names";
import { areToldApart, mayBeOtherEvents, shareBoardAndDay, shareRound } from "./occasions";
import { areDifferent, Field, type Seat, SEAT_TAGS, SeatField, type Summary } from "./summary";

/** Loose within one event, since it is asked only of games with the same moves, or the same opponent in one round. */
export function mayBeOnePlayer(one: Seat, other: Seat): boolean {
  if (!one.isKnown || !other.isKnown) return one.isKnown === other.isKnown;
  if (one.agreesIn(SeatField.Spelling, other)) return true;
  const inOtherEvents = areDifferent(one.game.get(Field.Event), other.game.get(Field.Event));
  if (one.differsIn(SeatField.FideId, other) || (inOtherEvents && one.differsIn(SeatField.Words, other)))
    return false;
  return one.agreesIn(SeatField.FideId, other) || likenessOf(one.name, other.name) !== Likeness.Other;
}

export const resultsDiffer = (one: Summary, other: Summary): boolean =>
  areDifferent(one.get(Field.Result), other.get(Field.Result));

/** In half-moves. Traps and drawing lines of this length are played again and again. */
const LONGEST_TRAP = 30;
const LONGEST_KNOWN_DRAW = 60;

/** Whether the shorter game may be a known line that was played twice: in two events, or against two unknown players. */
function mayBeReplayed(one: Summary, other: Summary): boolean {
  const excess = one.get(Field.Plies) - other.get(Field.Plies);
  const shorter = excess < 0 ? one : other;
  const longest = shorter.result === DRAW ? LONGEST_KNOWN_DRAW : LONGEST_TRAP;
  if (shorter.get(Field.Result) === 0 || shorter.get(Field.Plies) >= longest) return false;
  return mayBeOtherEvents(one, other) || (excess !== 0 && !(one.knows(0) && one.knows(1)));
}

export function areCopies(one: Summary, other: Summary): boolean {
  if (areToldApart(one, other) || mayBeReplayed(one, other)) return false;
  // A short draw is not the start of a long win.
  if (resultsDiffer(one, other) && one.get(Field.Plies) !== other.get(Field.Plies)) return false;
  return (
    mayBeOnePlayer(one.seat(0), other.seat(0)) &&
    mayBeOnePlayer(one.seat(1), other.seat(1)) &&
    one.sharesLineWith(other)
  );
}

/** In half-moves. A pair may play a shorter drawing line in both games of a double round. */
const LONGEST_AGREED_DRAW = 40;

const hasPlayers = (game: Summary, white: Seat): boolean =>
  mayBeOnePlayer(game.seat(0), white) && mayBeOnePlayer(game.seat(1), white.opponent);

/** Two games of a match may share a round and an opening, but not a board and day too, nor the moves after they part. */
function areDiverging(one: Summary, other: Summary): boolean {
  if (one.get(Field.Opening) !== other.get(Field.Opening) || !hasPlayers(one, other.seat(0))) return false;
  const differences = one.differencesFrom(other);
  if (differences.length === 0) return false;
  if (shareBoardAndDay(one, other)) return true;
  const plies = Math.min(one.get(Field.Plies), other.get(Field.Plies));
  const rejoin = differences.at(-1) !== plies - 1 && 2 * differences.length <= plies - differences[0];
  return rejoin && !resultsDiffer(one, other);
}

/** A return game may have the same book moves or the same known draw, but not the same win. */
function areSwapped(one: Summary, other: Summary): boolean {
  if (!one.sharesLineWith(other) || !hasPlayers(one, other.seat(1))) return false;
  const plies = Math.min(one.get(Field.Plies), other.get(Field.Plies));
  const isWon = ({ result }: Summary): boolean => result !== undefined && result !== DRAW;
  if (one.get(Field.Plies) === other.get(Field.Plies) && isWon(one) && isWon(other)) return true;
  return plies >= (shareBoardAndDay(one, other) ? LONGEST_AGREED_DRAW : LONGEST_KNOWN_DRAW);
}

/** Two records of one game, with other moves or colours. */
export const areRivals = (one: Summary, other: Summary): boolean =>
  shareRound(one, other) && (areDiverging(one, other) || areSwapped(one, other));

/** Where a game differs from its rival, as a clause. */
export function conflictOf(game: Summary, rival: Summary): string {
  const ply = game.differencesFrom(rival).at(0);
  if (ply === undefined) return "the players have the other colours";
  const count = game.get(Field.FirstPly) + ply;
  return `${COLOR_NAMES[count & 1]}'s move ${count >> 1} differs`;
}

/** Short games are alike by chance, and so are the chapters of a study, which has no players. */
export const canHaveCopies = (game: Summary): boolean =>
  game.get(Field.Opening) !== 0 && (game.knows(0) || game.knows(1));

/** The finding, its fixes and `dedupe` all give a copy the line of this player's name. */
export const namingSide = (game: Summary): Color => (game.knows(0) || !game.knows(1) ? 0 : 1);

export const offsetOfCopy = (tags: Tag[], game: Summary): number =>
  tagNamed({ tags }, SEAT_TAGS[namingSide(game)])?.valueSpan.start ?? tags.at(0)?.start ?? 0;

/** What makes one copy better than another, the weightiest first: moves, a result, notes and tags. */
export type Richness = readonly [plies: number, hasResult: number, notes: number, tags: number];

/** The titles and comments above a game's tags may be the file's, and stay when the game goes. */
export function headingOf(text: string): string {
  const heading = text.slice(0, readTags(text).at(0)?.start ?? 0);
  return heading.trim() === "" ? "" : heading;
}

/** A game's comments, glyphs, variations and % lines, without their layout. */
export interface Notes {
  length: number;
  /** The same only for the same notes on the same moves, and empty without any. */
  key: string;
}

export function notesOf(game: GameHead): Notes {
  const { text, tags, comments } = game.syntax;
  const movetext = text.slice(tags.at(-1)?.end ?? 0);
  const notes = { length: 0, key: "" };
  // Few games have any, and the others need no parsing.
  const isPlain = !/[^\w\s.+#=/*-]|\s[-+=]/.test(movetext) && !text.includes("%");
  if (isPlain && comments.length === 0 && !hasMoves(game)) return notes;
  const from = tags.at(0)?.start ?? 0;
  let ply = 0;
  for (const token of parseGame(text).tokens) {
    const { kind, start } = token;
    if (start < from) continue;
    if (kind === "move" && (token as MoveNode).line.depth === 0) ply++;
    else if (kind === "open" || kind === "close") notes.key += text[start];
    else if (isComment(token) || isGlyph(token) || kind === "prose" || kind === "move" || kind === "escape") {
      const note = textOf(text, token).replace(/\s+/g, "");
      notes.length += note.length + 1;
      notes.key += `${ply}:${note} `;
    }
  }
  return notes;
}

export const richnessOf = (game: GameHead, summary: Summary, notes = notesOf(game)): Richness => [
  summary.get(Field.Plies),
  Math.sign(summary.get(Field.Result)),
  notes.length,
  game.syntax.tags.reduce((sum, { value }) => sum + weightOf(value), 0),
];

export const hasExtraResult = (copy: Richness, other: Richness): boolean => copy[1] > other[1];

/** Of two that are level, the earlier is kept. */
export function isRicher(later: Richness, earlier: Richness): boolean {
  const index = later.findIndex((value, at) => value !== earlier[at]);
  return index >= 0 && later[index] > earlier[index];
}
