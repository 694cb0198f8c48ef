// Applies the edits of findings to the text that a program had checked.
import { isObject } from "../config/configuration";
import { LineTable } from "../text/lines";
import { applyEdits, type Edit } from "../text/span";
import { rangeOfRegion, type ReportedEdit } from "./reported";

const isEdit = (value: unknown): value is ReportedEdit =>
  isObject(value) &&
  typeof value.text === "string" &&
  [value.line, value.column, value.endLine, value.endColumn].every(
    (at) => Number.isInteger(at) && Number(at) > 0,
  );

export function applyGivenEdits(text: string, given: unknown): string {
  if (!Array.isArray(given) || !given.every(isEdit))
    throw new TypeError(
      "The edits must be a list of objects with line, column, endLine, endColumn and text.",
    );
  const lines = new LineTable(text);
  const edits = given.map((edit): Edit => {
    const range = rangeOfRegion(edit);
    const span = lines.spanOf(range);
    if (span.start > span.end || JSON.stringify(lines.rangeOf(span)) !== JSON.stringify(range))
      throw new Error(
        `The edits cannot be applied. The one at ${edit.line}:${edit.column} is not in this text.`,
      );
    return { ...span, text: edit.text };
  });
  edits.sort((a, b) => a.start - b.start || a.end - b.end);
  if (edits.some(({ start }, index) => index > 0 && start < edits[index - 1].end))
    throw new Error("The edits cannot be applied. Two of them overlap.");
  return applyEdits(text, edits);
}
