import { splitterOf, textHoldsChess } from "../../../document/file-type";
import { StreamSplitter } from "../../../document/splitting";
import { readTags } from "../../../pgn/header";
import { startOfGame } from "../../../pgn/syntax";
import type { Refused } from "./host";
import { gameNamed, nothingDone } from "./messages";

/** In characters. The splitter reads the end of each piece twice. */
const PIECE_LENGTH = 50_000;

interface Expected {
  start: number;
  text: string;
  origin: Origin | undefined;
}

/** Where a game comes from. */
export interface Origin {
  uri: string;
  entry: number;
}

const holdsChess = (text: string): boolean => text.startsWith('[Event "') || textHoldsChess("pgn", text);

/** The text above its tags may pass to the game before it. */
const ownStartOf = ({ start, text }: Expected): number => start + startOfGame(text, readTags(text));

/** Reads what is being written, and refuses it unless it has the games that went in. Damage can reach into a new neighbour. */
export class SplitCheck {
  private readonly splitter = new StreamSplitter(splitterOf("pgn"));
  private readonly expected: Expected[] = [];
  private last: Expected | undefined;
  private unread = "";
  private writtenLength = 0;
  private splitLength = 0;

  addGap(text: string): void {
    this.unread += text;
    this.writtenLength += text.length;
  }

  addGame(text: string, origin: Origin | undefined): void {
    if (holdsChess(text)) this.expected.push({ start: this.writtenLength, text, origin });
    this.addGap(text);
    if (this.unread.length >= PIECE_LENGTH) this.read();
  }

  end(): void {
    this.read();
    this.compare(this.splitter.end());
    if (this.expected.length > 0) throw this.refusal();
  }

  private read(): void {
    this.compare(this.splitter.push(this.unread));
    this.unread = "";
  }

  private compare(found: string[]): void {
    for (const text of found) {
      const end = (this.splitLength += text.length);
      if (!holdsChess(text)) continue;
      const own = this.expected.shift();
      if (!own || end <= own.start) throw this.refusal();
      this.last = own;
      const next = this.expected.at(0);
      if (next && end > next.start && end > ownStartOf(next)) throw this.refusal();
    }
  }

  private refusal(): Refused {
    const origin = this.last?.origin;
    const game = origin ? gameNamed(origin.uri, origin.entry) : "a game";
    return nothingDone(
      `${game} and the one that would follow it could not be told apart. Repair the damage in them first.`,
    );
  }
}
