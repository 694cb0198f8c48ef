import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import type { FindingStore, Placed } from "../ide/finding-store";
import { countOf, listOf } from "../text/wording";
import type { Client } from "./client";

/** VS Code lists no more than this for one file. */
const MOST_DIAGNOSTICS = 1000;
const SOURCE = "pgn-arbiter";
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  hint: DiagnosticSeverity.Hint,
};

export function toDiagnostic(
  client: Client,
  uri: string,
  { rule, severity, message, range, related }: Placed,
): Diagnostic {
  const relatedInformation =
    related && client.takesRelatedInformation
      ? [{ location: { uri, range: related.range }, message: related.message }]
      : undefined;
  const href = client.linkTo(rule);
  return {
    range,
    severity: SEVERITIES[severity],
    code: rule,
    codeDescription: href ? { href } : undefined,
    source: SOURCE,
    message,
    relatedInformation,
  };
}

export function diagnosticsOf(client: Client, uri: string, store: FindingStore): Diagnostic[] {
  const { shown, leftOut } = store.select(MOST_DIAGNOSTICS - 1);
  const diagnostics = shown.map((finding) => toDiagnostic(client, uri, finding));
  const counts = Object.entries(leftOut).flatMap(([severity, count]) =>
    count > 0 ? countOf(count, `more ${severity}`) : [],
  );
  if (counts.length === 0) return diagnostics;
  const notice: Diagnostic = {
    range: { start: { line: 0, character: 0 }, end: { line: 0, character: 1 } },
    severity: DiagnosticSeverity.Information,
    code: "findings-left-out",
    source: SOURCE,
    message: `Not shown: ${listOf(counts)}. The games being edited come first, then errors. The pgn-arbiter command lists them all.`,
  };
  return [notice, ...diagnostics];
}
