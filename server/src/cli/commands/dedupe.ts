import { offsetOfCopy } from "../../collection/copies";
import { type Copy, Duplicates } from "../../collection/duplicates";
import { hashOf, mix } from "../../collection/hash";
import { resolveSettings } from "../../config/configuration";
import { FILE_TYPES } from "../../document/file-type";
import { silencedRules } from "../../game/ignore-lists";
import { readHead } from "../../game/positions";
import { analyzeRecord } from "../../game/record";
import { duplicateGame } from "../../lint/rules/file/duplicate-game";
import { duplicatePosition } from "../../lint/rules/file/duplicate-position";
import { headingOf } from "../../runs/merge-copies";
import { faultOfGame, faultOfRecord, isChess, readRun, type Spot } from "../../runs/read-run";
import { countOf, printable } from "../../text/wording";
import { type Batch, type BatchFile, type BatchOptions, runBatch } from "../batch";
import { CopyMerger, doubtNotice } from "../copy-merger";
import { ConfigurationError, UserError } from "../failure";
import type { Destination } from "../io/destination";
import { EntryWriter } from "../io/entry-writer";
import { type Entries, Input } from "../io/input";
import type { Io } from "../io/output";

/** A file is read to find the copies, again to merge them, and once more to be written. */
interface Source extends Omit<BatchFile, "account" | "progress"> {
  /** A pipe cannot be read again, so its text is kept. */
  runs: Entries[] | undefined;
  firstIndex: number;
  /** Of each run's text, to notice a file that changes between the two readings. */
  hashes: number[];
}

const hashOfRun = ({ texts }: Entries): number => texts.reduce((hash, text) => mix(hash, hashOf(text)), 0);

/** What a game without an end would most readily take for its own. */
const BARE_GAME = "1. e4 *";

class DedupeBatch implements Batch {
  readonly types = FILE_TYPES;
  readonly activity = "comparing";
  private readonly duplicates = new Duplicates();
  private readonly sources: Source[] = [];
  private indexCount = 0;
  private chessCount = 0;

  constructor(
    private readonly destination: Destination,
    private readonly io: Io,
  ) {}

  private get isPgn(): boolean {
    return (this.sources.at(0)?.input.type ?? "pgn") === "pgn";
  }

  async read({ path, input, configuration, account }: BatchFile): Promise<void> {
    const { duplicates } = this;
    const { type } = input;
    if (this.sources.length > 0 && this.isPgn !== (type === "pgn"))
      throw new UserError("games and positions cannot go into one output. Name the files of one kind.");
    const settings = resolveSettings(configuration);
    const source: Source = {
      path,
      input,
      configuration,
      runs: input.size ? undefined : [],
      firstIndex: this.indexCount,
      hashes: [],
    };
    this.sources.push(source);
    for await (const entries of input.entries()) {
      const spots = new Map<Copy, Spot>();
      const run = readRun(entries.texts, (text, _, spotAt) => {
        const index = this.indexCount++;
        const entry =
          type === "pgn" ? readHead(text, settings) : analyzeRecord(text, type === "epd", settings);
        if (!isChess(entry)) return false;
        const isGame = entry.kind === "game";
        const fault = isGame ? faultOfGame(entry, settings) : faultOfRecord(entry);
        if (fault || silencedRules(entry).has((isGame ? duplicateGame : duplicatePosition).name))
          return fault;
        const copy = isGame ? duplicates.addGame(entry, index) : duplicates.addPosition(entry, index);
        const at = isGame ? copy?.game && offsetOfCopy(entry.syntax.tags, copy.game) : entry.fen?.span.start;
        if (copy) spots.set(copy, spotAt(at ?? 0));
        return undefined;
      });
      await account(run, [...spots.values()]);
      for (const [copy, { line }] of spots) Object.assign(copy, { file: path, line });
      this.chessCount += run.entryCount;
      source.hashes.push(hashOfRun(entries));
      source.runs?.push(entries);
    }
  }

  async finish(): Promise<void> {
    const { groups, doubts } = this.duplicates;
    const merger = new CopyMerger(groups);
    const writer = new EntryWriter(this.destination, { isPgn: this.isPgn });
    if (merger.needsTexts) for (const source of this.sources) await this.merge(source, merger, writer);
    for (const source of this.sources) await this.write(source, merger.changes, writer);

    const notices = [
      ...merger.notices,
      ...doubts.map((doubt) => ({ copy: doubt.copy, text: doubtNotice(doubt) })),
    ];
    for (const { copy, text } of notices.sort((a, b) => a.copy.index - b.copy.index))
      await this.io.tell(`${printable(`${copy.file}:${copy.line}: ${text}`)}\n`);
    const { droppedCount } = merger;
    const keptCount = countOf(this.chessCount - droppedCount, this.isPgn ? "game" : "position");
    const unsettledCount = notices.length - droppedCount;
    const unsettled =
      unsettledCount > 0 ? ` Look at the ${countOf(unsettledCount, "repeat")} among them.` : "";
    await this.io.tell(
      `Dropped ${countOf(droppedCount, "copy", "copies")}, and kept ${keptCount}.${unsettled}\n`,
    );
  }

  private async merge(source: Source, merger: CopyMerger, writer: EntryWriter): Promise<void> {
    const settings = resolveSettings(source.configuration);
    for await (const { input, entries, firstIndex } of readAgain(source))
      entries.texts.forEach((slice, at) =>
        merger.add(firstIndex + at, () => {
          // A slice would keep the text around it in memory.
          const text = structuredClone(slice);
          const alone = { texts: [text], spellings: [entries.spellings[at]] };
          const canBecome = (merged: string): boolean => writer.canWrite(alone, 0, merged);
          return { text, settings, isEpd: input.type === "epd", canBecome };
        }),
      );
  }

  private async write(source: Source, changes: CopyMerger["changes"], writer: EntryWriter): Promise<void> {
    let follows = true;
    for await (const { input, entries, firstIndex } of readAgain(source)) {
      entries.texts.forEach((text, at) => {
        let changed = changes.get(firstIndex + at);
        if (changed === undefined && changes.has(firstIndex + at)) {
          changed = this.isPgn ? headingOf(text) : "";
          // A heading hides the game above it from the writer, so that game is ended for whatever may come.
          if (changed) writer.endEntry(changed + BARE_GAME);
        }
        if (changed !== "") writer.copy(input, entries, at, { changed, follows });
        follows = changed !== "";
      });
      await writer.flush();
    }
  }
}

/** Gives each run with the index of its first entry among those of all files. */
async function* readAgain(
  source: Source,
): AsyncGenerator<{ input: Input; entries: Entries; firstIndex: number }> {
  const { path, runs, hashes } = source;
  const input = runs ? source.input : await Input.open(path, source.configuration.encoding);
  const changed = new ConfigurationError(`${path} changed while it was being read.`);
  let { firstIndex } = source;
  let runCount = 0;
  for await (const entries of runs ?? input.entries()) {
    if (hashOfRun(entries) !== hashes[runCount++]) throw changed;
    yield { input, entries, firstIndex };
    firstIndex += entries.texts.length;
  }
  if (runCount !== hashes.length) throw changed;
}

export const dedupe = (paths: string[], options: BatchOptions, io: Io): Promise<number> =>
  runBatch(paths, options, io, (destination) => new DedupeBatch(destination, io));
