// What `annotate` does to one game, or one position of a suite.
import { annotateGame, duePlies } from "../engine/annotate";
import type { EnginePool, Outcomes } from "../engine/pool";
import { EngineError } from "../engine/program";
import { mainLineOf } from "../engine/review";
import { failuresOf, searchGame } from "../engine/search-game";
import { describeAnswer, isSolved, testOf } from "../engine/suite";
import { refusalOf, targetOf } from "../engine/target";
import { type Batch, type BatchEntry, locate, type Message } from "./batch";
import { read } from "./read";

/** What became of one game or position. */
export interface Annotated {
  /** `already` says that an earlier run left nothing to add. The last three are for positions. */
  verdict: "changed" | "already" | "solved" | "failed" | "untested";
  /** The name of the one that searched it, which depends on the variant. */
  engine?: string;
  /** For a position: the verdict, its id, and what the engine chose. */
  answer?: Message;
}

interface Engines {
  pool: EnginePool;
  /** Gets the characters of the entry that each search stands for. */
  onSearch(length: number): void;
}

async function annotatePgn(
  entry: BatchEntry,
  batch: Batch,
  { pool, onSearch }: Engines,
): Promise<Annotated | undefined> {
  const { game } = read(entry, "moves");
  const { text, fault, settings } = entry;
  if (fault && game?.replay) fault.reason = refusalOf(game.replay.start) ?? fault.reason;
  if (fault || !game) return undefined;
  const plies = mainLineOf(game);
  if (duePlies(game.syntax, plies).length === 0) return plies.length > 0 ? { verdict: "already" } : undefined;
  const outcomes: Outcomes = new Map();
  let engine: string | undefined;
  const isComplete = await searchGame(
    pool,
    outcomes,
    () => ({ plies }),
    (share, outcome) => {
      if (!(outcome instanceof EngineError)) engine = outcome.engine;
      onSearch(share * text.length);
    },
  );
  for (const { at, message } of failuresOf(plies, outcomes)) batch.note(entry, at.start, message);
  // An accuracy over a part of the moves would mislead.
  entry.changed = isComplete ? annotateGame(game, plies, outcomes, settings, batch.source.lineEnd) : text;
  return entry.changed === text ? undefined : { verdict: "changed", engine };
}

async function testPosition(
  entry: BatchEntry,
  batch: Batch,
  { pool, onSearch }: Engines,
): Promise<Annotated | undefined> {
  const { record } = read(entry, "moves");
  if (entry.fault || !record?.fen?.position) return undefined;
  const { position, span } = record.fen;
  const fail = (reason: string): undefined => void batch.note(entry, span.start, reason);
  const refusal = refusalOf(position);
  if (refusal) return fail(refusal);
  const test = testOf(record);
  if ("reason" in test) {
    entry.fault = test;
    return undefined;
  }
  const target = targetOf(position);
  if (target.ending) return fail(`There is no move to find: it is ${target.ending.cause}.`);
  let annotated: Annotated | undefined;
  await pool.searchAll([target], (_, outcome) => {
    onSearch(entry.text.length);
    if (outcome instanceof EngineError) return fail(outcome.message);
    const solved = isSolved(test, outcome.best);
    const verdict = solved === undefined ? "untested" : solved ? "solved" : "failed";
    const text = `${verdict}${test.id ? ` "${test.id}"` : ""}: ${describeAnswer(target.position, test, outcome)}`;
    annotated = { verdict, engine: outcome.engine, answer: { ...locate(entry, span.start), text } };
  });
  return annotated;
}

/** What the engine cannot do becomes a note. */
export async function annotateEntries(batch: Batch, engines: Engines): Promise<Annotated[]> {
  const results: Annotated[] = [];
  for (const entry of batch) {
    const annotated = await (entry.type === "pgn" ? annotatePgn : testPosition)(entry, batch, engines);
    if (annotated) results.push(annotated);
  }
  return results;
}
