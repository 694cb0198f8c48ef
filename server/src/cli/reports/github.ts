import { printable } from "../../text/wording";
import type { ReportFormat } from "./report";

const COMMANDS = { error: "error", warning: "warning", hint: "notice" };

const escapeData = (text: string): string => printable(text).replaceAll("%", "%25");
const escapeProperty = (text: string): string =>
  escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

/** Workflow commands, which GitHub Actions shows as annotations. */
export function githubReport(): ReportFormat {
  return {
    start: () => "",
    add(file, { line, column, endLine, endColumn, rule, severity, message }) {
      // GitHub takes columns only within one line.
      const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : "";
      return `::${COMMANDS[severity]} file=${escapeProperty(file)},line=${line},endLine=${endLine}${columns},title=${rule}::${escapeData(message)}\n`;
    },
    finish: () => "",
  };
}
