import type { Configuration } from "../../config/configuration";
import type { FormatStyle } from "../../format/movetext";
import { countOf, printable } from "../../text/wording";
import { configurationFor } from "../configurations";
import { EXIT_FAILURE, EXIT_FINDINGS, EXIT_OK } from "../failure";
import { STANDARD_INPUT } from "../io/input";
import type { Io } from "../io/output";
import { forEachFile } from "../io/paths";
import { transformFile } from "../io/transform";
import type { FormatResult, FormatRunOptions } from "../workers/format-run";
import { formatJob } from "../workers/jobs";
import { Pool } from "../workers/pool";

export interface FormatOptions extends Configuration {
  check?: boolean;
  style?: FormatStyle;
  threads?: number;
}

/** True if the file changed, or would. */
async function formatFile(
  path: string,
  options: FormatOptions,
  pool: Pool<FormatRunOptions, FormatResult>,
  io: Io,
): Promise<boolean> {
  const configuration = configurationFor(path, { ...options, formatStyle: options.style });
  let isChanged = false;
  let brokenCount = 0;
  await transformFile(
    path,
    { writes: !options.check, encoding: configuration.encoding },
    io,
    async function* (input) {
      if (input.type !== "pgn" || input.isMarkdown) {
        for await (const entries of input.entries()) yield { entries };
        return;
      }
      const optionsNow = (): FormatRunOptions => ({
        lineEnd: input.lineEnd ?? "\n",
        needsTexts: !options.check,
      });
      for await (const { entries, result } of pool.results(input, configuration, optionsNow)) {
        brokenCount += result.brokenCount;
        isChanged ||= result.isChanged;
        yield { entries, changed: result.changed };
      }
    },
  );
  if (brokenCount > 0)
    await io.tell(
      `${printable(path)}: ${countOf(brokenCount, "game")} with syntax errors left as written.\n`,
    );
  if (isChanged && (options.check || path !== STANDARD_INPUT))
    await io.print(`${options.check ? "Would format" : "Formatted"} ${printable(path)}\n`);
  return isChanged;
}

export async function format(paths: string[], options: FormatOptions, io: Io): Promise<number> {
  let isAnyChanged = false;
  if (!options.check && !paths.includes(STANDARD_INPUT)) io.mustFinish = true;
  const pool = new Pool(formatJob, options.threads);
  const isWell = await forEachFile(paths, ["pgn"], io, async (path) => {
    if (await formatFile(path, options, pool, io)) isAnyChanged = true;
    if (isAnyChanged && options.check) io.status ||= EXIT_FINDINGS;
  }).finally(() => pool.stop());
  if (!isWell) return EXIT_FAILURE;
  return options.check && isAnyChanged ? EXIT_FINDINGS : EXIT_OK;
}
