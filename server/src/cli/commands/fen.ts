import { standard } from "../../chess/variants/standard";
import { resolveSettings } from "../../config/configuration";
import { renderText } from "../../diagram/text";
import { LEGAL } from "../../lint/checklist";
import { readPastedFen, reportOn } from "../../scene/fen-report";
import { fenScene } from "../../scene/fen-scene";
import { printable } from "../../text/wording";
import { EXIT_FINDINGS, EXIT_OK } from "../failure";
import { colorsFor, print } from "../io/output";

export interface FenOptions {
  format: "text" | "json";
  variant?: string;
}

export async function checkFen(text: string, { format, variant }: FenOptions): Promise<number> {
  const fen = readPastedFen(text, resolveSettings({ variant }).variant);
  const { verdict, checks, fixes } = reportOn(fen);
  if (format === "json") {
    await print(`${JSON.stringify({ verdict, checks }, undefined, 2)}\n`);
  } else {
    const colors = colorsFor(process.stdout);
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
    await print(
      `${diagram ? `${renderText(diagram)}\n\n` : ""}${rows.join("\n")}\n\n${colors.bold(verdict)}${fen.variant === standard ? "" : ` (${fen.variant.name})`}\n`,
    );
  }
  return verdict === LEGAL ? EXIT_OK : EXIT_FINDINGS;
}
