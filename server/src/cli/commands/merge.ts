import { resolveSettings } from "../../config/configuration";
import { type Analysis, analyze } from "../../document/file-type";
import { writeGame } from "../../format/write-game";
import { TreeMerger } from "../../game/merge";
import { type GameTree, gameTreeOf } from "../../game/tree";
import { LIMITS } from "../../pgn/limits";
import { type Fault, faultOffsetOf, isChess, readRun } from "../../runs/read-run";
import { gameOfRecord } from "../../runs/record-game";
import { countOf } from "../../text/wording";
import { type Batch, type BatchFile, type BatchOptions, runBatch } from "../batch";
import type { Destination } from "../io/destination";
import { EntryWriter } from "../io/entry-writer";
import { print } from "../io/output";

export interface MergeCommandOptions extends BatchOptions {
  plies?: number;
}

function treeOf(entry: Analysis): GameTree | Fault {
  if (entry.kind === "record") return gameOfRecord(entry);
  const tree = gameTreeOf(entry);
  return "reason" in tree ? { reason: tree.reason, at: faultOffsetOf(entry) } : tree;
}

/** What cannot be merged is written first. After a merged game, moves without tags would be read as part of it. */
class MergeBatch implements Batch {
  readonly types = ["pgn"] as const;
  readonly activity = "merging";
  private readonly merger: TreeMerger;
  private readonly writer: EntryWriter;
  private lineEnd: string | undefined;

  constructor(destination: Destination, { plies }: MergeCommandOptions) {
    this.merger = new TreeMerger({ plies });
    this.writer = new EntryWriter(destination, { isPgn: true, isUtf8: true });
  }

  async read({ input, configuration, account }: BatchFile): Promise<void> {
    const { merger, writer } = this;
    const settings = resolveSettings(configuration);
    for await (const entries of input.entries()) {
      const run = readRun(entries.texts, (text, index) => {
        const entry = analyze(input.type, text, settings);
        if (!isChess(entry)) {
          if (text.trim() !== "") writer.copy(input, entries, index);
          return false;
        }
        const tree = treeOf(entry);
        if ("reason" in tree) {
          writer.copy(input, entries, index);
          return tree;
        }
        merger.add(tree);
        return undefined;
      });
      await account(run);
      await writer.flush();
    }
    this.lineEnd ??= input.lineEnd;
  }

  async finish(): Promise<void> {
    const { writer } = this;
    for (const tree of this.merger.finish()) {
      const text = writeGame(tree);
      if (text.length > LIMITS.gameLength)
        await print(
          `pgn-arbiter: a merged game has over ${countOf(LIMITS.gameLength, "character")}, which is too long to be read again. --plies makes it shorter.\n`,
          process.stderr,
        );
      writer.add(text, this.lineEnd ?? "\n");
      await writer.flush();
    }
    writer.endEntry();
    await writer.flush();
  }
}

export const merge = (paths: string[], options: MergeCommandOptions): Promise<number> =>
  runBatch(paths, options, (destination) => new MergeBatch(destination, options));
