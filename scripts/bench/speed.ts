// Measures the command and the server beside their peers. docs/performance.md describes the method.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { runScript } from "../project";
import { benchAnnotate } from "./annotate";
import { benchCommand } from "./command";
import { benchEditor } from "./editor";
import { corpusFile, generatedGames, repeatedToSize } from "./games";
import { benchLargeGame } from "./large-game";
import { benchIndex } from "./position-index";
import { benchSearch } from "./search";
import { benchServer } from "./server";

runScript(async () => {
  const real = ["twic.pgn", "lichess.pgn"].map(corpusFile);
  const unit = real.includes(undefined) ? generatedGames() : real.join("");
  const text = repeatedToSize(unit);
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  console.log(
    `${(text.length / 1e6).toFixed(1)} MB of ${real.includes(undefined) ? "generated" : "real"} games; ${cpus().length} × ${cpus()[0].model}; Node ${process.version}\n`,
  );
  console.log("| Work | Measured | Against | Ratio |\n|-|-|-|-|");
  try {
    const parts = process.argv.slice(2);
    if (parts.length === 0 || parts.includes("command")) benchCommand(unit, folder);
    if (parts.length === 0 || parts.includes("server")) await benchServer(text);
    if (parts.length === 0 || parts.includes("large")) await benchLargeGame();
    if (parts.length === 0 || parts.includes("index")) await benchIndex(text, folder);
    if (parts.length === 0 || parts.includes("search")) benchSearch(text, !real.includes(undefined), folder);
    if (parts.length === 0 || parts.includes("annotate")) await benchAnnotate(text, folder);
    if (parts.includes("editor")) await benchEditor(text);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
