import { Option } from "commander";
import { FORMAT_STYLES } from "../../format/movetext";
import { PRESETS } from "../../lint/settings";
import { formatGames } from "../../operations/format";
import { countOf, printable } from "../../text/wording";
import { encodingOption } from "../arguments";
import { fileCommand } from "../command";
import { EXIT_FINDINGS } from "../failure";
import { STANDARD_INPUT } from "../io/input";

export const format = fileCommand({
  name: "format",
  description: "lay out PGN files",
  activity: "formatting",
  flags: [
    new Option("--check", "change nothing, and fail if a file would change"),
    new Option("--preset <preset>", "strict writes the export format").choices(PRESETS),
    new Option("--style <style>", "indented puts variations on lines of their own").choices(FORMAT_STYLES),
    encodingOption(),
  ],
  operation: formatGames,
  rewrites: ({ check }: { check?: boolean }) => !check,
  run: (driver, { check }) =>
    driver.forEachFile(async (file) => {
      const { path, input } = file;
      let isChanged = false;
      let brokenCount = 0;
      await file.apply(
        { isPgn: input.type === "pgn" && !input.isMarkdown, needsTexts: !check },
        ({ result }) => {
          brokenCount += result.brokenCount;
          isChanged ||= result.isChanged;
        },
      );
      if (brokenCount > 0)
        await driver.tell(`${path}: ${countOf(brokenCount, "game")} with syntax errors left as written.`);
      if (isChanged && (check || path !== STANDARD_INPUT))
        await driver.io.print(`${check ? "Would format" : "Formatted"} ${printable(path)}\n`);
      if (isChanged && check) driver.io.fail(EXIT_FINDINGS);
    }),
});
