// Which move a word of descriptive notation means where several fit: the one that lets its line go on.
import { keyOf } from "../chess/key";
import { type Move, NO_MOVE } from "../chess/move";
import { isNamedRightly, preferring } from "../chess/notation/description";
import { readDialect } from "../chess/notation/dialects";
import { Identities } from "../chess/notation/identities";
import type { Language } from "../chess/notation/languages";
import { readSan } from "../chess/notation/san";
import { describedMoves, type WrittenMove } from "../chess/notation/written-move";
import type { Position } from "../chess/position";
import { claimedPly } from "../pgn/move-numbers";
import type { Line, MoveNode } from "../pgn/syntax";
import { textOf } from "../text/span";
import { keptOrigin, type Resolution, resolveMove } from "./resolve";

/** Readings multiply. Past these limits the first open move is asked about, so that time stays linear. */
const MOST_STATES = 256;
const SPARE_STATES = { perGame: 200, perMove: 12 };

export interface Settled extends Resolution {
  /** It says KR, but only the queen's rook can do it: this move or an earlier one is likely to be wrong. */
  isMisnamed: boolean;
}

/** Where one reading of a line has got to. */
interface State {
  position: Position;
  identities: Identities;
  /** Untrue checks and names. */
  faults: number;
  hasUnmarkedCheck: boolean;
}

interface Fit {
  move: Move;
  written: WrittenMove;
  isMisnamed: boolean;
}

/** From a state to one of the next ply, by their indexes. */
interface Step extends Fit {
  from: number;
  to: number;
}

function after(state: State, { move, written, isMisnamed }: Fit): State {
  const position = state.position.after(move);
  const isMarked = written.checkSign !== "";
  return {
    position,
    identities: state.identities.after(state.position, move),
    faults: state.faults + Number(isMisnamed) + Number(isMarked && !position.inCheck),
    hasUnmarkedCheck: state.hasUnmarkedCheck || (position.inCheck && !isMarked),
  };
}

const keyOfState = ({ position, identities, faults, hasUnmarkedCheck }: State): string =>
  `${keyOf(position)} ${identities.key} ${faults} ${hasUnmarkedCheck}`;

class Settler {
  readonly settled = new Map<MoveNode, Settled>();
  private readonly readings = new Map<string, WrittenMove[]>();
  private spare = SPARE_STATES.perGame;

  constructor(
    private readonly text: string,
    private readonly language: Language,
    private readonly start: Position,
  ) {}

  settleAll(mainLine: Line): void {
    const { start } = this;
    const first = { position: start, identities: Identities.at(start), faults: 0, hasUnmarkedCheck: false };
    const pending: [Line, State][] = [[mainLine, first]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [line] = next;
      let [, state] = next;
      const plies = this.likeliestSteps(line, state);
      let at = 0;
      for (const node of line.moves) {
        for (const variation of node.variations ?? []) pending.push([variation, state]);
        const steps = plies[node.ply]?.filter(({ from }) => from === at);
        if (!steps) break;
        const [step] = steps;
        const candidates = steps.map(({ move }) => move);
        const move = steps.length > 1 ? NO_MOVE : step.move;
        if (this.isDescribed(node))
          this.settled.set(node, { move, written: step.written, candidates, isMisnamed: step.isMisnamed });
        if (move === NO_MOVE) break;
        [state, at] = [after(state, step), step.to];
      }
    }
  }

  private readingsOf(node: MoveNode): WrittenMove[] {
    const word = textOf(this.text, node);
    const known = this.readings.get(word) ?? readDialect(this.start.geometry, word, this.language);
    const readings = Array.isArray(known) ? known : [];
    this.readings.set(word, readings);
    return readings;
  }

  /** An algebraic move among the others is read as it is in any game. */
  private isDescribed(node: MoveNode): boolean {
    const readings = this.readingsOf(node);
    return readings.some(({ description, castling }) => description || (castling && readings.length > 1));
  }

  private fitsOf(node: MoveNode, { position, identities }: State): Fit[] {
    const readings = this.readingsOf(node);
    const fits = readings.flatMap((written): Fit[] => {
      const { description } = written;
      if (!description) return [];
      return describedMoves(position, written).map((move) => {
        return { move, written, isMisnamed: !isNamedRightly(position, description, move, identities.allow) };
      });
    });
    if (fits.length > 0) {
      const checking = preferring(
        fits,
        ({ move, written }) => !written.checkSign || position.after(move).inCheck,
      );
      return preferring(checking, ({ isMisnamed }) => !isMisnamed);
    }
    const { move, written, candidates } = resolveMove(position, {
      readings,
      isSan: readSan(position.geometry, this.text, node.start, node.end) !== undefined,
      keptFrom: keptOrigin(this.text, node, position),
    });
    const moves = move !== NO_MOVE ? [move] : this.isDescribed(node) ? candidates : [];
    return written ? moves.map((fit) => ({ move: fit, written, isMisnamed: false })) : [];
  }

  /** Readings that reach one position go on as one. */
  private advance(node: MoveNode, states: State[]): { steps: Step[]; next: State[] } {
    const fits = states.flatMap((state, from) => this.fitsOf(node, state).map((fit) => ({ ...fit, from })));
    const next: State[] = [];
    const indexes = new Map<string, number>();
    const steps = fits.map((fit): Step => {
      const state = after(states[fit.from], fit);
      const key = fits.length > 1 ? keyOfState(state) : "";
      const to = indexes.get(key) ?? next.push(state) - 1;
      indexes.set(key, to);
      return { ...fit, to };
    });
    return { steps, next };
  }

  /** A move that may stand in the wrong place is no evidence. */
  private mayBeMisplaced({ isInDoubt, number }: MoveNode, { position }: State): boolean {
    return number ? claimedPly(this.text, number) >> 1 !== position.moveNumber : isInDoubt;
  }

  /** By ply, the steps of the readings that get furthest, and among those have the truest marks. */
  private likeliestSteps(line: Line, first: State): Step[][] {
    const plies: Step[][] = [];
    let states = [first];
    this.spare += SPARE_STATES.perMove * line.moves.length;
    for (const node of line.moves) {
      this.spare -= states.length - 1;
      const isOpen = states.length > 1;
      if (isOpen && (this.spare < 0 || states.length > MOST_STATES || this.mayBeMisplaced(node, states[0])))
        break;
      const { steps, next } = this.advance(node, states);
      if (next.length === 0) break;
      plies.push(steps);
      states = next;
    }
    const fewest = Math.min(...states.map(({ faults }) => faults));
    // A move without ch gives no check, but only with a writer who marks every check.
    const marksChecks = line.moves.some((node) => this.readingsOf(node)[0]?.checkSign);
    let alive = new Set(
      preferring(
        [...states.keys()].filter((index) => states[index].faults === fewest),
        (index) => marksChecks && !states[index].hasUnmarkedCheck,
      ),
    );
    for (let ply = plies.length - 1; ply >= 0; ply--) {
      plies[ply] = plies[ply].filter(({ to }) => alive.has(to));
      alive = new Set(plies[ply].map(({ from }) => from));
    }
    return plies;
  }
}

/** What each descriptive word means, up to the first in each line that is illegal or that nothing settles. */
export function settleMoves(
  text: string,
  mainLine: Line,
  start: Position,
  language: Language,
): ReadonlyMap<MoveNode, Settled> {
  const settler = new Settler(text, language, start);
  settler.settleAll(mainLine);
  return settler.settled;
}
