import { TabInputText, Uri, window, workspace } from "vscode";
import { isChessDocument } from "../languages";
import type { CheckJob } from "./process";

const CHESS_FILE = /\.(pgn|fen|epd)$/i;

/** A file over 50 MiB has a tab, but no editor that an extension can see. */
function activeFile(): Uri | undefined {
  const document = window.activeTextEditor?.document;
  if (document && isChessDocument(document)) return document.isUntitled ? undefined : document.uri;
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof TabInputText && CHESS_FILE.test(input.uri.path) ? input.uri : undefined;
}

/** The Explorer passes the clicked item and the whole selection. The palette passes nothing. */
export async function chooseTargets(clicked: unknown, selected: unknown): Promise<Uri[]> {
  const given = [selected, clicked].flat().filter((item) => item instanceof Uri);
  if (given.length > 0) return given;
  const active = activeFile();
  if (active) return [active];
  const picked = await window.showOpenDialog({
    canSelectMany: true,
    openLabel: "Check",
    filters: { "Chess files": ["pgn", "fen", "epd"] },
  });
  return picked ?? [];
}

/** One job for each set of settings, since workspace folders may differ. No file is checked twice. */
export function jobsFor(targets: Uri[]): CheckJob[] {
  const jobs = new Map<string, CheckJob>();
  const unique = [...new Map(targets.map((uri) => [uri.path, uri])).values()];
  for (const uri of unique) {
    if (unique.some((other) => other !== uri && uri.path.startsWith(other.path.replace(/\/?$/, "/"))))
      continue;
    const all = workspace.getConfiguration("pgn", uri);
    const keys = ["preset", "variant", "pieceLetters", "rules"];
    const settings = JSON.stringify(Object.fromEntries(keys.map((key) => [key, all.get(key)])));
    const job = jobs.get(settings) ?? { settings, paths: [] };
    job.paths.push(uri.fsPath);
    jobs.set(settings, job);
  }
  return [...jobs.values()];
}
