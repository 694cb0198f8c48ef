import { resolveSettings } from "../../config/configuration";
import { type Analysis, analyze } from "../../document/file-type";
import { readableStartOf } from "../../game/readable-start";
import type { GameSettings } from "../../game/settings";
import { LIMITS } from "../../pgn/limits";
import { type Fault, faultOfRefusal, isChess, readRun, type Spot } from "../../runs/read-run";
import { gameOfRecord } from "../../runs/record-game";
import { countOf, printable } from "../../text/wording";
import { escapesLeftOut, tagsNamed } from "../../tree/left-out";
import { TreeMerger } from "../../tree/merge";
import { describeDisagreement } from "../../tree/merged-lines";
import { escapeLinesOf, type GameTree, gameTreeOf } from "../../tree/tree";
import { writeGame } from "../../tree/write-game";
import { type Batch, type BatchFile, type BatchOptions, runBatch } from "../batch";
import { ConfigurationError } from "../failure";
import type { Destination } from "../io/destination";
import { EntryWriter } from "../io/entry-writer";
import type { Io } from "../io/output";

export interface MergeCommandOptions extends BatchOptions {
  plies?: number;
}

/** Two annotated books can disagree on thousands of moves. */
const MOST_NAMED = 20;

/** What cannot be merged is written first. After a merged game, moves without tags would be read as part of it. */
class MergeBatch implements Batch {
  readonly types = ["pgn"] as const;
  readonly activity = "merging";
  private readonly merger: TreeMerger;
  private readonly writer: EntryWriter;
  private readonly plies: number | undefined;
  private lineEnd: string | undefined;
  private escapeCount = 0;
  private disagreementCount = 0;

  constructor(
    destination: Destination,
    { plies }: MergeCommandOptions,
    private readonly io: Io,
  ) {
    this.plies = plies;
    this.merger = new TreeMerger({ plies });
    this.writer = new EntryWriter(destination, { isPgn: true, isUtf8: true });
  }

  private treeOf(entry: Analysis, settings: GameSettings): (GameTree & { isCut?: boolean }) | Fault {
    if (entry.kind === "record") return gameOfRecord(entry);
    const whole = gameTreeOf(entry);
    if (!("reason" in whole)) return whole;
    const start = this.plies === undefined ? undefined : readableStartOf(entry, this.plies, settings);
    const tree = start ? gameTreeOf(start) : whole;
    return "reason" in tree ? faultOfRefusal(entry, whole) : { ...tree, isCut: true };
  }

  private tooLong(): Error {
    const advice =
      this.plies === undefined
        ? "Give --plies, as in --plies 20, to take only the start of each game."
        : "Give fewer --plies, or fewer games.";
    return new ConfigurationError(
      `the merged game would have over ${countOf(LIMITS.gameLength, "character")}, which is too long to be read again. ${advice}`,
    );
  }

  async read({ path, input, configuration, account, progress }: BatchFile): Promise<void> {
    const { merger, writer } = this;
    const settings = resolveSettings(configuration);
    for await (const entries of input.entries()) {
      const notices = new Map<Spot, string>();
      const run = readRun(entries.texts, (text, index, spotAt) => {
        const entry = analyze(input.type, text, settings);
        if (!isChess(entry)) {
          if (text.trim() !== "") writer.copy(input, entries, index);
          return false;
        }
        const tree = this.treeOf(entry, settings);
        if ("reason" in tree) {
          writer.copy(input, entries, index);
          return tree;
        }
        if (entry.kind === "game") this.escapeCount += escapeLinesOf(entry.syntax).length;
        for (const disagreement of merger.add(tree, tree.isCut))
          if (this.disagreementCount++ < MOST_NAMED)
            notices.set(spotAt(text.search(/\S/)), describeDisagreement(disagreement));
        if (merger.isTooLong) throw this.tooLong();
        return undefined;
      });
      await account(run, [...notices.keys()]);
      if (notices.size > 0) progress.clear();
      for (const [{ line }, notice] of notices)
        await this.io.tell(`${printable(`${path}:${line}: ${notice}`)}\n`);
      await writer.flush();
    }
    this.lineEnd ??= input.lineEnd;
  }

  async finish(): Promise<void> {
    const { writer, merger, escapeCount } = this;
    // The merger refuses what is plainly too long, and the text itself settles the rest.
    const texts = merger.finish().map((tree) => writeGame(tree));
    const lineEnd = this.lineEnd ?? "\n";
    if (texts.some((text) => text.replaceAll("\n", lineEnd).length > LIMITS.gameLength)) throw this.tooLong();
    for (const text of texts) {
      writer.add(text, lineEnd);
      await writer.flush();
    }
    writer.endEntry();
    await writer.flush();

    const unnamed = this.disagreementCount - MOST_NAMED;
    const { droppedTags } = merger;
    const notices = [
      unnamed > 0 &&
        `Likewise for ${countOf(unnamed, "more glyph or score", "more glyphs or scores")}. Search the output for "Also judged" and "Also scored".`,
      droppedTags.length > 0 && `Left out the ${tagsNamed(droppedTags)}, in which the games differ.`,
      escapeCount > 0 && escapesLeftOut(escapeCount),
    ];
    for (const notice of notices) if (notice) await this.io.tell(`${notice}\n`);
  }
}

export const merge = (paths: string[], options: MergeCommandOptions, io: Io): Promise<number> =>
  runBatch(paths, options, io, (destination) => new MergeBatch(destination, options, io));
