// Most games in a database are flawless. This proves it in one pass over their moves, and builds no tree of them.
// It reports nothing itself: at the first thing out of the ordinary it gives up, and the game is analysed in full.
import { ENGLISH } from "../../chess/notation/languages";
import { endOfPlainComment, Lexer } from "../../pgn/lexer";
import { LIMITS } from "../../pgn/limits";
import type { HeadSyntax } from "../../pgn/syntax";
import { type GameHead, setupOf } from "../game";
import type { GameSettings } from "../settings";
import { skimMoves } from "./skim-moves";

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
 * leave out + and #, which is a flaw only if `needsSigns`.
 */
export function skimGame(text: string, settings: GameSettings, needsSigns: boolean): GameHead | undefined {
  if ((settings.pieceLetters ?? ENGLISH) !== ENGLISH) return undefined;
  const lexer = new Lexer(text);
  const syntax: HeadSyntax = { text, tags: [], comments: [], result: undefined };
  const isAt = (kind: Lexer["kind"]): boolean => lexer.kind === kind;
  if (!readUntilMovetext(lexer, syntax) || !isAt("number") || syntax.tags.length === 0) return undefined;

  const number = { kind: lexer.kind, start: lexer.start, end: lexer.end };
  const { variant, isVariantGuessed, fen, start } = setupOf(syntax, settings, number, []);
  const moves = start && skimMoves(text, number.start, start, needsSigns, syntax.comments);
  if (!moves) return undefined;

  lexer.end = moves.end;
  if (!lexer.next() || !isAt("result")) return undefined;
  syntax.result = { kind: "result", start: lexer.start, end: lexer.end };
  if (readUntilMovetext(lexer, syntax)) return undefined;
  return { kind: "game", syntax, variant, isVariantGuessed, fen, plyCount: moves.plyCount };
}
