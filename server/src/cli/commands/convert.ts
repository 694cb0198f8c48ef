import type { Key } from "../../chess/key";
import { ArrayEnds, endOfJsonGame } from "../../export/json-entries";
import { countOf, printable } from "../../text/wording";
import { escapesLeftOut, tagsNamed } from "../../tree/left-out";
import { type Batch, type BatchFile, type BatchOptions, runBatch } from "../batch";
import { ConfigurationError, UserError } from "../failure";
import type { Destination } from "../io/destination";
import { EntryWriter } from "../io/entry-writer";
import type { Entries, Input } from "../io/input";
import type { Io } from "../io/output";
import type { ConvertResult, ConvertRunOptions, Piece, Target } from "../workers/convert-run";
import { convertJob } from "../workers/jobs";
import { Pool } from "../workers/pool";
import { toHtml } from "./convert-html";

export const TARGETS = ["pgn", "json", "fen", "epd", "uci", "html"] as const;
/** A `Set` holds few more. */
const MOST_UNIQUE = 16_000_000;

export interface ConvertOptions extends BatchOptions {
  to: (typeof TARGETS)[number];
  ply?: number | "all";
  unique?: boolean;
  addOpenings?: boolean;
  threads?: number;
}

interface Writer {
  write(pieces: Piece[], input: Input, entries: Entries): Promise<void>;
  finish(): Promise<void>;
}

function pgnWriter(destination: Destination): Writer {
  const writer = new EntryWriter(destination, { isPgn: true });
  let hasGap = false;
  return {
    write(pieces, input, entries) {
      let next = 0;
      for (const { index, text } of pieces) {
        const follows = input.type === "pgn" && !hasGap && index === next;
        if (input.isJson) writer.add(text ?? "", "\n");
        else writer.copy(input, entries, index, { changed: text, follows });
        [next, hasGap] = [index + 1, false];
      }
      hasGap ||= next < entries.texts.length;
      return writer.flush();
    },
    finish: () => writer.flush(),
  };
}

function jsonWriter(destination: Destination): Writer {
  let count = 0;
  return {
    write: (pieces) =>
      destination.write(pieces.map(({ text }) => (count++ > 0 ? ",\n" : "[\n") + text).join("")),
    finish: () => destination.write(count > 0 ? "\n]\n" : "[]\n"),
  };
}

const lineWriter = (destination: Destination): Writer => ({
  write: (pieces) =>
    destination.write(
      pieces.map(({ text = "" }) => `${destination.isTerminal ? printable(text) : text}\n`).join(""),
    ),
  finish: () => Promise.resolve(),
});

const WRITERS = { pgn: pgnWriter, json: jsonWriter, fen: lineWriter, epd: lineWriter, uci: lineWriter };

class Conversion implements Batch {
  readonly types = ["pgn"] as const;
  readonly activity = convertJob.activity;
  private readonly writer: Writer;
  private readonly seen = new Set<Key>();
  private readonly counts = { short: 0, repeated: 0, setUp: 0, escapes: 0 };
  private readonly droppedTags = new Set<string>();

  constructor(
    destination: Destination,
    private readonly pool: Pool<ConvertRunOptions, ConvertResult>,
    private readonly to: Target,
    private readonly options: ConvertOptions,
    private readonly io: Io,
  ) {
    this.writer = WRITERS[to](destination);
  }

  async read(file: BatchFile): Promise<void> {
    const { input, configuration, account } = file;
    const { to, options, counts } = this;
    const optionsNow = (): ConvertRunOptions => ({
      from: input.isJson ? "json" : input.type,
      to,
      ply: options.ply,
      needsKeys: options.unique ?? false,
      addsOpenings: options.addOpenings ?? false,
      lineEnd: input.isJson ? "\n" : (input.lineEnd ?? "\n"),
    });
    const split = input.isJson ? endOfJsonGame : undefined;
    const array = new ArrayEnds();
    for await (const { entries, result } of this.pool.results(input, configuration, optionsNow, split)) {
      if (input.isJson) array.note(entries.texts);
      await account(result);
      counts.short += result.shortCount;
      counts.setUp += result.setUpCount;
      counts.escapes += result.escapeCount;
      for (const name of result.droppedTags) this.droppedTags.add(name);
      await this.writer.write(
        result.pieces.filter(({ key }) => this.isNew(key)),
        input,
        entries,
      );
    }
    if (array.isOpen) {
      const missing = { game: 1, line: 1, column: 1, reason: "The array is cut short before it." };
      await account({ unreadable: [missing], entryCount: 0, end: { line: 0, character: 0 } });
    }
  }

  private isNew(key: Key | undefined): boolean {
    const { seen } = this;
    if (key === undefined) return true;
    if (seen.size === MOST_UNIQUE && !seen.has(key))
      throw new ConfigurationError(`--unique compares at most ${countOf(MOST_UNIQUE, "position")}.`);
    const isNew = seen.size < seen.add(key).size;
    if (!isNew) this.counts.repeated++;
    return isNew;
  }

  async finish(): Promise<void> {
    await this.writer.finish();
    const { short, repeated, setUp, escapes } = this.counts;
    const notes = [
      short > 0 &&
        `Left out ${countOf(short, "game")} shorter than ${countOf(Number(this.options.ply), "half-move")}.`,
      repeated > 0 && `Left out ${countOf(repeated, "repeat")} of a position.`,
      setUp > 0 && `${countOf(setUp, "game")} began from a FEN, which --to fen --ply 0 gives.`,
      escapes > 0 && escapesLeftOut(escapes),
      this.droppedTags.size > 0 &&
        `Left out the ${tagsNamed([...this.droppedTags].sort())} of the games that were cut.`,
    ];
    for (const note of notes) if (note) await this.io.tell(`${note}\n`);
  }
}

export function convert(paths: string[], options: ConvertOptions, io: Io): Promise<number> {
  const { to } = options;
  if (to === "html") {
    if (options.ply !== undefined || options.unique)
      throw new UserError("--to html takes neither --ply nor --unique. Convert --to pgn with them first.");
    return runBatch(paths, options, io, (destination) => toHtml(destination, options));
  }
  const pool = new Pool(convertJob, options.threads);
  return runBatch(
    paths,
    options,
    io,
    (destination) => new Conversion(destination, pool, to, options, io),
  ).finally(() => pool.stop());
}
