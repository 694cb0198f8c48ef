import { standard } from "../../chess/variants/standard";
import { resolveSettings } from "../../config/configuration";
import { renderText } from "../../diagram/text";
import { LEGAL } from "../../lint/checklist";
import { endOfRecord, positionLine } from "../../pgn/epd";
import { readPastedFen, reportOn } from "../../scene/fen-report";
import { fenScene } from "../../scene/fen-scene";
import { textOf } from "../../text/span";
import { printable } from "../../text/wording";
import { formatOption, variantOption } from "../arguments";
import type { Subcommand } from "../command";
import { EXIT_FINDINGS, UserError } from "../failure";
import { EntryTexts } from "../io/entries";
import { Input, STANDARD_INPUT } from "../io/input";
import type { Io } from "../io/io";

interface FenFlags {
  format: "text" | "json";
  variant?: string;
}

/** In bytes. Far more than a FEN in a web address. */
const LONGEST_INPUT = 100_000;

async function readStandardInput(io: Io): Promise<string> {
  const input = await Input.open(STANDARD_INPUT, undefined, io);
  const lines: string[] = [];
  const refuseMany = (): void => {
    if (lines.length > 1 || input.bytesRead > LONGEST_INPUT)
      throw new UserError("standard input holds more than one FEN. Use check - for many positions.");
  };
  // A line that never ends gives no entry, so its length is tested while it is split.
  const split = (text: string, start: number): number => {
    refuseMany();
    return endOfRecord(text, start);
  };
  for await (const entries of input.entries(split)) {
    for (const text of new EntryTexts(entries).all()) {
      const line = positionLine(text);
      if (line) lines.push(textOf(text, line));
    }
    refuseMany();
  }
  if (lines.length === 0) throw new UserError("standard input holds no FEN.");
  return lines[0];
}

async function checkFen(source: string, { format, variant }: FenFlags, io: Io): Promise<void> {
  const text = source === STANDARD_INPUT ? await readStandardInput(io) : source;
  const fen = readPastedFen(text, resolveSettings({ variant }).variant);
  const { verdict, checks, fixes } = reportOn(fen);
  if (format === "json") {
    await io.print(`${JSON.stringify({ verdict, checks }, undefined, 2)}\n`);
  } else {
    const colors = io.colorsFor(io.host.stdout);
    const signs = { passed: colors.green("✓"), failed: colors.red("✗"), skipped: "–" };
    const { diagram } = fenScene(fen, "", new Set());
    const rows = checks.map(({ rule, status, message }) => {
      const mended = fixes
        .filter((fix) => fix.rule === rule)
        .map((fix) => `\n    ${printable(`${fix.title}: ${fix.fen}`)}`);
      const words =
        status === "failed"
          ? `${printable(message)} (${rule})`
          : status === "skipped"
            ? colors.dim(`${message} (skipped)`)
            : message;
      return `${signs[status]} ${words}${mended.join("")}`;
    });
    await io.print(
      `${diagram ? `${renderText(diagram)}\n\n` : ""}${rows.join("\n")}\n\n${colors.bold(verdict)}${fen.variant === standard ? "" : ` (${fen.variant.name})`}\n`,
    );
  }
  if (verdict !== LEGAL) io.fail(EXIT_FINDINGS);
}

export const fen: Subcommand = {
  name: "fen",
  description: "say whether a FEN is a legal position, and if not, why",
  argument: ["<fen>", "the FEN in quotes, or - for standard input"],
  flags: [formatOption("text", "json"), variantOption()],
  run: checkFen,
};
