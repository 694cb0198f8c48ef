// Proves the rest of a game once its tags are read, and finds its end.
import { LONGEST_GAME, GameFlag, GameField, TagField } from "../layout";
import { BRACE, BRACKET, byteAt, bytesAt, bytesOf, isBlank, isLineEnd, SEMICOLON, STAR } from "./bytes";
import { Ending, hasMatingMen } from "./ending";
import { finishLine, firstRepeat, hasEnoughMen, Line, startMainLine } from "./lines";
import { NO_MOVE } from "./move";
import { isMoveNumber, passMoves } from "./movetext";
import { addPosition } from "./positions";
import { END_UNSURE, REFUSED, setFlag, report } from "./report";
import { startBoard } from "./start";
import { hasTag, passRemarks, tagField, valueAfter } from "./tags";
import { columnOf, line, offsetOf, passBlanks } from "./text";

/** In the order of `STANDARD_RESULTS`, so a win is numbered as its winner is. */
const enum Marker {
  WhiteWins,
  BlackWins,
  Draw,
  Unfinished,
  None,
}
const WHITE_WINS = bytesOf("1-0");
const BLACK_WINS = bytesOf("0-1");
const DRAW = bytesOf("1/2-1/2");

/** The lexer looks this far past a result for the next game, and no further than this for a tag's name. */
const LONGEST_GAP: usize = 80;
/** As in `[FEN "`. */
const BEFORE_FEN = 6;

function markerAt(at: usize): Marker {
  if (bytesAt(at, 3) === WHITE_WINS) return Marker.WhiteWins;
  if (bytesAt(at, 3) === BLACK_WINS) return Marker.BlackWins;
  if (bytesAt(at, 7) === DRAW) return Marker.Draw;
  return byteAt(at) === STAR ? Marker.Unfinished : Marker.None;
}

/** What stands for the start is the FEN, or else the first tag. */
function listStart(mainLine: Line, fenTag: i32): void {
  const tag = hasTag(fenTag) ? fenTag : 0;
  const skipped = hasTag(fenTag) ? BEFORE_FEN : 0;
  mainLine.start = tagField(tag, TagField.Start) + skipped;
  mainLine.end = tagField(tag, TagField.ValueEnd) + (hasTag(fenTag) ? 0 : 2);
  mainLine.line = tagField(tag, TagField.Line);
  mainLine.column = tagField(tag, TagField.Column) + skipped;
  addPosition(mainLine.board.key(), -1, 1, NO_MOVE, mainLine);
}

/** Plays the last move. False if the board contradicts the result. */
function finishGame(mainLine: Line, marker: Marker): bool {
  const board = mainLine.board;
  if (firstRepeat < board.ply) return false;
  const ending = finishLine(mainLine);
  if (ending === Ending.None) {
    if (marker < Marker.Draw && hasEnoughMen(mainLine) && !hasMatingMen(board, marker))
      setFlag(GameFlag.HasUnlikelyWin);
    return true;
  }
  setFlag(ending === Ending.Checkmate ? GameFlag.EndsInMate : GameFlag.EndsInStalemate);
  const decided = ending === Ending.Checkmate ? board.turn ^ 1 : Marker.Draw;
  return ending !== Ending.Unproven && (marker === decided || marker === Marker.Unfinished);
}

/** Where the splitter would surely end a game: at the end of the input, or at a line that starts with a tag. */
function endAfter(marker: usize, end: usize, isWhole: bool): usize {
  const next = byteAt(marker);
  if (marker !== end && !isBlank(next) && next !== BRACE && next !== SEMICOLON)
    return isWhole ? REFUSED : END_UNSURE;
  if (isWhole) return passRemarks(marker, true) === end ? end : REFUSED;
  const at = passBlanks(marker);
  const value = byteAt(at) === BRACKET && isLineEnd(byteAt(at - 1)) ? valueAfter(at) : REFUSED;
  return at === end || (value !== REFUSED && value - marker <= LONGEST_GAP) ? at : END_UNSURE;
}

/**
 * Goes on from `scanTags`, on the start board, and gives the end of the game. `isWhole` says that the input holds this
 * game alone. Once a line has fewer men than `fewestMen`, its moves are read but neither played nor listed.
 */
export function scanMoves(from: usize, end: usize, isWhole: bool, fenTag: i32, fewestMen: i32): usize {
  const firstPly = startBoard().ply;
  const mainLine = startMainLine(startBoard(), firstPly, fewestMen);
  report(GameField.PositionCount, 0);
  listStart(mainLine, fenTag);
  const hasMoves = isMoveNumber(from);
  const at = hasMoves ? passMoves(from, mainLine) : from;
  const marker = at === REFUSED ? Marker.None : markerAt(at);
  if (marker === Marker.None || (hasMoves && !finishGame(mainLine, marker))) return REFUSED;
  report(GameField.MarkerAt, offsetOf(at));
  report(GameField.Marker, marker);
  report(GameField.PlyCount, mainLine.board.ply - firstPly);

  const gameEnd = endAfter(
    at + (marker === Marker.Draw ? 7 : marker === Marker.Unfinished ? 1 : 3),
    end,
    isWhole,
  );
  if (gameEnd <= END_UNSURE) return gameEnd;
  report(GameField.Length, offsetOf(gameEnd));
  report(GameField.LineEnds, line);
  report(GameField.LastLineLength, columnOf(gameEnd));
  return offsetOf(gameEnd) > LONGEST_GAME ? REFUSED : gameEnd;
}
