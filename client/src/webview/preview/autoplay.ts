import { element, onClick } from "../dom";
import { step } from "./host";

const button = element("autoplay");
const SHORTEST_SECONDS = 0.1;

let isOn = false;
let timer: number | undefined;
let hasNext = false;

export function stopAutoplay(): void {
  isOn = false;
  clearTimeout(timer);
  button.ariaPressed = "false";
}

/** At the end of a line it starts over. */
export function toggleAutoplay(): void {
  if (isOn) return stopAutoplay();
  isOn = true;
  button.ariaPressed = "true";
  step(hasNext ? "next" : "first");
}

/** Each board that arrives sets the time for the next, so steps never pile up. */
export function followAutoplay(canGoOn: boolean, seconds: number): void {
  hasNext = canGoOn;
  clearTimeout(timer);
  if (!hasNext) stopAutoplay();
  if (isOn) timer = window.setTimeout(() => step("next"), 1000 * Math.max(SHORTEST_SECONDS, seconds));
}

onClick(button, toggleAutoplay);
// It moves the cursor, so it must not run while the user works in the text or on the board.
window.addEventListener("blur", stopAutoplay);
document.addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element && target.closest("#autoplay, #flip, #colors"))) stopAutoplay();
});
