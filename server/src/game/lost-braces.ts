// The standard allows a { inside a comment. It is also what a comment looks like that lost its } and ran on
// into the next one. Only the moves can tell the two apart.
import { NO_MOVE } from "../chess/move";
import { hasMovesBeforeBrace, innerBrace } from "../pgn/annotations/comments";
import { Lexer } from "../pgn/lexer";
import { claimedPly, numberOf } from "../pgn/move-numbers";
import { plyAfter } from "../pgn/semicolons";
import { type GameSyntax, type Line, type MoveNode, tagNamed, type Token } from "../pgn/syntax";
import { textOf } from "../text/span";
import type { Game } from "./game";
import { pliesOf } from "./numbering";

/** A comment with a { in it, and how many moves of its line stand before it. */
interface Suspect {
  comment: Token;
  brace: number;
  line: Line;
  ply: number;
}

/** `lost`: the game is broken as written, and the comment is why. `unsure`: it can be played either way. */
type Verdict = "lost" | "unsure" | "sound";

/** Each trial reads the game again, so a game gets trials only until this many characters are read. */
const TRIAL_BUDGET = 2_000_000;
const MOST_TRIALS_PER_COMMENT = 8;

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

const surplusOf = (text: string, [open, close]: string): number =>
  text.split(open).length - text.split(close).length;

/** As in `{ [2.c3 {ECO ] }`: the brackets around the inner { show that it is all one comment. */
const isInBrackets = (text: string, { comment, brace }: Suspect): boolean =>
  ["[]", "()"].some(
    (pair) =>
      surplusOf(text.slice(comment.start, brace), pair) > 0 && surplusOf(textOf(text, comment), pair) === 0,
  );

const unpairedCount = ({ variations, rareTokens }: GameSyntax): number =>
  variations.filter(({ close }) => !close).length + rareTokens.filter(({ kind }) => kind === "close").length;

function faultCount({ syntax, replay }: Game): number {
  const taggedPlies = Number(tagNamed(syntax, "PlyCount")?.value) || syntax.mainLine.moves.length;
  return (
    unpairedCount(syntax) +
    syntax.variations.filter(({ replaces }) => !replaces).length +
    (replay ? replay.failures.length + replay.wrongNumbers.length : 0) +
    (taggedPlies === syntax.mainLine.moves.length ? 0 : 1)
  );
}

const playedCount = ({ replay }: Game): number =>
  replay?.moves.filter((move) => move !== NO_MOVE).length ?? 0;

/** Where the comment's words may have ended: all that follows, up to the inner {, is movetext that starts at `duePly`. */
function closingPlaces(text: string, { comment, brace }: Suspect, duePly: number): number[] {
  const from = comment.start + 1;
  const body = text.slice(from, brace);
  const lexer = new Lexer(body);
  let places: number[] = [];
  let previous: Token["kind"] | undefined;
  for (lexer.section = "moves"; lexer.next(); lexer.section = "moves") {
    const { kind, start, end } = lexer;
    // In prose, a semicolon is punctuation.
    if (kind === "line-comment") lexer.end = start + 1;
    if (kind === "unknown" || kind === "line-comment" || kind === "result") places = [];
    const mayStartMoves =
      kind === "open" ||
      kind === "close" ||
      (kind === "number" && numberOf(body, { kind, start, end }) === duePly >> 1) ||
      (kind === "move" && previous !== "number");
    // Nobody writes an empty comment.
    if (mayStartMoves && previous) places.push(from + start);
    previous = kind;
  }
  return places.slice(0, MOST_TRIALS_PER_COMMENT);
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
    this.played = playedCount(game);
  }

  judge(suspect: Suspect): Verdict {
    const { text } = this.game.syntax;
    const { comment, brace, line, ply } = suspect;
    if (isInBrackets(text, suspect)) return "sound";
    const skipped = this.pliesSkippedBy(suspect);
    const hidesPartner = this.unpaired > 0 && surplusOf(textOf(text, comment), "()") !== 0;
    if ((hidesPartner || (skipped ?? 0) > 0) && hasMovesBeforeBrace(text, comment)) return "lost";
    // A whole variation, or moves after the line's last number, can go missing and leave no fault behind.
    const isNearEnd = skipped === undefined && line.moves.length - ply <= 1;
    const mayLeaveNoFault = isNearEnd || text.slice(comment.start, brace).includes(")");
    const goesOn = !hidesPartner && (skipped === 0 || this.faults === 0);
    if (goesOn && !mayLeaveNoFault) return "sound";
    for (const at of closingPlaces(text, suspect, this.duePly(suspect))) {
      const verdict = this.tryClosingAt(at);
      if (verdict !== "sound") return verdict;
    }
    return "sound";
  }

  /** The ply of the move after the comment, by the count of moves or else by the last number. */
  private duePly({ line, ply }: Suspect): number {
    const { syntax, replay } = this.game;
    const first = line.replaces ? this.plies[line.replaces.index] : replay?.start.ply;
    return Math.max((first ?? 0) + ply, plyAfter(syntax.text, line.moves[ply - 1]) ?? 0);
  }

  /** By the next move number in the comment's line. Undefined if there is none to go by. */
  private pliesSkippedBy(suspect: Suspect): number | undefined {
    const { syntax, fen } = this.game;
    const { comment, line, ply } = suspect;
    // Many a FEN has a move number that the moves do not follow.
    if (fen && line.depth === 0 && ply === 0) return undefined;
    const isNumbered = ({ number }: MoveNode): boolean =>
      number !== undefined && number.start > comment.start;
    const next = line.moves.slice(ply, ply + 3).find(isNumbered);
    return next?.number && claimedPly(syntax.text, next.number) - (next.ply - ply) - this.duePly(suspect);
  }

  /** A } counts if the moves that it brings to light can all be played. */
  private tryClosingAt(at: number): Verdict {
    const { text, moves } = this.game.syntax;
    this.budget -= text.length;
    if (this.budget < 0) return "sound";
    const closed = this.read(`${text.slice(0, at)}} ${text.slice(at)}`);
    const [gained, faults] = [closed.syntax.moves.length - moves.length, faultCount(closed)];
    if (playedCount(closed) < this.played + gained) return "sound";
    if (faults < this.faults) return "lost";
    return faults === this.faults && gained > 0 ? "unsure" : "sound";
  }
}

/** Of each comment with a { in it. `read` reads a text as it is written. */
export function judgeInnerBraces(game: Game, read: (text: string) => Game): [Token, Verdict][] {
  const suspects = game.syntax.overLimit || game.syntax.conflicts.length > 0 ? [] : suspectsIn(game.syntax);
  if (suspects.length === 0) return [];
  const finder = new LostBraceFinder(game, read);
  return suspects.map((suspect) => [suspect.comment, finder.judge(suspect)]);
}
