// What the pointer and the keys do on a board.
import { followDrag } from "./drag";
import type { BoardMode, BoardMove, Ink } from "./mode";
import { isOnBoard, neighbourOf, type Picture, pieceElement, type Point, squareUnder } from "./picture";

const RIGHT_BUTTON = 2;

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The keys are those of lichess. */
function inkOf({ shiftKey, ctrlKey, altKey, metaKey }: MouseEvent): Ink {
  const [isRed, isBlue] = [shiftKey || ctrlKey, altKey || metaKey];
  if (isRed) return isBlue ? "Y" : "R";
  return isBlue ? "B" : "G";
}

/** A piece by itself, as large as it is on the board. */
function copyOf(piece: SVGUseElement, center: Point): { svg: string; width: number } {
  const size = 2 * (center.x - piece.x.baseVal.value);
  return {
    svg: `<svg viewBox="0 0 ${size} ${size}"><use href="${piece.href.baseVal}"/></svg>`,
    width: size * (piece.getScreenCTM()?.a ?? 1),
  };
}

interface Path {
  from: string;
  to: string;
}

interface GestureState {
  /** The piece that the next chosen square receives. */
  selected?: string;
  /** The piece that is being dragged. */
  lifted?: string;
  /** It was dropped there, and stays until its move is answered. */
  dropped?: Path;
  /** The moves to pick from. */
  choices?: BoardMove[];
  sketch?: Path & { ink: Ink };
  /** The square that the keys are on, while the board has them. */
  cursor?: string;
}

export class Gestures {
  state: GestureState = {};
  private mode: BoardMode | undefined;
  private isWaiting = false;
  private cancelLift: (() => void) | undefined;
  private lastCursor = "";

  constructor(
    private picture: Picture,
    private readonly redraw: () => void,
  ) {}

  /** A new picture ends a move that has begun, but not a drawing: the arrow before it may be what has arrived. */
  follow(picture: Picture, mode: BoardMode | undefined): void {
    const isNew = picture !== this.picture;
    const endsMove =
      mode?.moveKey === undefined
        ? isNew || (!mode && this.mode !== undefined)
        : mode.moveKey !== this.mode?.moveKey;
    [this.picture, this.mode] = [picture, mode];
    if (!isNew && !endsMove) return;
    const { sketch, cursor, selected, lifted } = this.state;
    this.state = {
      sketch,
      cursor: cursor && this.squareNear(cursor),
      ...(!endsMove && { selected, lifted }),
    };
    if (endsMove) this.cancelLift?.();
  }

  press(event: PointerEvent, board: Element): void {
    const { mode } = this;
    const cell = this.picture.cells.get(squareUnder(event) ?? "");
    if (cell) this.lastCursor = cell.name;
    this.update({ cursor: mode?.onKey && this.squareNear(this.lastCursor) });
    if (!mode || !cell || !event.isPrimary) return;
    const from = cell.name;
    if (mode.onDraw && (event.button === RIGHT_BUTTON || event.shiftKey)) return this.draw(event, from);
    if (event.button === RIGHT_BUTTON) return this.remove(from);
    if (event.button !== 0 || this.isWaiting) return;
    const canLift = mode.canLift(from, cell.piece);
    const piece = canLift ? pieceElement(board, from) : undefined;
    const cancel = followDrag(event, {
      carried: piece ? copyOf(piece, cell) : undefined,
      onMove: () => canLift && this.state.lifted !== from && this.update({ lifted: from }),
      onCancel: () => this.update({ lifted: undefined, selected: undefined }),
      onMenu: mode.onRemove && (() => this.remove(from)),
      onRelease: (release, hasMoved) => {
        const to = squareUnder(release);
        this.update({ lifted: undefined });
        if (!canLift || !hasMoved || to === from) return this.choose(from);
        if (!this.move(from, to) || !isOnBoard(to)) return;
        this.update({ dropped: { from, to } });
        if (mode.onKey) this.takeKeys(to);
      },
    });
    this.cancelLift = canLift ? cancel : undefined;
  }

  /** False if the key is not for the board. Until Tab or Enter gives it the keys, the page has them. */
  pressKey(key: string): boolean {
    const cell = this.picture.cells.get(this.state.cursor ?? "");
    const direction = DIRECTIONS[key];
    if (key === "Escape") {
      const { selected, cursor } = this.state;
      this.update({ selected: undefined, cursor: selected || this.mode?.onKey ? cursor : undefined });
      return false;
    }
    if (!cell) {
      if (key === "Enter") this.takeKeys();
      return key === "Enter";
    }
    if (direction) this.takeKeys(neighbourOf(this.picture, cell, direction).name);
    else if (key === "Enter" || key === " ") this.choose(cell.name);
    else if (this.mode?.onRemove && (key === "Delete" || key === "Backspace")) this.remove(cell.name);
    else return this.mode?.onKey?.(key, cell.name) ?? false;
    return true;
  }

  takeKeys(square = this.lastCursor): void {
    this.update({ cursor: (this.lastCursor = this.squareNear(square)) });
  }

  releaseKeys(): void {
    this.update({ cursor: undefined });
  }

  /** Answers the question of which move is meant. Without one, the piece goes back. */
  async pick(move?: BoardMove): Promise<void> {
    this.update({ choices: undefined });
    this.isWaiting = this.mode?.moveKey === undefined;
    await Promise.allSettled([move?.make()]);
    this.isWaiting = false;
    this.update({ dropped: undefined });
  }

  private update(changes: GestureState): void {
    this.state = { ...this.state, ...changes };
    this.redraw();
  }

  /** The square itself, or the board's first if it has no such square. */
  private squareNear(square: string): string {
    const { cells } = this.picture;
    return cells.has(square) ? square : ([...cells.keys()].find(isOnBoard) ?? "");
  }

  private choose(square: string): void {
    const { selected } = this.state;
    const piece = this.picture.cells.get(square)?.piece;
    this.update({ selected: undefined });
    if (this.isWaiting || this.mode?.onChoose?.(square, piece) || selected === square) return;
    if (selected !== undefined && this.move(selected, square)) return;
    if (this.mode?.canLift(square, piece)) this.update({ selected: square });
  }

  /** False if there is no such move. */
  private move(from: string, to: string | undefined): boolean {
    const moves = this.mode?.movesBetween(from, to) ?? [];
    this.update({ selected: undefined, choices: moves.length > 1 ? moves : undefined });
    if (moves.length === 1) void this.pick(moves[0]);
    return moves.length > 0;
  }

  private remove(square: string): void {
    this.update({ selected: undefined });
    if (isOnBoard(square)) this.mode?.onRemove?.(square);
  }

  private draw(press: PointerEvent, from: string): void {
    const sketchTo = (event: PointerEvent): void => {
      const to = squareUnder(event);
      this.update({ selected: undefined, sketch: to === undefined ? to : { from, to, ink: inkOf(event) } });
    };
    sketchTo(press);
    followDrag(press, {
      onMove: sketchTo,
      onCancel: () => this.update({ sketch: undefined }),
      onRelease: (release) => {
        const to = squareUnder(release);
        this.update({ sketch: undefined });
        if (to !== undefined) this.mode?.onDraw?.(from, to, inkOf(release));
      },
    });
  }
}
