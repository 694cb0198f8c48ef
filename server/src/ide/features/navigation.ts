import { ILLEGAL, NO_MOVE } from "../../chess/move";
import { startTags } from "../../edit/new-game";
import { reachedOnWayTo } from "../../game/walk";
import { keptMarkerOf } from "../../pgn/annotations/markers";
import { lastPlayedAt, placeAt } from "../../pgn/cursor";
import { readTags } from "../../pgn/header";
import { pathTo, startOfGame } from "../../pgn/syntax";
import type { Place } from "../../text/lines";
import { textOf } from "../../text/span";
import { emptyNode } from "../../tree/tree";
import { writeMovetext } from "../../tree/write-game";
import type { OpenFile } from "../file/open-file";

/** The moves that lead to the cursor, as a game of their own. Undefined if they cannot all be played. */
export function lineAt(file: OpenFile, at: Place): string | undefined {
  const { analysis, offset } = file.locate(at);
  if (analysis.kind !== "game") return undefined;
  const { syntax, replay, fen } = analysis;
  const node = lastPlayedAt(placeAt(syntax, offset));
  if (!replay || !node || reachedOnWayTo(replay, node).stop) return undefined;
  const root = emptyNode(NO_MOVE);
  let last = root;
  for (const step of pathTo(node)) {
    const child = emptyNode(replay.moves[step.index]);
    // Without its marker, an illegal move would stop the copy.
    const marker = child.move & ILLEGAL ? keptMarkerOf(syntax.text, step) : undefined;
    if (marker) child.comments = [textOf(syntax.text, marker)];
    last.children.push(child);
    last = child;
  }
  const moves = writeMovetext({ start: replay.start, root });
  return [startTags(replay.start, fen !== undefined).join("\n"), moves].filter(Boolean).join("\n\n");
}

/** Where the next or the previous game starts: at its first tag, past any title. */
export function neighbour({ document }: OpenFile, place: Place, step: 1 | -1): Place | undefined {
  const entry = document.entries[document.entryAt(place).index + step];
  return entry?.lines().placeOf(Math.max(0, startOfGame(entry.text, readTags(entry.text))));
}
