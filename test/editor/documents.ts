import assert from "node:assert/strict";
import { type Diagnostic, languages, Range, type TextDocument, type Uri, window, workspace } from "vscode";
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

export function rulesAt(uri: Uri): unknown[] {
  return languages.getDiagnostics(uri).map(({ code }) => (typeof code === "object" ? code.value : code));
}

/** Waits until the document has findings of exactly these rules. */
export function expectRules(document: TextDocument, rules: string[]): Promise<Diagnostic[]> {
  return eventually(() => {
    assert.deepEqual(rulesAt(document.uri), rules);
    return languages.getDiagnostics(document.uri);
  });
}
