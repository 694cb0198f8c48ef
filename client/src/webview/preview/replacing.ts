// Replacing a move: the board steps back, and the next move that is played takes its place.
import type { PreviewView } from "../../../../server/src/protocol";
import type { Source } from "../../preview/messages";
import { element, showText } from "../dom";
import { actAtCursor, step } from "./host";

let view: PreviewView | null = null;
let text = "";
/** The move to replace, in the text that it was chosen in, and the move before it once the board is there. */
let chosen: { id: number; text: string; before?: { id: number | undefined } } | undefined;

export const moveToReplace = (): number | undefined => view?.tools?.replaces ?? chosen?.id;

function show(): void {
  const id = moveToReplace();
  element("replace").ariaPressed = String(id !== undefined);
  document.querySelector(".move.replaced")?.classList.remove("replaced");
  const move = document.querySelector(`.move[data-id="${id}"]`);
  move?.classList.add("replaced");
  const san = move?.querySelector(".san")?.textContent ?? "this one";
  showText("prompt", id === undefined ? "" : `Play or type the move to stand in place of ${san}.`);
}

/** Goes back to the move if it was not replaced. */
export function stopReplacing(): void {
  if (chosen) void actAtCursor({ type: "goToMove", id: chosen.id });
  chosen = undefined;
  show();
}

export function toggleReplacing(): void {
  if (chosen) return stopReplacing();
  if (view?.current === undefined || !view.isEditable) return;
  chosen = { id: view.current, text };
  step("previous");
  show();
}

export function followReplacing(next: PreviewView | null, { uri, version }: Source): void {
  [view, text] = [next, `${version} ${next?.index} ${uri}`];
  if (chosen && next?.current !== chosen.id) chosen.before ??= { id: next?.current };
  if (chosen?.text !== text || (chosen.before && chosen.before.id !== next?.current)) chosen = undefined;
  show();
}
