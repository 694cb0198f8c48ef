import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../../../package.json";
import { RULES } from "../../lint/registry";
import type { Report } from "./report";

const LEVELS = { error: "error", warning: "warning", hint: "note", off: "none" };

const uriOf = (file: string): string =>
  isAbsolute(file) ? pathToFileURL(file).href : file.split(sep).map(encodeURIComponent).join("/");

/** SARIF 2.1.0. */
export function sarifReport(): Report {
  const rules = RULES.map(({ name, finds, fix, level }) => ({
    id: name,
    shortDescription: { text: finds },
    help: { text: [finds, fix].filter(Boolean).join(" ") },
    defaultConfiguration: { level: LEVELS[level] },
  }));
  const tool = JSON.stringify({ driver: { name: "pgn-arbiter", version, rules } });
  let count = 0;
  return {
    start: () =>
      `{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"tool":${tool},"columnKind":"utf16CodeUnits","results":[`,
    add(file, { line, column, endLine, endColumn, rule, severity, message }) {
      const region = { startLine: line, startColumn: column, endLine, endColumn };
      const locations = [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } }];
      // In a SARIF message, [text](address) is a link.
      const text = message.includes("](") ? message.replace(/[\\[\]]/g, "\\$&") : message;
      return (
        (count++ > 0 ? ",\n" : "\n") +
        JSON.stringify({ ruleId: rule, level: LEVELS[severity], message: { text }, locations })
      );
    },
    finish: () => "\n]}]}\n",
  };
}
