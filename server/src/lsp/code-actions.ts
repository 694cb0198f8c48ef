import { type CodeAction, CodeActionKind, type CodeActionParams } from "vscode-languageserver";
import type { OpenFile } from "../features/open-file";
import { quickFixes } from "../features/quick-fixes";
import { toDiagnostic } from "./diagnostics";

export const CODE_ACTION_KINDS = [CodeActionKind.QuickFix];

export function codeActions(
  file: OpenFile,
  { textDocument: { uri }, range, context }: CodeActionParams,
): CodeAction[] {
  if (context.only && !context.only.includes(CodeActionKind.QuickFix)) return [];
  return quickFixes(file, range).map(({ title, edits, isPreferred, finding }) => ({
    title,
    kind: CodeActionKind.QuickFix,
    diagnostics: [toDiagnostic(uri, finding)],
    isPreferred,
    edit: { changes: { [uri]: edits } },
  }));
}
