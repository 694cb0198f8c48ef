import { StreamedVotes } from "../pgn/annotations/engine-side";
import type { Converted, Piece } from "./conversion";

/** Keeps one file's pieces in order, and holds them back while later games may still turn the first one's scores. */
export class WaitingPieces {
  private readonly votes = new StreamedVotes();
  /** Their indexes count in the file. */
  private readonly waiting: Piece[] = [];

  /** Takes a batch of `count` entries, and gives the pieces that are now ready. */
  add(count: number, { pieces, votes }: Pick<Converted, "pieces" | "votes">): Piece[] {
    const first = this.votes.add(count, votes);
    for (const piece of pieces) this.waiting.push({ ...piece, index: first + piece.index });
    return this.takeReady();
  }

  /** Gives the rest. */
  end(): Piece[] {
    this.votes.end();
    return this.takeReady();
  }

  private takeReady(): Piece[] {
    const ready: Piece[] = [];
    for (const { index, text, values, moverText } of this.waiting) {
      const isFromMover = moverText !== undefined && this.votes.sideAt(index)?.isFromMover;
      if (isFromMover === undefined) break;
      ready.push({ index, values, text: isFromMover ? moverText : text });
    }
    this.waiting.splice(0, ready.length);
    return ready;
  }
}
