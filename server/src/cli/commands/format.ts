import { type Configuration, resolveSettings } from "../../config/configuration";
import { formatGame } from "../../format/format-game";
import type { FormatStyle } from "../../format/movetext";
import { analyzeGame } from "../../game/game";
import { hasSyntaxError } from "../../game/outcome";
import { isMarkdownPath } from "../../markdown/blocks";
import { countOf, printable } from "../../text/wording";
import { configurationFor } from "../configurations";
import { EXIT_FAILURE, EXIT_FINDINGS, EXIT_OK } from "../failure";
import { STANDARD_INPUT } from "../io/input";
import { finishEvenIfUnread, print } from "../io/output";
import { forEachFile } from "../io/paths";
import { transformFile } from "../io/transform";

export interface FormatOptions extends Configuration {
  check?: boolean;
  style?: FormatStyle;
}

/** True if the file changed, or would. */
async function formatFile(path: string, options: FormatOptions): Promise<boolean> {
  const configuration = configurationFor(path, { ...options, formatStyle: options.style });
  const settings = resolveSettings(configuration);
  let isChanged = false;
  let brokenCount = 0;
  await transformFile(
    path,
    { writes: !options.check, encoding: configuration.encoding },
    async function* (input) {
      for await (const entries of input.entries()) {
        const { texts } = entries;
        if (input.type !== "pgn" || isMarkdownPath(path)) {
          yield { entries };
          continue;
        }
        const changed = texts.map((text) => formatGame(text, settings, input.lineEnd ?? "\n"));
        const kept = texts.filter((text, index) => text === changed[index]);
        brokenCount += kept.filter((text) => hasSyntaxError(analyzeGame(text, settings))).length;
        isChanged ||= kept.length < texts.length;
        yield { entries, changed: kept.length < texts.length ? changed : undefined };
      }
    },
  );
  if (brokenCount > 0)
    await print(
      `${printable(path)}: ${countOf(brokenCount, "game")} with syntax errors left as written.\n`,
      process.stderr,
    );
  if (isChanged && (options.check || path !== STANDARD_INPUT))
    await print(`${options.check ? "Would format" : "Formatted"} ${printable(path)}\n`);
  return isChanged;
}

export async function format(paths: string[], options: FormatOptions): Promise<number> {
  let isAnyChanged = false;
  if (!options.check && !paths.includes(STANDARD_INPUT)) finishEvenIfUnread();
  const isWell = await forEachFile(paths, ["pgn"], async (path) => {
    if (await formatFile(path, options)) isAnyChanged = true;
    if (isAnyChanged && options.check) process.exitCode ||= EXIT_FINDINGS;
  });
  if (!isWell) return EXIT_FAILURE;
  return options.check && isAnyChanged ? EXIT_FINDINGS : EXIT_OK;
}
