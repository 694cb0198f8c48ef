import { resolveSettings } from "../../config/configuration";
import { FILE_TYPES } from "../../document/file-type";
import { readHead } from "../../game/positions";
import { analyzeRecord } from "../../game/record";
import { duplicateGame } from "../../lint/rules/file/duplicate-game";
import { duplicatePosition } from "../../lint/rules/file/duplicate-position";
import { silencedRules } from "../../lint/silencing";
import { positionLine } from "../../pgn/epd";
import { faultOfGame, faultOfRecord, isChess, readRun, type Spot } from "../../runs/read-run";
import { startOfLine } from "../../text/lines";
import { countOf, printable } from "../../text/wording";
import { headingOf, offsetOfCopy } from "../../tournament/copies";
import { hashOf, mix } from "../../tournament/hash";
import { type Batch, type BatchFile, type BatchOptions, runBatch } from "../batch";
import { type Copy, droppedNotice, Duplicates, whereIs } from "../duplicates";
import { ConfigurationError, UserError } from "../failure";
import type { Destination } from "../io/destination";
import { EntryWriter } from "../io/entry-writer";
import { type Entries, Input } from "../io/input";
import { print } from "../io/output";

/** A file is read twice, since its last game may be the richer copy of its first. */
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

  constructor(private readonly destination: Destination) {}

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
    const { groups, disputes } = this.duplicates;
    const copies = new Map(groups.flat().map((copy) => [copy.index, copy]));
    const droppedCount = copies.size - groups.length;
    const writer = new EntryWriter(this.destination, { isPgn: this.isPgn });
    for (const source of this.sources) await this.copy(source, copies, writer);

    const notices = [
      ...groups.flatMap(([kept, ...others]) =>
        others.map((copy) => ({ copy, text: droppedNotice(copy, kept) })),
      ),
      ...disputes.map(({ copy, earlier, reason }) => ({
        copy,
        text: `Kept, although the game is also on ${whereIs(earlier, copy)}, since ${reason}.`,
      })),
    ];
    for (const { copy, text } of notices.sort((a, b) => a.copy.index - b.copy.index))
      await print(`${printable(`${copy.file}:${copy.line}: ${text}`)}\n`, process.stderr);
    const noun = this.isPgn ? "game" : "position";
    await print(
      `Dropped ${countOf(droppedCount, "copy", "copies")}, and kept ${countOf(this.chessCount - droppedCount, noun)}.\n`,
      process.stderr,
    );
  }

  private async copy(source: Source, copies: Map<number, Copy>, writer: EntryWriter): Promise<void> {
    const { path, runs, hashes } = source;
    const input = runs ? source.input : await Input.open(path, source.configuration.encoding);
    const changed = new ConfigurationError(`${path} changed while it was being read.`);
    let index = source.firstIndex;
    let runCount = 0;
    let follows = true;
    for await (const entries of runs ?? input.entries()) {
      if (hashOfRun(entries) !== hashes[runCount++]) throw changed;
      entries.texts.forEach((text, at) => {
        const copy = copies.get(index++);
        if (copy?.game) this.duplicates.noteTags(copy, text);
        const isKept = !copy || copy === copy.copies?.[0];
        const rest = isKept ? undefined : this.isPgn ? headingOf(text) : commentsAbove(text);
        // A heading hides the game above it from the writer, so that game is ended for whatever may come.
        if (rest && this.isPgn) writer.endEntry(rest + BARE_GAME);
        if (rest !== "") writer.copy(input, entries, at, { changed: rest, follows });
        follows = rest !== "";
      });
      await writer.flush();
    }
    if (runCount !== hashes.length) throw changed;
  }
}

function commentsAbove(text: string): string {
  const comments = text.slice(0, startOfLine(text, positionLine(text)?.start ?? 0));
  return comments.trim() === "" ? "" : comments;
}

export const dedupe = (paths: string[], options: BatchOptions): Promise<number> =>
  runBatch(paths, options, (destination) => new DedupeBatch(destination));
