import { type Fen, readFen, startPosition } from "../chess/fen";
import type { Variant } from "../chess/variant";
import { variantNamed } from "../chess/variants/registry";
import { standard } from "../chess/variants/standard";
import { parseGame } from "../pgn/parser";
import { type GameSyntax, tagNamed } from "../pgn/syntax";
import { type Reading, readMoves } from "./language-choice";
import { numberOf } from "./replay";
import type { ReadingSettings } from "./settings";

/** One game, parsed and replayed. It depends on nothing but its own text and the settings. */
export interface Game {
  kind: "game";
  syntax: GameSyntax;
  /** Undefined if the game names a variant without rules here. */
  variant: Variant | undefined;
  fen: Fen | undefined;
  /** Undefined if there is no position to start from. */
  replay: Reading | undefined;
}

function variantOf(syntax: GameSyntax, settings: ReadingSettings): Variant | undefined {
  const name = tagNamed(syntax, "Variant")?.value.trim() ?? "";
  return /^[-?]?$/.test(name) ? (settings.variant ?? standard) : variantNamed(name);
}

export function analyzeGame(text: string, settings: ReadingSettings): Game {
  const syntax = parseGame(text);
  const variant = variantOf(syntax, settings);
  if (!variant || syntax.excess) return { kind: "game", syntax, variant, fen: undefined, replay: undefined };

  const fenTag = tagNamed(syntax, "FEN");
  const firstNumber = syntax.mainLine.moves[0]?.number;
  const impliedMoveNumber = (firstNumber && numberOf(text, firstNumber)) || 1;
  const fen = fenTag && readFen(variant, text, { span: fenTag.valueSpan, impliedMoveNumber });
  const start = fen ? fen.position : startPosition(variant);
  const replay = start && readMoves(text, syntax.mainLine, syntax.moves, start, settings.pieceLetters);
  return { kind: "game", syntax, variant, fen, replay };
}
