import {
  type CancellationToken,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type Connection,
  type ServerCapabilities,
  type TextEdit,
  type VersionedTextDocumentIdentifier,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { REFACTORINGS } from "../edit/refactorings";
import type { OpenFile } from "../ide/open-file";
import { type QuickFix, quickFixes } from "../ide/quick-fixes";
import { fixAll, refactor } from "../ide/rewriting";
import { REFACTORING_KIND } from "../protocol";
import { APPLY_COMMAND, registerActionCommands, toCommand } from "./action-commands";
import type { Client } from "./client";
import { toDiagnostic } from "./diagnostics";
import type { Answer } from "./requests";
import { inSlices } from "./slices";
import type { Workspace } from "./workspace";

const FIX_ALL = `${CodeActionKind.SourceFixAll}.pgn`;
const CODE_ACTION_KINDS = [CodeActionKind.QuickFix, REFACTORING_KIND, FIX_ALL];

/** For a client that cannot ask for edits later, the light bulb fixes a whole file only up to this many games. */
const MOST_EAGER_ENTRIES = 300;

/** What an action needs to get its edits once it is chosen. */
interface FixAllData {
  textDocument: { uri: string };
  rule?: string;
}

function workspaceEdit(
  client: Client,
  textDocument: VersionedTextDocumentIdentifier,
  edits: TextEdit[],
): WorkspaceEdit {
  return client.takesVersionedEdits
    ? { documentChanges: [{ textDocument, edits }] }
    : { changes: { [textDocument.uri]: edits } };
}

/** Wider versions of the safe fixes on offer, where they would do more. */
function fixAllOffers(file: OpenFile, fixes: QuickFix[]): { title: string; rule?: string }[] {
  const rules = [...new Set(fixes.filter((fix) => fix.isPreferred).map((fix) => fix.finding.rule))];
  const offers = rules
    .filter((rule) => file.findings.count(rule) > 1)
    .map((rule) => ({ title: `Fix every ${rule} in this file`, rule }));
  return rules.length > 0 && file.findings.count() > file.findings.count(rules[0])
    ? [...offers, { title: "Apply all safe fixes in this file" }]
    : offers;
}

async function codeActions(
  client: Client,
  file: OpenFile,
  params: CodeActionParams,
  token: CancellationToken,
  version: number,
): Promise<CodeAction[]> {
  const { textDocument, range, context } = params;
  const { uri } = textDocument;
  const editOf = (edits: TextEdit[]): WorkspaceEdit => workspaceEdit(client, { uri, version }, edits);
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
      isPreferred: client.takesPreferredActions ? isPreferred : undefined,
      edit: editOf(edits),
    });
    const canWiden = client.resolvesEdits || file.document.entries.length <= MOST_EAGER_ENTRIES;
    const offers: CodeAction[] = [];
    for (const { title, rule } of canWiden ? fixAllOffers(file, fixes) : []) {
      const work = client.resolvesEdits
        ? { data: { textDocument, rule } satisfies FixAllData }
        : { edit: editOf(await inSlices(file, token, fixAll(file, rule))) };
      offers.push({ title, kind: CodeActionKind.QuickFix, ...work });
    }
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
    const edits = await inSlices(file, token, refactor(file, definition, range));
    if (edits.length > 0) actions.push({ title: definition.title, kind, edit: editOf(edits) });
  }
  if (isAskedFor(FIX_ALL)) {
    const edits = await inSlices(file, token, fixAll(file));
    if (edits.length > 0) actions.push({ title: "Apply all safe fixes", kind: FIX_ALL, edit: editOf(edits) });
  }
  return actions;
}

export function codeActionCapabilities(client: Client): ServerCapabilities {
  if (client.takesActionLiterals)
    return { codeActionProvider: { codeActionKinds: CODE_ACTION_KINDS, resolveProvider: true } };
  return client.appliesEdits
    ? { codeActionProvider: true, executeCommandProvider: { commands: [APPLY_COMMAND] } }
    : {};
}

export function registerCodeActions(
  connection: Connection,
  client: Client,
  workspace: Workspace,
  answer: Answer,
): void {
  connection.onCodeAction(
    answer(async (file, params: CodeActionParams, token, version) => {
      const { uri } = params.textDocument;
      // Editors ask for these whenever the cursor moves, which nothing else tells a server.
      workspace.lookAt(uri, params.range.start);
      const actions = await codeActions(client, file, params, token, version);
      if (client.takesActionLiterals) return actions;
      return client.appliesEdits ? actions.map((action) => toCommand(action, { uri, version })) : [];
    }),
  );
  const resolveFixAll = answer(async (file, { textDocument: { uri }, rule }: FixAllData, token, version) =>
    workspaceEdit(client, { uri, version }, await inSlices(file, token, fixAll(file, rule))),
  );
  connection.onCodeActionResolve(async (action, token) => {
    const edit = action.edit ?? (action.data && (await resolveFixAll(action.data, token)));
    return { ...action, edit: edit ?? undefined };
  });
  registerActionCommands(connection, workspace);
}
