// Most games in a database are flawless. This proves it in one pass over their moves, and builds no tree of them.
// It reports nothing itself: at the first thing out of the ordinary it gives up, and the game is analysed in full.
import { type Key, keyOf } from "../../chess/key";
import { ENGLISH } from "../../chess/notation/languages";
import { roleOfLetter } from "../../chess/piece";
import type { Position } from "../../chess/position";
import { conflictsIn } from "../../pgn/conflicts";
import { endOfPlainComment, Lexer } from "../../pgn/lexer";
import { LIMITS } from "../../pgn/limits";
import { emptySyntax } from "../../pgn/parser";
import { type HeadSyntax, tagNamed } from "../../pgn/syntax";
import { type GameHead, setupOf, startSpanOf } from "../game";
import { NO_PARENT, type PositionList } from "../position-list";
import type { GameSettings } from "../settings";
import { mainLine, skimMoves } from "./skim-moves";

const NO_LIMIT = LIMITS.lineLength;

/** Nearly all games start from one position. */
let lastStart: { position?: Position; key: Key } = { key: 0 };

/** The game whose moves are in `mainLine`. */
let lastSkimmed: HeadSyntax | undefined;

function startList(list: PositionList, syntax: HeadSyntax, position: Position): void {
  if (lastStart.position !== position) lastStart = { position, key: keyOf(position) };
  const { start, end } = startSpanOf(syntax);
  list.count = 0;
  list.add(lastStart.key, NO_PARENT, start, end, true);
}

/** B is left out, since any language can read it as the b-file. */
const TELLING_LETTERS = [..."NRQK"];

/** A game is read in the set language first. That fails for sure where a piece has a letter that the language lacks. */
const isEnglish = (roles: number, setting = ENGLISH): boolean =>
  setting === ENGLISH ||
  TELLING_LETTERS.some((letter) => (roles & (1 << roleOfLetter(letter))) !== 0 && !setting.roles.has(letter));

/** Passes over tags and comments. True if it stops at something else, and false at the end. */
function readUntilMovetext(lexer: Lexer, syntax: HeadSyntax): boolean {
  const { text, tags, comments, result } = syntax;
  while (lexer.next()) {
    const { kind, start, end } = lexer;
    // Between the tags and the result, a ; may hide moves.
    const isRemark = kind === "line-comment" && (tags.length === 0 || result !== undefined);
    if (end - start > LIMITS.tokenLength) return true;
    if (kind === "tag" && !result) tags.push(lexer.tag());
    else if (isRemark || (kind === "comment" && endOfPlainComment(text, start) === end))
      comments.push({ kind, start, end });
    else if (kind !== "escape") return true;
  }
  return false;
}

/**
 * The head of a game whose moves are all legal, well numbered and exactly written; otherwise undefined. Many databases
 * leave out + and #, which is a flaw only if `needsSigns`. It fills `list` on the way.
 */
export function skimGame(
  text: string,
  settings: GameSettings,
  needsSigns: boolean,
  list?: PositionList,
): GameHead | undefined {
  const lexer = new Lexer(text);
  const syntax: HeadSyntax = emptySyntax(text, false);
  const isAt = (kind: Lexer["kind"]): boolean => lexer.kind === kind;
  if (!readUntilMovetext(lexer, syntax) || syntax.tags.length === 0) return undefined;
  // A forfeit has no moves. From a FEN, even that could contradict the board.
  const hasNoMoves = isAt("result") && !tagNamed(syntax, "FEN") && !tagNamed(syntax, "SetUp");
  if (!hasNoMoves && !isAt("number")) return undefined;

  const number = { kind: lexer.kind, start: lexer.start, end: lexer.end };
  const { variant, isVariantGuessed, fen, start } = setupOf(
    syntax,
    settings,
    hasNoMoves ? undefined : number,
    [],
  );
  if (start && list) startList(list, syntax, start);
  lastSkimmed = list ? undefined : syntax;
  const moves =
    start &&
    skimMoves(text, number.start, start, {
      needsSigns,
      comments: syntax.comments,
      list,
      mostPlies: NO_LIMIT,
    });
  if (!moves || !isEnglish(moves.roles, settings.pieceLetters)) return undefined;

  if (!hasNoMoves) {
    lexer.end = moves.end;
    if (!lexer.next() || !isAt("result")) return undefined;
  }
  syntax.result = { kind: "result", start: lexer.start, end: lexer.end };
  if (readUntilMovetext(lexer, syntax)) return undefined;
  // Anywhere but in a comment, a conflict has stopped the skim by now.
  if (syntax.comments.length > 0 && conflictsIn(text).length > 0) return undefined;
  // With the shape of a parsed game, as its syntax has.
  const head: GameHead & { replay: undefined } = {
    kind: "game",
    syntax,
    variant,
    isVariantGuessed,
    fen,
    plyCount: moves.plyCount,
    replay: undefined,
    skimmed: { from: number.start, start },
  };
  return head;
}

/** Lists the positions of a game that was skimmed before, until the main line has passed `mostPlies`. */
export function skimAgain({ syntax, skimmed }: GameHead, list: PositionList, mostPlies: number): void {
  list.count = 0;
  if (!skimmed) return;
  startList(list, syntax, skimmed.start);
  const options = { needsSigns: false, comments: [], list, mostPlies: Math.min(mostPlies, NO_LIMIT) };
  if (lastSkimmed !== syntax || list.fewestMen > 0) lastSkimmed = undefined;
  skimMoves(syntax.text, skimmed.from, skimmed.start, options);
}

/** Holds a skimmed game's main line at its start, until the next game is skimmed. */
export function skimmedLineOf({ syntax, skimmed }: GameHead): Uint16Array {
  const options = { needsSigns: false, comments: [], list: undefined, mostPlies: NO_LIMIT };
  if (skimmed && lastSkimmed !== syntax) skimMoves(syntax.text, skimmed.from, skimmed.start, options);
  lastSkimmed = syntax;
  return mainLine;
}
