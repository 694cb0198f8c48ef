import type { Configuration } from "../config/configuration";
import type { FileType } from "../document/file-type";
import { isMarkdownPath } from "../markdown/blocks";
import type { ReadRun, Spot } from "../runs/read-run";
import { RunPlacer } from "../runs/run-placer";
import { printable } from "../text/wording";
import { configurationFor } from "./configurations";
import { EXIT_FAILURE, EXIT_FINDINGS, EXIT_OK, UserError } from "./failure";
import { Destination } from "./io/destination";
import { areAllIn, tellGuess, tellOfUnknownBytes } from "./io/encodings";
import { Input } from "./io/input";
import type { Io } from "./io/output";
import { forEachFile, listFiles } from "./io/paths";
import type { Progress } from "./io/progress";

export interface BatchOptions extends Pick<Configuration, "variant" | "pieceLetters" | "encoding"> {
  output?: string;
}

export interface BatchFile {
  path: string;
  input: Input;
  configuration: Configuration;
  progress: Progress;
  /** Takes each run in turn: names what cannot be read, and moves `spots` to their places in the file. */
  account(run: ReadRun, spots?: Spot[]): Promise<void>;
}

/** A command that reads games from many files and writes one output. */
export interface Batch {
  /** What a folder stands for. */
  types: readonly FileType[];
  activity: string;
  /** For work that lags far behind the reading. */
  showsOwnProgress?: boolean;
  read(file: BatchFile): Promise<void>;
  finish(): Promise<void>;
}

/** Gives the exit status. The file of `--output` is written only if every input could be opened and read to its end. */
export async function runBatch(
  paths: string[],
  options: BatchOptions,
  io: Io,
  start: (destination: Destination) => Batch,
): Promise<number> {
  const destination = await Destination.open(options.output, io);
  let status = EXIT_OK;
  let hasMetCodePage = false;

  /** The first text in a code page settles the encoding of the output, before any of it is written. */
  async function noteCodePage(input: Input, { types }: Batch): Promise<void> {
    await tellGuess(input, io);
    const { page } = input.codec;
    if (hasMetCodePage || !page) return;
    hasMetCodePage = true;
    const files = await listFiles(paths, types);
    const open = (path: string): Promise<Input> => Input.open(path, configurationFor(path, options).encoding);
    if (new Set(files).size === 1 || (await areAllIn(page.name, files, open))) destination.codePage = page;
  }

  async function readFile(path: string, batch: Batch, progress: Progress): Promise<void> {
    destination.refuseAsInput(path);
    if (isMarkdownPath(path))
      throw new UserError("only check reads Markdown. Save its games as a .pgn file.");
    const configuration = configurationFor(path, options);
    const input = await Input.open(path, configuration.encoding, io);
    input.onCodePage = () => noteCodePage(input, batch);
    const noun = input.type === "pgn" ? "Game" : "Position";
    const placer = new RunPlacer();
    const account: BatchFile["account"] = async (run, spots = []) => {
      placer.placeSpots(run, spots);
      if (run.unreadable.length > 0) {
        status = EXIT_FINDINGS;
        io.status ||= status;
        progress.clear();
      }
      for (const { game, line, column, reason } of run.unreadable)
        await io.tell(
          `${printable(`${path}:${line}:${column}: ${noun} ${game} cannot be read. ${reason}`)}\n`,
        );
      // On a terminal, the output itself shows the progress.
      if (!destination.isTerminal && !batch.showsOwnProgress)
        progress.show(path, placer.entryCount, input.size && input.bytesRead / input.size);
    };
    await batch.read({ path, input, configuration, progress, account }).finally(() => progress.clear());
    await tellOfUnknownBytes(input, io);
  }

  try {
    const batch = start(destination);
    const progress = Object.assign(io.progress, { activity: batch.activity });
    const isWell = await forEachFile(paths, batch.types, io, (path) => readFile(path, batch, progress));
    if (!isWell && destination.isTemporary) {
      io.complain(new UserError("nothing was written to it."), destination.path);
      return EXIT_FAILURE;
    }
    await batch.finish();
    await destination.finish();
    return isWell ? status : EXIT_FAILURE;
  } finally {
    await destination.abandon();
  }
}
