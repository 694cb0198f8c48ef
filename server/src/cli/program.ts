import { Command, CommanderError, Option } from "commander";
import { description, version } from "../../../package.json";
import { DEFAULT_NODES } from "../engine/pool";
import { FORMAT_STYLES } from "../format/movetext";
import { PRESETS, SIDES } from "../lint/settings";
import {
  encodingOption,
  engineOptionOption,
  formatOption,
  limitOption,
  materialOption,
  pieceLettersOption,
  plyOption,
  ruleOption,
  settingsOption,
  tagOption,
  threadsOption,
  variantOption,
  wholeNumberFrom,
} from "./arguments";
import { annotate } from "./commands/annotate";
import { drawBoard } from "./commands/board";
import { check, REPORTS } from "./commands/check";
import { convert, TARGETS } from "./commands/convert";
import { dedupe } from "./commands/dedupe";
import { checkFen } from "./commands/fen";
import { format } from "./commands/format";
import { merge } from "./commands/merge";
import { repair } from "./commands/repair";
import { search } from "./commands/search";
import { standings } from "./commands/standings";
import { EXIT_FAILURE, EXIT_OK } from "./failure";
import type { Io } from "./io/output";
import { STANDINGS_FORMATS } from "./reports/standings";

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
  program
    .command("format")
    .description("lay out PGN files")
    .argument("[paths...]", PATHS)
    .option("--check", "change nothing, and fail if a file would change")
    .addOption(new Option("--preset <preset>", "strict writes the export format").choices(PRESETS))
    .addOption(
      new Option("--style <style>", "indented puts variations on lines of their own").choices(FORMAT_STYLES),
    )
    .addOption(encodingOption())
    .addOption(threadsOption())
    .action(run(format));
  addBatchCommand(program, "search", "find games by position, material, player and tags")
    .option("--fen <fen>", "a position, in quotes")
    .option("--moves <moves>", "the position that these moves reach, by any order")
    .addOption(materialOption())
    .option(
      "--player <text>",
      "words in the name of either player; twice for a match",
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .addOption(tagOption())
    .option("--variations", "also look for the position or material in variations")
    .addOption(formatOption("pgn", "text", "json"))
    .option("--count", "print only how many games match")
    .addOption(threadsOption())
    .action(run(search));
  addBatchCommand(program, "merge", "join games into one tree for each start position")
    .option("--plies <n>", "cut each line after this many half-moves", wholeNumberFrom(1))
    .action(run(merge));
  addBatchCommand(program, "dedupe", "merge the copies of each game, and drop repeated positions").action(
    run(dedupe),
  );
  addBatchCommand(program, "standings", "give each event's table, with points and tie-breaks")
    .addOption(formatOption(...Object.keys(STANDINGS_FORMATS)))
    .action(run(standings));
  addBatchCommand(program, "repair", "write the likeliest legal game for each one with slips among its moves")
    .addOption(threadsOption())
    .action(run(repair));
  addBatchCommand(
    program,
    "annotate",
    "add an engine's scores and better lines to games, or run an EPD suite",
  )
    .option("--engine <path>", "a UCI engine (default: Stockfish, if it is installed)")
    .addOption(
      limitOption("nodes", "n", `search this many nodes of each position (default: ${DEFAULT_NODES})`),
    )
    .addOption(limitOption("depth", "n", "search each position to this depth"))
    .addOption(limitOption("movetime", "ms", "search each position for this long"))
    .addOption(engineOptionOption())
    .option("--threads <n>", "how many engines to run (default: one a core)", wholeNumberFrom(1, 1024))
    .action(run(annotate));
  addBatchCommand(program, "convert", "write games in another form")
    .addOption(new Option("--to <format>", "the form to write").choices(TARGETS).makeOptionMandatory())
    .addOption(plyOption())
    .option("--unique", "leave out what repeats an earlier position")
    .option("--add-openings", "add the ECO and Opening tags where they are missing")
    .addOption(threadsOption())
    .action(run(convert));
  program
    .command("fen")
    .description("say whether a FEN is a legal position, and if not, why")
    .argument("<fen>", "the FEN in quotes, or - for standard input")
    .addOption(formatOption("text", "json"))
    .addOption(variantOption())
    .action(run(checkFen));
  program
    .command("board")
    .description("draw a FEN, or any ply of a game")
    .argument("<source>", "a FEN or a C/CIF board identification in quotes, a file, or - for standard input")
    .option("--game <n>", "which game or position of the file (default: 1)", wholeNumberFrom(1))
    .option("--ply <n>", "after how many half-moves (default: all)", wholeNumberFrom(0))
    .addOption(formatOption("text", "svg", "fen"))
    .option("--surrogate", "show a C/CIF board on its square grid")
    .option("--flip", "show the board from Black's side")
    .addOption(variantOption())
    .addOption(encodingOption())
    .action(run(drawBoard));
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
