// Asks the host about the text, and keeps edits and typing in order.
import type { FenEdit, FenReport, ValidateFenParams } from "../../../../server/src/protocol";
import type { FenRequest } from "../../fen-panel/messages";
import { element } from "../dom";
import { box, replaceText } from "./box";

declare function acquireVsCodeApi(): { postMessage(request: FenRequest): void };

export const host = acquireVsCodeApi();

export const options: {
  /** From the file or the picker. Unset leaves the choice to the server. */
  variant?: string;
  /** What the server chose before an edit, after which the FEN may no longer show it. */
  keptVariant?: string;
  flipped?: boolean;
} = {};

let lastAsked = 0;
let lastAnswered = 0;
/** Each needs the text that the one before it gives, so only the first has been sent. */
let edits: FenEdit[] = [];

export const isUpToDate = (): boolean => lastAnswered === lastAsked;

export const currentInput = (): ValidateFenParams => ({
  text: box.value,
  variant: options.variant ?? options.keptVariant,
  flipped: options.flipped,
});

/** The answer to any earlier request is dropped, so an edit under way is sent again. */
export function validate(): void {
  element("copied").textContent = "";
  host.postMessage({ type: "validate", id: ++lastAsked, input: { ...currentInput(), edit: edits[0] } });
}

/** Edits of older text would overwrite the new. */
export function validateNewText(): void {
  edits = [];
  validate();
}

export function requestEdit(edit: FenEdit): void {
  if (edits.push(edit) === 1) validate();
}

/** Puts an edit's result in the box. False if the report is out of date already. */
export function acceptReport(id: number, report: FenReport | null): boolean {
  if (id !== lastAsked) return false;
  lastAnswered = id;
  if (edits.shift() && report) {
    options.keptVariant = report.variant;
    replaceText(report.fen);
  }
  if (edits.length > 0) validate();
  return isUpToDate();
}
