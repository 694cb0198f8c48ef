// Reads a query. Its positions are read here, since the linter explains what is wrong with one.
import { readFen, writeFen } from "../chess/fen/fen";
import { keyOf } from "../chess/key";
import type { Position } from "../chess/position";
import { pieceCountOf } from "../collection/material";
import { type ParsedQuery, readQuery } from "../collection/query/parse";
import { type PositionTerm, QueryError } from "../collection/query/query";
import { analyzeGame } from "../game/game";
import type { GameSettings } from "../game/settings";
import { checklistOf } from "../lint/checklist";
import { Linter } from "../lint/linter";
import { writeTag } from "../pgn/tags/tag-pair";
import { readPastedFen } from "../scene/fen-report";
import { quote } from "../text/wording";
import { gameTreeOf } from "../tree/tree";

export function legalPosition(text: string, { variant }: GameSettings): Position {
  const pasted = readPastedFen(text, variant);
  // The counters are no part of a position.
  const fen = readFen(pasted.variant, pasted.source, { mayOmitCounters: true });
  const problems = checklistOf(fen).rows.flatMap(({ rule, problem }) =>
    problem ? `${problem.message} (${rule.name})` : [],
  );
  if (problems.length > 0 || !fen.position) throw new QueryError(problems.join(" ") || "It is not a FEN.");
  return fen.position;
}

export function positionAfter(moves: string, start: Position | undefined, settings: GameSettings): Position {
  // Without a tag, moves that fail at once would be taken for the middle of a game.
  const tag = start ? writeTag("FEN", writeFen(start)) : writeTag("Event", "?");
  const own = { ...settings, variant: start?.variant ?? settings.variant };
  // A copied line may end with the next move's number.
  const game = analyzeGame(`${tag}\n\n${moves.replace(/\s\d+\.+\s*$/, "")}`, own);
  const tree = gameTreeOf(game);
  if ("reason" in tree) {
    const error = new Linter(own).lint(game).find(({ severity }) => severity === "error");
    throw new QueryError(error ? `${error.message} (${error.rule})` : tree.reason);
  }
  const end = game.replay?.end;
  if (!end || (game.syntax.moves.length === 0 && moves.trim() !== ""))
    throw new QueryError(`${quote(moves)} holds no move.`);
  const first = game.syntax.moves.at(0)?.number;
  if (!start && first && game.replay?.wrongNumbers.at(0)?.at(0)?.token === first)
    throw new QueryError("The moves do not start at move 1.");
  return end;
}

export const positionTerm = (position: Position): PositionTerm => ({
  kind: "position",
  key: keyOf(position),
  menCount: pieceCountOf(position),
  fen: writeFen(position),
  variant: position.variant.name,
});

export interface QueryOptions {
  /** The variant and the piece letters of `fen:` and `moves:`. */
  settings?: GameSettings;
  /** For a box that searches as you type: the last word may go on, and what is left open at the end is no mistake. */
  isTyping?: boolean;
}

/** An empty text gives a query that every game meets. */
export const parseQuery = (text: string, { settings = {}, isTyping }: QueryOptions = {}): ParsedQuery =>
  readQuery(
    text,
    (field, value) =>
      positionTerm(
        field === "fen" ? legalPosition(value, settings) : positionAfter(value, undefined, settings),
      ),
    isTyping,
  );
