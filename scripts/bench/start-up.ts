import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gamesIn } from "./games";
import { printRow } from "./table";
import { race, time, timeCommand } from "./timing";

const ROUNDS = 31;

export function benchStartUp(unit: string, folder: string): void {
  const file = join(folder, "game.pgn");
  writeFileSync(file, gamesIn(unit.slice(0, 20_000))[0]);
  const [node, sound, faulty] = race(
    [
      () => time(process.execPath, ["-e", "0"]),
      () => timeCommand("check", file),
      () => time(process.execPath, ["dist/cli.js", "check", "examples/mistakes.pgn"], 1),
    ],
    ROUNDS,
  ).map((seconds) => 1000 * seconds);
  printRow("`check` of one game, beyond Node's own start, against that start", sound - node, node, "ms");
  printRow("The same for `examples/mistakes.pgn`", faulty - node, node, "ms");
}
