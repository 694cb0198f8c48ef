import { countOf, listOf, printable } from "../../text/wording";
import type { Reported } from "../check-run";
import type { Colors } from "../colors";
import type { Report, Totals } from "./report";

const WIDE =
  /[\p{Emoji_Presentation}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;

/** The columns that a terminal gives a text, so that the caret lands under the fault. */
const widthOf = (text: string): number => [...text.replace(/[\p{M}\p{Cf}]/gu, "").replace(WIDE, "..")].length;

export function textReport(colors: Colors): Report {
  const paints = { error: colors.red, warning: colors.yellow, hint: colors.cyan };

  function add(file: string, { line, column, rule, severity, message, excerpt }: Reported): string {
    const paint = paints[severity];
    const [before, fault, after] = [excerpt.before, excerpt.fault, excerpt.after].map(printable);
    const gutter = " ".repeat(String(line).length);
    return (
      `${colors.bold(`${printable(file)}:${line}:${column}:`)} ${paint(`${severity} ${rule}:`)} ${printable(message)}\n` +
      `${colors.dim(` ${line} |`)} ${before}${fault}${after}\n` +
      `${colors.dim(` ${gutter} |`)} ${" ".repeat(widthOf(before))}${paint("^".repeat(Math.max(1, widthOf(fault))))}\n\n`
    );
  }

  function finish({ files, games, positions, fixes, bySeverity }: Totals): string {
    const found = Object.entries(bySeverity).flatMap(([severity, count]) =>
      count > 0 ? countOf(count, severity) : [],
    );
    const checked = [
      ...(games > 0 || positions === 0 ? [countOf(games, "game")] : []),
      ...(positions > 0 ? [countOf(positions, "position")] : []),
    ];
    const fixed = fixes > 0 ? `Applied ${countOf(fixes, "fix", "fixes")}. ` : "";
    return `${fixed}${found.length > 0 ? listOf(found) : "No problems"} in ${listOf(checked)} (${countOf(files, "file")}).\n`;
  }

  return { start: () => "", add, finish };
}
