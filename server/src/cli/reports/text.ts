import { SEVERITIES } from "../../lint/rule";
import type { Reported } from "../../operations/reported";
import type { Tally } from "../../operations/repeats";
import { countOf, listOf, printable } from "../../text/wording";
import type { Colors } from "../io/io";
import { underlined } from "./caret";
import type { ReportFormat, Totals } from "./report";

/** Past this many, a warning or hint is only counted, so that the errors stay in sight. */
const MOST_REPEATS = 20;

export function textReport(colors: Colors): ReportFormat {
  const paints = { error: colors.red, warning: colors.yellow, hint: colors.cyan };

  // By rule and level, since each folder's configuration may give a rule another.
  const tallies = new Map<string, Tally>();

  /** Gives how many there are by now. */
  function count({ rule, severity, count }: Tally): number {
    const key = `${severity} ${rule}`;
    const tally = tallies.get(key) ?? { rule, severity, count: 0 };
    tallies.set(key, tally);
    return (tally.count += count);
  }

  function summaryByRule(): string {
    const rows = [...tallies.values()].sort(
      (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.count - a.count,
    );
    const lines = rows.map(({ rule, severity, count }) => {
      const folded = severity === "error" ? 0 : count - MOST_REPEATS;
      const note = folded > 0 ? colors.dim(` (${folded} not shown; --format json lists all)`) : "";
      return `${String(count).padStart(7)}  ${paints[severity](severity.padEnd(7))}  ${rule}${note}\n`;
    });
    return lines.length > 0 ? `${lines.join("")}\n` : "";
  }

  function add(
    file: string,
    { line, column, rule, severity, message, excerpt, suggestions = [] }: Reported,
  ): string {
    if (count({ rule, severity, count: 1 }) > MOST_REPEATS && severity !== "error") return "";
    const paint = paints[severity];
    const marked = underlined(excerpt);
    const gutter = " ".repeat(String(line).length);
    return (
      `${colors.bold(`${printable(file)}:${line}:${column}:`)} ${paint(`${severity} ${rule}:`)} ${printable(message)}\n` +
      `${colors.dim(` ${line} |`)} ${marked.line}\n` +
      `${colors.dim(` ${gutter} |`)} ${marked.indent}${paint(marked.carets)}\n` +
      `${suggestions.map(({ title }) => ` ${gutter} ${colors.green("try:")} ${printable(title)}\n`).join("")}\n`
    );
  }

  function finish({ files, games, positions, fixes, bySeverity }: Totals): string {
    if (files === 0) return `${summaryByRule()}No files were checked.\n`;
    const found = Object.entries(bySeverity).flatMap(([severity, count]) =>
      count > 0 ? countOf(count, severity) : [],
    );
    const checked = [
      ...(games > 0 || positions === 0 ? [countOf(games, "game")] : []),
      ...(positions > 0 ? [countOf(positions, "position")] : []),
    ];
    const fixed = fixes > 0 ? `Applied ${countOf(fixes, "fix", "fixes")}. ` : "";
    return `${summaryByRule()}${fixed}${found.length > 0 ? listOf(found) : "No problems"} in ${listOf(checked)} (${countOf(files, "file")}).\n`;
  }

  return { start: () => "", add, repeats: { most: MOST_REPEATS, count }, finish };
}
