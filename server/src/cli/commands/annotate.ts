import { basename, resolve } from "node:path";
import { resolveSettings } from "../../config/configuration";
import { DEFAULT_NODES, engineCount, EnginePool } from "../../engine/pool";
import type { Limit } from "../../engine/uci-engine";
import { readRun, type Spot } from "../../runs/read-run";
import { countOf, listOf, printable } from "../../text/wording";
import { type Annotated, annotateEntry } from "../annotating";
import { type Batch, type BatchFile, type BatchOptions, runBatch } from "../batch";
import { EXIT_FINDINGS, UserError } from "../failure";
import type { Destination } from "../io/destination";
import { NODE_ENGINES } from "../io/engines";
import { EntryWriter } from "../io/entry-writer";
import type { Entries } from "../io/input";
import type { Io } from "../io/output";

export interface AnnotateOptions extends BatchOptions, Partial<Record<Limit["kind"], number>> {
  engine?: string;
  engineOption?: [string, string][];
  threads?: number;
}

/** For each engine, so that none waits while an earlier entry is finished. */
const ENTRIES_AHEAD = 3;

interface Pending {
  entries: Entries;
  index: number;
  result: Promise<Annotated>;
}

class Annotation implements Batch {
  readonly types = ["pgn"] as const;
  readonly activity = "analysing";
  readonly showsOwnProgress = true;
  hasFailures = false;
  private readonly writer: EntryWriter;
  private isPgn: boolean | undefined;
  private readonly counts = { read: 0, changed: 0, already: 0, solved: 0, failed: 0, untested: 0 };
  /** Those that did the work. */
  private readonly engines = new Set<string>();

  constructor(
    private readonly destination: Destination,
    private readonly pool: EnginePool,
    private readonly engineName: string,
    private readonly io: Io,
  ) {
    this.writer = new EntryWriter(destination, { isPgn: true });
  }

  async read(file: BatchFile): Promise<void> {
    const { path, input, configuration, progress } = file;
    const { pool, counts } = this;
    if ((this.isPgn ??= input.type === "pgn") !== (input.type === "pgn"))
      throw new UserError("games and positions cannot go into one output, so it was not read.");
    const settings = resolveSettings(configuration);
    const pending: Pending[] = [];
    const readBefore = counts.read;
    let doneLength = 0;
    for await (const entries of input.entries())
      for (const [index, text] of entries.texts.entries()) {
        const onSearch = (share: number): void => {
          doneLength += share * text.length;
          progress.show(
            path,
            counts.read - readBefore,
            input.size && Math.min(1, doneLength / input.size),
            this.isPgn ? "game" : "position",
          );
        };
        const result = annotateEntry(input.type, text, {
          pool,
          settings,
          lineEnd: input.lineEnd ?? "\n",
          onSearch,
        });
        pending.push({ entries, index, result });
        for (const first of pending.splice(0, pending.length - ENTRIES_AHEAD * pool.size))
          await this.write(file, first);
      }
    for (const entry of pending) await this.write(file, entry);
  }

  async finish(): Promise<void> {
    const { read, changed, already, solved, failed, untested } = this.counts;
    if (this.isPgn === undefined) return;
    const names = listOf([...this.engines]) || this.engineName;
    if (this.isPgn) {
      const sentences = [
        already === 0 || already < read ? `${names} annotated ${changed} of ${countOf(read, "game")}.` : [],
        already > 0 ? `${countOf(already, "game was", "games were")} annotated already.` : [],
      ];
      return this.io.tell(`${sentences.flat().join(" ")}\n`);
    }
    const tested = solved + failed;
    const rest = [
      untested > 0 ? ` ${untested} had no bm or am.` : "",
      read > tested + untested ? ` ${read - tested - untested} could not be tried.` : "",
    ];
    await this.destination.write(
      `${names} solved ${solved} of ${countOf(tested, "position")}.${rest.join("")}\n`,
    );
  }

  private async write(
    { path, input, account, progress }: BatchFile,
    { entries, index, result }: Pending,
  ): Promise<void> {
    const { fault, failures = [], changed, wasAnnotated, engine, answer } = await result;
    const { counts } = this;
    if (engine && (changed || answer)) this.engines.add(engine);
    let spots: Spot[] = [];
    const run = readRun([entries.texts[index]], (_text, _index, spotAt) => {
      spots = [...failures, ...(answer ? [answer] : [])].map(({ at }) => spotAt(at));
      return fault;
    });
    await account(run, spots);
    counts.read += run.entryCount;
    if (failures.length > 0 || this.destination.isTerminal) progress.clear();
    for (const [at, { reason }] of failures.entries()) {
      const { line, column, game } = spots[at];
      this.hasFailures = true;
      await this.io.tell(
        `${printable(`${path}:${line}:${column}: ${this.isPgn ? "Game" : "Position"} ${game}: ${reason}`)}\n`,
      );
    }
    if (this.isPgn) {
      if (changed) counts.changed++;
      if (wasAnnotated) counts.already++;
      this.writer.copy(input, entries, index, { changed, follows: true });
      return this.writer.flush();
    }
    if (!answer) return;
    const outcome = answer.isSolved === undefined ? "untested" : answer.isSolved ? "solved" : "failed";
    counts[outcome]++;
    const name = answer.id ? ` "${answer.id}"` : "";
    await this.destination.write(
      `${printable(`${path}:${spots[0].line}: ${outcome}${name}: ${answer.text}`)}\n`,
    );
  }
}

function limitOf(options: AnnotateOptions): Limit {
  const kind = (["depth", "movetime"] as const).find((name) => options[name]) ?? "nodes";
  return { kind, value: options[kind] ?? DEFAULT_NODES };
}

export async function annotate(paths: string[], options: AnnotateOptions, io: Io): Promise<number> {
  const { engine, engineOption = [], threads } = options;
  // As in a shell, only a name with a folder in it can mean the current folder.
  const path = engine && basename(engine) !== engine && !engine.startsWith("~") ? resolve(engine) : engine;
  const choice = { programs: NODE_ENGINES.find(path), options: engineOption };
  const pool = new EnginePool(choice, limitOf(options), threads ?? engineCount(NODE_ENGINES.cores, choice));
  try {
    const name = await pool.start();
    let annotation: Annotation | undefined;
    const status = await runBatch(
      paths,
      options,
      io,
      (destination) => (annotation = new Annotation(destination, pool, name, io)),
    );
    if (pool.failure) io.complain(new UserError(`${pool.failure.message} The rest was not analysed.`));
    return pool.failure || annotation?.hasFailures ? Math.max(status, EXIT_FINDINGS) : status;
  } finally {
    pool.close();
  }
}
