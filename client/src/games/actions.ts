// What the Games view does to games. The server writes saved files, and unsaved ones are edited here.
import {
  CancellationTokenSource,
  commands,
  Disposable,
  env,
  type Progress,
  ProgressLocation,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
} from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import {
  ACTION_PROGRESS,
  type ActionFailure,
  type ActionPlan,
  type ActionRefusal,
  APPLY_PLAN_REQUEST,
  DROP_PLAN_REQUEST,
  GAME_ACTIONS,
  GAME_LIST_RELEASED,
  GAME_LIST_REQUEST,
  type GameAction,
  type GameActionName,
  type GameListParams,
  type GameSelection,
  plainMessage,
  PLAN_ACTION_REQUEST,
  PLAN_UNDO_REQUEST,
  type PlanParams,
  SELECTED_GAMES_REQUEST,
} from "../../../server/src/protocol";
import type { EncodingGuard } from "../encoding/guard";
import { opensInBrowser } from "../exporting";
import { tell } from "../notices";
import {
  closeTabsOf,
  documentAt,
  documentStates,
  isReadOnly,
  serveBytes,
  watchOutsideFolders,
  whenReloaded,
} from "./actions-files";
import { askForAction } from "./actions-prompts";

const [OPEN, UNDO] = ["Open", "Undo"];
const INDEX_POLL_MS = 200;

const warn = (message: string): void => void window.showWarningMessage(plainMessage(message));
const nameOf = (uri: string): string => workspace.asRelativePath(Uri.parse(uri));
const labelOf = (name: GameActionName): string => GAME_ACTIONS[name].replace("…", "");

/** It does its own prompts, and says what came of it. */
export const runGameAction = async (name: GameActionName, selection: GameSelection): Promise<void> =>
  commands.executeCommand("pgn.runGameAction", name, selection);

export const undoGameAction = async (): Promise<void> => commands.executeCommand("pgn.undoGameAction");

class GameActions {
  /** The documents that actions have edited. They may be saved and closed by the time of an undo. */
  private readonly edited: { id: number; uris: string[] }[] = [];
  private queue = Promise.resolve();

  constructor(
    private readonly client: BaseLanguageClient,
    private readonly guard: EncodingGuard,
  ) {}

  /** One at a time, since each plan is for the files as the last one has left them. */
  inTurn(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(work).catch((error: Error) => warn(error.message)));
  }

  async run(asked: GameActionName | GameAction, selection: GameSelection): Promise<void> {
    const name = typeof asked === "string" ? asked : asked.name;
    const games = await this.client.sendRequest(SELECTED_GAMES_REQUEST, {
      name,
      selection,
      documents: documentStates(),
    });
    if ("refusal" in games) return warn(games.refusal);
    const action = typeof asked === "string" ? await askForAction(name, games) : asked;
    if (!action) return;
    const target = "target" in action ? action.target : undefined;
    await this.checkEncodings(target ? [...games.files, target] : games.files);
    const plan = await this.plan({ selection, action, documents: documentStates() });
    if (!plan) return;
    if ("refusal" in plan) return warn(plan.refusal);
    try {
      checkWritable(plan);
      if (!(await isConfirmed(plan, labelOf(name)))) return;
      if (!areCurrent(plan)) return warn("Nothing was done: a file has changed meanwhile.");
      // So a game that moves is in its new file before it leaves the old one.
      const failure = (await this.write(plan)) ?? (await this.edit(plan));
      if (failure && !failure.isPartlyDone) return warn(failure.refusal);
      this.edited.push({ id: plan.id, uris: plan.edits.map(({ uri }) => uri) });
      void this.announce(plan, failure?.refusal, target);
    } finally {
      await this.client.sendRequest(DROP_PLAN_REQUEST, { id: plan.id });
    }
  }

  async runOnMatches(action: GameActionName | GameAction, params: GameListParams): Promise<void> {
    const { client } = this;
    for (;;) {
      const { id, count, isComplete, mistake } = await client.sendRequest(GAME_LIST_REQUEST, params);
      try {
        if (mistake) return warn(mistake.message);
        if (isComplete) return await this.run(action, { list: id, rows: [{ start: 0, end: count }] });
      } finally {
        await client.sendNotification(GAME_LIST_RELEASED, { list: id });
      }
      await new Promise((resolve) => setTimeout(resolve, INDEX_POLL_MS));
    }
  }

  async undo(id?: number): Promise<void> {
    const uris = (this.edited.at(-1)?.uris ?? []).filter((uri) => !uri.startsWith("untitled:"));
    await Promise.allSettled(uris.map((uri) => workspace.openTextDocument(Uri.parse(uri))));
    await this.checkEncodings(uris);
    const plan = await this.client.sendRequest(PLAN_UNDO_REQUEST, { id, documents: documentStates() });
    if ("refusal" in plan) return warn(plan.refusal);
    checkWritable(plan);
    if (!(await isConfirmed(plan, UNDO))) return;
    const saved = plan.edits.flatMap(({ uri }) => documentAt(uri) ?? []).filter((open) => !open.isDirty);
    // So a game that has moved is back, and saved if its file was, before it leaves the other file.
    if (await this.edit(plan)) return warn("Nothing was undone: a file has changed meanwhile.");
    for (const document of saved)
      if (!document.isUntitled && !(await document.save()))
        return warn(`${nameOf(document.uri.toString())} could not be saved. Save it, and undo again.`);
    const failure = await this.write(plan);
    if (failure) return warn(failure.refusal);
    this.edited.pop();
    await closeTabsOf(plan.removed);
    tell(plan.summary);
  }

  /** Misread letters would be written as they are shown. */
  private async checkEncodings(uris: string[]): Promise<void> {
    for (const uri of uris) {
      const document = documentAt(uri);
      if (!document) continue;
      await this.guard.whenChecked(document);
      if (!(await this.guard.allowsEdit(document)))
        throw new Error(`Nothing was done: ${nameOf(uri)} is open in the wrong encoding.`);
    }
  }

  /** Undefined if it is cancelled. A notice with its progress appears once it has taken a while. */
  private async plan(params: PlanParams): Promise<ActionPlan | ActionRefusal | undefined> {
    const cancellation = new CancellationTokenSource();
    const progressToken = "pgn.gameAction";
    let bar: Progress<{ increment: number }> | undefined;
    let shown: number | undefined;
    const options = { location: ProgressLocation.Notification, title: labelOf(params.action.name) };
    const listener = this.client.onProgress(ACTION_PROGRESS, progressToken, (share) => {
      if (shown === undefined)
        void window.withProgress({ ...options, cancellable: true }, (progress, token) => {
          bar = progress;
          token.onCancellationRequested(() => cancellation.cancel());
          return Promise.allSettled([answer]);
        });
      bar?.report({ increment: 100 * (share - (shown ?? 0)) });
      shown = share;
    });
    const answer = this.client.sendRequest(
      PLAN_ACTION_REQUEST,
      { ...params, progressToken },
      cancellation.token,
    );
    try {
      const plan = await answer;
      if (!cancellation.token.isCancellationRequested) return plan;
      if ("id" in plan) await this.client.sendRequest(DROP_PLAN_REQUEST, { id: plan.id });
    } catch (error) {
      if (!cancellation.token.isCancellationRequested) throw error;
    } finally {
      listener.dispose();
    }
    return undefined;
  }

  private async write({ id, written, reopened }: ActionPlan): Promise<ActionFailure | undefined> {
    const reopen = await closeTabsOf(reopened);
    try {
      const open = written.flatMap((uri) => documentAt(uri) ?? []);
      const versions = new Map(open.map((document) => [document, document.version]));
      const failure = await this.client.sendRequest(APPLY_PLAN_REQUEST, { id, documents: documentStates() });
      if (!failure) await whenReloaded(versions);
      return failure ?? undefined;
    } finally {
      await reopen();
    }
  }

  private async edit(plan: ActionPlan): Promise<ActionFailure | undefined> {
    if (plan.edits.length === 0) return undefined;
    const edit = new WorkspaceEdit();
    for (const { uri, range, newText } of plan.edits)
      edit.replace(Uri.parse(uri), this.client.protocol2CodeConverter.asRange(range), newText);
    if (areCurrent(plan) && (await workspace.applyEdit(edit))) return undefined;
    const names = plan.edits.map(({ uri }) => nameOf(uri)).join(", ");
    return { refusal: `${names} changed meanwhile, and was left as it is.`, isPartlyDone: true };
  }

  private async announce(plan: ActionPlan, failure?: string, target?: string): Promise<void> {
    if (plan.notice && !plan.question) tell(plan.notice);
    const answer = await (failure
      ? window.showWarningMessage(plainMessage(failure), UNDO)
      : window.showInformationMessage(plainMessage(plan.summary), ...(target ? [OPEN] : []), UNDO));
    if (answer === UNDO) await this.inTurn(() => this.undo(plan.id));
    if (answer !== OPEN || !target) return;
    const uri = Uri.parse(target);
    await (opensInBrowser(uri) ? env.openExternal(uri) : commands.executeCommand("vscode.open", uri));
  }
}

const areCurrent = ({ edits }: ActionPlan): boolean =>
  edits.every(({ uri, version }) => documentAt(uri)?.version === version);

const isConfirmed = async ({ question, notice }: ActionPlan, button: string): Promise<boolean> =>
  !question ||
  (await window.showWarningMessage(plainMessage(question), { modal: true, detail: notice }, button)) ===
    button;

function checkWritable({ written, removed, edits }: ActionPlan): void {
  const all = [...written, ...removed, ...edits.map(({ uri }) => uri)];
  const locked = all.find((uri) => isReadOnly(Uri.parse(uri)));
  if (locked) throw new Error(`Nothing was done: ${nameOf(locked)} is read-only.`);
}

export function registerGameActions(client: BaseLanguageClient, guard: EncodingGuard): Disposable {
  const actions = new GameActions(client, guard);
  return Disposable.from(
    serveBytes(client),
    watchOutsideFolders(),
    // Another extension, or a key binding, can give a whole action, and a query in place of a list's rows.
    commands.registerCommand(
      "pgn.runGameAction",
      (action: GameActionName | GameAction, games: GameSelection | GameListParams) =>
        actions.inTurn(() =>
          "list" in games ? actions.run(action, games) : actions.runOnMatches(action, games),
        ),
    ),
    commands.registerCommand("pgn.undoGameAction", () => actions.inTurn(() => actions.undo())),
  );
}
