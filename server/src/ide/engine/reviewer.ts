// Runs the engines over the games that are asked about, one game at a time.
import { annotateGame } from "../../engine/annotate";
import { countFindings } from "../../engine/findings";
import { engineCount, EnginePool, type Outcomes } from "../../engine/pool";
import type { EngineHost } from "../../engine/program";
import { failureOf, writeAccuracy } from "../../engine/review";
import { failuresOf, searchGame } from "../../engine/search-game";
import type { AnalyseResult, EngineProblem } from "../../protocol";
import type { Place } from "../../text/lines";
import { countOf } from "../../text/wording";
import { gameTreeOf } from "../../tree/tree";
import type { OpenFile } from "../file/open-file";
import type { Review, Reviewed } from "./reviews";
import { choiceOf, type EngineSettings, NO_ENGINES, problemOf } from "./settings";

/** Then the scores start afresh, but for those on show. */
const MOST_KEPT = 100_000;
/** One game has work for no more, and each engine takes its memory. */
const MOST_ENGINES = 8;

export interface Watcher {
  signal: AbortSignal;
  /** After each search, with the share that is done. */
  onProgress(share: number): void;
}

function whyNotAnnotated({ game }: Reviewed): string | undefined {
  const tree = gameTreeOf(game);
  return "reason" in tree ? `This game cannot be annotated. ${tree.reason}` : undefined;
}

function summaryOf({ game, plies, judged, findings }: Reviewed): string | undefined {
  const accuracy = writeAccuracy(judged);
  const cut =
    plies.length < game.syntax.mainLine.moves.length
      ? " The analysis ends at the first move that cannot be played."
      : "";
  return accuracy && `${accuracy}. ${countFindings(findings)}.${cut}`;
}

export class Reviewer {
  private outcomes: Outcomes = new Map();
  private fingerprint = "";
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: EngineHost = NO_ENGINES) {}

  /** Goes through the game at a place, following it through edits. The file then has its scores and findings. */
  async analyse(
    file: OpenFile,
    at: Place,
    settings: EngineSettings,
    annotates: boolean,
    watcher: Watcher,
  ): Promise<AnalyseResult> {
    const { entry, analysis } = file.locate(at);
    if (analysis.kind !== "game" || analysis.syntax.moves.length === 0)
      return { problem: "Put the cursor in a game that has moves." };
    const review = file.reviews.start(entry, this.outcomes);
    const first = review.current;
    if (!first?.plies.length) return { problem: "The first move of this game cannot be played." };
    const refusal = annotates && whyNotAnnotated(first);
    if (refusal) return { problem: refusal };
    // What failed before gets another try.
    for (const [key, outcome] of this.outcomes) if (failureOf(outcome)) this.outcomes.delete(key);
    const failure = await this.run(review, settings, watcher);
    const { current } = review;
    if (failure || watcher.signal.aborted) return failure ?? {};
    if (!current || !review.entry) return { problem: "The game is gone." };
    const [failed, ...more] = failuresOf(current.plies, review.outcomes);
    const rest = more.length > 0 ? ` ${countOf(more.length, "more position")} failed.` : "";
    const result = { summary: summaryOf(current), problem: failed && failed.message + rest };
    if (!annotates) return result;
    const late = whyNotAnnotated(current);
    if (late) return { problem: late };
    const annotated = annotateGame(current.game, current.plies, review.outcomes, file.settings, file.lineEnd);
    return { ...result, edits: review.entry.editsTo(annotated) };
  }

  /** Searches the positions that edits have brought into analysed games. */
  async catchUp(
    file: OpenFile,
    settings: EngineSettings,
    watcher: Watcher,
  ): Promise<EngineProblem | undefined> {
    for (const review of file.reviews.all) {
      const failure = review.isBehind ? await this.run(review, settings, watcher) : undefined;
      if (failure) return failure;
    }
    return undefined;
  }

  private run(
    review: Review,
    settings: EngineSettings,
    watcher: Watcher,
  ): Promise<EngineProblem | undefined> {
    const done = this.queue.then(() => this.search(review, settings, watcher)).catch(problemOf);
    this.queue = done.catch(() => undefined);
    // One that is cancelled does not wait for its turn.
    const cancelled = new Promise<undefined>((resolve) =>
      watcher.signal.addEventListener("abort", () => resolve(undefined), { once: true }),
    );
    return Promise.race([done, cancelled]);
  }

  private async search(
    review: Review,
    settings: EngineSettings,
    { signal, onProgress }: Watcher,
  ): Promise<undefined> {
    if (signal.aborted) return;
    review.followsEdits = false;
    // Where no engine is found, the old scores stay.
    const choice = choiceOf(this.host, settings);
    const fingerprint = JSON.stringify([settings.path, settings.options, settings.nodes]);
    if (fingerprint !== this.fingerprint || this.outcomes.size > MOST_KEPT) this.outcomes = new Map();
    this.fingerprint = fingerprint;
    const { outcomes } = this;
    review.outcomes = outcomes;
    review.forget();
    const size = Math.min(MOST_ENGINES, engineCount(this.host.cores, choice));
    const pool = new EnginePool(choice, { kind: "nodes", value: settings.nodes }, size);
    const close = (): void => pool.close();
    signal.addEventListener("abort", close);
    try {
      let done = 0;
      const onSearch = (share: number): void => {
        review.forget();
        if (!review.entry) close();
        onProgress((done += share));
      };
      const isComplete = await searchGame(pool, outcomes, () => review.current, onSearch);
      if (signal.aborted || !review.entry) return;
      if (!isComplete && pool.failure) throw pool.failure;
      review.followsEdits = true;
    } finally {
      signal.removeEventListener("abort", close);
      close();
    }
  }
}
