// One game or position of a file that is too large for the editor, as a read-only document of its own.
import { NotificationType, RequestType } from "vscode-languageserver-protocol";
import type { TextPosition } from "./places";

/** The path of such an address only names the tab. Its query is a `LoneGame`, as JSON. */
export const LONE_SCHEME = "pgn-game";

export interface LoneGame extends TextPosition {
  /** The address of the file, in which the game starts at `line` and `character`. */
  file: string;
  /** Tells the game from any other that comes to stand there. */
  hash: number;
}

/** Undefined for any other address. */
export function loneGameOf({ scheme, query }: { scheme: string; query: string }): LoneGame | undefined {
  if (scheme !== LONE_SCHEME) return undefined;
  try {
    const { file, line, character, hash } = JSON.parse(query) as LoneGame;
    const isSound = typeof file === "string" && [line, character, hash].every(Number.isInteger);
    return isSound ? { file, line, character, hash } : undefined;
  } catch {
    return undefined;
  }
}

/** Asks for the text at such an address. The answer is null unless an indexed file still has that game there. */
export const LONE_GAME_REQUEST = new RequestType<{ uri: string }, string | null, void>("pgn/loneGame");

/** From the server, to a client that has asked for such a text: these files have changed, or are gone. */
export const LARGE_FILES_CHANGED = new NotificationType<{ uris: string[] }>("pgn/largeFilesChanged");

/** From the client, when the option of this name has changed. */
export const LARGEST_SHOWN_CHANGED = new NotificationType<{ largestShown: number }>(
  "pgn/largestShownChanged",
);
