import type { PlayableMove } from "../../../../server/src/protocol";
import { element, onClick, textElement } from "../dom";

const picker = element("picker");
let onClose: ((move?: PlayableMove) => void) | undefined;

export function closePicker(move?: PlayableMove): void {
  const done = onClose;
  onClose = undefined;
  picker.hidden = true;
  done?.(move);
}

/** Asks which of several moves between the same cells is meant. The answer is empty if the user backs out. */
export function pick(
  moves: PlayableMove[],
  art: Record<string, string>,
  done: (move?: PlayableMove) => void,
): void {
  const buttons = moves.map((move) => {
    const button = textElement("button", "");
    // The server's art holds no text from the file.
    if (move.promotion) button.innerHTML = art[move.promotion];
    button.append(textElement("span", move.san));
    onClick(button, () => closePicker(move));
    return button;
  });
  onClose = done;
  picker.replaceChildren(...buttons);
  picker.hidden = false;
  buttons[0].focus();
}

picker.addEventListener("pointerdown", (event) => {
  if (event.target === picker) closePicker();
});
picker.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return closePicker();
  if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
  event.preventDefault();
  const focused = document.activeElement;
  const next = event.key === "ArrowLeft" ? focused?.previousElementSibling : focused?.nextElementSibling;
  if (next instanceof HTMLElement) next.focus();
});
