import { Command, CommanderError, Option } from "commander";
import { description, version } from "../../../package.json";
import { PRESETS, SIDES } from "../lint/settings";
import {
  encodingOption,
  formatOption,
  pieceLettersOption,
  ruleOption,
  settingsOption,
  threadsOption,
  variantOption,
  wholeNumberFrom,
} from "./arguments";
import type { Subcommand } from "./command";
import { annotate } from "./commands/annotate";
import { board } from "./commands/board";
import { check, REPORTS } from "./commands/check";
import { convert } from "./commands/convert";
import { dedupe } from "./commands/dedupe";
import { fen } from "./commands/fen";
import { format } from "./commands/format";
import { merge } from "./commands/merge";
import { repair } from "./commands/repair";
import { search } from "./commands/search";
import { standings } from "./commands/standings";
import { EXIT_FAILURE, EXIT_OK } from "./failure";
import type { Io } from "./io/output";
import { STANDINGS_FORMATS } from "./reports/standings";

export const COMMANDS = [format, search, merge, repair, annotate, convert, fen, board];

const PATHS = "files, folders, wildcards, or - for standard input (default: the current folder)";

/** What the commands that make new text from games have in common. */
const addBatchCommand = (program: Command, name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .argument("[paths...]", PATHS)
    .option("--output <file>", "write to this file, not to standard output")
    .addOption(variantOption())
    .addOption(pieceLettersOption())
    .addOption(encodingOption());

function createProgram(io: Io, startServer: () => Promise<void>): Command {
  const run =
    <Subject, Options>(command: (subject: Subject, options: Options, io: Io) => Promise<number>) =>
    async (subject: Subject, options: Options): Promise<void> => {
      io.status = await command(subject, options, io);
    };
  const program = new Command("pgn-arbiter").description(description).version(version).exitOverride();
  program.configureOutput({
    writeOut: (text) => io.host.stdout.write(text),
    writeErr: (text) => io.host.stderr.write(text),
  });
  const add = ({ name, description, argument, flags, run }: Subcommand): void => {
    const command = program
      .command(name)
      .description(description)
      .argument(...argument);
    for (const flag of flags) command.addOption(flag);
    command.action((given: unknown, chosen: unknown) => run(given, chosen, io));
  };
  program
    .command("check")
    .description("report what is wrong in PGN, FEN and EPD files")
    .argument("[paths...]", PATHS)
    .addOption(formatOption(...Object.keys(REPORTS)))
    .option("--fix", "apply the safe fixes, and report what remains")
    .option("--hints", "also report and fix hints")
    .option("--suggest", "search for the slips behind illegal moves, and print the best repairs")
    .option("--max-warnings <n>", "fail if there are more warnings than this", wholeNumberFrom(0))
    .addOption(new Option("--preset <preset>", "strict also checks the export format").choices(PRESETS))
    .addOption(
      new Option("--repertoire <side>", "report two first choices for this side in one position").choices(
        SIDES,
      ),
    )
    .option("--across-files", "compare games across all the files, not only within each")
    .addOption(ruleOption())
    .addOption(variantOption())
    .addOption(pieceLettersOption())
    .addOption(encodingOption())
    .addOption(settingsOption())
    .addOption(new Option("--totals").hideHelp())
    .addOption(threadsOption())
    .action(run(check));
  add(format);
  add(search);
  add(merge);
  addBatchCommand(program, "dedupe", "merge the copies of each game, and drop repeated positions").action(
    run(dedupe),
  );
  addBatchCommand(program, "standings", "give each event's table, with points and tie-breaks")
    .addOption(formatOption(...Object.keys(STANDINGS_FORMATS)))
    .action(run(standings));
  add(repair);
  [annotate, convert, fen, board].forEach(add);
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
