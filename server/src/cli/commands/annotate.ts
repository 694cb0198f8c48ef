import { Option } from "commander";
import { basename, resolve } from "node:path";
import { DEFAULT_NODES, engineCount, EnginePool } from "../../engine/pool";
import { addCounts, describeKept, describeVerdicts, nothingKept, noVerdicts } from "../../engine/summary";
import type { Limit } from "../../engine/uci-engine";
import { type Annotated, annotateEntries, removeAnnotations } from "../../operations/annotate";
import { inFile } from "../../operations/batch";
import { countOf, listOf, printable, sentencesOf } from "../../text/wording";
import { numberOption, pairOption } from "../arguments";
import { fileCommand } from "../command";
import type { Driver } from "../driver/driver";
import type { Done } from "../driver/input-file";
import { EXIT_FINDINGS, UserError } from "../failure";
import { NODE_ENGINES } from "../io/engines";
import { oneByOne } from "../io/entries";

interface AnnotateFlags extends Partial<Record<Limit["kind"], number>> {
  engine?: string;
  engineOption?: [string, string][];
  threads?: number;
  remove?: boolean;
}

type Counts = Record<Annotated["verdict"] | "read", number>;

/** For each engine, so that none waits while an earlier entry is finished. */
const ENTRIES_AHEAD = 3;
const LIMITS = ["depth", "movetime", "nodes"] as const;

const limitOption = (name: Limit["kind"], value: string, description: string): Option =>
  numberOption(`--${name} <${value}>`, description, 1, 2 ** 31 - 1).conflicts(
    LIMITS.filter((other) => other !== name),
  );

function poolFor(flags: AnnotateFlags): EnginePool {
  const { engine, engineOption = [], threads } = flags;
  // As in a shell, only a name with a folder in it can mean the current folder.
  const path = engine && basename(engine) !== engine && !engine.startsWith("~") ? resolve(engine) : engine;
  const choice = { programs: NODE_ENGINES.find(path), options: engineOption };
  const kind = LIMITS.find((name) => flags[name]) ?? "nodes";
  const limit = { kind, value: flags[kind] ?? DEFAULT_NODES };
  return new EnginePool(choice, limit, threads ?? engineCount(NODE_ENGINES.cores, choice));
}

function summaryOfGames(engines: string, { read, changed, already }: Counts): string {
  return sentencesOf(
    (already === 0 || already < read) && `${engines} annotated ${changed} of ${countOf(read, "game")}.`,
    already > 0 && `${countOf(already, "game was", "games were")} annotated already.`,
  );
}

function summaryOfSuite(engines: string, { read, solved, failed, untested }: Counts): string {
  const untried = read - solved - failed - untested;
  return sentencesOf(
    `${engines} solved ${solved} of ${countOf(solved + failed, "position")}.`,
    untested > 0 && `${untested} had no bm or am.`,
    untried > 0 && `${untried} could not be tried.`,
  );
}

async function annotateFiles(driver: Driver<unknown, unknown>, pool: EnginePool): Promise<void> {
  const { output, io } = driver;
  const firstEngine = await pool.start();
  const counts: Counts = { read: 0, changed: 0, already: 0, solved: 0, failed: 0, untested: 0 };
  const [shown, kept] = [noVerdicts(), nothingKept()];
  /** Those that did the work. */
  const engines = new Set<string>();
  let isPgn: boolean | undefined;

  function take(done: Done<Annotated[]>): void {
    counts.read += done.count;
    if (done.notes.length > 0) io.fail(EXIT_FINDINGS);
    if (isPgn) output.copyAll(done);
    for (const annotated of done.result) {
      const { verdict, engine, answer } = annotated;
      addCounts(shown, annotated.shown);
      addCounts(kept, annotated.kept);
      counts[verdict]++;
      if (engine) engines.add(engine);
      if (answer)
        output.writeLines([
          printable(`${done.input.path}:${inFile(answer, done.before).line}: ${answer.text}`),
        ]);
    }
  }

  await driver.forEachFile((file) => {
    const { input } = file;
    if ((isPgn ??= input.type === "pgn") !== (input.type === "pgn"))
      throw new UserError("games and positions cannot go into one output, so it was not read.");
    const width = input.codec.units === "bytes" ? 1 : 2;
    let searched = 0;
    const onSearch = (length: number): void => file.showProgress((searched += width * length));
    const ahead = ENTRIES_AHEAD * pool.size;
    // The engines are processes of their own, so this thread only waits for them.
    return file.applyHere(
      (batch) => annotateEntries(batch, { pool, onSearch }),
      take,
      // An entry takes seconds, so each is written as soon as it is done.
      oneByOne(input.entries()),
      ahead,
    );
  });
  const names = listOf([...engines]) || firstEngine;
  if (isPgn === true)
    await driver.tell(
      sentencesOf(
        summaryOfGames(names, counts),
        counts.changed + counts.already > 0 && describeVerdicts(shown),
        describeKept(kept),
      ),
    );
  if (isPgn === false) output.writeLines([summaryOfSuite(names, counts)]);
  if (!pool.failure) return;
  await driver.tell(`pgn-arbiter: ${pool.failure.message} The rest was not analysed.`);
  io.fail(EXIT_FINDINGS);
}

async function removeFromFiles(driver: Driver<unknown, unknown>): Promise<void> {
  const kept = nothingKept();
  let [read, changed] = [0, 0];
  await driver.forEachFile((file) => {
    if (file.input.type !== "pgn") throw new UserError("only games have annotations to remove.");
    return file.applyHere(removeAnnotations, (done) => {
      driver.output.copyAll(done);
      read += done.count;
      for (const game of done.result) {
        if (game.isChanged) changed++;
        addCounts(kept, game.kept);
      }
    });
  });
  const summary = `Removed the engine's annotations from ${changed} of ${countOf(read, "game")}.`;
  await driver.tell(sentencesOf(summary, describeKept(kept)));
}

export const annotate = fileCommand({
  name: "annotate",
  description: "add an engine's scores and better lines to games, or run an EPD suite",
  activity: "analysing",
  flags: [
    new Option("--engine <path>", "a UCI engine (default: Stockfish, if it is installed)"),
    limitOption("nodes", "n", `search this many nodes of each position (default: ${DEFAULT_NODES})`),
    limitOption("depth", "n", "search each position to this depth"),
    limitOption("movetime", "ms", "search each position for this long"),
    pairOption(
      "--engine-option <name=value>",
      "a UCI option",
      /^\s*([^=]*[^=\s])\s*=\s*(.*)$/s,
      "NAME=VALUE, such as Hash=256",
    ),
    numberOption("--threads <n>", "how many engines to run (default: one a core)", 1, 1024),
    new Option("--remove", "take out what an engine wrote; this needs no engine").conflicts([
      ...LIMITS,
      "engine",
      "engineOption",
    ]),
  ],
  run(driver, flags: AnnotateFlags) {
    if (flags.remove) return removeFromFiles(driver);
    const pool = poolFor(flags);
    return annotateFiles(driver, pool).finally(() => pool.close());
  },
});
