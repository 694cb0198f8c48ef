import { writeSan } from "../chess/notation/san";
import type { Document } from "../document/document";
import { startTags } from "../edit/new-game";
import type { Game } from "../game/game";
import { numberDue } from "../game/numbering";
import { reachedOnWayTo } from "../game/walk";
import { lastPlayedAt, placeAt } from "../pgn/cursor";
import { pathTo } from "../pgn/syntax";
import type { Place } from "../text/lines";

/** The moves that lead to the cursor, as a game of their own. Undefined if they cannot all be played. */
export function lineUpTo({ syntax, replay, fen }: Game, offset: number): string | undefined {
  const node = lastPlayedAt(placeAt(syntax, offset));
  if (!replay || !node || reachedOnWayTo(replay, node).stop) return undefined;
  const position = replay.start.clone();
  const tags = startTags(position, fen !== undefined);
  const moves = pathTo(node).map(({ index }, ply) => {
    const written = numberDue(position, ply === 0) + writeSan(position, replay.moves[index]);
    position.play(replay.moves[index]);
    return written;
  });
  return [tags.join("\n"), moves.join(" ")].filter(Boolean).join("\n\n");
}

/** Where the next or the previous game starts: at its first tag, past any title. */
export function neighbouringGame(document: Document, place: Place, step: number): Place | undefined {
  const entry = document.entries[document.entryAt(place).index + step];
  return entry?.lines().placeOf(Math.max(0, entry.text.search(/\[\w+ "/), entry.text.search(/\S/)));
}
