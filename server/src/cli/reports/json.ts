import type { ReportFormat } from "./report";

export function jsonReport(): ReportFormat {
  let count = 0;
  return {
    start: () => "[",
    add(file, { game, line, column, endLine, endColumn, rule, severity, message, suggestions, related }) {
      return (
        (count++ > 0 ? ",\n" : "\n") +
        JSON.stringify({
          file,
          game,
          line,
          column,
          endLine,
          endColumn,
          rule,
          severity,
          message,
          suggestions,
          related,
        })
      );
    },
    finish: () => (count > 0 ? "\n]\n" : "]\n"),
  };
}
