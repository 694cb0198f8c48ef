import { commands, Disposable, ProgressLocation, window } from "vscode";
import { type BaseLanguageClient, WorkDoneProgress } from "vscode-languageclient";
import {
  ANALYSE_REQUEST,
  type AnalyseResult,
  CLEAR_ANALYSIS,
  type PlaceParams,
  REMOVE_ANNOTATIONS_REQUEST,
} from "../../../server/src/protocol";
import type { EncodingGuard } from "../encoding/guard";
import { type Focus, focusInOneGame, focusInPgn, placeOf } from "../focus";
import { refuseIfLone } from "../lone-game/documents";
import { tell } from "../notices";
import { mayEdit } from "../write-edits";
import { chooseEngine, showProblem } from "./settings";
import { writeInPlace } from "./write";

let lastToken = 0;

/** Null if it was cancelled. */
function request(
  client: BaseLanguageClient,
  focus: Focus,
  annotate: boolean,
): Thenable<AnalyseResult | null> {
  const place = placeOf(focus);
  const options = { location: ProgressLocation.Notification, title: "Analysing the game", cancellable: true };
  return window.withProgress(options, async (progress, token) => {
    const workDoneToken = `analysis-${++lastToken}`;
    let done = 0;
    const listener = client.onProgress(WorkDoneProgress.type, workDoneToken, (report) => {
      if (report.kind !== "report" || report.percentage === undefined) return;
      progress.report({ increment: report.percentage - done, message: `${report.percentage}%` });
      done = report.percentage;
    });
    try {
      const result = await client.sendRequest(ANALYSE_REQUEST, { ...place, annotate, workDoneToken }, token);
      return token.isCancellationRequested ? null : result;
    } catch (error) {
      if (token.isCancellationRequested) return null;
      throw error;
    } finally {
      listener.dispose();
    }
  });
}

export function registerEngineCommands(client: BaseLanguageClient, guard: EncodingGuard): Disposable {
  /** Gives what to tell the user. The summary of edits that were not made would be untrue. */
  async function write(focus: Focus, result: AnalyseResult, done?: string): Promise<string> {
    const { document } = focus;
    if (document.isClosed || !(await guard.allowsEdit(document))) return "Nothing was written.";
    return (await writeInPlace(focus, result))
      ? [done, result.summary].filter(Boolean).join(" ")
      : "Nothing was written: the text changed meanwhile, or is read-only.";
  }

  async function analyse(focus: Focus | undefined, annotate: boolean): Promise<void> {
    if (!focus || (annotate && refuseIfLone(focus.document))) return;
    await Promise.all([client.start(), guard.whenChecked(focus.document)]);
    if (annotate && !(await guard.allowsEdit(focus.document))) return;
    const result = await request(client, focus, annotate);
    if (!result) return;
    const message = result.edits?.length
      ? await write(focus, result, "The game is annotated.")
      : [result.edits && "The game has these annotations already.", result.summary].filter(Boolean).join(" ");
    if (message) tell(message);
    if (result.problem)
      void showProblem(result).then((isChosen) => (isChosen ? analyse(focus, annotate) : undefined));
  }

  async function remove(focus: Focus | undefined): Promise<void> {
    if (!focus || !(await mayEdit(client, guard, focus.document))) return;
    const ranges = client.code2ProtocolConverter.asRanges(focus.selections);
    const result = await client.sendRequest(REMOVE_ANNOTATIONS_REQUEST, { ...placeOf(focus), ranges });
    const message = result?.edits?.length ? await write(focus, result) : result?.summary;
    if (message) tell(message);
    if (result?.problem) void showProblem(result);
  }

  return Disposable.from(
    commands.registerCommand("pgn.removeAnnotations", () => remove(focusInPgn())),
    commands.registerCommand("pgn.analyseGame", (named?: Partial<PlaceParams>) =>
      analyse(focusInOneGame(named), false),
    ),
    commands.registerCommand("pgn.annotateGame", (named?: Partial<PlaceParams>) =>
      analyse(focusInOneGame(named), true),
    ),
    commands.registerCommand("pgn.chooseEngine", chooseEngine),
    commands.registerCommand("pgn.clearAnalysis", async () => {
      const focus = focusInPgn();
      if (focus) await client.sendNotification(CLEAR_ANALYSIS, placeOf(focus));
    }),
  );
}
