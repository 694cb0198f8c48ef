import { realpathSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../../../package.json";
import { RULES } from "../../lint/registry";
import type { Region } from "../../operations/reported";
import type { ReportFormat } from "./report";

const LEVELS = { error: "error", warning: "warning", hint: "note" };

/** GitHub shows no result in a file that is named through a link. */
function withoutLinks(file: string): string {
  try {
    return relative(realpathSync("."), realpathSync(file));
  } catch {
    return file;
  }
}

const uriOf = (file: string): string =>
  isAbsolute(file)
    ? pathToFileURL(file).href
    : withoutLinks(file).split(sep).map(encodeURIComponent).join("/");

function locationsOf(uri: string, { line, column, endLine, endColumn }: Region): object[] {
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return [{ physicalLocation: { artifactLocation: { uri }, region } }];
}

/** In a SARIF message, [text](address) is a link and {0} a placeholder. */
function messageOf(plain: string): { text: string } {
  const text = plain.includes("](") ? plain.replace(/[\\[\]]/g, "\\$&") : plain;
  return { text: text.replace(/[{}]/g, "$&$&") };
}

/** SARIF 2.1.0, with what GitHub's code scanning requires. */
export function sarifReport(): ReportFormat {
  const rules = RULES.map(({ name, finds, fix, level }) => {
    const description = messageOf([finds, fix].filter(Boolean).join(" "));
    return {
      id: name,
      shortDescription: messageOf(finds),
      fullDescription: description,
      help: description,
      defaultConfiguration:
        level === "off" ? { enabled: false, level: LEVELS.warning } : { level: LEVELS[level] },
    };
  });
  const tool = JSON.stringify({ driver: { name: "pgn-arbiter", version, rules } });
  let count = 0;
  let last: { file: string; uri: string } | undefined;
  return {
    start: () =>
      `{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"tool":${tool},"columnKind":"utf16CodeUnits","results":[`,
    add(file, finding) {
      const { rule, severity, message, related } = finding;
      if (last?.file !== file) last = { file, uri: uriOf(file) };
      const locations = locationsOf(last.uri, finding);
      const relatedLocations =
        related && locationsOf(related.file === file ? last.uri : uriOf(related.file), related);
      return (
        (count++ > 0 ? ",\n" : "\n") +
        JSON.stringify({
          ruleId: rule,
          level: LEVELS[severity],
          message: messageOf(message),
          locations,
          relatedLocations,
        })
      );
    },
    finish: () => "\n]}]}\n",
  };
}
