import { commands, Disposable, ProgressLocation, type TextEditor, window } from "vscode";
import { type BaseLanguageClient, WorkDoneProgress } from "vscode-languageclient";
import { ANALYSE_REQUEST, type AnalyseResult, CLEAR_ANALYSIS } from "../../../server/src/protocol";
import type { EncodingGuard } from "../encoding/guard";
import { writeEdits } from "../write-edits";
import { chooseEngine, showProblem } from "./settings";

let lastToken = 0;

/** Null if it was cancelled. */
function request(
  client: BaseLanguageClient,
  { document, selection }: TextEditor,
  annotate: boolean,
): Thenable<AnalyseResult | null> {
  const place = client.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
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
  async function write(
    { document, viewColumn }: TextEditor,
    { edits = [], version }: AnalyseResult,
  ): Promise<string> {
    if (edits.length === 0) return "The game has its annotations already.";
    if (document.isClosed || !(await guard.allowsEdit(document))) return "Nothing was written.";
    // The user may have gone on to another file.
    const editor =
      window.visibleTextEditors.find((visible) => visible.document === document) ??
      (await window.showTextDocument(document, viewColumn));
    const converted = edits.map((edit) => client.protocol2CodeConverter.asTextEdit(edit));
    const isWritten = document.version === version && (await writeEdits(editor, converted));
    return isWritten
      ? "The game is annotated."
      : "Nothing was written: the text changed meanwhile, or is read-only.";
  }

  async function analyse(editor: TextEditor | undefined, annotate: boolean): Promise<void> {
    if (editor?.document.languageId !== "pgn")
      return void window.showInformationMessage("Put the cursor in a game of a PGN file.");
    await Promise.all([client.start(), guard.whenChecked(editor.document)]);
    if (annotate && !(await guard.allowsEdit(editor.document))) return;
    const result = await request(client, editor, annotate);
    if (!result) return;
    const isWritable = result.edits && (result.edits.length > 0 || !result.problem);
    const message = [isWritable && (await write(editor, result)), result.summary].filter(Boolean).join(" ");
    if (message) void window.showInformationMessage(message);
    if (result.problem)
      void showProblem(result).then((isChosen) => (isChosen ? analyse(editor, annotate) : undefined));
  }

  /** While the preview has the focus, no editor is active. */
  const current = (): TextEditor | undefined =>
    window.activeTextEditor ??
    window.visibleTextEditors.find(({ document }) => document.languageId === "pgn");

  return Disposable.from(
    commands.registerCommand("pgn.analyseGame", () => analyse(current(), false)),
    commands.registerCommand("pgn.annotateGame", () => analyse(current(), true)),
    commands.registerCommand("pgn.chooseEngine", chooseEngine),
    commands.registerCommand("pgn.clearAnalysis", async () => {
      const document = current()?.document;
      const textDocument = document && client.code2ProtocolConverter.asTextDocumentIdentifier(document);
      if (textDocument) await client.sendNotification(CLEAR_ANALYSIS, { textDocument });
    }),
  );
}
