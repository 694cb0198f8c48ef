/** A shaky click is no drag. */
const LEAST_DRAG_PIXELS = 4;

interface Drag {
  /** A picture to carry with the pointer, with no text from the user, and its width in pixels. */
  carried?: { svg: string; width: number };
  /** At each move of the pointer, once it has moved far enough. */
  onMove?(event: PointerEvent): void;
  onRelease(event: PointerEvent, hasMoved: boolean): void;
  onCancel?(): void;
  /** The press was one for a context menu, as Ctrl+click is on a Mac. This cancels the drag. */
  onMenu?(): void;
}

/** Follows a press to its release. Escape, the other button or the function that it returns cancels it. */
export function followDrag(press: PointerEvent, drag: Drag): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const ghost = Object.assign(document.createElement("div"), { className: "carried" });
  let hasMoved = false;

  function stop(): void {
    listening.abort();
    ghost.remove();
  }
  function cancel(): void {
    if (listening.signal.aborted) return;
    stop();
    drag.onCancel?.();
  }
  function move(event: PointerEvent): void {
    // A second button comes as a move.
    if (event.button >= 0 && event.button !== press.button) return cancel();
    const { clientX: x, clientY: y } = event;
    hasMoved ||= Math.hypot(x - press.clientX, y - press.clientY) >= LEAST_DRAG_PIXELS;
    if (!hasMoved) return;
    if (drag.carried && !ghost.isConnected) {
      ghost.innerHTML = drag.carried.svg;
      ghost.style.width = `${drag.carried.width}px`;
      document.body.append(ghost);
    }
    Object.assign(ghost.style, { left: `${x}px`, top: `${y}px` });
    drag.onMove?.(event);
  }
  function release(event: PointerEvent): void {
    stop();
    drag.onRelease(event, hasMoved);
  }

  function openMenu(): void {
    cancel();
    if (!hasMoved) drag.onMenu?.();
  }

  // So that a release outside the page is heard too.
  if (press.currentTarget instanceof Element) press.currentTarget.setPointerCapture(press.pointerId);
  document.addEventListener("pointermove", move, options);
  document.addEventListener("pointerup", release, options);
  document.addEventListener("pointercancel", cancel, options);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), options);
  if (drag.onMenu) document.addEventListener("contextmenu", openMenu, options);
  return cancel;
}
