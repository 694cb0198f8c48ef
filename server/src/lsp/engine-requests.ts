// The engine's custom messages, and the commands that stand for them in other editors.
import { type CancellationToken } from "vscode-languageserver";
import { LiveEngine } from "../ide";
import {
  ANALYSE_REQUEST,
  type AnalyseResult,
  CLEAR_ANALYSIS,
  ENGINE_COMMANDS,
  ENGINE_LINES,
  FOLLOW_ENGINE,
  type PlaceParams,
  REMOVE_ANNOTATIONS_REQUEST,
  type RemoveParams,
  STOP_ENGINE,
} from "../protocol";
import { Analyses } from "./analyses";
import { workspaceEdit } from "./code-actions";
import { showInfo, showWarning } from "./messages";
import type { Server } from "./requests";

/** Gives what stops every engine. */
export function registerEngineRequests({
  connection,
  client,
  workspace,
  answer,
  commands,
}: Server): () => void {
  const engine = new LiveEngine(client.runtime.engines);
  const analyses = new Analyses(connection, client, workspace);
  let lastOrder = 0;
  const stopFollowing = (): void => {
    lastOrder++;
    engine.stop();
  };

  connection.onRequest(ANALYSE_REQUEST, (params, token) => analyses.analyse(params, token));
  const remove = answer(function* ({ analysis }, { ranges }: RemoveParams, _, version) {
    return analysis && { ...(yield* analysis.removeAnnotations(ranges)), version };
  });
  connection.onRequest(REMOVE_ANNOTATIONS_REQUEST, remove);
  connection.onNotification(CLEAR_ANALYSIS, ({ textDocument }) => analyses.clear(textDocument.uri));
  connection.onNotification(STOP_ENGINE, stopFollowing);
  connection.onNotification(FOLLOW_ENGINE, ({ textDocument, position, id }) => {
    const order = ++lastOrder;
    const follow = async (): Promise<void> => {
      const settings = await workspace.configurations.engineSettings();
      if (order !== lastOrder) return;
      const target = workspace.files.get(textDocument.uri)?.file.analysis?.targetAt(position);
      await engine.follow(
        target,
        settings,
        (view) => void connection.sendNotification(ENGINE_LINES, { id, view }),
      );
    };
    follow().catch((error: unknown) => connection.console.error(String(error)));
  });

  async function deliver(
    { textDocument }: PlaceParams,
    label: string,
    result: AnalyseResult | null,
  ): Promise<void> {
    const { problem, needsEngine, summary, edits, version = 0 } = result ?? {};
    const advice = needsEngine ? " The setting is pgn.engine.path." : "";
    if (problem) showWarning(connection, problem + advice);
    else if (summary) showInfo(connection, summary);
    if (!edits?.length) return;
    const edit = workspaceEdit(client, { uri: textDocument.uri, version }, edits);
    await connection.workspace.applyEdit({ label, edit });
  }
  const analyse = async (place: PlaceParams, annotate: boolean, token: CancellationToken): Promise<void> =>
    deliver(place, "Annotate the game", await analyses.analyse({ ...place, annotate }, token));
  commands.set(ENGINE_COMMANDS.remove, async (place, token) => {
    const ranges = [{ start: place.position, end: place.position }];
    await deliver(place, "Remove the engine's annotations", await remove({ ...place, ranges }, token));
  });
  commands.set(ENGINE_COMMANDS.analyse, (place, token) => analyse(place, false, token));
  commands.set(ENGINE_COMMANDS.annotate, (place, token) => analyse(place, true, token));
  commands.set(ENGINE_COMMANDS.clear, async ({ textDocument }) => analyses.clear(textDocument.uri));

  return () => {
    stopFollowing();
    analyses.stop();
  };
}
