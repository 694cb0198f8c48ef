import assert from "node:assert/strict";
import { languages, Range, window, workspace, type Diagnostic, type TextDocument } from "vscode";
import { eventually } from "./eventually";

/** Untitled, so these tests also show that the server needs no file. */
export async function openPgn(content: string): Promise<TextDocument> {
  const document = await workspace.openTextDocument({ language: "pgn", content });
  await window.showTextDocument(document);
  return document;
}

export function rangeOf(document: TextDocument, text: string): Range {
  const start = document.getText().indexOf(text);
  assert.notEqual(start, -1, `The document lacks ${text}.`);
  return new Range(document.positionAt(start), document.positionAt(start + text.length));
}

/** Waits until the document has findings of exactly these rules. */
export function expectRules(document: TextDocument, rules: string[]): Promise<Diagnostic[]> {
  return eventually(() => {
    const diagnostics = languages.getDiagnostics(document.uri);
    const found = diagnostics.map(({ code }) => (typeof code === "object" ? code.value : code));
    assert.deepEqual(found, rules);
    return diagnostics;
  });
}
