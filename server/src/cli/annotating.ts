// What `annotate` does to one game, or one position of a suite.
import type { FileType } from "../document/file-type";
import { annotateGame, duePlies } from "../engine/annotate";
import type { EnginePool, Outcomes } from "../engine/pool";
import { EngineError } from "../engine/program";
import { mainLineOf } from "../engine/review";
import { failuresOf, searchGame } from "../engine/search-game";
import { describeAnswer, isSolved, testOf } from "../engine/suite";
import { refusalOf, targetOf } from "../engine/target";
import type { FormatSettings } from "../format/format-game";
import { analyzeGame } from "../game/game";
import { analyzeRecord } from "../game/record";
import { type Fault, faultOfGame, faultOfRecord, isChess } from "../runs/read-run";

export interface Annotated {
  /** False if the entry holds no chess. */
  fault?: Fault | false;
  /** What the engine could not do. */
  failures?: Fault[];
  /** A game's new text. */
  changed?: string;
  /** An earlier run left nothing to add. */
  wasAnnotated?: boolean;
  /** The name of the one that searched it, which depends on the variant. */
  engine?: string;
  /** For a position. */
  answer?: { at: number; id: string; isSolved: boolean | undefined; text: string };
}

export interface Job {
  pool: EnginePool;
  settings: FormatSettings;
  lineEnd: string;
  /** Gets the share of the entry that each search stands for. */
  onSearch(share: number): void;
}

async function annotatePgn(text: string, { pool, settings, lineEnd, onSearch }: Job): Promise<Annotated> {
  const game = analyzeGame(text, settings);
  const fault = isChess(game) && faultOfGame(game, settings);
  const refusal = fault && game.replay && refusalOf(game.replay.start);
  if (refusal) return { fault: { at: fault.at, reason: refusal } };
  if (fault !== undefined) return { fault };
  const plies = mainLineOf(game);
  if (duePlies(game.syntax, plies).length === 0) return { wasAnnotated: plies.length > 0 };
  const outcomes: Outcomes = new Map();
  let engine: string | undefined;
  const isComplete = await searchGame(
    pool,
    outcomes,
    () => ({ plies }),
    (share, outcome) => {
      if (!(outcome instanceof EngineError)) engine = outcome.engine;
      onSearch(share);
    },
  );
  const failures = failuresOf(plies, outcomes).map(({ at, message }) => ({ at: at.start, reason: message }));
  // An accuracy over a part of the moves would mislead.
  const changed = isComplete ? annotateGame(game, plies, outcomes, settings, lineEnd) : text;
  return { failures, engine, changed: changed === text ? undefined : changed };
}

async function testPosition(
  text: string,
  isEpd: boolean,
  { pool, settings, onSearch }: Job,
): Promise<Annotated> {
  const record = analyzeRecord(text, isEpd, settings);
  const fault = isChess(record) && faultOfRecord(record);
  if (fault !== undefined || !record.fen?.position) return { fault };
  const at = record.fen.span.start;
  const refusal = refusalOf(record.fen.position);
  if (refusal) return { failures: [{ at, reason: refusal }] };
  const test = testOf(record);
  if ("reason" in test) return { fault: test };
  const target = targetOf(record.fen.position);
  if (target.ending)
    return { failures: [{ at, reason: `There is no move to find: it is ${target.ending.cause}.` }] };
  const annotated: Annotated = {};
  await pool.searchAll([target], (_, outcome) => {
    onSearch(1);
    if (outcome instanceof EngineError) annotated.failures = [{ at, reason: outcome.message }];
    else {
      annotated.engine = outcome.engine;
      annotated.answer = {
        at,
        id: test.id,
        isSolved: isSolved(test, outcome.best),
        text: describeAnswer(target.position, test, outcome),
      };
    }
  });
  return annotated;
}

export const annotateEntry = (type: FileType, text: string, job: Job): Promise<Annotated> =>
  type === "pgn" ? annotatePgn(text, job) : testPosition(text, type === "epd", job);
