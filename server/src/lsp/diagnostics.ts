import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import type { ChessFile, PlacedFinding } from "../ide";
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
  { rule, severity, message, range, related }: PlacedFinding,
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

export function diagnosticsOf(client: Client, uri: string, file: ChessFile): Diagnostic[] {
  const { shown, notice } = file.findings(MOST_DIAGNOSTICS - 1);
  const diagnostics = shown.map((finding) => toDiagnostic(client, uri, finding));
  if (!notice) return diagnostics;
  const leftOut: Diagnostic = {
    range: { start: { line: 0, character: 0 }, end: { line: 0, character: 1 } },
    severity: DiagnosticSeverity.Information,
    code: "findings-left-out",
    source: SOURCE,
    message: notice,
  };
  return [leftOut, ...diagnostics];
}
