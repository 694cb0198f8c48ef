import { Option } from "commander";
import type { Operation } from "../operations/batch";
import { encodingOption, numberOption, pieceLettersOption, variantOption } from "./arguments";
import { drive, type DriverFlags, type FileCommand } from "./driver/driver";
import type { Io } from "./io/io";
import { whereOption } from "./where";

export interface Subcommand {
  name: string;
  description: string;
  argument: [shape: string, description: string];
  flags: Option[];
  /** What a worker thread does for it. */
  operation?: Operation<never, unknown>;
  /** Commander gives the argument and the flags as they are declared. The exit status is that of `io`. */
  run(argument: unknown, flags: unknown, io: Io): Promise<void>;
}

/** A command that reads files. It gets their paths, `--where`, `--output` with the flags for reading, and `--threads`. */
export function fileCommand<Flags, Options, Result>(
  command: FileCommand<Flags, Options, Result>,
): Subcommand {
  const { flags = [], operation, rewrites } = command;
  const output = new Option("--output <file>", "write to this file, not to standard output");
  const threads = numberOption("--threads <n>", "how many cores to use (default: all, on large input)", 1);
  return {
    ...command,
    argument: [
      "[paths...]",
      "files, folders, wildcards, or - for standard input (default: the current folder)",
    ],
    flags: [
      whereOption(),
      ...(rewrites ? [] : [output, variantOption(), pieceLettersOption(), encodingOption()]),
      ...flags,
      ...(operation ? [threads] : []),
    ],
    run: (paths: string[], chosen: Flags & DriverFlags, io) => drive(command, paths, chosen, io),
  };
}
