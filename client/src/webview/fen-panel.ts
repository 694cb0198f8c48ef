import type { FenFix, FenReport, ValidateFenParams } from "../../../server/src/protocol";
import type { FenUpdate } from "../fen-panel/messages";
import { element, onClick } from "./dom";
import { box, isBlank, onTyping, replaceText } from "./fen-panel/box";
import { picker, showNotice, showReport, showVariants } from "./fen-panel/report";
import {
  acceptReport,
  currentInput,
  host,
  isUpToDate,
  options,
  requestEdit,
  validate,
  validateNewText,
} from "./fen-panel/requests";
import { showSetup } from "./fen-panel/setup";

function applyFix({ fen }: FenFix): void {
  // A fix for older text would undo the typing since.
  if (!isUpToDate()) return;
  // The button is about to go.
  box.focus({ preventScroll: true });
  replaceText(fen);
  validateNewText();
}

function show(report: FenReport | null): void {
  // `disabled` would drop the keyboard focus.
  element("copy").ariaDisabled = String(isBlank());
  if (!report) showNotice("The FEN could not be checked. See PGN Arbiter in the Output view.");
  else if (isBlank()) showNotice("Type or paste a FEN");
  else showReport(report, applyFix);
  if (report) showVariants(report);
  showSetup(report);
}

function fill({ text, variant, flipped }: ValidateFenParams): void {
  box.value = text;
  Object.assign(options, { variant, flipped, keptVariant: undefined });
  if (document.hasFocus()) box.focus();
  validateNewText();
}

function receive(update: FenUpdate): void {
  switch (update.type) {
    case "fill":
      return fill(update.input);
    case "report":
      if (acceptReport(update.id, update.report)) show(update.report);
      return;
    case "copied":
      element("copied").textContent = update.succeeded ? "Copied" : "Could not copy";
  }
}

onTyping((isPasted) => {
  if (isPasted || isBlank()) options.keptVariant = undefined;
  validateNewText();
});
picker.addEventListener("change", () => {
  options.variant = picker.value;
  validate();
});
onClick("flip", () => {
  options.flipped = !options.flipped;
  validate();
});
for (const type of ["start", "clear"] as const) onClick(type, () => requestEdit({ type }));
onClick("copy", () => {
  if (!isBlank()) host.postMessage({ type: "copy", input: currentInput() });
});
// The workbench focuses the page, not a control in it.
window.addEventListener("focus", () => {
  if (document.activeElement === document.body) box.focus({ preventScroll: true });
});
window.addEventListener("message", (event: MessageEvent<FenUpdate>) => receive(event.data));
host.postMessage({ type: "ready" });
