import { ConfigurationTarget, window, workspace } from "vscode";
import type { Middleware } from "vscode-languageclient";
import { ENGINE_SECTION, type EngineProblem, plainMessage } from "../../../server/src/protocol";

const KEYS = ["path", "options", "nodes", "lines"];
const CHOOSE = "Choose Engine…";

/** The machine scope is not enough: VS Code lets a workspace set `"pgn.engine": { "path": ... }`. */
function ownSettings(): Record<string, unknown> {
  const section = workspace.getConfiguration(ENGINE_SECTION);
  return Object.fromEntries(KEYS.map((key) => [key, section.inspect(key)?.globalValue]));
}

export const answerEngineSettings: Middleware["workspace"] = {
  configuration: (params, token, next) =>
    params.items.some(({ section }) => section === ENGINE_SECTION) ? [ownSettings()] : next(params, token),
};

/** False if the user chose none. */
export async function chooseEngine(): Promise<boolean> {
  const [uri] =
    (await window.showOpenDialog({ title: "Choose a UCI engine", openLabel: "Use This Engine" })) ?? [];
  if (!uri) return false;
  await workspace.getConfiguration(ENGINE_SECTION).update("path", uri.fsPath, ConfigurationTarget.Global);
  return true;
}

/** True if the user then chose an engine. */
export async function showProblem({ problem = "", needsEngine }: EngineProblem): Promise<boolean> {
  const answer = await window.showWarningMessage(plainMessage(problem), ...(needsEngine ? [CHOOSE] : []));
  return answer === CHOOSE && chooseEngine();
}
