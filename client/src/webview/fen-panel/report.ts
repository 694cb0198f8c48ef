// Draws a report in the FEN panel.
import type { FenCheck, FenFix, FenReport } from "../../../../server/src/protocol";
import { element, onClick, showText, textElement } from "../dom";
import { ignoreSecondClick } from "./double-click";

const STATUS_MARKS: Record<FenCheck["status"], string> = { passed: "✓", failed: "✗", skipped: "–" };

export const picker = element("variant") as HTMLSelectElement;

function checkRow({ rule, status, message }: FenCheck): HTMLElement {
  const mark = textElement("span", STATUS_MARKS[status], "mark");
  mark.ariaHidden = "true";
  const row = textElement("li", "", status);
  row.title = rule;
  row.append(mark, textElement("span", `${status}: `, "spoken"), textElement("span", message));
  return row;
}

function summary(checks: FenCheck[]): string {
  return Object.keys(STATUS_MARKS)
    .map((status) => ({ status, count: checks.filter((check) => check.status === status).length }))
    .filter(({ count }) => count > 0)
    .map(({ status, count }) => `${count} ${status}`)
    .join(", ");
}

function showVerdict(text: string, status?: "passed" | "failed"): void {
  showText("verdict", text);
  showText("verdict-mark", status && STATUS_MARKS[status]);
  element("verdict-mark").className = status ?? "";
}

export function showVariants({ variant, variants, note }: FenReport): void {
  // Replacing the options would close an open list.
  if (picker.length === 0) picker.append(...variants.map((name) => new Option(name, name)));
  picker.value = variant;
  element("variant-picker").hidden = variants.length < 2;
  showText("note", note);
}

function fixButton(fix: FenFix, onFix: (fix: FenFix) => void): HTMLElement {
  const button = textElement("button", fix.title);
  button.title = fix.fen;
  onClick(button, (click) => {
    ignoreSecondClick(click);
    onFix(fix);
  });
  return button;
}

export function showReport(report: FenReport, onFix: (fix: FenFix) => void): void {
  const failures = report.checks.filter((check) => check.status === "failed");
  showVerdict(report.verdict, report.verdict === "Legal position" ? "passed" : "failed");
  element("fixes").replaceChildren(...report.fixes.map((fix) => fixButton(fix, onFix)));
  // Repeated beside the fixes, as the failed row may be far down the checklist.
  element("failures").replaceChildren(...failures.map(checkRow));
  showText("summary", `Checklist: ${summary(report.checks)}`);
  element("checks").replaceChildren(...report.checks.map(checkRow));
  element("checklist").hidden = false;
}

/** Takes the place of a report. */
export function showNotice(text: string): void {
  showVerdict(text);
  element("fixes").replaceChildren();
  element("failures").replaceChildren();
  element("checklist").hidden = true;
}
