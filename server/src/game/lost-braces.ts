// The standard allows a { inside a comment. It is also what a comment looks like that lost its } and ran on
// into the next one. Only the moves can tell the two apart.
import { hasMovesBeforeBrace, innerBrace } from "../pgn/annotations/comments";
import { Lexer } from "../pgn/lexer";
import { claimedPly, numberOf } from "../pgn/move-numbers";
import { plyAfter } from "../pgn/semicolons";
import { type GameSyntax, type Line, type MoveNode, tagNamed, type Token } from "../pgn/syntax";
import { textOf } from "../text/span";
import type { Game } from "./game";
import { pliesOf } from "./numbering";
import { playedCount } from "./replay";

/** A comment with a { in it, and how many moves of its line stand before it. */
interface Suspect {
  comment: Token;
  brace: number;
  line: Line;
  ply: number;
}

/** `lost`: the comment hides moves of the game. `unsure`: it holds whole variations, which may be only cited. */
type Verdict = "lost" | "unsure" | "sound";

/** Where a comment's } may have been. */
interface Place {
  at: number;
  /** As before d5 in `2. Nf3 {or 2. c3 d5`: the moves from here may go on with a line that the comment cites. */
  isInAlternative: boolean;
}

/** Each trial reads the game again, so a game gets trials only until this many characters are read. */
const TRIAL_BUDGET = 200_000;
const MOST_TRIALS_PER_COMMENT = 8;
/** Words in a row are prose, unless there are this many moves for each word after the first. */
const MOVES_PER_STRAY_WORD = 3;
const CLOSER = "} ";

function suspectsIn({ text, comments, tokens, mainLine, variations }: GameSyntax): Suspect[] {
  if (!comments.some((comment) => innerBrace(text, comment) >= 0)) return [];
  const suspects: Suspect[] = [];
  const openLines = [{ line: mainLine, ply: 0 }];
  let variationCount = 0;
  for (const token of tokens) {
    const place = openLines[openLines.length - 1];
    if (token.kind === "move") place.ply++;
    else if (token.kind === "open") openLines.push({ line: variations[variationCount++], ply: 0 });
    else if (token.kind === "close" && openLines.length > 1) openLines.pop();
    else if (innerBrace(text, token) >= 0)
      suspects.push({ comment: token, brace: innerBrace(text, token), ...place });
  }
  return suspects;
}

/** How many more of a pair of brackets are opened than closed. */
export const surplusOf = (text: string, [open, close]: string): number =>
  text.split(open).length - text.split(close).length;

/** As in `{ [2.c3 {ECO ] }`: the brackets around the inner { show that it is all one comment. */
const isInBrackets = (text: string, { comment, brace }: Suspect): boolean =>
  ["[]", "()"].some(
    (pair) =>
      surplusOf(text.slice(comment.start, brace), pair) > 0 && surplusOf(textOf(text, comment), pair) === 0,
  );

const unpairedCount = ({ variations, rareTokens }: GameSyntax): number =>
  variations.filter(({ close }) => !close).length + rareTokens.filter(({ kind }) => kind === "close").length;

function contradictsPlyCount(syntax: GameSyntax): boolean {
  const tagged = Number(tagNamed(syntax, "PlyCount")?.value);
  return tagged > 0 && tagged !== syntax.mainLine.moves.length;
}

/** The faults that no mistyped move explains. */
const shapeFaultCount = (syntax: GameSyntax): number =>
  unpairedCount(syntax) +
  syntax.variations.filter(({ replaces }) => !replaces).length +
  Number(contradictsPlyCount(syntax));

const faultCount = ({ syntax, replay }: Game): number =>
  shapeFaultCount(syntax) + (replay ? replay.failures.length + replay.wrongNumbers.length : 0);

const isWord = (kind: Token["kind"] | undefined): boolean =>
  kind === "unknown" || kind === "line-comment" || kind === "result";

/**
 * Where the comment's words may have ended: all that follows, up to the inner {, is movetext that starts at `duePly`,
 * or at any number if none is due. After the number, a few words among many moves may be slips.
 */
function closingPlaces(text: string, { comment, brace }: Suspect, duePly: number | undefined): Place[] {
  const from = comment.start + 1;
  const body = text.slice(from, brace);
  const lexer = new Lexer(body);
  const atNumbers: [Place, balance: number][] = [];
  /** The moves so far, less what the prose among them weighs. */
  let balance = 0;
  let others: Place[] = [];
  let isInAlternative = false;
  let previous: Token["kind"] | undefined;
  for (lexer.section = "moves"; lexer.next(); lexer.section = "moves") {
    const { kind, start } = lexer;
    // In prose, a semicolon is punctuation.
    if (kind === "line-comment") lexer.end = start + 1;
    const place = { at: from + start, isInAlternative };
    if (kind === "move") balance++;
    if (isWord(kind)) {
      if (isWord(previous)) balance -= MOVES_PER_STRAY_WORD;
      others = [];
      isInAlternative = false;
    } else if (kind === "number") {
      if (duePly === undefined || numberOf(body, lexer) === duePly >> 1) atNumbers.push([place, balance]);
      isInAlternative ||= claimedPly(body, lexer) < (duePly ?? 0);
    } else if (kind === "open" || kind === "close" || (kind === "move" && previous !== "number"))
      others.push(place);
    previous = kind;
  }
  const endsInProse = isWord(previous) && !/\d/.test(body.slice(lexer.start));
  const beforeMoves = atNumbers.flatMap(([place, before]) => (balance >= before ? place : []));
  return endsInProse ? [] : [...beforeMoves, ...others].slice(0, MOST_TRIALS_PER_COMMENT);
}

class LostBraceFinder {
  private readonly plies: number[];
  private readonly unpaired: number;
  private readonly faults: number;
  private readonly played: number;
  private budget = TRIAL_BUDGET;

  constructor(
    private readonly game: Game,
    private readonly read: (text: string) => Game,
  ) {
    this.plies = game.replay ? pliesOf(game.syntax, game.replay.start) : [];
    this.unpaired = unpairedCount(game.syntax);
    this.faults = faultCount(game);
    this.played = playedCount(game.replay);
  }

  judge(suspect: Suspect): Verdict {
    const { text } = this.game.syntax;
    const { comment, brace } = suspect;
    if (isInBrackets(text, suspect)) return "sound";
    const skipped = this.pliesSkippedBy(suspect);
    const hidesPartner = this.unpaired > 0 && surplusOf(textOf(text, comment), "()") !== 0;
    if ((hidesPartner || (skipped ?? 0) > 0) && hasMovesBeforeBrace(text, comment)) return "lost";
    // Right numbers after the comment show that it hides no move of its line. It may still hide a whole variation.
    const before = text.slice(comment.start, brace);
    const mayHideMoves = skipped !== 0 && /\d|O-O/.test(before);
    if (!hidesPartner && !mayHideMoves && !before.includes(")")) return "sound";
    let verdict: Verdict = "sound";
    for (const place of closingPlaces(text, suspect, this.duePly(suspect))) {
      // Untried, a comment with moves in it is not trusted.
      if (this.budget <= 0) return mayHideMoves && hasMovesBeforeBrace(text, comment) ? "lost" : verdict;
      this.budget -= text.length;
      const trial = this.tryClosing(suspect, place);
      if (trial === "lost") return trial;
      if (trial === "unsure") verdict = trial;
    }
    return verdict;
  }

  /** The ply of the move after the comment, by the count of moves or else by the last number. */
  private duePly({ line, ply }: Suspect): number | undefined {
    const { syntax, replay, fen } = this.game;
    // Many a FEN has a move number that the moves do not follow.
    if (fen && line.depth === 0 && ply === 0) return undefined;
    const first = line.replaces ? this.plies[line.replaces.index] : replay?.start.ply;
    return Math.max((first ?? 0) + ply, plyAfter(syntax.text, line.moves[ply - 1]) ?? 0);
  }

  /** By the next move number in the comment's line. Undefined if there is none to go by. */
  private pliesSkippedBy(suspect: Suspect): number | undefined {
    const { comment, line, ply } = suspect;
    const duePly = this.duePly(suspect);
    if (duePly === undefined) return undefined;
    const isNumbered = ({ number }: MoveNode): boolean =>
      number !== undefined && number.start > comment.start;
    const next = line.moves.slice(ply, ply + 3).find(isNumbered);
    return next?.number && claimedPly(this.game.syntax.text, next.number) - (next.ply - ply) - duePly;
  }

  /** Reads the game with a } at one place, and asks whether the moves that come to light are the game's. */
  private tryClosing(suspect: Suspect, { at, isInAlternative }: Place): Verdict {
    const { syntax } = this.game;
    const { line, ply } = suspect;
    const closed = this.read(`${syntax.text.slice(0, at)}${CLOSER}${syntax.text.slice(at)}`);
    const brace = suspect.brace + CLOSER.length;
    const { text, mainLine, variations } = closed.syntax;
    const closedLine = variations.find(({ open }) => open?.start === line.open?.start) ?? mainLine;
    const revealed = closedLine.moves.slice(ply).filter(({ start }) => start < brace);
    const duePly = this.duePly(suspect);
    const isNumberedOn = revealed.some(
      ({ number }, index) => number && (duePly === undefined || claimedPly(text, number) === duePly + index),
    );
    const gained = closed.syntax.moves.length - syntax.moves.length;
    const faults = faultCount(closed);
    if (playedCount(closed.replay) >= this.played + gained && faults <= this.faults) {
      if (faults < this.faults) return "lost";
      if (gained === 0 || (isInAlternative && revealed.length > 0 && !isNumberedOn)) return "sound";
      return closedLine.moves.length === line.moves.length ? "unsure" : "lost";
    }
    // At the end of a line, the right numbers are enough, though a slip among the hidden moves stops the play.
    const isAtEnd = line.moves.length - ply <= 1 && !line.moves.at(ply)?.number;
    const breaksRest =
      shapeFaultCount(closed.syntax) > shapeFaultCount(syntax) ||
      closed.replay?.failures.some(({ node }) => node.line === closedLine && node.start > brace);
    return isAtEnd && isNumberedOn && !isInAlternative && !breaksRest ? "lost" : "sound";
  }
}

/** Of each comment with a { in it. `read` reads a text as it is written. */
export function judgeInnerBraces(game: Game, read: (text: string) => Game): [Token, Verdict][] {
  const suspects = game.syntax.overLimit || game.syntax.conflicts.length > 0 ? [] : suspectsIn(game.syntax);
  if (suspects.length === 0) return [];
  const finder = new LostBraceFinder(game, read);
  return suspects.map((suspect) => [suspect.comment, finder.judge(suspect)]);
}
