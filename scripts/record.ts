// Writes what each command says of each file of the corpus into a folder, to compare two builds by `diff -r`:
//   PGN_CORPUS=path npm run record -- out/before
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { ROOT, runScript } from "./project";

/** `-` stands for the file on standard input, since these two would change it. */
const COMMANDS = [
  "check --hints --format json",
  "check --fix -",
  "format -",
  "search --moves e4 --format text",
  "search --player an",
  "merge --plies 20",
  "dedupe",
  "standings",
  "standings --format json",
  "board",
  ...["pgn --add-openings", "json", "epd --ply 10", "uci", "html"].map((target) => `convert --to ${target}`),
];
/** A repair searches for long, so it gets only the files that are meant for it. */
const commandsFor = (file: string): string[] =>
  file.startsWith("scoresheets") ? [...COMMANDS, "repair"] : COMMANDS;

function record(corpus: string, file: string, command: string, folder: string): Promise<void> {
  const isPiped = command.endsWith(" -");
  const args = [join(ROOT, "dist", "cli.js"), ...command.split(" "), ...(isPiped ? [] : [file])];
  return new Promise((done) => {
    const child = execFile(
      process.execPath,
      args,
      { cwd: corpus, encoding: "buffer", maxBuffer: 2 ** 30 },
      (error, stdout, stderr) => {
        const name = join(folder, `${file} ${command}`.replace(/[^\w.]+/g, "-"));
        writeFileSync(`${name}.out`, stdout);
        writeFileSync(`${name}.err`, `${stderr.toString()}exit ${error?.code ?? 0}\n`);
        done();
      },
    );
    // A command may refuse its input before it has read it all.
    child.stdin?.on("error", () => undefined).end(isPiped ? readFileSync(join(corpus, file)) : "");
  });
}

runScript(async () => {
  const [corpus, folder] = [process.env.PGN_CORPUS, process.argv[2]];
  if (!corpus || !folder) throw new Error("Set PGN_CORPUS, and name the folder to write to.");
  mkdirSync(folder, { recursive: true });
  const jobs = readdirSync(corpus, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(?:pgn|epd)$/.test(file))
    .flatMap((file) => commandsFor(file).map((command) => ({ file, command })));
  const waiting = jobs.values();
  const work = async (): Promise<void> => {
    for (const { file, command } of waiting) await record(resolve(corpus), file, command, folder);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  console.log(`Recorded ${jobs.length} runs in ${folder}.`);
});
