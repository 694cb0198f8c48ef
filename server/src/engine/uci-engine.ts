// One engine process, as a state machine over lines of text. It knows no chess, and does one thing at a time.
import { excerpt } from "../text/wording";
import { EngineError, type EngineProcess, type EngineProgram } from "./program";
import { spellingOf, type EngineOption, type Info, readError, readInfo, readOption } from "./uci-lines";

export interface Limit {
  kind: "nodes" | "depth" | "movetime";
  value: number;
}

/** In milliseconds. Loading a network or a large hash table can take several times a search's patience. */
const PATIENCE = 10_000;
const LOADING_FACTOR = 3;
const STOPPING_FACTOR = 0.3;
/** An iteration prints nothing, and can take several times as long as all those before it. */
const ITERATION_FACTOR = 4;
/** Engines look at their limits only now and then. */
const SPARE_NODES = 100_000;
/** No engine gets this far, so a count that does is no progress. */
const MOST_DEPTH = 1000;

/** In characters. Stockfish takes nearly this many to say that it lacks its network. */
const LONGEST_REASON = 600;
/** An engine that plays avoids draws, and so adds to the score of whoever is to move. A user's options come after these. */
const ANALYSIS_OPTIONS = [
  ["uci_analysemode", "true"],
  ["analysis contempt", "off"],
  // In some engines it is a switch.
  ["analysis contempt", "false"],
];

const isPast = ({ kind, value }: Limit, { depth, nodes }: Info): boolean =>
  depth > MOST_DEPTH ||
  (kind === "nodes" ? nodes > 2 * value + SPARE_NODES : kind === "depth" && depth > value + 1);

export class UciEngine {
  name: string;
  /** By their names in lower case. */
  readonly options = new Map<string, EngineOption>();
  private readonly values = new Map<string, string>();
  private readonly process: EngineProcess;
  private listener: { onLine(line: string): void; onFailure(error: EngineError): void } | undefined;
  private failure: EngineError | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private errorTimer: ReturnType<typeof setTimeout> | undefined;
  private needsSync = false;
  /** The errors that it has printed. Only a failure shows them, since an engine may complain and still work. */
  private errors = "";
  private hasAnswered = false;

  constructor(
    program: EngineProgram,
    private readonly patience = PATIENCE,
  ) {
    this.name = program.path;
    this.process = program.start(
      (line) => this.hear(line.trim().replace(/\s+/g, " ")),
      (clause, lastWords) => this.fail(clause, lastWords),
    );
  }

  get isAlive(): boolean {
    return this.failure === undefined;
  }

  /** Ends the process. What waits for it, now or later, gets the error. */
  fail(clause: string, lastWords = ""): EngineError {
    if (this.failure) return this.failure;
    const reason = excerpt(this.errors || lastWords, LONGEST_REASON).trim();
    this.failure = new EngineError(
      `${this.name} ${clause}.${reason && ` It said: "${reason}"`}`,
      "search",
      reason !== "",
    );
    clearTimeout(this.timer);
    clearTimeout(this.errorTimer);
    this.process.kill();
    this.listener?.onFailure(this.failure);
    this.listener = undefined;
    return this.failure;
  }

  async greet(): Promise<void> {
    let { name } = this;
    this.failAfter(LOADING_FACTOR * this.patience, "does not answer as a UCI engine");
    await this.converse(["uci"], (line) => {
      const option = readOption(line);
      if (option) this.options.set(option.name.toLowerCase(), option);
      if (line.startsWith("id name ")) name = excerpt(line.slice("id name ".length), 60);
      return line === "uciok";
    });
    this.name = name;
    for (const [option, value] of ANALYSIS_OPTIONS) {
      const listed = this.options.get(option);
      if (listed && spellingOf(listed, value)) this.set(option, value);
    }
  }

  /** Only an option that the engine lists, and only if its value changes. */
  set(name: string, written: string): void {
    const option = this.options.get(name.toLowerCase());
    if (!option) return;
    const value = spellingOf(option, written) ?? written;
    if (this.values.get(option.name) === value) return;
    this.values.set(option.name, value);
    this.process.send(`setoption name ${option.name}${option.type === "button" ? "" : ` value ${value}`}`);
    this.needsSync = true;
  }

  /** Empties the hash table, so that what follows does not depend on what came before. */
  forget(): void {
    this.process.send("ucinewgame");
    this.needsSync = true;
  }

  async sync(): Promise<void> {
    if (!this.needsSync) return;
    this.needsSync = false;
    this.failAfter(LOADING_FACTOR * this.patience, "stopped answering");
    await this.converse(["isready"], (line) => line === "readyok");
  }

  /**
   * Gives the word after `bestmove`. Only that ends a search, even a stopped one, so no line of one search is ever
   * taken for the next one's.
   */
  async search(
    position: string,
    limit: Limit,
    onInfo: (info: Info) => void,
    signal?: AbortSignal,
  ): Promise<string> {
    // Those from before a search that ended say nothing about this one.
    if (this.hasAnswered) this.errors = "";
    await this.sync();
    const started = performance.now();
    let [depth, nodes, best, isStopping] = [0, 0, "", false];
    const stop = (): void => {
      if (isStopping) return;
      isStopping = true;
      this.process.send("stop");
      this.failAfter(STOPPING_FACTOR * this.patience, "stopped answering");
    };
    const onLine = (line: string): boolean => {
      const info = readInfo(line);
      clearTimeout(this.errorTimer);
      if (line.includes("CRITICAL ERROR")) this.fail(`refused the position: "${excerpt(line, 120)}"`);
      // Lc0 answers a search that it cannot start with this line alone, and lives on.
      else if (line.startsWith("error "))
        this.errorTimer = setTimeout(() => this.fail("could not search"), STOPPING_FACTOR * this.patience);
      else if (info) {
        if (isPast(limit, info)) stop();
        // Only progress shows that it lives: a broken engine may print for ever.
        if (!isStopping && limit.kind !== "movetime" && (info.depth > depth || info.nodes > nodes))
          this.after(this.patience + ITERATION_FACTOR * (performance.now() - started), stop);
        [depth, nodes] = [Math.max(depth, info.depth), Math.max(nodes, info.nodes)];
        onInfo(info);
      }
      const [first, second = ""] = line.split(" ", 2);
      best = second;
      return first === "bestmove";
    };
    this.after(this.patience + (limit.kind === "movetime" ? limit.value : 0), stop);
    const answered = this.converse([position, `go ${limit.kind} ${limit.value}`], onLine);
    signal?.addEventListener("abort", stop);
    if (signal?.aborted) stop();
    await answered.finally(() => signal?.removeEventListener("abort", stop));
    this.hasAnswered = true;
    return best;
  }

  private hear(line: string): void {
    const error = readError(line);
    if (error && this.errors.length <= LONGEST_REASON && !this.errors.includes(error))
      this.errors += this.errors ? ` ${error}` : error;
    this.listener?.onLine(line);
  }

  private after(milliseconds: number, act: () => void): void {
    clearTimeout(this.timer);
    // A longer delay would overflow, and fire at once.
    if (this.isAlive) this.timer = setTimeout(act, Math.min(milliseconds, 2 ** 31 - 1));
  }

  private failAfter(milliseconds: number, clause: string): void {
    this.after(milliseconds, () => this.fail(clause));
  }

  private converse(commands: string[], isLast: (line: string) => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const onLine = (line: string): void => {
        if (!isLast(line)) return;
        clearTimeout(this.timer);
        this.listener = undefined;
        resolve();
      };
      this.listener = { onLine, onFailure: reject };
      for (const command of commands) this.process.send(command);
    });
  }
}
