import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameView } from "../../../../server/src/protocol";
import "./move-list.css";
import { scoreSheet } from "./score-sheet";

interface MoveListProps {
  game: GameView;
  current: number | undefined;
  /** The move that the next one played will replace. */
  replaced: number | undefined;
  onChoose(id: number): unknown;
}

/** Shows the move with all its comments, and some moves around them if there is room. The move comes first. */
function scrollToMove(list: HTMLElement, id: number | undefined): void {
  const parts = [...list.querySelectorAll(`[data-id="${id}"]`)].map((part) => part.getBoundingClientRect());
  const move = list.querySelector(`.move[data-id="${id}"]`)?.getBoundingClientRect();
  if (!move) return list.scrollTo(0, 0);
  const view = list.getBoundingClientRect().top + list.clientTop;
  const [top, bottom] = [parts[0].top - view, parts[parts.length - 1].bottom - view];
  const room = list.clientHeight - (bottom - top);
  const margin = Math.min(room / 2, move.height);
  if (room < 0) list.scrollTop += Math.max(top, move.bottom - view - list.clientHeight);
  else if (top < margin || bottom > list.clientHeight - margin) list.scrollTop += top - room * 0.4;
}

export function MoveList({ game, current, replaced, onChoose }: MoveListProps): VNode {
  const list = useRef<HTMLElement>(null);
  // A tree may have thousands of moves, so a step marks its move and draws nothing again.
  const sheet = useMemo(() => scoreSheet(game), [game]);
  function mark(id: number | undefined, attribute: string): () => void {
    const move = list.current?.querySelector(`.move[data-id="${id}"]`);
    move?.setAttribute(attribute, "true");
    return () => move?.removeAttribute(attribute);
  }
  useLayoutEffect(() => mark(current, "aria-current"), [game, current]);
  useLayoutEffect(() => mark(replaced, "data-replaced"), [game, replaced]);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    // It reports once at the start too.
    const observer = new ResizeObserver(() => scrollToMove(element, current));
    observer.observe(element);
    return () => observer.disconnect();
  }, [game, current]);

  function choose({ target }: MouseEvent): void {
    const id = target instanceof Element ? target.closest<HTMLElement>("button")?.dataset.id : undefined;
    if (id === undefined) return;
    list.current?.focus({ preventScroll: true });
    onChoose(Number(id));
  }

  return (
    <section
      id="moves"
      aria-label="Moves"
      tabIndex={0}
      ref={list}
      // On the press, since leaving the comment form redraws the list before a click could end.
      onMouseDown={(event) => event.button === 0 && choose(event)}
      onClick={(event) => event.detail === 0 && choose(event)}
    >
      {sheet}
    </section>
  );
}
