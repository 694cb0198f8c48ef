import type { PreviewRequest, PreviewUpdate, Step } from "../preview/messages";
import { element, showText } from "./dom";

declare function acquireVsCodeApi(): { postMessage(request: PreviewRequest): void };

const STEPS: Step[] = ["first", "previous", "next", "last"];

const BUTTON_FOR_KEY: Record<string, Step | "flip" | undefined> = {
  Home: "first",
  ArrowUp: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  ArrowDown: "last",
  End: "last",
  f: "flip",
  F: "flip",
};

const host = acquireVsCodeApi();

/** Always sent, since the board on show may lag behind the steps already asked for. */
function press(button: Step | "flip"): void {
  host.postMessage(button === "flip" ? { type: "flip" } : { type: "step", step: button });
}

function render({ view, flipped }: PreviewUpdate): void {
  showText("title", view?.title);
  showText("caption", view?.caption ?? "Put the cursor in a game or on a position to see its board.");
  showText("problem", view?.problem);
  showText("fen", view?.fen);

  const board = element("board");
  // The server's SVG holds no text from the file.
  board.innerHTML = view?.svg ?? "";
  board.hidden = !view?.svg;
  board.ariaLabel = `Board: ${view?.caption ?? "empty"}`;

  // `disabled` would drop the keyboard focus at either end of a game.
  for (const step of STEPS) element(step).ariaDisabled = String(!view?.steps[step]);
  element("flip").ariaPressed = String(flipped);
}

for (const button of [...STEPS, "flip"] as const) {
  element(button).addEventListener("click", () => press(button));
}
document.addEventListener("keydown", (event) => {
  const button = BUTTON_FOR_KEY[event.key];
  if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  press(button);
});
window.addEventListener("message", (event: MessageEvent<PreviewUpdate>) => render(event.data));
host.postMessage({ type: "ready" });
