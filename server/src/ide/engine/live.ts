// The engine that follows the cursor.
import { DROP, fromOf, kindOf, toOf } from "../../chess/move";
import type { Position } from "../../chess/position";
import { sansOf, writeLine } from "../../edit/lines";
import { Analyst, type EngineLine, type Searched } from "../../engine/analyst";
import type { EngineHost } from "../../engine/program";
import { evaluationOf, type Score, scoreOfEnding, writeScore } from "../../engine/score";
import { refusalOf, type Target, targetOf, targetsAlong } from "../../engine/target";
import type { Limit } from "../../engine/uci-engine";
import { advantageOf } from "../../pgn/annotations/scores";
import { pathTo } from "../../pgn/syntax";
import type { EngineLineView, EngineView } from "../../protocol";
import { gameSceneAt } from "../../scene/game-scene";
import { sceneAt } from "../../scene/scene-at";
import type { Place } from "../../text/lines";
import { capitalized } from "../../text/wording";
import type { OpenFile } from "../file/open-file";
import { choiceOf, type EngineSettings, NO_ENGINES, problemOf } from "./settings";

/** A preview that is left open must not keep a core busy all night. */
const LIMIT: Limit = { kind: "movetime", value: 60_000 };
const SHOW_EVERY_MS = 150;

/** The position on the preview's board. */
export function targetAt(file: OpenFile, at: Place): Target | undefined {
  const { analysis, offset } = file.locate(at);
  // Where no game has begun, the board has the start position.
  const scene = analysis.kind === "game" ? gameSceneAt(analysis, offset) : sceneAt(analysis, offset);
  if (!scene?.diagram) return undefined;
  if (analysis.kind !== "game" || !analysis.replay) return targetOf(scene.diagram.position);
  const { syntax, replay } = analysis;
  const path = pathTo(syntax.moves.find((node) => node === scene.move));
  return targetsAlong(
    replay.start,
    path.map(({ index }) => replay.moves[index]),
  ).at(-1);
}

const barOf = (score: Score): Pick<EngineView, "score" | "advantage"> => ({
  score: writeScore(score),
  advantage: advantageOf(evaluationOf(score), score.centipawns < 0),
});

const lineView = (start: Position, { score, moves }: EngineLine): EngineLineView => ({
  score: writeScore(score),
  text: writeLine(start, moves),
  sans: sansOf(start, moves),
});

function viewOf(position: Position, { engine, lines }: Omit<Searched, "best">): EngineView {
  if (lines.length === 0) return { engine, lines: [] };
  const [
    {
      score,
      depth,
      moves: [move],
    },
  ] = lines;
  const [from, to] = [kindOf(move) === DROP ? toOf(move) : fromOf(move), toOf(move)].map((square) =>
    position.geometry.nameOf(square),
  );
  return {
    engine,
    depth,
    ...barOf(score),
    lines: lines.map((line) => lineView(position, line)),
    arrow: { from, to },
  };
}

type Show = (view: EngineView) => void;

/** One search, which outlasts the edits and cursor moves that keep its position. */
class Search {
  readonly stopping = new AbortController();
  private read: ((position: Position) => EngineView) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    public target: Target,
    public show: Show,
  ) {}

  async run(analyst: Analyst, lineCount: number): Promise<void> {
    const { signal } = this.stopping;
    if (signal.aborted) return;
    const onLines = (read: () => Omit<Searched, "best">): void => {
      this.read = (position) => viewOf(position, read());
      this.timer ??= setTimeout(() => this.flush(), SHOW_EVERY_MS);
    };
    try {
      const searched = await analyst.search(this.target, LIMIT, { lineCount, signal, onLines });
      const problem = searched.lines.length > 0 ? undefined : `${searched.engine} gave no score.`;
      this.read = (position) => ({ ...viewOf(position, searched), problem });
    } catch (error) {
      const problem = problemOf(error);
      this.read = () => ({ lines: [], ...problem });
    }
    this.flush();
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.read && !this.stopping.signal.aborted) this.show(this.read(this.target.position));
  }
}

export class LiveEngine {
  private analyst: Analyst | undefined;
  private search: Search | undefined;
  private fingerprint = "";
  private queue = Promise.resolve();

  constructor(private readonly host: EngineHost = NO_ENGINES) {}

  /** Searches this position in place of the last one. Resolves when its search is over. */
  async follow(target: Target | undefined, settings: EngineSettings, show: Show): Promise<void> {
    const fingerprint = JSON.stringify(settings);
    if (fingerprint !== this.fingerprint) this.stop();
    this.fingerprint = fingerprint;
    if (target && this.search?.target.key === target.key)
      return Object.assign(this.search, { target, show }).flush();
    this.search?.stopping.abort();
    this.search = undefined;
    try {
      this.analyst ??= new Analyst(choiceOf(this.host, settings));
    } catch (error) {
      return show({ lines: [], ...problemOf(error) });
    }
    if (!target) return show({ lines: [], ending: "There is no position here" });
    const { ending } = target;
    const problem = ending && refusalOf(target.position);
    if (problem) return show({ lines: [], problem });
    if (ending)
      return show({ lines: [], ...barOf(scoreOfEnding(ending)), ending: capitalized(ending.cause) });
    const [analyst, search] = [this.analyst, new Search(target, show)];
    this.search = search;
    const done = this.queue.then(() => search.run(analyst, settings.lines));
    this.queue = done.catch(() => undefined);
    return done;
  }

  stop(): void {
    this.search?.stopping.abort();
    this.analyst?.close();
    this.search = this.analyst = undefined;
  }
}
