import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Art } from "../controls";
import type { BoardMove } from "./mode";

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Tab: 1,
};

/** Asks which of several moves between the same squares is meant. The answer is empty if the user backs out. */
export function Picker({ moves, onPick }: { moves: BoardMove[]; onPick(move?: BoardMove): void }): VNode {
  const dialog = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(dialog.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => buttons()[0].focus(), []);

  function onKeyDown(event: KeyboardEvent): void {
    // No key may step or edit the game behind it.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (event.key === "Escape") return onPick();
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const at = buttons().findIndex((button) => button === event.target);
    buttons()
      .at((at + (event.shiftKey ? -step : step)) % moves.length)
      ?.focus();
  }

  return (
    <div
      id="picker"
      role="dialog"
      aria-label="Choose the move"
      ref={dialog}
      onKeyDown={onKeyDown}
      onPointerDown={({ target }) => target === dialog.current && onPick()}
    >
      {moves.map((move) => (
        <button type="button" onClick={() => onPick(move)}>
          {move.svg && <Art svg={move.svg} />}
          {move.name}
        </button>
      ))}
    </div>
  );
}
