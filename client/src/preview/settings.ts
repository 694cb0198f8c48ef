import { ConfigurationTarget, workspace } from "vscode";
import { BOARD_COLORS, type ViewUpdate } from "./messages";

export const SECTION = "pgn.preview";

export function readSettings(): Pick<ViewUpdate, "colors" | "autoplaySeconds" | "showsExplorer"> {
  const settings = workspace.getConfiguration(SECTION);
  return {
    colors: settings.get("boardColors", BOARD_COLORS[0]),
    autoplaySeconds: settings.get("autoplaySeconds", 1),
    showsExplorer: settings.get("explorer", false),
  };
}

export async function chooseNextColors(): Promise<void> {
  const next = BOARD_COLORS[(BOARD_COLORS.indexOf(readSettings().colors) + 1) % BOARD_COLORS.length];
  await workspace.getConfiguration(SECTION).update("boardColors", next, ConfigurationTarget.Global);
}

export async function toggleExplorer(): Promise<void> {
  await workspace
    .getConfiguration(SECTION)
    .update("explorer", !readSettings().showsExplorer, ConfigurationTarget.Global);
}
