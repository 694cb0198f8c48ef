import type { Analysis } from "../document/file-type";
import { gameSceneAt } from "./game-scene";
import { recordSceneAt } from "./record-scene";
import type { Scene } from "./scene";

/** The board for a cursor, if there is a game or a position under it. */
export function sceneAt(analysis: Analysis, offset: number): Scene | undefined {
  if (analysis.kind === "record") return recordSceneAt(analysis, offset);
  return analysis.syntax.tokens.length > 0 ? gameSceneAt(analysis, offset) : undefined;
}
