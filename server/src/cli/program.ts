import { Command, CommanderError, Option } from "commander";
import { description, version } from "../../../package.json";
import { check, type CheckOptions, REPORTS } from "./check";
import { complain, EXIT_FAILURE, EXIT_OK } from "./failure";

function createProgram(startServer: () => Promise<void>): Command {
  const program = new Command("pgn-arbiter").description(description).version(version).exitOverride();
  program
    .command("check")
    .description("report what is wrong in PGN files")
    .argument("<paths...>", "files, or - for standard input")
    .addOption(new Option("--format <format>", "output format").choices(Object.keys(REPORTS)).default("text"))
    .option("--fix", "apply the safe fixes, and report what remains")
    .option("--hints", "also report and fix hints")
    .action(async (paths: string[], options: CheckOptions) => {
      process.exitCode = await check(paths, options);
    });
  program
    .command("lsp")
    .description("run the language server")
    .option("--stdio", "talk over standard input and output (the default)")
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(startServer);
  return program;
}

export async function runProgram(argv: string[], startServer: () => Promise<void>): Promise<void> {
  try {
    await createProgram(startServer).parseAsync(argv);
  } catch (error) {
    // Commander has printed its own message.
    if (!(error instanceof CommanderError)) complain(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT_OK : EXIT_FAILURE;
  }
}
