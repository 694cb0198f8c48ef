// Where in another file a game belongs: with its own copy, in a tree of lines, or at the end.
import { keyOf } from "../../chess/key";
import { canHaveCopies, Certainty, certaintyOf, resultsDiffer } from "../../collection/copies";
import { headerOf } from "../../collection/header";
import { Store } from "../../collection/store";
import { Field, type Summary } from "../../collection/summary";
import { playersOf } from "../../collection/titles";
import type { Entry } from "../../document/document";
import { writtenAfter } from "../../edit/lines";
import { type Game, type GameHead, hasMoves, withMoves } from "../../game/game";
import { readHead, startPositionOf } from "../../game/positions";
import type { GameSettings } from "../../game/settings";
import { knownValue } from "../../pgn/header";
import { isGame, type MoveNode } from "../../pgn/syntax";
import { type GameTree, mainLineOf } from "../../tree/tree";

/** A game of the other file, or one that is about to be added to it. */
export interface Home {
  entry?: Entry;
  /** With all that has been merged into it so far. */
  text: string;
  summary: Summary;
}

/** An unfinished game of the file, with the number of a source's first moves that it has. */
export interface Fit {
  home: Home;
  plies: number;
  /** It is plainly a tree, and the source is of its opening. Otherwise the user is asked. */
  isSure: boolean;
}

/** An adjourned game has no result either, and other players' moves do not belong in it. */
const isPlainlyTree = ({ syntax: { tags, moves, variations } }: Game): boolean =>
  knownValue(tags, "ContentType") === "Study Tree" ||
  (!playersOf(headerOf(tags)) && (variations.length > 0 || moves.length === 0));

/** The half-moves before a chapter first branches are its subject. A game that leaves them is of another opening. */
function trunkOf({ syntax: { mainLine } }: Game): number {
  const fork = mainLine.moves.findIndex(({ variations }) => variations);
  return fork < 0 ? mainLine.moves.length : fork;
}

/** How many moves of a tree's main line a game has, in any of its lines. -1 if it has another start. */
function sharedPlies({ syntax, replay }: Game, { start, root }: GameTree): number {
  if (replay?.start.variant !== start.variant || keyOf(replay.start) !== keyOf(start)) return -1;
  let node: MoveNode | undefined;
  let count = 0;
  for (let [next] = root.children; next; [next] = next.children, count++) {
    node = writtenAfter(syntax, replay, node, next.move);
    if (!node) break;
  }
  return count;
}

const isSameGame = (one: Summary, other: Summary): boolean =>
  one.equals(other) ||
  (canHaveCopies(one) && certaintyOf(one, other) === Certainty.Sure && !resultsDiffer(one, other));

export class Homes {
  /** In the order of the file. */
  readonly all: Home[] = [];
  private readonly store = new Store();
  /** By the start position and the first moves. */
  private readonly byOpening = new Map<string, Home[]>();
  private readonly unfinished = new Map<Home, Game>();

  constructor(private readonly settings: GameSettings) {}

  private read(text: string): { head: GameHead; summary: Summary; opening: string } {
    const head = readHead(text, this.settings);
    const summary = this.store.add(head);
    const start = startPositionOf(head);
    return { head, summary, opening: `${start && keyOf(start)} ${summary.get(Field.Opening)}` };
  }

  add(text: string, entry?: Entry): void {
    const { head, summary, opening } = this.read(text);
    const home = { entry, text, summary };
    this.all.push(home);
    if (hasMoves(head) && !isGame(head.syntax)) return;
    if (!this.byOpening.get(opening)?.push(home)) this.byOpening.set(opening, [home]);
    if (entry && summary.result === "*") this.unfinished.set(home, withMoves(head, this.settings));
  }

  /** Where this very game is already, and its own summary. */
  copyOf(text: string): { home: Home; summary: Summary } | undefined {
    const { summary, opening } = this.read(text);
    const home = this.byOpening.get(opening)?.find((other) => isSameGame(summary, other.summary));
    return home && { home, summary };
  }

  /** The unfinished games with the source's start, those that follow it furthest first. */
  fitsOf(source: GameTree): Fit[] {
    const { length } = mainLineOf(source.root);
    return [...this.unfinished]
      .map(([home, game]) => {
        const plies = sharedPlies(game, source);
        const isWithin = plies >= Math.min(trunkOf(game), length) || this.all.length === 1;
        return { home, plies, isSure: isWithin && isPlainlyTree(game) };
      })
      .filter(({ plies }) => plies >= 0)
      .sort((a, b) => b.plies - a.plies || Number(b.isSure) - Number(a.isSure));
  }
}
