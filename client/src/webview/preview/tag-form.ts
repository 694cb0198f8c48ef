// The players and the event, for a game that is entered on the board.
import type { Source } from "../../preview/messages";
import { element, onClick } from "../dom";
import { actAt, catchUp, shownSource } from "./host";

const form = element("tag-form");
const fields = [...form.querySelectorAll("input")];
/** Those of the game on show, or undefined where none can be written. */
let shown: Record<string, string> | undefined;
/** The game and the values that the form was opened for. */
let opened: { source: Source | undefined; values: Record<string, string> } | undefined;

function close(): void {
  const hadFocus = form.contains(document.activeElement);
  opened = undefined;
  form.hidden = true;
  element("tags").ariaExpanded = "false";
  if (hadFocus) element("move-box").focus();
}

/** After a refusal the form stays open, with what was typed. */
export async function flushTags(): Promise<void> {
  const subject = opened;
  if (!subject) return;
  const changed = fields.filter(({ name, value }) => value !== subject.values[name]);
  const values = Object.fromEntries(changed.map(({ name, value }) => [name, value]));
  close();
  if (changed.length === 0 || (await actAt(subject.source, { type: "tags", values }))) return;
  opened = subject;
  form.hidden = false;
}

export async function openTags(): Promise<void> {
  await catchUp();
  if (!shown) return;
  opened = { source: shownSource(), values: shown };
  for (const field of fields) field.value = shown[field.name];
  form.hidden = false;
  element("tags").ariaExpanded = "true";
  (fields[fields.findLastIndex(({ value }) => value !== "") + 1] ?? fields[0]).focus();
}

export function showTags(values: Record<string, string> | undefined): void {
  shown = values;
  element("tags").ariaDisabled = String(!values);
}

form.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  const isPastEnd = event.key === "Tab" && !event.shiftKey && event.target === fields.at(-1);
  if (event.key === "Escape") close();
  else if (event.key === "Enter" || isPastEnd) void flushTags();
  else return;
  event.preventDefault();
});
form.addEventListener("focusout", ({ relatedTarget }) => {
  if (!(relatedTarget instanceof Node && form.contains(relatedTarget))) void flushTags();
});
element("tags").addEventListener("pointerdown", (event) => event.preventDefault());
onClick("tags", () => (opened ? flushTags() : openTags()));
