import type { Document } from "../analysis/document";
import type { Game } from "../analysis/game";
import { numberDue } from "../analysis/numbering";
import { reachedOnWayTo } from "../analysis/positions";
import { writeFen } from "../chess/fen";
import { writeSan } from "../chess/san";
import { standard } from "../chess/variants/standard";
import { pathTo, previousMove } from "../pgn/syntax";
import { writeTag } from "../pgn/tag-pair";
import type { Place } from "../text/lines";
import { placeAt } from "./cursor";

/** The moves that lead to the cursor, as a game of their own. Undefined if they cannot all be played. */
export function lineUpTo({ syntax, replay, fen }: Game, offset: number): string | undefined {
  const { after, instead } = placeAt(syntax, offset);
  const node = after ?? (instead && previousMove(instead));
  if (!replay || !node || reachedOnWayTo(replay, node).stop) return undefined;
  const position = replay.start.clone();
  const tags = [
    ...(position.variant === standard ? [] : [writeTag("Variant", position.variant.name)]),
    ...(fen ? [writeTag("SetUp", "1"), writeTag("FEN", writeFen(position))] : []),
  ];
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
