import { Command, CommanderError, Option } from "commander";
import { description, version } from "../../../package.json";
import type { Subcommand } from "./command";
import { annotate } from "./commands/annotate";
import { board } from "./commands/board";
import { check } from "./commands/check";
import { convert } from "./commands/convert";
import { dedupe } from "./commands/dedupe";
import { fen } from "./commands/fen";
import { format } from "./commands/format";
import { merge } from "./commands/merge";
import { repair } from "./commands/repair";
import { search } from "./commands/search";
import { standings } from "./commands/standings";
import { EXIT_FAILURE, EXIT_OK } from "./failure";
import type { Io } from "./io/io";

/** In the order of the help. */
export const COMMANDS: Subcommand[] = [
  check,
  format,
  search,
  merge,
  dedupe,
  standings,
  repair,
  annotate,
  convert,
  fen,
  board,
];

function createProgram(io: Io, startServer: () => Promise<void>): Command {
  const program = new Command("pgn-arbiter").description(description).version(version).exitOverride();
  program.configureOutput({
    writeOut: (text) => io.host.stdout.write(text),
    writeErr: (text) => io.host.stderr.write(text),
  });
  for (const { name, description, argument, flags, run } of COMMANDS) {
    const command = program.command(name).description(description);
    for (const flag of flags) command.addOption(flag);
    command.argument(...argument).action((given: unknown, chosen: unknown) => run(given, chosen, io));
  }
  program
    .command("lsp")
    .description("run the language server")
    .option("--stdio", "talk over standard input and output (the default)")
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(startServer);
  return program;
}

/** Gives the exit status. */
export async function runProgram(args: string[], io: Io, startServer: () => Promise<void>): Promise<number> {
  try {
    await createProgram(io, startServer).parseAsync(args, { from: "user" });
  } catch (error) {
    // Commander has printed its own message.
    if (!(error instanceof CommanderError)) io.complain(error);
    io.status = error instanceof CommanderError && error.exitCode === 0 ? EXIT_OK : EXIT_FAILURE;
  }
  return io.status;
}
