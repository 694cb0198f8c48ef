// Turns the flags of `search` into what the threads look for.
import { type Fen, readFen, writeFen } from "../../chess/fen/fen";
import { keyOf } from "../../chess/key";
import type { Position } from "../../chess/position";
import { type Material, pieceCountOf } from "../../collection/material";
import type { Query } from "../../collection/query";
import { analyzeGame } from "../../game/game";
import type { GameSettings } from "../../game/settings";
import { checklistOf } from "../../lint/checklist";
import { Linter } from "../../lint/linter";
import { writeTag } from "../../pgn/tags/tag-pair";
import { readPastedFen } from "../../scene/fen-report";
import { folded, quote } from "../../text/wording";
import { gameTreeOf } from "../../tree/tree";
import { UserError } from "../failure";

export interface QueryFlags {
  fen?: string;
  moves?: string;
  material?: Material;
  player?: string[];
  tag?: [name: string, text: string][];
  variations?: boolean;
}

function legalFen(text: string, { variant }: GameSettings): Fen {
  const pasted = readPastedFen(text, variant);
  // The counters are no part of a position.
  const fen = readFen(pasted.variant, pasted.source, { mayOmitCounters: true });
  const problems = checklistOf(fen).rows.flatMap(({ rule, problem }) =>
    problem ? `${problem.message} (${rule.name})` : [],
  );
  if (problems.length > 0) throw new UserError(`--fen: ${problems.join(" ")}`);
  return fen;
}

function positionAfter(moves: string, start: Position | undefined, settings: GameSettings): Position {
  // Without a tag, moves that fail at once would be taken for the middle of a game.
  const tag = start ? writeTag("FEN", writeFen(start)) : writeTag("Event", "?");
  const own = { ...settings, variant: start?.variant ?? settings.variant };
  // A copied line may end with the next move's number.
  const game = analyzeGame(`${tag}\n\n${moves.replace(/\s\d+\.+\s*$/, "")}`, own);
  const tree = gameTreeOf(game);
  if ("reason" in tree) {
    const error = new Linter(own).lint(game).find(({ severity }) => severity === "error");
    throw new UserError(`--moves: ${error ? `${error.message} (${error.rule})` : tree.reason}`);
  }
  const end = game.replay?.end;
  if (!end || (game.syntax.moves.length === 0 && moves.trim() !== ""))
    throw new UserError(`--moves: ${quote(moves)} holds no move.`);
  const first = game.syntax.moves.at(0)?.number;
  if (!start && first && game.replay?.wrongNumbers.at(0)?.at(0)?.token === first)
    throw new UserError("--moves: they do not start at move 1. Give the position before them with --fen.");
  return end;
}

export function queryOf(flags: QueryFlags, settings: GameSettings): Query {
  const { fen, moves, material, player = [], tag = [], variations = false } = flags;
  const start = fen === undefined ? undefined : legalFen(fen, settings).position;
  const position = moves === undefined ? start : positionAfter(moves, start, settings);
  return {
    key: position && keyOf(position),
    menCount: position && pieceCountOf(position),
    material,
    players: player.map((name) => folded(name).split(/[\s,]+/)),
    tags: tag.map(([name, text]) => [folded(name), folded(text)]),
    inVariations: variations,
  };
}
