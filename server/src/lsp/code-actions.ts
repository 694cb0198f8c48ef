import {
  type CancellationToken,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
} from "vscode-languageserver";
import type { OpenFile } from "../features/open-file";
import { type QuickFix, quickFixes } from "../features/quick-fixes";
import { refactoring, REFACTORINGS } from "../features/refactoring/refactorings";
import { fixingAll } from "../features/rewriting";
import { REFACTORING_KIND } from "../protocol";
import type { Client } from "./client";
import { toDiagnostic } from "./diagnostics";
import { inSlices } from "./slices";

const FIX_ALL = `${CodeActionKind.SourceFixAll}.pgn`;
export const CODE_ACTION_KINDS = [CodeActionKind.QuickFix, REFACTORING_KIND, FIX_ALL];

/** For a client that cannot ask for edits later, the light bulb fixes a whole file only up to this many games. */
const MOST_EAGER_ENTRIES = 300;

/** What an action needs to get its edits once it is chosen. */
export interface FixAllData {
  textDocument: { uri: string };
  rule?: string;
}

export async function fixAllEdit(
  file: OpenFile,
  { textDocument, rule }: FixAllData,
  token: CancellationToken,
): Promise<CodeAction["edit"]> {
  return { changes: { [textDocument.uri]: await inSlices(file, token, fixingAll(file, rule)) } };
}

/** Wider versions of the safe fixes on offer, where they would do more. */
function fixAllOffers(file: OpenFile, uri: string, fixes: QuickFix[]): CodeAction[] {
  const rules = [...new Set(fixes.filter((fix) => fix.isPreferred).map((fix) => fix.finding.rule))];
  const offer = (title: string, rule?: string): CodeAction => ({
    title,
    kind: CodeActionKind.QuickFix,
    data: { textDocument: { uri }, rule },
  });
  const offers = rules
    .filter((rule) => file.findings.count(rule) > 1)
    .map((rule) => offer(`Fix every ${rule} in this file`, rule));
  return rules.length > 0 && file.findings.count() > file.findings.count(rules[0])
    ? [...offers, offer("Apply all safe fixes in this file")]
    : offers;
}

export async function codeActions(
  client: Client,
  file: OpenFile,
  params: CodeActionParams,
  token: CancellationToken,
): Promise<CodeAction[]> {
  const { textDocument, range, context } = params;
  const { uri } = textDocument;
  const isAskedFor = (kind: string): boolean =>
    context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? false;
  const isWanted = (kind: string): boolean => !context.only?.length || isAskedFor(kind);
  const actions: CodeAction[] = [];

  if (isWanted(CodeActionKind.QuickFix)) {
    const fixes = await inSlices(file, token, quickFixes(file, range));
    const toAction = ({ title, edits, isPreferred, finding }: QuickFix): CodeAction => ({
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: [toDiagnostic(client, uri, finding)],
      isPreferred,
      edit: { changes: { [uri]: edits } },
    });
    const canWiden = client.resolvesEdits || file.document.entries.length <= MOST_EAGER_ENTRIES;
    const offers = canWiden ? fixAllOffers(file, uri, fixes) : [];
    if (!client.resolvesEdits)
      for (const offer of offers) offer.edit = await fixAllEdit(file, offer.data, token);
    actions.push(
      ...fixes.filter((fix) => !fix.silences).map(toAction),
      ...offers,
      ...fixes.filter((fix) => fix.silences).map(toAction),
    );
  }
  // Offered unasked, refactorings would light the bulb on every line.
  const isInvoked = context.triggerKind !== CodeActionTriggerKind.Automatic;
  const isSmall = file.document.entriesIn(range.start, range.end).length <= MOST_EAGER_ENTRIES;
  for (const [name, definition] of Object.entries(REFACTORINGS)) {
    const kind = `${REFACTORING_KIND}.${name}`;
    if (!context.only?.includes(kind) && !(isSmall && (isAskedFor(kind) || (isInvoked && isWanted(kind)))))
      continue;
    const edits = await inSlices(file, token, refactoring(file, definition, range));
    if (edits.length > 0)
      actions.push({ title: definition.title, kind, edit: { changes: { [uri]: edits } } });
  }
  if (isAskedFor(FIX_ALL)) {
    const edit = await fixAllEdit(file, { textDocument }, token);
    if (edit?.changes?.[uri].length) actions.push({ title: "Apply all safe fixes", kind: FIX_ALL, edit });
  }
  return actions;
}
