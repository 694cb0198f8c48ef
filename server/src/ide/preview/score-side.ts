import type { Document, Entry } from "../../document/document";
import { electedSide, engineOf, voteOf } from "../../pgn/annotations/engine-side";
import type { ScoreSide } from "../../pgn/annotations/score-side";
import { cached } from "../../text/cached";

// An edit replaces only the entries that it touches, so after a keystroke no other game is read again.
const engineIn = cached(({ text }: Entry) => engineOf(text) ?? null);
const voteIn = cached(({ text }: Entry) => voteOf(text) ?? null);

/** How a game's scores are read, if its engine's other games have a say. */
export function scoreSideOf({ entries }: Document, entry: Entry): ScoreSide | undefined {
  const own = voteIn(entry);
  if (!own) return undefined;
  return electedSide(own, entry.index, (index) => {
    const other = index < 0 ? undefined : entries.at(index);
    return (other && engineIn(other) === own.engine && voteIn(other)) || undefined;
  });
}
