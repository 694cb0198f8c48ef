import type { FenFix, FenReport, ValidateFenParams } from "../../../server/src/protocol";
import type { FenRequest, FenUpdate } from "../fen-panel/messages";
import { element } from "./dom";
import { showNotice, showReport } from "./fen-report";

declare function acquireVsCodeApi(): { postMessage(request: FenRequest): void };

const host = acquireVsCodeApi();
const box = element("text") as HTMLTextAreaElement;
const picker = element("variant") as HTMLSelectElement;

/** Unset until the user picks one, which leaves the choice to the server. */
let variant: string | undefined;
let lastAsked = 0;
let lastShown = 0;

const currentInput = (): ValidateFenParams => ({ text: box.value, variant });
const isBlank = (): boolean => box.value.trim() === "";

function validate(): void {
  element("copied").textContent = "";
  // `disabled` would drop the keyboard focus.
  element("copy").ariaDisabled = String(isBlank());
  host.postMessage({ type: "validate", id: ++lastAsked, input: currentInput() });
}

function applyFix({ fen }: FenFix): void {
  // A fix for older text would undo the typing since.
  if (lastShown !== lastAsked) return;
  box.focus();
  box.select();
  // Unlike setting the value, this can be undone. It fires an input event.
  if (document.execCommand("insertText", false, fen)) return;
  box.value = fen;
  validate();
}

function receiveReport(id: number, report: FenReport | null): void {
  if (id !== lastAsked) return;
  lastShown = id;
  if (isBlank()) showNotice("Type or paste a FEN");
  else if (report) showReport(report, applyFix);
  else showNotice("The FEN could not be checked. See PGN Arbiter in the Output view.");
}

function receive(update: FenUpdate): void {
  switch (update.type) {
    case "fill":
      box.value = update.input.text;
      variant = update.input.variant;
      if (document.hasFocus()) box.focus();
      return validate();
    case "report":
      return receiveReport(update.id, update.report);
    case "copied":
      element("copied").textContent = update.succeeded ? "Copied" : "Could not copy";
  }
}

box.addEventListener("input", validate);
picker.addEventListener("change", () => {
  variant = picker.value;
  validate();
});
element("copy").addEventListener("click", () => {
  if (!isBlank()) host.postMessage({ type: "copy", input: currentInput() });
});
// The workbench focuses the page, not a control in it.
window.addEventListener("focus", () => {
  if (document.activeElement === document.body) box.focus({ preventScroll: true });
});
window.addEventListener("message", (event: MessageEvent<FenUpdate>) => receive(event.data));
host.postMessage({ type: "ready" });
