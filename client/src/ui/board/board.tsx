import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { Spoken } from "../controls";
import "./board.css";
import { Gestures } from "./gestures";
import { Arrow, Outline, Target } from "./marks";
import type { BoardMode, BoardMove } from "./mode";
import { Picker } from "./picker";
import { type Cell, pieceElement, readPicture, squareUnder } from "./picture";
import { slidePieces } from "./slide";
import { cellInWords, positionInWords } from "./words";

interface BoardProps {
  /** From the server. */
  svg: string;
  /** For a screen reader, which is told the pieces as well. */
  label: string;
  mode?: BoardMode;
  /** A move to point out, such as an engine's. */
  arrow?: { from: string; to: string };
  /** A value of the setting `pgn.preview.boardColors`. */
  colors?: string;
  /** It is the last position that could be drawn. */
  isStale?: boolean;
  /** Pieces slide from one picture to the next while this stays the same. Without it they never do. */
  slideKey?: string;
}

const KEYS_HELP = "The arrow keys choose a square, and Enter lifts or drops a piece.";

export function Board({ svg, label, mode, arrow, colors, isStale, slideKey }: BoardProps): VNode {
  const picture = useMemo(() => readPicture(svg), [svg]);
  const board = useRef<HTMLDivElement>(null);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [gestures] = useState(() => new Gestures(picture, redraw));
  const [isOverPiece, setOverPiece] = useState(false);
  const carriedFrom = gestures.state.dropped?.from;
  gestures.follow(picture, mode);
  const { selected, lifted, dropped, choices, sketch, cursor } = gestures.state;
  const cellOf = (square = ""): Cell | undefined => picture.cells.get(square);
  const moving = lifted ?? selected;
  const targets = (moving && mode?.targetsOf?.(moving)) || [];

  const last = useRef({ picture, slideKey });
  useLayoutEffect(() => {
    if (board.current && slideKey !== undefined && slideKey === last.current.slideKey)
      slidePieces(board.current, last.current.picture, picture, carriedFrom);
    last.current = { picture, slideKey };
  }, [picture, slideKey]);

  // The pieces are the server's markup, so the one that is lifted or dropped is styled in place.
  useLayoutEffect(() => {
    const [from, to] = [cellOf(lifted ?? dropped?.from), cellOf(dropped?.to)];
    const piece = from && pieceElement(board.current, from.name);
    if (!piece) return undefined;
    if (to) piece.parentNode?.append(piece);
    Object.assign(
      piece.style,
      to ? { translate: `${to.x - from.x}px ${to.y - from.y}px` } : { opacity: 0.3 },
    );
    return () => piece.removeAttribute("style");
  }, [picture, lifted, dropped]);

  function onPointerMove(event: PointerEvent): void {
    const cell = cellOf(squareUnder(event));
    setOverPiece(cell !== undefined && mode?.canLift(cell.name, cell.piece) === true);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && gestures.pressKey(event.key))
      event.preventDefault();
  }
  function onPick(move?: BoardMove): void {
    board.current?.focus({ preventScroll: true });
    void gestures.pick(move);
  }
  function cursorInWords(): string | undefined {
    const cell = cellOf(cursor);
    if (!cell || cell.name !== selected) return cell && cellInWords(cell);
    return `${cellInWords(cell)}, lifted${targets.length > 0 ? `. It can go to ${targets.join(", ")}` : ""}`;
  }

  return (
    <div class="board-frame">
      <div
        id="board"
        ref={board}
        class={[isStale && "stale", isOverPiece && "movable"].filter(Boolean).join(" ")}
        data-colors={colors}
        role="application"
        aria-roledescription="chess board"
        aria-label={label}
        aria-describedby="board-words"
        tabIndex={0}
        onPointerDown={(event) => gestures.press(event, event.currentTarget)}
        onPointerMove={onPointerMove}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === "Tab" && gestures.takeKeys()}
        onFocus={() => mode?.onKey && gestures.takeKeys()}
        onBlur={() => choices || gestures.releaseKeys()}
        onContextMenu={(event) => {
          event.preventDefault();
          event.stopPropagation();
        }}
      >
        <svg class="board" viewBox={picture.viewBox} aria-hidden="true">
          <g dangerouslySetInnerHTML={{ __html: picture.under }} />
          <Outline class="selected" cell={cellOf(moving)} />
          {targets.map((square) => (
            <Target cell={cellOf(square)} />
          ))}
          <g dangerouslySetInnerHTML={{ __html: picture.over }} />
          {arrow && <Arrow class="best-move" from={cellOf(arrow.from)} to={cellOf(arrow.to)} />}
          {sketch && (
            <Arrow class={`sketch ink-${sketch.ink}`} from={cellOf(sketch.from)} to={cellOf(sketch.to)} />
          )}
          <Outline class="cursor" cell={cellOf(cursor)} />
        </svg>
      </div>
      {choices && <Picker moves={choices} onPick={onPick} />}
      <p id="board-words" hidden>
        {useMemo(() => positionInWords(picture), [picture])} {mode && KEYS_HELP}
      </p>
      <Spoken id="cursor-square">{cursorInWords()}</Spoken>
    </div>
  );
}
